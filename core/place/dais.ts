/** A stone, among sparkles, under a thing that is on show and has no base of its own. */
import { sinCosDeg } from "../math/angles.ts";
import { pointBounds, type SceneBounds } from "../scene/bounds.ts";
import type { SceneNode } from "../scene/document.ts";
import { allOver, type Block, placed, post } from "./blocks.ts";
import { chanceAt } from "./noise.ts";
import { fromView, radiusOf, type SetPlan, type Subject } from "./plan.ts";
import { tint } from "./props.ts";
import { sparkle } from "./sparkles.ts";
import { bricks, groundTexture, PALETTES, sceneryMaterial } from "./textures.ts";

/** Its own block, in the subject's radii. */
const UNIT = 0.36;
/** In those blocks: its height, how far its top reaches past the subject's feet, and its step past that. */
const HEIGHT = 0.5, VERGE = 0.25, TREAD = 0.25;
/** A sword on its point gets this much, each way from its middle. */
const LEAST_HALF = 0.6;

/** The subject as the land has it: its feet are the dais, which is under `spot`, and its floor is under that. */
export function onDais(subject: Subject, { center, min: [, floorY], max }: SceneBounds): Subject {
  const { bounds } = subject, unit = UNIT * bounds.radius, ground = floorY - HEIGHT * unit;
  const [x, , z] = center,
    [halfX, halfZ] = [0, 2].map((axis) =>
      Math.max(max[axis] - center[axis], LEAST_HALF * unit) + (VERGE + TREAD) * unit
    );
  const feet = pointBounds([x - halfX, ground, z - halfZ, x + halfX, floorY, z + halfZ])!;
  return { ...subject, feet, floorY: ground, daisUnit: unit };
}

/** What a picture must hold of it: a point some way under its middle. The picture's edge may cut its near corner. */
export const daisDepth = ({ center, radius }: SceneBounds, spot: SceneBounds): number[] => [
  center[0],
  spot.min[1] - 0.3 * radius,
  center[2],
];

function steps({ footing: [x, z, halfX, halfZ] }: SetPlan, unit: number): SceneNode {
  const stone = allOver(sceneryMaterial(groundTexture(bricks(PALETTES.basalt, 8, 8, "#262848", PALETTES.basalt))));
  const tier = (inset: number, bottom: number, top: number, block: Block) =>
    post(2 * (halfX / unit - inset), bottom, top, block, 2 * (halfZ / unit - inset));
  const tiers = [
    tier(0, -2, 0.1875, stone),
    tier(TREAD, 0.1875, HEIGHT, stone),
    tier(TREAD - 0.03, HEIGHT - 0.1, HEIGHT - 0.04, tint("#ffc040", 0.5)),
  ];
  return placed(tiers, [x, 0, z], 0, unit);
}

const SPARKLES = 10;

/** In an arch behind the subject. */
function sparkles(plan: SetPlan): SceneNode[] {
  const star = sparkle();
  const radius = radiusOf(plan), reach = Math.hypot(plan.halfX, plan.halfZ);
  return Array.from({ length: SPARKLES }, (_, index) => {
    const draw = (salt: number) => chanceAt(index, salt, plan.seed * 256 + 250);
    const [sin, cos] = sinCosDeg((index % 2 ? 1 : -1) * (65 + 20 * draw(0))), out = reach + 0.45 * radius * draw(1);
    const [x, z] = fromView(plan, out * sin, out * cos), y = plan.height * (0.3 + 0.8 * (index + draw(2)) / SPARKLES);
    return placed(star, [x, y, z], plan.yawDeg, radius * (0.05 + 0.1 * draw(3) ** 2));
  });
}

export const daisNodes = (plan: SetPlan): SceneNode[] =>
  plan.daisUnit ? [steps(plan, plan.daisUnit), ...sparkles(plan)] : [];
