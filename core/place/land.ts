/** From what a landscape is made of to its nodes. */
import type { SceneNode } from "../scene/document.ts";
import { type Block, sheet } from "./blocks.ts";
import { footingRock } from "./footing_rock.ts";
import { type Foreground, foregroundNodes } from "./foreground.ts";
import { chanceAt } from "./noise.ts";
import { isOffshore, type SetPlan } from "./plan.ts";
import { type Scatter, scattered } from "./scatter.ts";
import { type ColumnAt, terrain } from "./terrain.ts";
import { groundTexture, type Painter, PALETTES, rippleMap, sceneryMaterial, swirled } from "./textures.ts";

export interface Landscape {
  columnAt: ColumnAt;
  scatters: Scatter[];
  waterLevel?: number;
  /** What a perch in the water is made of. */
  perch?: { block: Block; isGrassy: boolean };
  landmark?: SceneNode;
  foreground?(): Foreground;
}

/** How far land reaches past the clearing, and water from the middle. */
const LAND_REACH = 160, WATER_REACH = 1536;
const BEDROCK = -8;

export const streaked = (light: string, dark: string): Painter => (x, y) =>
  chanceAt(x >> 2, y, 21) < 0.2 ? light : dark;

/** Round a perch or under a flier it fills much of the picture, so there it is too deep to see into, which costs less. */
function lakeOf(plan: SetPlan): Painter {
  if (plan.isFlying && plan.isDetailed) return swirled(PALETTES.lagoon);
  return isOffshore(plan) ? streaked("#1878a0", "#126c98") : streaked("#2a9fc8b4", "#1c8fc0b4");
}

export function water(level: number, painter: Painter, glow?: number): SceneNode {
  const material = sceneryMaterial(groundTexture(painter), {
    normalMap: rippleMap(),
    roughness: 0.12,
    liquid: true,
    glow,
  });
  return sheet(WATER_REACH, level, material);
}

export function* landscapeNodes(
  plan: SetPlan,
  { columnAt, scatters, waterLevel, perch, landmark, foreground }: Landscape,
): Iterable<SceneNode> {
  yield* terrain(columnAt, plan.clearing + LAND_REACH, BEDROCK);
  if (waterLevel !== undefined) yield water(waterLevel, lakeOf(plan));
  if (plan.isPerched && perch) yield footingRock(plan, perch.block, perch.isGrassy, waterLevel);
  if (landmark) yield landmark;
  if (plan.isDetailed && foreground) yield* foregroundNodes(plan, columnAt, foreground(), waterLevel);
  for (const [salt, scatter] of scatters.entries()) yield* scattered(plan, columnAt, scatter, salt);
}
