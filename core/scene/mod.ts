/** The scene graph, its bounds, and what is painted in it. */
export { boundsOf, sceneBounds } from "./bounds.ts";
export {
  BOX_FACES,
  type BoxFace,
  type BoxShape,
  type MeshShape,
  type SceneDocument,
  type SceneMaterial,
  type SceneNode,
  type Shape,
} from "./document.ts";
export { PaintedPoints } from "./painted_points.ts";
export { shapePicker } from "./pick_shape.ts";
export { drawViewport, type Picture } from "./picture.ts";
export { facesViewer, pathTo, placedShapes, type Viewer } from "./placed_shapes.ts";
export { shapeTriangles } from "./shape_corners.ts";
