/** A temple's court in the desert: a pool between broken colonnades, which lead the eye to a river and pyramids. */
import type { Light } from "../look/look.ts";
import type { SceneNode } from "../scene/document.ts";
import { allOver, placed } from "./blocks.ts";
import type { Foreground } from "./foreground.ts";
import { grasses, meadowFront, sized } from "./foreground_props.ts";
import { lampIn } from "./lamps.ts";
import type { Landscape } from "./land.ts";
import { FIREFLIES } from "./motes.ts";
import { ramp } from "./noise.ts";
import { DESERT_FLOWERS, pyramids } from "./oasis.ts";
import { fromView, inView, isBehindTop, type SetPlan, type Spot } from "./plan.ts";
import { palms, pebbles, plainBlock, type Prop, tufts } from "./props.ts";
import { brinkOf, siteOf, terraced } from "./site.ts";
import { brazier, BRAZIER_FLAME, column, flagstones, wallBlock } from "./stonework.ts";
import type { ColumnAt } from "./terrain.ts";
import { banded, groundTexture, PALETTES, sceneryMaterial } from "./textures.ts";
import { grassBlock } from "./turf.ts";

/** How far to the side each column stands and how far behind, in clearings; and its height, in its widths. */
const COLONNADE = [
  [1.22, 0.75, 5.5],
  [1.22, 1.4, 5.5],
  [1.22, 2.05, 2.2],
  [1.22, 2.7, 4.5],
  [1.22, 3.5, 1.6],
  [-1.22, 0.75, 5.5],
  [-1.22, 1.4, 2.6],
  [-1.22, 2.05, 1.4],
  [-1.22, 2.7, 2],
];
/** A column's width, in clearings. */
const COLUMN_WIDTH = 0.17;
/** How far each bank of the river falls back, for each block of its length. */
const RIVER_SPREAD = 0.2;

const brazierSpots = (plan: SetPlan): Spot[] =>
  [-1, 1].map((side) => {
    const { clearing, spread } = plan, [x, z] = fromView(plan, side * 0.95 * spread * clearing, 0.75 * clearing);
    return { x, z, size: 0.8 * COLUMN_WIDTH * clearing };
  });

/** A pale subject needs darker columns behind it. */
export const ruinsLights = (plan: SetPlan): Light[] =>
  brazierSpots(plan).map(({ x, z, size }) =>
    lampIn(plan, [x, BRAZIER_FLAME * size, z], "#ff9030", (plan.isPale ? 18 : 26) * size ** 2, 0.4 * size)
  );

function architecture(plan: SetPlan): SceneNode[] {
  const { clearing, spread, yawDeg } = plan,
    size = COLUMN_WIDTH * clearing,
    made = new Map<number, Prop>(),
    stone = wallBlock();
  const columns = COLONNADE.map(([right, behind, height]) => {
    if (!made.has(height)) made.set(height, column(height, stone));
    const [x, z] = fromView(plan, right * clearing * Math.sqrt(spread), behind * clearing);
    return placed(made.get(height)!, [x, 0, z], yawDeg, size);
  });
  const fire = brazier(stone);
  const fires = brazierSpots(plan).map(({ x, z, size }) => placed(fire, [x, 0, z], yawDeg, size));
  // Their shaded sides would else be grey.
  const lit = allOver(sceneryMaterial(groundTexture(banded(PALETTES.dune)), { glow: 0.1 }));
  return [...columns, ...fires, ...pyramids(plan, [[25, 90, 16], [-24, 110, 15]], lit)];
}

function courtFront(): Foreground {
  return {
    low: [...pebbles(PALETTES.sandstone), ...sized(tufts(PALETTES.marram, [6, 9]), 0.7)],
    density: 0.08,
    bank: sized(tufts(PALETTES.blades, [7, 9, 12]), 0.7),
    tall: grasses(PALETTES.blades),
    motes: FIREFLIES,
  };
}

export function ruins(plan: SetPlan): Landscape {
  const { clearing } = plan, sand = plainBlock(PALETTES.dune), paving = flagstones(), turf = grassBlock();
  const pastBrink = brinkOf(plan), poolLevel = plan.isFlying ? -0.875 : -0.25;
  const columnAt: ColumnAt = (x, z) => {
    const { distance, hills, peaks } = siteOf(plan, x, z), [right, behind] = inView(plan, x, z);
    // The pool opens into a river, which keeps the sand from behind the subject.
    const pastBank = Math.abs(right) / plan.spread - 1.1 * clearing - RIVER_SPREAD * Math.max(behind - 3 * clearing, 0);
    if (behind > 2 * clearing && pastBank < 0) return { height: poolLevel - 1.5, block: sand };
    const pastCourt = Math.max(Math.abs(right) - 1.45 * clearing, behind - 4.2 * clearing, -behind - 1.5 * clearing);
    if (pastCourt < 0) {
      const isPool = pastCourt < -0.35 * clearing && pastBrink(x, z) > 0;
      return { height: isPool ? poolLevel - 1.5 : 0, block: plan.isPale && !isPool ? turf : paving };
    }
    const inland = behind > 0 ? Math.min(pastCourt, pastBank) : pastCourt;
    return {
      height: terraced((0.4 * hills + 0.15 * peaks) * ramp(0, 14, inland), distance),
      block: inland < 2 ? turf : sand,
    };
  };
  const palmChance = (x: number, z: number) => {
    const { right, behind, out } = siteOf(plan, x, z), slope = right / plan.spread / (behind + clearing);
    return out > 14 && (behind < 0 ? out > 25 : Math.abs(slope) > 0.5) && !isBehindTop(plan, x, z, 4) ? 0.6 : 0;
  };
  return {
    columnAt,
    scatters: [{
      props: palms(),
      spacing: 5,
      reach: 56,
      chance: (x, z, { height }) => height >= 0 ? palmChance(x, z) : 0,
      isSquare: true,
    }],
    waterLevel: poolLevel - 0.0625,
    landmark: placed(architecture(plan), [0, 0, 0]),
    // A pale subject would be lost on sandstone, and stands on a lawn.
    foreground: () => plan.isPale ? { ...meadowFront(DESERT_FLOWERS), motes: FIREFLIES } : courtFront(),
  };
}
