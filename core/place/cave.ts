/** A cavern with a paved floor, ruined pillars, and a hole in its roof above the subject. */
import { orbitDirection } from "../camera/orbit.ts";
import type { Light } from "../look/look.ts";
import { along, scale } from "../math/vectors.ts";
import type { SceneNode } from "../scene/document.ts";
import { allOver, type Block, box, placed, post } from "./blocks.ts";
import { chanceAt, ramp, reliefAt } from "./noise.ts";
import { fromView, inView, type SetPlan } from "./plan.ts";
import { boulders, crystals, pebbles, plainBlock, tufts } from "./props.ts";
import { type Scatter, scattered } from "./scatter.ts";
import { type ColumnAt, terrain } from "./terrain.ts";
import { bricks, groundTexture, PALETTES, sceneryMaterial } from "./textures.ts";

export function pavedBlock(): Block {
  const side = sceneryMaterial(groundTexture(bricks(PALETTES.caveStone, 16, 8)));
  return { ...allOver(side), top: sceneryMaterial(groundTexture(bricks(PALETTES.caveStone, 8, 8))) };
}

const DAYLIGHT_PITCH_DEG = 52;
const daylightYawDeg = ({ yawDeg }: SetPlan) => yawDeg - 128;

/** It falls through the roof onto the subject. */
export function caveDaylight(plan: SetPlan): Light {
  const angles = { yawDeg: daylightYawDeg(plan), pitchDeg: DAYLIGHT_PITCH_DEG };
  return { type: "sun", anchor: "world", modelOnly: false, ...angles, sizeDeg: 1, color: "#d6ebff", strength: 11 };
}

export function* caveNodes(plan: SetPlan): Iterable<SceneNode> {
  const paving = pavedBlock(), rock = plainBlock(PALETTES.caveStone), { clearing, seed } = plan;
  const vault = Math.ceil(Math.max(plan.eyeHigh + 2, 2 * plan.height + 1, 5)), top = vault + 1;
  const relief = (x: number, z: number, salt: number) => reliefAt(x / 4 + 100, z / 4 + 100, seed * 64 + salt);
  /** How far into the wall a place is. A gallery leads away behind the subject. */
  const depthIn = (x: number, z: number) => {
    const [right, behind] = inView(plan, x, z), chamber = Math.hypot(x, z) - clearing - 2.5;
    const gallery = behind > 0
      ? Math.max(Math.abs(right - 0.2 * behind) - 0.3 * clearing, behind - 3.5 * clearing)
      : chamber;
    return Math.min(chamber, gallery) - 3 * relief(x, z, 0) + 1;
  };
  const floorAt: ColumnAt = (x, z) => {
    const depth = depthIn(x, z);
    if (depth > 0) return { height: Math.min(Math.ceil(0.5 * depth * (1 + depth)), top), block: rock };
    return { height: 0, block: depth + 4 * relief(x, z, 4) < 0.5 ? paving : rock };
  };
  const toDaylight = orbitDirection(daylightYawDeg(plan), DAYLIGHT_PITCH_DEG);
  const rise = (vault + 0.5 - plan.height / 3) / toDaylight[1],
    opening = 0.55 * Math.hypot(plan.halfX, plan.halfZ) + 1.6;
  const roofAt: ColumnAt = (x, z) => {
    // Where the daylight that passes here would land.
    const [landsX, , landsZ] = along([x, 0, z], toDaylight, -rise);
    const [right, behind] = inView(plan, landsX, landsZ);
    const isCrack = behind > opening + 1 && behind < 2.5 * clearing && Math.abs(right) < clearing &&
      chanceAt(x - 0.5 >> 1, z - 0.5 >> 1, seed) < 0.13;
    if (Math.hypot(right, behind) < opening || isCrack) return undefined;
    const drop = ramp(0, 4, depthIn(x, z)) * vault * relief(x, z, 12);
    return { height: vault - Math.floor(drop), block: rock };
  };
  const width = Math.ceil(clearing / 8);
  const pillar = [post(width + 0.5, 0, 0.5, paving), post(width, 0.5, top, paving)];
  const pillars = [-140, -95, -58, -27, 38, 68, 105, 150].map((degrees) => {
    const turn = degrees * Math.PI / 180, distance = clearing + width + 1;
    const [x, z] = fromView(plan, distance * Math.sin(turn), distance * Math.cos(turn));
    return placed(pillar, [Math.round(x), 0, Math.round(z)]);
  });
  // Bars across the hole part its light into shafts.
  const bars = Array.from({ length: 2 * Math.ceil(opening) + 2 }, (_, at) => {
    const right = 1.1 * (at - Math.ceil(opening) - 0.5);
    return box([right - 0.2, 0, -opening - 2], [right + 0.2, 0.2, opening + 2], rock);
  });
  const [holeX, , holeZ] = scale(toDaylight, rise);
  const grate = placed(bars, [holeX, vault + 0.4, holeZ], plan.yawDeg);
  const strewn = (props: Scatter["props"], spacing: number, chance: number): Scatter => ({
    props,
    spacing: spacing * Math.max(1, clearing / 10),
    reach: 3 * clearing + 4,
    chance: (_x, _z, { height }) => height < 3 ? chance : 0,
  });
  const scatters = [
    strewn(crystals(), 2.5, 0.3),
    strewn(boulders(PALETTES.caveStone), 3, 0.3),
    strewn(pebbles(PALETTES.caveStone), 0.9, 0.3),
    strewn(tufts(PALETTES.moss, [2, 3, 5]), 0.9, 0.2),
  ];
  const reach = 3.5 * clearing + 8;
  yield* terrain(floorAt, reach, -1);
  yield* terrain(roofAt, reach, top);
  yield* [grate, ...pillars];
  for (const [salt, scatter] of scatters.entries()) yield* scattered(plan, floorAt, scatter, salt);
}
