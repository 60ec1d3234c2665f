/** The part of tga-js that is used here. The package ships no types. */
export default class Tga {
  /** The pixels as stored, once unpacked. */
  imageData: Uint8Array;
  load(bytes: Uint8Array): void;
  getImageData<Image extends { data: Uint8Array }>(target: Image): Image;
}
