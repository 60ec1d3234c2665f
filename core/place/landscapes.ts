/** The open-air sets. In each the subject stands at a brink, before a valley that hills and trees frame. */
import { toDegrees } from "../math/angles.ts";
import { allOver, placed } from "./blocks.ts";
import { beachFront, frostFront, meadowFront, snowFront } from "./foreground_props.ts";
import { gladeTrees } from "./glade.ts";
import { aside, cover, woods } from "./growth.ts";
import type { Landscape } from "./land.ts";
import { FIREFLIES } from "./motes.ts";
import { chanceAt, noiseAt, ramp } from "./noise.ts";
import { oasis } from "./oasis.ts";
import { aroundSubject, gapAt, inView, isBehindTop, isOffshore, type SetPlan } from "./plan.ts";
import {
  boulders,
  broadTrees,
  bushes,
  cabin,
  cacti,
  flowers,
  palms,
  pebbles,
  plainBlock,
  type Prop,
  shells,
  snowyFirs,
  tufts,
  WILD_FLOWERS,
} from "./props.ts";
import { ruins } from "./ruins.ts";
import { only, type Scatter } from "./scatter.ts";
import { asideOf, brinkOf, pastFarShore, siteOf, terraced } from "./site.ts";
import { skylands } from "./skylands.ts";
import { type ColumnAt, middleOfBlock } from "./terrain.ts";
import { banded, groundTexture, type Painter, PALETTES, sceneryMaterial, speckled, swirled } from "./textures.ts";
import { grassBlock, snowBlock, turfBlock } from "./turf.ts";

const PINK_FLOWERS: [string, string][] = [["#f7a3c8", "#ffe9a8"], ["#f7f4ea", "#f5c52c"], ["#c07af0", "#ffe9a8"]];

/** Petals of the first flower lie in the grass, the more of them the more it is `flowering`. */
function greenValley(
  plan: SetPlan,
  trees: (gaps?: number) => Prop[],
  petals: [string, string][],
  flowering: number,
): Landscape {
  const turf = speckled(PALETTES.grass);
  const strewn: Painter = (x, y) =>
    chanceAt(x, y, 22) < 0.3 * (flowering - 0.5) * ramp(0.4, 0.8, noiseAt(x / 16, y / 16, 23, 8))
      ? petals[0][0]
      : turf(x, y);
  const grass = { ...grassBlock(), top: sceneryMaterial(groundTexture(strewn)) },
    sand = plainBlock(PALETTES.sand),
    rock = plainBlock(PALETTES.stone),
    snow = snowBlock();
  const pastBrink = brinkOf(plan), lakeLevel = -1;
  const columnAt: ColumnAt = (x, z) => {
    const site = siteOf(plan, x, z), { distance, hills, peaks } = site, past = pastBrink(x, z);
    if (past <= 0) {
      const height = terraced(0.7 * hills * ramp(0, 5, -past) + peaks, distance);
      return { height, block: height > 29 ? snow : height > 17 ? rock : grass };
    }
    const farShore = pastFarShore(site, 30, 22);
    if (farShore < 0) return past < 0.7 ? { height: -0.5, block: grass } : { height: lakeLevel - 1.5, block: sand };
    const height = lakeLevel + terraced(0.7 * hills * ramp(0, 12, farShore) + peaks, distance);
    return { height, block: height > 24 ? snow : height > 14 ? rock : farShore < 1.5 ? sand : grass };
  };
  const scatters = [
    { ...woods(plan, trees(), 0.8, grass), farProps: trees(0) },
    aside(plan, cover(plan, bushes(PALETTES.leaves), 3, 0.9, grass, 20)),
    cover(plan, tufts(PALETTES.blades, [2, 3, 4, 5, 7, 9]), 0.36, 0.8, grass, 21),
    cover(plan, flowers(petals), 0.55, flowering, grass, 22),
  ];
  return {
    columnAt,
    scatters,
    waterLevel: lakeLevel - 0.125,
    perch: { block: grassBlock(), isGrassy: true },
    foreground: () => meadowFront(petals),
  };
}

function meadow(plan: SetPlan): Landscape {
  const trees = (
    gaps?: number,
  ) => [
    ...broadTrees(PALETTES.leaves, PALETTES.bark, gaps),
    ...broadTrees(PALETTES.lightLeaves, PALETTES.birch, gaps).slice(0, 2),
  ];
  return greenValley(plan, trees, WILD_FLOWERS, 0.5);
}

const blossom = (plan: SetPlan): Landscape =>
  greenValley(plan, (gaps) => broadTrees(PALETTES.blossom, PALETTES.bark, gaps), PINK_FLOWERS, 0.7);

function canyon(plan: SetPlan): Landscape {
  const sand = plainBlock(PALETTES.dune),
    rock = turfBlock(PALETTES.dune, banded(PALETTES.redRock), banded(PALETTES.redRock));
  const pastBrink = brinkOf(plan);
  const columnAt: ColumnAt = (x, z) => {
    const { distance, out, flank, relief, hills, peaks } = siteOf(plan, x, z), past = pastBrink(x, z);
    const fall = past > 0 ? Math.min(Math.ceil(1.5 * past), 4) : 0;
    const butte = ramp(0.55, 0.68, relief(20, 4) * (0.6 + 0.45 * Math.max(flank, ramp(60, 90, out)))) *
      ramp(8, 18, out);
    // They are low behind the subject, to leave it some sky.
    const cliff = butte * Math.min(4 + out * 0.16, 22) * (0.4 + 0.6 * flank);
    const height = terraced(0.4 * hills + 0.3 * peaks + cliff, distance) - fall;
    return { height, block: cliff > 1 || (past > -0.4 && past < 3) ? rock : sand };
  };
  const scatters = [
    { ...woods(plan, cacti(), 1, sand), spacing: 3.5, reach: 50 },
    aside(plan, cover(plan, [...cacti(), ...boulders(PALETTES.redRock.slice(0, 3))], 3, 0.8, sand, 20)),
    cover(plan, tufts(PALETTES.straw, [2, 3, 5, 8]), 0.8, 0.4, sand, 21),
    cover(plan, pebbles(PALETTES.wetSand), 0.9, 0.3, sand, 22),
  ];
  return { columnAt, scatters };
}

/** How far to the right for each block behind: there the mountains dip, and the moon of `night` shows. */
const MOON_PASS = 0.28;
/** Where the cabin stands: on the far shore, across the picture from the moon, or beyond it from a sprawling subject's head. */
const CABIN_DEG = -21, ASIDE_CABIN_DEG = 28, CABIN_OUT = 44;

/** From the cabin's middle to what it must keep clear of. */
const CABIN_ROOM_DEG = 7;

/** In a detailed set it is beside the subject or, where the picture has no room, outside the picture. */
function cabinDegOf({ isDetailed, isSprawling, spread, hidden: [left, right], frame: [halfWidth] }: SetPlan): number {
  if (!isDetailed) return (isSprawling ? ASIDE_CABIN_DEG : CABIN_DEG) * spread;
  const places = [
    Math.min(CABIN_DEG * spread, -left - CABIN_ROOM_DEG),
    Math.max(ASIDE_CABIN_DEG, right + CABIN_ROOM_DEG),
  ];
  return places.find((degrees) => Math.abs(degrees) + CABIN_ROOM_DEG < toDegrees(Math.atan(halfWidth))) ?? -75;
}

function snow(plan: SetPlan): Landscape {
  const cap = snowBlock(),
    drift = plan.isDetailed
      ? allOver(sceneryMaterial(groundTexture(swirled(PALETTES.drift))))
      : plainBlock(PALETTES.snow);
  const [cabinX, cabinZ] = aroundSubject(plan, cabinDegOf(plan), plan.clearing + CABIN_OUT).map(middleOfBlock);
  const hidesMoon = (x: number, z: number) => {
    const [right, behind] = inView(plan, x, z);
    return behind < 45 && Math.abs(right - MOON_PASS * (behind + plan.clearing)) < 4 + 0.06 * behind;
  };
  const hidesCabin = (x: number, z: number) => Math.hypot(x - 0.8 * cabinX, z - 0.8 * cabinZ) < 13;
  const bed = plainBlock(PALETTES.caveStone), pastBrink = brinkOf(plan), lakeLevel = -0.875;
  const columnAt: ColumnAt = (x, z) => {
    const site = siteOf(plan, x, z), { right, behind, distance, out, hills, peaks } = site, past = pastBrink(x, z);
    if (Math.hypot(x - cabinX, z - cabinZ) < 5.5) return { height: 0, block: drift };
    const farShore = pastFarShore(site, 34, 26);
    if (past > 0 && farShore < 0) return past < 0.5 ? { height: -0.375, block: cap } : { height: -3, block: bed };
    const tallness = behind > 0 ? 0.2 + 0.6 * ramp(0.15, 0.5, Math.abs(right / behind - MOON_PASS)) : 1;
    const rise = hills * ramp(0, 6, Math.max(-past, farShore));
    // Near by, snow lies in thin layers.
    const height = out < 12 ? Math.floor(rise * 2) / 4 : terraced(tallness * (0.6 * rise + peaks), distance);
    return { height, block: Math.abs(past) < 0.3 || peaks >= 4 ? cap : drift };
  };
  const scatters = [
    only(woods(plan, snowyFirs(), 0.8, drift), (x, z) => !hidesMoon(x, z) && !hidesCabin(x, z)),
    aside(plan, cover(plan, boulders(PALETTES.snow), 4, 0.6, drift, 20)),
  ];
  if (!plan.isHeroic) {
    scatters.push(only(cover(plan, pebbles(PALETTES.snow), 0.5, 0.3, drift, 22), (x, z) => gapAt(plan, x, z) > 0.7));
  }
  return {
    columnAt,
    scatters,
    waterLevel: lakeLevel,
    perch: { block: cap, isGrassy: false },
    foreground: plan.isHeroic ? frostFront : snowFront,
    landmark: placed(cabin(), [cabinX, 0, cabinZ]),
  };
}

function shore(plan: SetPlan): Landscape {
  const sand = plainBlock(PALETTES.sand), grass = turfBlock(PALETTES.grass, speckled(PALETTES.stone));
  const wetSand = plainBlock(PALETTES.wetSand);
  const pastBrink = brinkOf(plan), seaLevel = isOffshore(plan) ? -0.875 : -0.125;
  const columnAt: ColumnAt = (x, z) => {
    const { right, distance, out, flank, relief, hills, peaks } = siteOf(plan, x, z);
    const offshore = pastBrink(x, z);
    const island = ramp(0.5, 1, relief(36, 4)) * ramp(30, 70, out) *
      ramp(0.1, 0.8, right < 0 ? flank + 0.3 : flank - 0.45) * 22;
    if (offshore > 0 && island < 1) {
      if (offshore < 0.35 && !plan.isPale && !plan.isDetailed) return { height: -0.0625, block: wetSand };
      if (offshore < 1) return { height: seaLevel - 0.0625, block: sand };
      return { height: offshore > 7 ? -3 : offshore > 2.5 || isOffshore(plan) ? -1.5 : -0.5, block: sand };
    }
    const height = terraced(offshore > 0 ? island : (hills + 0.6 * peaks) * ramp(1, 9, -offshore), distance);
    return { height, block: height > 0 || (plan.isPale && offshore <= 0) ? grass : sand };
  };
  // Of a palm by the picture's edge, only the tips of its fronds would show.
  const palmChance: Scatter["chance"] = (x, z) => {
    const { right, behind, flank } = siteOf(plan, x, z), slope = asideOf(plan, right) / (behind + plan.clearing);
    return (slope > 0.64 && slope < 3) || isBehindTop(plan, x, z, 4) ? 0 : 0.75 * ramp(0.5, 0.9, flank);
  };
  const scatters = [
    { props: palms(), spacing: 5, reach: 56, chance: palmChance, isSquare: true },
    aside(plan, cover(plan, boulders(PALETTES.stone), 3, 0.8, sand, 20)),
    only(cover(plan, shells(), 0.6, 0.5, sand, 22), (x, z) => gapAt(plan, x, z) > 0.2),
  ];
  return {
    columnAt,
    scatters: scatters.map((scatter) => only(scatter, (_x, _z, { height }) => height >= 0)),
    waterLevel: seaLevel,
    perch: { block: plan.isPale ? grass : turfBlock(PALETTES.sand, speckled(PALETTES.stone)), isGrassy: plan.isPale },
    foreground: () =>
      plan.isPale ? { ...meadowFront(PINK_FLOWERS), afloat: undefined, motes: FIREFLIES } : beachFront(),
  };
}

export const LANDSCAPES = {
  meadow,
  glade: (plan: SetPlan): Landscape => ({ ...meadow(plan), landmark: placed(gladeTrees(plan), [0, 0, 0]) }),
  blossom,
  desert: (plan: SetPlan) => (plan.isDetailed ? oasis : canyon)(plan),
  ruins,
  snow,
  shore,
  skylands,
};
