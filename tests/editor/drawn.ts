import { appendPlacedPoints } from "../../core/scene/bounds.ts";
import { placedShapes } from "../../core/scene/placed_shapes.ts";
import { shapeTriangles } from "../../core/scene/shape_corners.ts";

const VIEWER = { position: [-400, 300, -500], target: [0, 0, 0] };

/** What a document draws, as JSON values that can leave the browser. */
export function drawn(document) {
  return placedShapes(document, VIEWER).map(({ node, shape, matrix }) => {
    const { positions: local, uvs, normals = [], materials } = shapeTriangles(shape);
    const positions = [];
    appendPlacedPoints(positions, local, matrix);
    const looks = materials.map(({ name, mode, wrap, doubleSided, glow, glowMap, merMap }) =>
      [name, mode, wrap, doubleSided, glow, !glowMap, !merMap].join()
    );
    return {
      facts: { name: node.name, kind: shape.kind, drawOrder: node.drawOrder, looks },
      numbers: { positions, uvs: Array.from(uvs), normals: Array.from(normals) },
    };
  });
}
