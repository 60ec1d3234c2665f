/** Player skins. */
export { skinModel } from "./skin_model.ts";
