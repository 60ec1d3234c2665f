/** A detailed desert: a pool with palms, before dunes, buttes and pyramids. Sand alone would swallow a warm subject. */
import type { SceneNode } from "../scene/document.ts";
import { type Block, placed, post } from "./blocks.ts";
import { duneFront, meadowFront } from "./foreground_props.ts";
import { woods } from "./growth.ts";
import type { Landscape } from "./land.ts";
import { ramp } from "./noise.ts";
import { aroundSubject, isBehindTop, type SetPlan } from "./plan.ts";
import { cacti, palms, plainBlock } from "./props.ts";
import { only } from "./scatter.ts";
import { brinkOf, pastFarShore, siteOf, terraced } from "./site.ts";
import type { ColumnAt } from "./terrain.ts";
import { banded, PALETTES, speckled } from "./textures.ts";
import { turfBlock } from "./turf.ts";

export const DESERT_FLOWERS: [string, string][] = [
  ["#ff5c94", "#ffe9a8"],
  ["#ffd630", "#e8921c"],
  ["#f7f4ea", "#f5c52c"],
];

/** Their bearings from behind the subject, their distances past the clearing, and their heights. */
const PYRAMIDS = [[24, 78, 15], [15.5, 104, 11]];

/** `spots` are as `PYRAMIDS`. */
export function pyramids(plan: SetPlan, spots: number[][], stone: Block): SceneNode[] {
  return spots.map(([degrees, out, steps]) => {
    const [x, z] = aroundSubject(plan, degrees * plan.spread, plan.clearing + out);
    const courses = Array.from({ length: steps }, (_, step) => post(2 * (steps - step), step - 1, step, stone));
    return placed(courses, [x, 0.01, z], plan.yawDeg + 35);
  });
}

export function oasis(plan: SetPlan): Landscape {
  const sand = plainBlock(PALETTES.gold), grass = turfBlock(PALETTES.grass, speckled(PALETTES.gold));
  const rock = turfBlock(PALETTES.dune, banded(PALETTES.redRock), banded(PALETTES.redRock));
  const pastBrink = brinkOf(plan), poolLevel = plan.isFlying ? -1 : -0.5;
  const columnAt: ColumnAt = (x, z) => {
    const site = siteOf(plan, x, z), { right, distance, out, flank, relief, hills } = site, past = pastBrink(x, z);
    const farShore = pastFarShore(site, 20, 12);
    if (past > 0 && farShore < 0) return { height: past < 0.5 ? poolLevel - 0.25 : poolLevel - 1.5, block: sand };
    if (past <= 0 && out < 0) return { height: 0, block: plan.isPale ? grass : sand };
    const inland = Math.max(-past, farShore);
    // The buttes keep to the left, and leave the right to the pyramids.
    const butte = ramp(0.5, 0.58, relief(16, 4) * (right < 0 ? 0.6 + 0.5 * flank : 0.4 + 0.5 * ramp(0.9, 1, flank)));
    const cliff = butte * ramp(26, 34, out) * Math.min(5 + out * 0.13, 22);
    const height = terraced(0.3 * hills * ramp(3, 14, inland) + cliff, distance);
    return { height, block: cliff > 1 ? rock : inland < 7 && relief(5, 5) > 0.36 ? grass : sand };
  };
  /** How far to the right a place is seen, for each block of its distance. */
  const slopeAt = (x: number, z: number) => {
    const { right, behind } = siteOf(plan, x, z);
    return behind > 0 ? right / plan.spread / (behind + plan.clearing) : Infinity;
  };
  // Palms are far enough for the picture to hold their crowns, and leave the pyramids in view.
  const isForPalms = (x: number, z: number) =>
    siteOf(plan, x, z).out > 15 && (slopeAt(x, z) < -0.3 || slopeAt(x, z) > 0.62);
  const scatters = [
    only(
      { props: palms().slice(0, 2), spacing: 4.5, reach: 60, chance: () => 0.8, isSquare: true },
      (x, z, { block }) => block === grass && isForPalms(x, z) && !isBehindTop(plan, x, z, 4),
    ),
    only({ ...woods(plan, cacti(), 0.4, sand), spacing: 5, reach: 50 }, (x, z) => slopeAt(x, z) > 0.5),
  ];
  return {
    columnAt,
    scatters: scatters.map((scatter) => only(scatter, (_x, _z, { height }) => height >= 0)),
    waterLevel: poolLevel - 0.0625,
    landmark: placed(pyramids(plan, PYRAMIDS, plainBlock(PALETTES.sand)), [0, 0, 0]),
    foreground: () =>
      plan.isPale ? { ...meadowFront(DESERT_FLOWERS), motes: undefined, afloat: undefined } : duneFront(),
  };
}
