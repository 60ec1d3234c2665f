/** The shapes that the game has for custom blocks, and that no file defines. */
import type { Fields } from "../../../input/fields.ts";
import { BOX_FACES } from "../../../scene/document.ts";
import type { Geometry } from "./geometry.ts";

const WHOLE = { uv: [0, 0], uv_size: [16, 16] };

const geometryOf = (name: string, cubes: Fields[]): Geometry => ({
  id: `minecraft:geometry.${name}`,
  isOld: false,
  uvWidth: 16,
  uvHeight: 16,
  bones: [{ name: "block", cubes }],
  display: {},
});

const cube = {
  origin: [-8, 0, -8],
  size: [16, 16, 16],
  uv: Object.fromEntries(BOX_FACES.map((face) => [face, WHOLE])),
};
// A file's top and bottom faces are turned half round from a block's.
const TURNED = { uv: [16, 16], uv_size: [-16, -16] };
const blade = (angle: number) => ({
  origin: [-10, 0, 0],
  size: [20, 16, 0],
  rotation: [0, angle, 0],
  uv: { north: WHOLE, south: WHOLE },
});

export const BUILT_IN_BLOCKS: Geometry[] = [
  ...["full_block", "full_block_v1"].map((name) =>
    geometryOf(name, [{ ...cube, uv: { ...cube.uv, up: TURNED, down: TURNED } }])
  ),
  geometryOf("cross", [blade(45), blade(-45)]),
];
