/** A cavern with a paved floor, ruined pillars, and a hole in its roof above the subject. */
import { orbitDirection } from "../camera/orbit.ts";
import type { Light } from "../look/look.ts";
import { along } from "../math/vectors.ts";
import type { SceneNode } from "../scene/document.ts";
import { allOver, type Block, placed, post } from "./blocks.ts";
import { FIREFLIES, moteNodes } from "./motes.ts";
import { chanceAt, ramp, reliefAt } from "./noise.ts";
import { aroundSubject, fromView, inView, inWorld, type SetPlan } from "./plan.ts";
import { boulders, crystals, pebbles, plainBlock, tufts } from "./props.ts";
import { type Scatter, scattered } from "./scatter.ts";
import { brinkOf } from "./site.ts";
import { splash } from "./splash.ts";
import { type ColumnAt, inWholeBlocks, middleOfBlock, terrain } from "./terrain.ts";
import { barkTexture, bricks, groundTexture, PALETTES, sceneryMaterial, swirled } from "./textures.ts";

export function pavedBlock(): Block {
  const side = sceneryMaterial(groundTexture(bricks(PALETTES.caveStone, 16, 8)));
  return { ...allOver(side), top: sceneryMaterial(groundTexture(bricks(PALETTES.caveStone, 8, 8))) };
}

/** Where lava would swallow or boil the subject, the pool is of water that shines like the crystals. */
export const hasLava = ({ type, isDetailed, isWarm, isLeaping }: SetPlan): boolean =>
  type === "cave" && isDetailed && !isWarm && !isLeaping;

const liquidOf = (plan: SetPlan) => hasLava(plan) ? PALETTES.lava : PALETTES.spring;

/** They pour from the roof between the pillars, and show how deep the cave is. */
function falls(plan: SetPlan, top: number): SceneNode[] {
  const streaks = allOver(sceneryMaterial(barkTexture(liquidOf(plan).slice(2)), { glow: 1 }));
  // Inside the torches, which would else seem to burn in them.
  const nearDeg = plan.torchDeg < 70 ? plan.torchDeg - 17 : 46;
  return [-nearDeg, nearDeg, 125, -118].map((degrees) => {
    const [x, z] = aroundSubject(plan, degrees, plan.clearing + 0.8);
    return placed([post(0.09 * plan.clearing, -1, top, streaks)], [x, 0, z]);
  });
}

const DAYLIGHT_PITCH_DEG = 58;
const daylightYawDeg = ({ yawDeg }: SetPlan) => yawDeg - 110;

/** It falls through the roof onto the subject. */
export function caveDaylight(plan: SetPlan): Light {
  const angles = { yawDeg: daylightYawDeg(plan), pitchDeg: DAYLIGHT_PITCH_DEG };
  const beam = plan.isDetailed ? { sizeDeg: 14, strength: 4 } : { sizeDeg: 3, strength: 5.5 };
  return { type: "sun", anchor: "world", modelOnly: false, ...angles, color: "#e4f0ff", ...beam };
}

const vaultOf = ({ eyeHigh, height }: SetPlan) => Math.ceil(Math.max(eyeHigh + 2, 2 * height + 1, 5));

/** Slant through the fog behind the subject. Daylight as strong would bleach it. */
export function caveShafts(plan: SetPlan): Light[] {
  const { clearing, blockSize } = plan, height = vaultOf(plan) - 1;
  return [[-0.5, 0.6, 0.24], [0.55, 0.7, 0.17]].map(([right, behind, width]) => {
    const [x, z] = fromView(plan, right * clearing, behind * clearing);
    const [fromX, fromZ] = fromView(plan, right * clearing - 0.3 * height, behind * clearing);
    return {
      ...{ type: "spot", anchor: "world", modelOnly: false, color: "#cfe6ff" },
      position: inWorld(plan, [fromX, height, fromZ]),
      target: inWorld(plan, [x, 0, z]),
      radius: 0.02 * blockSize,
      coneDeg: 115 * width * clearing / height,
      softness: 0.6,
      strength: 60 * (height * blockSize) ** 2,
      maxIrradiance: 170,
    };
  });
}

export function* caveNodes(plan: SetPlan): Iterable<SceneNode> {
  const paving = pavedBlock(), rock = plainBlock(PALETTES.caveStone), { clearing, seed } = plan;
  const vault = vaultOf(plan), top = vault + 1;
  const relief = (x: number, z: number, salt: number) => reliefAt(x / 4 + 100, z / 4 + 100, seed * 64 + salt);
  /** How far into the wall a place is. A gallery leads away behind the subject. */
  const depthIn = (x: number, z: number) => {
    const [right, behind] = inView(plan, x, z), chamber = Math.hypot(x, z) - clearing - 2.5;
    const gallery = behind > 0
      ? Math.max(Math.abs(right - 0.2 * behind) - 0.3 * clearing, behind - 3.5 * clearing)
      : chamber;
    return Math.min(chamber, gallery) - 3 * relief(x, z, 0) + 1;
  };
  const solidAt = inWholeBlocks((x, z) => {
    const depth = depthIn(x, z);
    if (depth > 0) return { height: Math.min(Math.ceil(0.5 * depth * (1 + depth)), top), block: rock };
    return { height: 0, block: depth + 4 * relief(x, z, 4) < 0.5 ? paving : rock };
  });
  const pool = allOver(sceneryMaterial(groundTexture(swirled(liquidOf(plan))), { glow: 1 }));
  const pastBrink = brinkOf(plan), poolLevel = plan.isFlying ? -0.875 : -0.375;
  const floorAt: ColumnAt = (x, z) =>
    plan.isDetailed && depthIn(middleOfBlock(x), middleOfBlock(z)) < -0.3 && pastBrink(x, z) > 0
      ? { height: poolLevel, block: pool }
      : solidAt(x, z);
  const toDaylight = orbitDirection(daylightYawDeg(plan), DAYLIGHT_PITCH_DEG);
  const rise = (vault + 0.5 - plan.height / 3) / toDaylight[1],
    opening = 0.7 * Math.hypot(plan.halfX, plan.halfZ, plan.height / 3) + 0.8;
  const roofAt = inWholeBlocks((x, z) => {
    // Where the daylight that passes here would land.
    const [landsX, , landsZ] = along([x, 0, z], toDaylight, -rise);
    const [right, behind] = inView(plan, landsX, landsZ);
    const isCrack = behind > opening + 1 && behind < 2.5 * clearing && Math.abs(right) < clearing &&
      chanceAt(x - 0.5 >> 1, z - 0.5 >> 1, seed) < 0.2;
    if (Math.hypot(right, behind) < opening || isCrack) return undefined;
    const drop = ramp(0, 4, depthIn(x, z)) * vault * relief(x, z, 12);
    return { height: vault - Math.floor(drop), block: rock };
  });
  const width = Math.ceil(clearing / 8);
  const pillar = [post(width + 0.5, plan.isDetailed ? -1 : 0, 0.5, paving), post(width, 0.5, top, paving)];
  const pillars = [-140, -95, -58, -33, 36, 68, 105, 150].map((degrees) => {
    const [x, z] = aroundSubject(plan, degrees, clearing + width + 1);
    return placed(pillar, [Math.round(x), 0, Math.round(z)]);
  });
  const strewn = (props: Scatter["props"], spacing: number, chance: number): Scatter => ({
    props,
    spacing: spacing * Math.max(1, clearing / 10),
    reach: 3 * clearing + 4,
    chance: (x, z, { height }) =>
      height >= 0 && height < 3 && !(plan.isDetailed && Math.hypot(x, z) < clearing) ? chance : 0,
  });
  const scatters: Scatter[] = [
    // Near by, their glow would outshine the subject.
    {
      ...strewn(crystals(), 2, 0),
      chance: (x, z, { height }) =>
        height >= 0 && height < 3 && Math.hypot(x, z) > clearing + 2.5 && !plan.isDetailed ? 0.4 : 0,
    },
    strewn(boulders(PALETTES.caveStone), 3, 0.3),
    strewn(pebbles(PALETTES.caveStone), 0.9, 0.3),
    strewn(tufts(PALETTES.moss, [2, 3, 5]), 0.9, 0.2),
  ];
  const reach = 3.5 * clearing + 8;
  yield* terrain(floorAt, reach, -1);
  yield* terrain(roofAt, reach, top);
  yield* pillars;
  if (plan.isLeaping) yield splash(plan, poolLevel);
  if (plan.isDetailed) yield* [...falls(plan, top), ...moteNodes(plan, FIREFLIES)];
  for (const [salt, scatter] of scatters.entries()) yield* scattered(plan, floorAt, scatter, salt);
}
