/** The open-air sets. Each is a level clearing, with a valley behind the subject and hills and trees to frame it. */
import type { SceneNode } from "../scene/document.ts";
import { type Block, sheet } from "./blocks.ts";
import { chanceAt, noiseAt, ramp, reliefAt } from "./noise.ts";
import { inView, type SetPlan } from "./plan.ts";
import {
  boulders,
  broadTrees,
  bushes,
  cacti,
  flowers,
  palms,
  pebbles,
  plainBlock,
  type Prop,
  snowyFirs,
  tufts,
} from "./props.ts";
import { type Scatter, scattered } from "./scatter.ts";
import { type ColumnAt, terrain } from "./terrain.ts";
import {
  banded,
  bankTexture,
  groundTexture,
  type Painter,
  type Palette,
  PALETTES,
  rippleMap,
  sceneryMaterial,
  speckled,
} from "./textures.ts";

export interface Landscape {
  columnAt: ColumnAt;
  scatters: Scatter[];
  hasWater?: boolean;
}

/** How far land reaches past the clearing, and water from the middle. */
const LAND_REACH = 160, WATER_REACH = 1536;
const BEDROCK = -6;
const WATER_LEVEL = -0.125;

function turfBlock(turf: Palette, soil: Painter = speckled(PALETTES.dirt), rock = speckled(PALETTES.stone)): Block {
  return { top: sceneryMaterial(groundTexture(speckled(turf))), side: sceneryMaterial(bankTexture(turf, soil, rock)) };
}

export const grassBlock = (): Block => turfBlock(PALETTES.grass);
export const snowBlock = (): Block => turfBlock(PALETTES.snow, speckled(PALETTES.stone));

/** What the composition makes of a place. */
function siteOf(plan: SetPlan, x: number, z: number) {
  const [right, behind] = inView(plan, x, z), { clearing, seed } = plan;
  const distance = Math.hypot(x, z), out = distance - clearing - 1.5;
  const relief = (size: number, salt: number) => reliefAt(x / size + 100, z / size + 100, seed * 64 + salt * 4);
  /** 0 straight behind the subject, 1 at the picture's sides and everywhere out of it. */
  const flank = behind > 0 ? ramp(0.16, 0.62, Math.abs(right) / (behind + clearing)) : 1;
  const hills = ramp(0, 3, out) * (0.12 + 0.88 * flank) * Math.min(out * 0.2 + 0.8, 11) *
    ramp(0.25, 0.8, relief(17, 0));
  const peaks = ramp(70, 150, out) * (0.35 + 0.65 * flank) * 42 * ramp(0.2, 0.9, relief(60, 1));
  return { right, behind, distance, out, flank, relief, hills, peaks };
}

/** Far off, steps are as tall as cells are wide, which keeps the boxes few. */
function terraced(height: number, distance: number): number {
  const step = distance > 96 ? 2 : 1;
  return Math.floor(height / step) * step;
}

/** Trees stand back from the clearing, in groves, and leave the valley open. */
function woods(plan: SetPlan, props: Prop[], density: number, on: Block, salt = 2): Scatter {
  const chance: Scatter["chance"] = (x, z, { block }) => {
    const { out, flank, relief } = siteOf(plan, x, z);
    const open = Math.max(ramp(0.55, 1, flank), 0.5 * ramp(55, 80, out));
    return block === on
      ? density * ramp(5, 10, out) * open * (0.3 + ramp(0.4, 0.6, relief(22, salt))) * (1 - 0.6 * ramp(30, 80, out))
      : 0;
  };
  return { props, spacing: 6, reach: 100, chance, isSquare: true };
}

/** Small things, in drifts that thin out with distance. */
function cover(plan: SetPlan, props: Prop[], spacing: number, density: number, on: Block, salt: number): Scatter {
  const reach = Math.min(plan.clearing, 16) + 16;
  const chance: Scatter["chance"] = (x, z, { block }) => {
    const drift = ramp(0.3, 0.7, noiseAt(x / 2.5 + 100, z / 2.5 + 100, plan.seed * 64 + salt));
    const [right, behind] = inView(plan, x, z);
    // Few stand just behind the subject, where they would fray its outline.
    const clear = behind > 0 ? 0.15 + 0.85 * ramp(0.15, 0.45, Math.abs(right) / (behind + plan.clearing)) : 1;
    return block === on
      ? clear * density * (0.2 + 0.8 * drift) * (1 - 0.85 * ramp(0.2, 0.7, Math.hypot(x, z) / reach))
      : 0;
  };
  return { props, spacing: spacing * Math.max(1, reach / 24), reach, chance };
}

/** Things of a block's size keep to the sides, where they do not muddle the subject's outline. */
function aside(plan: SetPlan, scatter: Scatter): Scatter {
  const chance: Scatter["chance"] = (x, z, column) => {
    const { flank, out } = siteOf(plan, x, z);
    return out > -1.5 && flank > 0.5 ? scatter.chance(x, z, column) : 0;
  };
  return { ...scatter, chance, isSquare: true };
}

const WILD_FLOWERS: [string, string][] = [
  ["#ffd630", "#e8921c"],
  ["#e8402f", "#3a1d18"],
  ["#f7f4ea", "#f5c52c"],
  ["#6f8ff5", "#dfe6ff"],
];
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
    chanceAt(x, y, 22) < 0.2 * (flowering - 0.3) * ramp(0.4, 0.8, noiseAt(x / 16, y / 16, 23, 8))
      ? petals[0][0]
      : turf(x, y);
  const grass = { ...grassBlock(), top: sceneryMaterial(groundTexture(strewn)) },
    sand = plainBlock(PALETTES.sand),
    rock = plainBlock(PALETTES.stone),
    snow = snowBlock();
  const columnAt: ColumnAt = (x, z) => {
    const { behind, distance, out, flank, relief, hills, peaks } = siteOf(plan, x, z);
    const lake = ramp(0, 5, out) * (1 - ramp(30, 50, out)) * (behind > 0 ? 1 - flank : 0) + 0.5 * relief(9, 3) - 0.25;
    if (lake > 0.5) return { height: lake > 0.7 ? -2 : -1, block: sand };
    const height = terraced(hills * (1 - ramp(0.1, 0.5, lake)) + peaks, distance);
    return { height, block: height > 29 ? snow : height > 17 ? rock : grass };
  };
  const scatters = [
    { ...woods(plan, trees(), 0.8, grass), farProps: trees(0) },
    aside(plan, cover(plan, bushes(PALETTES.leaves), 3, 0.9, grass, 20)),
    cover(plan, tufts([...PALETTES.grass.slice(1), "#98cc55"], [2, 3, 4, 5, 7, 9]), 0.5, 0.8, grass, 21),
    cover(plan, flowers(petals), 0.8, flowering, grass, 22),
  ];
  return { columnAt, scatters, hasWater: true };
}

function meadow(plan: SetPlan): Landscape {
  const trees = (
    gaps?: number,
  ) => [
    ...broadTrees(PALETTES.leaves, PALETTES.bark, gaps),
    ...broadTrees(PALETTES.lightLeaves, PALETTES.birch, gaps).slice(0, 2),
  ];
  return greenValley(plan, trees, WILD_FLOWERS, 0.4);
}

const blossom = (plan: SetPlan): Landscape =>
  greenValley(plan, (gaps) => broadTrees(PALETTES.blossom, PALETTES.bark, gaps), PINK_FLOWERS, 0.6);

function desert(plan: SetPlan): Landscape {
  const sand = plainBlock(PALETTES.dune),
    rock = turfBlock(PALETTES.dune, banded(PALETTES.redRock), banded(PALETTES.redRock));
  const columnAt: ColumnAt = (x, z) => {
    const { distance, out, flank, relief, hills, peaks } = siteOf(plan, x, z);
    const butte = ramp(0.55, 0.68, relief(20, 4) * (0.6 + 0.45 * Math.max(flank, ramp(60, 90, out)))) *
      ramp(8, 18, out);
    const cliff = butte * Math.min(4 + out * 0.16, 22);
    return { height: terraced(0.4 * hills + 0.3 * peaks + cliff, distance), block: cliff > 1 ? rock : sand };
  };
  const scatters = [
    { ...woods(plan, cacti(), 1, sand), spacing: 3.5, reach: 50 },
    aside(plan, cover(plan, [...cacti(), ...boulders(PALETTES.redRock.slice(0, 3))], 3, 0.8, sand, 20)),
    cover(plan, tufts(PALETTES.straw, [2, 3, 5, 8]), 1.1, 0.4, sand, 21),
    cover(plan, pebbles(PALETTES.wetSand), 0.9, 0.3, sand, 22),
  ];
  return { columnAt, scatters };
}

/** How far to the right for each block behind: there the mountains dip, and the moon of `night` shows. */
const MOON_PASS = 0.28;

function snow(plan: SetPlan): Landscape {
  const cap = snowBlock(), drift = plainBlock(PALETTES.snow);
  const columnAt: ColumnAt = (x, z) => {
    const { right, behind, distance, out, hills, peaks } = siteOf(plan, x, z);
    const tallness = behind > 0 ? 0.25 + 0.75 * ramp(0.12, 0.35, Math.abs(right / behind - MOON_PASS)) : 1;
    // Near by, snow lies in thin layers.
    const height = out < 12 ? Math.floor(hills * 3) / 4 : terraced(tallness * (hills + 1.15 * peaks), distance);
    return { height, block: out < 12 || peaks < 4 ? drift : cap };
  };
  const scatters = [
    woods(plan, snowyFirs(), 1, drift),
    aside(plan, cover(plan, boulders(PALETTES.snow), 4, 0.6, drift, 20)),
    cover(plan, tufts(PALETTES.straw, [2, 4, 6]), 1, 0.3, drift, 21),
    cover(plan, pebbles(PALETTES.snow), 0.7, 0.25, drift, 22),
  ];
  return { columnAt, scatters };
}

function shore(plan: SetPlan): Landscape {
  const sand = plainBlock(PALETTES.sand), grass = turfBlock(PALETTES.grass, speckled(PALETTES.stone));
  const wetSand = plainBlock(PALETTES.wetSand);
  const beach = Math.hypot(plan.halfX, plan.halfZ) + 1.3;
  const columnAt: ColumnAt = (x, z) => {
    const { right, behind, distance, out, flank, relief, hills, peaks } = siteOf(plan, x, z);
    // A bay: the coast runs out to sea on both sides of the picture.
    const headland = 1.4 * Math.max(0, Math.abs(right) - 0.9 * plan.clearing - 1) * ramp(0.5, 1, flank);
    const offshore = behind - beach - headland - 3 * relief(5, 3) + 0.8;
    const island = ramp(0.5, 1, relief(36, 4)) * ramp(30, 70, out) *
      ramp(0.1, 0.8, right < 0 ? flank + 0.3 : flank - 0.45) * 22;
    if (offshore > 0 && island < 1) return { height: offshore > 7 ? -3 : offshore > 2.5 ? -1.5 : -0.5, block: sand };
    if (offshore > -0.9 && island < 1) return { height: -0.0625, block: wetSand };
    const height = terraced(offshore > 0 ? island : (hills + 0.6 * peaks) * ramp(1, 9, -offshore), distance);
    return { height, block: height > 0 ? grass : sand };
  };
  const isDry = (scatter: Scatter): Scatter => ({
    ...scatter,
    chance: (x, z, column) => column.height < 0 ? 0 : scatter.chance(x, z, column),
  });
  const palmChance: Scatter["chance"] = (x, z) => 0.75 * ramp(0.5, 0.9, siteOf(plan, x, z).flank);
  const scatters = [
    { props: palms(), spacing: 5, reach: 56, chance: palmChance, isSquare: true },
    aside(plan, cover(plan, boulders(PALETTES.stone), 3, 0.8, sand, 20)),
    cover(plan, tufts(PALETTES.lightLeaves, [2, 3, 5, 8]), 0.9, 0.35, sand, 21),
    cover(plan, pebbles(["#b9a58c", "#d9cdbb", "#f0e4d6"]), 0.8, 0.4, sand, 22),
  ];
  return { columnAt, scatters: scatters.map(isDry), hasWater: true };
}

export const LANDSCAPES = { meadow, blossom, desert, snow, shore };

function water(): SceneNode {
  const texture = groundTexture((x, y) => chanceAt(x >> 2, y, 21) < 0.2 ? "#2a9fc8b4" : "#1c8fc0b4");
  const material = sceneryMaterial(texture, { normalMap: rippleMap(), roughness: 0.12, liquid: true });
  return sheet(WATER_REACH, WATER_LEVEL, material);
}

export function* landscapeNodes(plan: SetPlan, { columnAt, scatters, hasWater }: Landscape): Iterable<SceneNode> {
  yield* terrain(columnAt, plan.clearing + LAND_REACH, BEDROCK);
  if (hasWater) yield water();
  for (const [salt, scatter] of scatters.entries()) yield* scattered(plan, columnAt, scatter, salt);
}
