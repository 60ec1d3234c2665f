/** Where a detailed landscape has its fire or its lanterns, which take the place of torches. */
import { toRadians } from "../math/angles.ts";
import type { Vec3 } from "../math/vectors.ts";
import { gapToFeet, radiusOf, type SetPlan, type Spot } from "./plan.ts";
import { groundAt, seenAt, viewDistanceOf } from "./sightlines.ts";

/** Where a camp fire may stand in the picture, from its middle out. A model's face is to the left in the default view. */
const FIRE_PLACES = [0.46, 0.54, 0.62, 0.7, 0.78], FIRE_ROW = -0.8;
const FIRE_SIZE = 0.22;
/** From its middle to the subject, in the picture. */
const FIRE_ROOM = 0.12;

/** Beside the subject in the picture, on the left if it can be. Or else as far out as it can be, clear of the feet. */
function fireSpot(plan: SetPlan): Spot | undefined {
  const [left, right] = [-1, 1].map((side, index) => {
    const hidden = Math.tan(toRadians(Math.min(plan.hiddenLow[index], 89))) / plan.frame[0];
    // From low down, the far end of a long subject is behind the nearer places on the right.
    const first = plan.isSprawling ? plan.isHeroic && side > 0 ? -1 : 2 : 0;
    return FIRE_PLACES.slice(first).flatMap((across) =>
      groundAt(plan, side * across, FIRE_ROW, FIRE_SIZE).map((spot) => ({ spot, shows: across > hidden + FIRE_ROOM }))
    ).filter(({ spot: { x, z, size } }) => gapToFeet(plan, x, z) > 1.2 * size + plan.leeway / 2);
  });
  return ([...left, ...right].find(({ shows }) => shows) ?? left.at(-1) ?? right.at(-1))?.spot;
}

/** The torches stay where the picture has no room for a fire. */
export function withCamp(plan: SetPlan): SetPlan {
  if (!plan.isDetailed || !plan.hasTorches || plan.type === "cave") return plan;
  const fire = plan.isFlying ? undefined : fireSpot(plan);
  return { ...plan, fire, hasLanterns: plan.isFlying, hasTorches: !fire && !plan.isFlying };
}

/** In the picture, with the depth against the subject's. The first lights it. */
const LANTERNS: Vec3[] = [
  [-0.82, -0.3, 1.2],
  [0.86, 0.36, 1.8],
  [-0.72, 0.62, 1.7],
  [-0.5, 0.8, 3],
];

/** Just over the water. */
const LOWEST_LANTERN = -0.7;

/** Paper lanterns drift round a flier, in place of a fire. */
export function lanternPlaces(plan: SetPlan): Vec3[] {
  if (!plan.hasLanterns) return [];
  return LANTERNS.map(([across, up, depth]) => seenAt(plan, across, up, depth * viewDistanceOf(plan)))
    .filter(([x, y, z]) => y > LOWEST_LANTERN && Math.hypot(x, y - plan.height / 2, z) > 0.7 * radiusOf(plan));
}
