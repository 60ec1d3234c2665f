/** The composition that all landscapes share: a brink, a valley behind it, and hills at the picture's sides. */
import { foregroundSpots } from "./foreground.ts";
import { noiseAt, ramp, reliefAt } from "./noise.ts";
import { flames, gapAt, gapToFeet, inView, isOffshore, type SetPlan } from "./plan.ts";
import { middleOfBlock } from "./terrain.ts";

/** Only the left side comes nearer in a narrow picture, since the right has the sun or the moon. */
export const asideOf = ({ spread }: SetPlan, right: number) => right < 0 ? -right / spread : right;

/** What the composition makes of a place. */
export function siteOf(plan: SetPlan, cellX: number, cellZ: number) {
  const x = middleOfBlock(cellX), z = middleOfBlock(cellZ);
  const [right, behind] = inView(plan, x, z), { clearing, seed } = plan;
  const distance = Math.hypot(x, z), out = distance - clearing - 1.5;
  const relief = (size: number, salt: number) => reliefAt(x / size + 100, z / size + 100, seed * 64 + salt * 4);
  /** 0 straight behind the subject, 1 at the picture's sides and everywhere out of it. */
  const flank = behind > 0 ? ramp(0.16, 0.62, asideOf(plan, right) / (behind + clearing)) : 1;
  const hills = ramp(0, 3, out) * (0.12 + 0.88 * flank) * Math.min(out * 0.2 + 0.8, 11) *
    ramp(0.25, 0.8, relief(17, 0));
  const peaks = ramp(70, 150, out) * (0.25 + 0.75 * flank) * 38 * ramp(0.2, 0.9, relief(60, 1));
  // Over a pond, a flier would seem a giant.
  const openness = plan.isFlying && plan.isDetailed ? 2.2 : 1;
  return { right, behind, distance, out, flank, relief, hills, peaks, openness };
}

/** Level ground reaches this far round the subject and round a torch: more than from a cell's middle to its corner. */
const VERGE = 0.4;

/** In a detailed set, wings and claws reach out over the water, which so comes up behind the subject. */
function gapToGround(plan: SetPlan, x: number, z: number): number {
  const isHeld = !plan.isDetailed || plan.leeway > 0;
  return isHeld ? gapAt(plan, x, z) : 0.7 * gapToFeet(plan, x, z) + 0.3 * gapAt(plan, x, z);
}

/**
 * How far a place lies past the brink. The level ground is a point that juts into a bay, so that the subject stands
 * against the distance, or a perch in it. The bay's arms run out along the sides of the picture.
 */
export function brinkOf(plan: SetPlan): (x: number, z: number) => number {
  const { clearing, seed } = plan, spots = foregroundSpots(plan), reach = Math.hypot(plan.halfX, plan.halfZ);
  const patches = [...flames(plan).map(([x, , z]) => ({ x, z, size: 0 })), ...spots];
  return (x, z) => {
    const [right, behind] = inView(plan, x, z), aside = asideOf(plan, right);
    const ragged = noiseAt(x / 0.9 + 100, z / 0.9 + 100, seed * 64 + 12);
    const point = isOffshore(plan)
      ? Infinity
      : gapToGround(plan, x, z) - Math.max(VERGE, plan.leeway) - 0.6 * ragged * ragged;
    const lobe = plan.isDetailed
      ? 0.25 * reach * ramp(0.4, 0.7, noiseAt(3 * x / reach + 1e4, 3 * z / reach + 1e4, seed * 64 + 13)) || 0
      : 0;
    const arm = 1.4 * Math.max(0, aside - 0.9 * clearing - 0.5) *
      ramp(0.35, 0.62, aside / (Math.max(behind, 0) + clearing));
    const coast = behind + (plan.isDetailed ? 0.08 : 0.3) * Math.min(Math.abs(right), 0.6 * clearing) - 0.1 * reach -
      arm - ragged +
      (isOffshore(plan) ? clearing + 1 : 0);
    return Math.min(point - lobe, coast, ...patches.map((it) => Math.hypot(x - it.x, z - it.z) - it.size - VERGE));
  };
}

/** Far off, steps are as tall as cells are wide, which keeps the boxes few. */
export function terraced(height: number, distance: number): number {
  const step = distance > 96 ? 2 : 1;
  return Math.floor(height / step) * step;
}

/** How far a site lies past the far shore of a lake, which is `reach` long and `narrowing` less at the picture's sides. */
export const pastFarShore = (
  { out, flank, relief, openness }: ReturnType<typeof siteOf>,
  reach: number,
  narrowing: number,
): number => out / openness - reach + narrowing * flank * flank + 16 * (relief(9, 3) - 0.5);
