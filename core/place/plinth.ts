/** A small cut-out of blocks under the subject. */
import { clamp } from "../math/numbers.ts";
import type { Vec3 } from "../math/vectors.ts";
import type { SceneNode } from "../scene/document.ts";
import { type Block, box, placed } from "./blocks.ts";
import { pavedBlock } from "./cave.ts";
import { cryptPaving } from "./crypt_work.ts";
import { grassBlock, snowBlock } from "./turf.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import type { SetPlan } from "./plan.ts";
import { pebbles, plainBlock, type Prop, tufts } from "./props.ts";
import { flagstones } from "./stonework.ts";
import { PALETTES } from "./textures.ts";

const turf = (): [Block, Prop[]] => [grassBlock(), tufts(PALETTES.grass, [2, 3, 4])];

/** Its block, and what lies along its edge. */
const MAKINGS: Record<SetPlan["type"], () => [Block, Prop[]]> = {
  none: turf,
  plinth: turf,
  meadow: turf,
  glade: turf,
  blossom: turf,
  island: turf,
  skylands: turf,
  ruins: () => [flagstones(), tufts(PALETTES.straw, [2, 4])],
  desert: () => [plainBlock(PALETTES.dune), tufts(PALETTES.straw, [2, 4])],
  shore: () => [plainBlock(PALETTES.sand), pebbles(PALETTES.stone)],
  snow: () => [snowBlock(), pebbles(PALETTES.snow)],
  crypt: () => [cryptPaving(), pebbles(PALETTES.slate)],
  cave: () => [pavedBlock(), pebbles(PALETTES.caveStone)],
};

/** In blocks. A small subject gets a narrower border and smaller props, or it would be dwarfed. */
const borderOf = ({ halfX, halfZ }: SetPlan) => Math.max(halfX, halfZ) > 1 ? 0.25 : 0.125;

/** From its lowest corner to its highest, in blocks. */
export function plinthBox(plan: SetPlan): [Vec3, Vec3] {
  const { halfX, halfZ } = plan, border = borderOf(plan);
  const [x, z] = [halfX, halfZ].map((half) =>
    Math.ceil(16 * (Math.max(half, 0.5 * Math.max(halfX, halfZ)) + border)) / 16
  );
  const depth = clamp(Math.round(4 * plan.height), 7, 16) / 16;
  return [[-x, -depth, -z], [x, 0, z]];
}

export function plinthNodes(plan: SetPlan): SceneNode[] {
  const [block, props] = MAKINGS[plan.type](), [from, to] = plinthBox(plan), border = borderOf(plan);
  const strewn = Array.from({ length: Math.ceil(5 * (to[0] + to[2])) }, (_, index) => {
    const draw = (salt: number) => chanceAt(index, salt, plan.seed);
    const along = 2 * draw(0) - 1, end = index & 2 ? 1 : -1, [x, z] = index & 1 ? [along, end] : [end, along];
    return placed(
      pickFrom(props, draw(1)),
      [x * (to[0] - border), 0, z * (to[2] - border)],
      360 * draw(2),
      0.25 + 2 * border,
    );
  });
  return [box(from, to, { ...block, bottom: block.side }), ...strewn];
}
