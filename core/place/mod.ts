/** Places for a model to stand in: sets of block scenery, and the sky by time of day. */
export type { DaySky } from "./day.ts";
export { IMAGE_SECTIONS, type ImageSection, lookPicture, pictureUrl } from "./images.ts";
export type { SetPlan } from "./plan.ts";
