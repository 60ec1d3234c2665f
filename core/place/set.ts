/** From a set's plan to its nodes and its lamps, in model units. */
import type { Light, Look } from "../look/look.ts";
import { length, lerp, subtract, type Vec3 } from "../math/vectors.ts";
import type { SceneNode } from "../scene/document.ts";
import { boxCorners } from "../scene/shape_corners.ts";
import { archipelagoNodes } from "./archipelago.ts";
import { placed } from "./blocks.ts";
import { lanternPlaces } from "./camp.ts";
import { caveDaylight, caveNodes, caveShafts, hasLava } from "./cave.ts";
import { cryptLights, cryptNodes } from "./crypt.ts";
import { daisNodes } from "./dais.ts";
import { islandBox } from "./footing_rock.ts";
import { islandNodes } from "./island.ts";
import { lampIn } from "./lamps.ts";
import { landscapeNodes } from "./land.ts";
import { LANDSCAPES } from "./landscapes.ts";
import { flames, fromView, inWorld, planSet, radiusOf, type SetPlan, type Subject } from "./plan.ts";
import { plinthBox, plinthNodes } from "./plinth.ts";
import { torch } from "./props.ts";
import { rubbleNodes } from "./rubble.ts";
import { ruinsLights } from "./ruins.ts";

/** In the subject's radii. It keeps a face that lies on the floor from fighting with the ground. More would show as a crack. */
const SINK = 0.0005;

/** The irradiance of a fire at the subject's middle, and at its own radius. */
const FIRELIGHT = 2.3, EMBERS = 30;

/** Made as they are asked for, so that a host can pause between them. */
export function setPieces(plan: SetPlan): Iterable<SceneNode> {
  const { type } = plan;
  return plan.isCutOut || type === "plinth" || type === "none"
    ? plinthNodes(plan)
    : type === "cave"
    ? caveNodes(plan)
    : type === "crypt"
    ? cryptNodes(plan)
    : type === "island"
    ? plan.isDetailed ? archipelagoNodes(plan) : islandNodes(plan)
    : landscapeNodes(plan, LANDSCAPES[type](plan));
}

export function setNode(plan: SetPlan, pieces: Iterable<SceneNode>): SceneNode {
  const sink = SINK * Math.max(radiusOf(plan), 1);
  return placed(
    [...pieces, ...flames(plan).map(torch), ...daisNodes(plan), ...rubbleNodes(plan)],
    inWorld(plan, [0, -sink, 0]),
    0,
    plan.blockSize,
  );
}

/** The lamps of what a set has built into it. */
const OWN_LIGHTS: Partial<Record<SetPlan["type"], (plan: SetPlan) => Light[]>> = {
  crypt: cryptLights,
  ruins: ruinsLights,
};

export const setLights = (plan: SetPlan): Light[] =>
  plan.isCutOut ? [] : [...OWN_LIGHTS[plan.type]?.(plan) ?? [], ...fireLights(plan)];

/** Of the torches or the camp fire, and of a cave's daylight and pool. */
function fireLights(plan: SetPlan): Light[] {
  const lamp = lampIn.bind(null, plan);
  const isCave = plan.type === "cave", area = plan.clearing ** 2;
  const torches = flames(plan).map((flame) => lamp(flame, "#ffa040", 1.5 + (isCave ? 0.45 : 0.3) * area));
  // A fire that was bright enough for the subject would burn out the ground, so the subject has a lamp of its own.
  // That stands farther off, to light all of it evenly.
  const firelight = (place: Vec3, radius: number, color = "#ffbc70"): Light => {
    const middle: Vec3 = [0, plan.height / 2, 0],
      far = lerp(middle, place, plan.isHeroic && plan.isSprawling ? 2.4 : plan.isPale ? 1.15 : 1.6);
    const strength = (plan.isPale ? 0.5 : 1) * FIRELIGHT * length(subtract(far, middle)) ** 2;
    return { ...lamp(far, color, strength, radius), modelOnly: true };
  };
  const { fire } = plan, [lantern] = lanternPlaces(plan);
  if (fire) {
    const { x, z, size } = fire;
    const pool: Light = {
      ...lamp([x, 2.2 * size, z], "#ff9c28", EMBERS * size ** 2, 0.7 * size),
      type: "spot",
      target: inWorld(plan, [x, 0, z]),
      coneDeg: 160,
      softness: 0.6,
    };
    return [pool, firelight([x, 0.45 * plan.height, z], 0.3 * size)];
  }
  if (lantern) return [firelight(lantern, 0.1 * radiusOf(plan))];
  if (!isCave) return torches;
  const [x, z] = fromView(plan, 0.3 * plan.clearing, 1.5 * plan.clearing + 2.5);
  const reach = 0.8 * radiusOf(plan), [lavaX, lavaZ] = fromView(plan, reach, -0.4 * reach);
  const lavaLight = hasLava(plan)
    ? [firelight([lavaX, 0.25 * plan.height + (plan.isFlying ? 0 : 0.1), lavaZ], 0.1 * reach, "#ff6418")]
    : [];
  return [
    caveDaylight(plan),
    ...lavaLight,
    ...torches,
    ...caveShafts(plan),
    lamp([x, 1.2, z], hasLava(plan) ? "#ff7a28" : "#38b4ff", 16 + 1.3 * area),
  ];
}

/** The corners of what a picture must hold of the subject's plinth or island, three numbers each. */
export function standCorners(stand: "plinth" | "island", set: Look["set"], subject: Subject): number[] {
  const plan = planSet(set, subject), corners = stand === "plinth" ? plinthBox(plan) : islandBox(plan);
  if (!corners) return [];
  const [from, to] = corners.map((corner) => inWorld(plan, corner));
  return boxCorners({ from, to });
}
