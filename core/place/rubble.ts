/** The stones of an old wall, which a slanted staff leans on, and the sparkles round its head. */
import type { SetType } from "../look/look.ts";
import { sinCosDeg } from "../math/angles.ts";
import { scale, subtract, type Vec3 } from "../math/vectors.ts";
import type { ShownScene } from "../model/shown_scenes.ts";
import { boundsAtHeights, pointBounds, type SceneBounds } from "../scene/bounds.ts";
import type { SceneNode } from "../scene/document.ts";
import type { PaintedPoints } from "../scene/painted_points.ts";
import { placedShapes } from "../scene/placed_shapes.ts";
import { sampledTriangles } from "../scene/sampled_triangles.ts";
import { allOver, type Block, box, placed } from "./blocks.ts";
import { fromView, type SetPlan } from "./plan.ts";
import { sparkle } from "./sparkles.ts";
import { bricks, groundTexture, type Palette, PALETTES, sceneryMaterial } from "./textures.ts";
import { snowBlock } from "./turf.ts";

/** In model units. */
export interface Rubble {
  stones: { from: Vec3; to: Vec3 }[];
  /** The size of its own blocks. */
  unit: number;
  head: SceneBounds;
  /** Of the stones and the staff's foot, which plants and a camp fire keep clear of. */
  feet: SceneBounds;
}

/** How many of its own blocks the slanted staff is high. */
const STAFF_BLOCKS = 5;
/** In those blocks, from the staff's foot. A stone ends lower where it meets the staff, as the first is meant to. */
const STONES: [right: number, behind: number, width: number, height: number][] = [
  [-2.45, 0, 1.125, 2.75],
  [-1.6, 0.1, 0.75, 0.5],
  [-3.15, 0.05, 1, 1],
  [-2.8, -0.72, 0.75, 0.5],
];
/** The share of the staff's height that counts as its head. */
const HEAD = 0.3;

/** How a staff leans: from its `foot`, to the left of a view from `yawDeg`. */
export interface Lean {
  foot: Vec3;
  yawDeg: number;
}

function rubbleOf(staff: ShownScene, paint: PaintedPoints, { foot: [footX, floorY, footZ], yawDeg }: Lean): Rubble {
  const { paintedPoints: points } = staff, { min, max } = staff.feet!, topY = staff.paintedBounds!.max[1];
  const unit = (topY - floorY) / STAFF_BLOCKS, triangles = [...sampledTriangles(placedShapes(staff.document))];
  const stones = STONES.map(([right, behind, width, height]) => {
    const [byX, byZ] = fromView({ yawDeg }, right * unit, behind * unit), half = width * unit / 2;
    const x = footX + byX, z = footZ + byZ;
    const from: Vec3 = [x - half, floorY - unit, z - half], to: Vec3 = [x + half, floorY + height * unit, z + half];
    to[1] = Math.min(to[1], pointBounds(paint.inColumn(triangles, from, to))?.min[1] ?? Infinity);
    return { from, to };
  });
  const head = boundsAtHeights(points, (y) => y > topY - HEAD * (topY - floorY))!;
  const feet = pointBounds([min, max, ...stones.flatMap(({ from, to }) => [from, to])].flat())!;
  return { stones, unit, head, feet };
}

const known = new WeakMap<ShownScene, Rubble>();

/** Cheap for the same scene, whose placement settles its lean. */
export function rubbleUnder(staff: ShownScene, paint: PaintedPoints, lean: Lean): Rubble {
  if (!known.has(staff)) known.set(staff, rubbleOf(staff, paint, lean));
  return known.get(staff)!;
}

/** Its joints are faint, or it would draw the eye from the staff. */
const overgrown = ([joint, ...stone]: Palette, creeper: Palette): Block =>
  allOver(sceneryMaterial(groundTexture(bricks(stone, 8, 4, joint, creeper))));
const sandstone = () => overgrown(["#a87438", ...PALETTES.sandstone], PALETTES.dune);

const STONEWORK: Partial<Record<SetType, () => Block>> = {
  snow: snowBlock,
  desert: sandstone,
  ruins: sandstone,
  crypt: () => overgrown(PALETTES.slate, PALETTES.ivy),
};

/** Clockwise from straight up. None is over the head, where the picture ends, or on the shaft. */
const SPARKLES: [degrees: number, out: number, size: number][] = [
  [-68, 0.25, 0.42],
  [-98, 0.6, 0.2],
  [-128, 0.35, 0.3],
  [-158, 0.7, 0.15],
  [62, 0.3, 0.34],
  [88, 0.6, 0.18],
];

export function rubbleNodes(plan: SetPlan): SceneNode[] {
  if (!plan.rubble) return [];
  const { stones, unit, head } = plan.rubble, star = sparkle();
  const own = (place: Vec3) => scale(subtract(place, plan.origin), 1 / unit), [headX, headY, headZ] = own(head.center);
  const block = STONEWORK[plan.type]?.() ?? overgrown(PALETTES.stone, PALETTES.grass);
  const stars = SPARKLES.map(([degrees, out, size]) => {
    const [sin, cos] = sinCosDeg(degrees),
      reach = 0.7 * head.radius / unit + out,
      [x, z] = fromView(plan, reach * sin, 0);
    return placed(star, [headX + x, headY + reach * cos, headZ + z], plan.yawDeg, size);
  });
  const walls = stones.map(({ from, to }) => box(own(from), own(to), block));
  return [placed([...walls, ...stars], [0, 0, 0], 0, unit / plan.blockSize)];
}
