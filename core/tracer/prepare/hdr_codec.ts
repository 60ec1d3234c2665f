/** The one part of hdrify that we use, so that a bundle can leave out the rest. */
export { readHdr } from "hdrify";
