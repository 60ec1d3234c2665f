/** Blockbench projects. The plugin's reader of the open project shares what is the same there as in a file. */
export { readAnimations } from "./animations.ts";
export { projectDisplay } from "./display.ts";
export { setDrawOrders } from "./draw_order.ts";
export { billboardShape } from "./elements/cube.ts";
export { type ElementContext, linkHandles, partTraits } from "./elements/element.ts";
export { type Mesh, meshShape, readMesh } from "./elements/mesh.ts";
export { bindSkins } from "./elements/skinning.ts";
export { splineReshaper } from "./elements/spline.ts";
export { type FormatRules, formatRules } from "./format_rules.ts";
export { ProjectTextures } from "./textures/project_textures.ts";
export { defaultTexture, type SavedTexture } from "./textures/saved_texture.ts";
export { projectModel } from "./project_model.ts";
