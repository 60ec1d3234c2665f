/** A flooded crypt: the subject stands where four naves cross, so that their arches frame it from any side. */
import type { Light } from "../look/look.ts";
import type { SceneNode } from "../scene/document.ts";
import { type Block, box, placed, post } from "./blocks.ts";
import { archway, banner, BED, chainedLantern, type CryptStone, cryptStone, ivy, roseWindow } from "./crypt_work.ts";
import { foregroundNodes } from "./foreground.ts";
import { lampIn } from "./lamps.ts";
import { streaked, water } from "./land.ts";
import { fromView, inView, radiusOf, type SetPlan } from "./plan.ts";
import type { Prop } from "./props.ts";
import { brazier, BRAZIER_FLAME } from "./stonework.ts";
import type { ColumnAt } from "./terrain.ts";
import { type Palette, PALETTES, swirled } from "./textures.ts";
import { chest, goldHeap, hoardFront } from "./treasure.ts";

/** The hall has units of its own, in which the camera's circle has at most this radius. Nothing rises inside it. */
const CIRCLE = 8;
/** From the middle to the crossing's walls, to each arch, and to a nave's end. */
const CROSSING = 9.5, ARCHES = [CROSSING, 15.5, 22], NAVE = 30;
const WALL_HEIGHT = 14, ARCH_HALF_WIDTH = 6.5, WATER_LEVEL = -0.2;
/** There is one in each corner of the crossing. */
const BRAZIER = { right: 6.6, behind: 5.6, size: 1.45 };
const BRAZIER_LAMP = { ...BRAZIER, y: BRAZIER_FLAME * BRAZIER.size, strength: 45 };
/** In an open hall the brazier is on a pillar, clear of the swimmer. */
const BEACON = { out: 7.8, y: 2 };
/** It is before the pillar, to light that and spare the walls. */
const BEACON_LAMP = { right: 5.3, behind: 5.3, y: 4, strength: 95 };

export const hasAmberLight = ({ type, isBlue }: SetPlan): boolean => type === "crypt" && isBlue;

const glowOf = (plan: SetPlan): Palette => hasAmberLight(plan) ? PALETTES.amber : PALETTES.crystal;
/** A larger hall has its fires farther out in the picture, clear of wings and claws. */
const unitOf = ({ clearing, isSprawling, isFlying }: SetPlan) =>
  (isSprawling || isFlying ? 1.5 : 1) * clearing / CIRCLE;

/** In blocks. A flier is well over the water, and a swimmer just out of it. */
function hallFloorOf(plan: SetPlan): number {
  return plan.isLeaping ? -0.6 : plan.isFlying ? -0.45 * radiusOf(plan) : -0.02 * unitOf(plan);
}

/** A ledge with a fire and a hoard. */
function corner({ trim, paving }: CryptStone, heap: Prop): SceneNode[] {
  return [
    box([5.6, BED, -CROSSING], [CROSSING, 0, -4.4], paving),
    box([4.4, BED, -CROSSING], [5.6, 0, -5.6], paving),
    placed(brazier(trim), [BRAZIER.right, 0, -BRAZIER.behind], 45, BRAZIER.size),
    placed(heap, [8.2, 0, -5.6], 20, 1.8),
    placed(heap, [5.6, 0, -8.2], 70, 1.4),
    placed(chest(heap), [5.2, 0, -6.9], -25, 1.1),
  ];
}

function beacon({ wall }: CryptStone): SceneNode[] {
  const { out, y } = BEACON;
  return [placed([post(0.75, BED, y, wall), placed(brazier(wall), [0, y, 0], 0, BRAZIER.size)], [out, 0, -out])];
}

/** It runs towards -z. */
function nave(plan: SetPlan, stone: CryptStone): SceneNode[] {
  const half = ARCH_HALF_WIDTH * Math.sqrt(plan.spread), arch = archway(half, CROSSING, WALL_HEIGHT, stone);
  const wall = post(1, BED, WALL_HEIGHT, stone.wall, NAVE - CROSSING - 1);
  const flag = plan.hasOpenHall ? [] : banner(), lantern = chainedLantern(WALL_HEIGHT - 6);
  const sides = [-1, 1].flatMap((side) => [
    placed([wall], [side * CROSSING, 0, -(NAVE + CROSSING + 1) / 2]),
    placed(flag, [side * (half + CROSSING + 0.6) / 2, 7.6, 0.3 - CROSSING], 0, 1.5),
    placed(lantern, [side * 0.72 * half, 5.6 + 0.5 * side, -CROSSING - 3]),
    placed(lantern, [side * 0.8 * half, 6 - 0.5 * side, -ARCHES[1] - 3.5]),
    placed([ivy(0.5 * half, 4.5, side)], [side * 0.72 * half, 9, -CROSSING - 0.5]),
  ]);
  // A pale subject needs a deeper glass behind it.
  const glass = plan.isPale && !hasAmberLight(plan) ? PALETTES.spring.slice(2) : glowOf(plan);
  return [
    ...ARCHES.map((far) => placed(arch, [0, 0, -far])),
    ...sides,
    box([-CROSSING, BED, -NAVE - 1], [CROSSING, WALL_HEIGHT, -NAVE], stone.wall),
    placed([roseWindow(glass)], [0, WATER_LEVEL, 0.1 - NAVE], 0, 13),
  ];
}

/** The radius of the floor that juts into the water behind the subject, in blocks. */
function daisRadiusOf(plan: SetPlan): number {
  const { footing: [x, z, feetX, feetZ], halfX, halfZ, leeway } = plan;
  return leeway > 0
    ? Math.hypot(halfX, halfZ) + leeway
    : Math.hypot(Math.abs(x) + feetX, Math.abs(z) + feetZ) + 0.25 * radiusOf(plan);
}

/** The dais steps out from the floor before it: each step's half width, and how far behind it ends, in its radii. */
const DAIS_STEPS = [[Infinity, 0.45], [1.25, 0.8], [0.8, 1.15]];

function floor(plan: SetPlan, paving: Block): SceneNode {
  const unit = unitOf(plan), dais = daisRadiusOf(plan);
  const steps = DAIS_STEPS.map(([width, behind], index) => {
    const half = Math.min(width * dais, CROSSING * unit), front = index ? -DAIS_STEPS[index - 1][1] * dais : half;
    return box([-half, BED * unit, -behind * dais], [half, 0, front], paving);
  });
  return placed(steps, [0, 0, 0], plan.yawDeg);
}

export function* cryptNodes(plan: SetPlan): Iterable<SceneNode> {
  const unit = unitOf(plan), stone = cryptStone(), heap = goldHeap();
  const quarter = [...nave(plan, stone), ...plan.hasOpenHall ? beacon(stone) : corner(stone, heap)];
  const hallFloor = hallFloorOf(plan), waterLevel = hallFloor + WATER_LEVEL * unit;
  for (const turnDeg of [0, 90, 180, 270]) yield placed(quarter, [0, hallFloor, 0], plan.yawDeg + turnDeg, unit);
  // A blue swimmer would be lost against glowing water.
  yield plan.hasOpenHall && !plan.isBlue
    ? water(waterLevel, swirled(PALETTES.lagoon), 0.22)
    : water(waterLevel, streaked("#105878", "#0c4868"));
  if (!plan.isFlying) yield floor(plan, stone.paving);
  if (!plan.isDetailed) return;
  const brink = DAIS_STEPS[0][1] * daisRadiusOf(plan) - 0.2 * radiusOf(plan);
  const columnAt: ColumnAt = (x, z) => inView(plan, x, z)[1] < brink ? { height: 0, block: stone.paving } : undefined;
  yield* foregroundNodes(plan, columnAt, hoardFront(heap, glowOf(plan), 0.3 * radiusOf(plan)), waterLevel);
}

/** Daylight from over the walls, the two braziers behind the subject, and the window. */
export function cryptLights(plan: SetPlan): Light[] {
  const unit = unitOf(plan), fire = plan.hasOpenHall ? BEACON_LAMP : BRAZIER_LAMP;
  const lamp = (right: number, y: number, behind: number, color: string, strength: number) => {
    const [x, z] = fromView(plan, right * unit, behind * unit);
    return lampIn(plan, [x, hallFloorOf(plan) + y * unit, z], color, strength * unit ** 2, 0.6 * unit);
  };
  const daylight = { yawDeg: plan.yawDeg - 125, pitchDeg: 58, sizeDeg: 6, strength: 1.8 };
  return [
    { type: "sun", anchor: "world", modelOnly: false, ...daylight, color: hasAmberLight(plan) ? "#ffb060" : "#d0e8ff" },
    ...[fire.right, -fire.right].map((side) => lamp(side, fire.y, fire.behind, "#ff9838", fire.strength)),
    lamp(0, 4, 19, glowOf(plan)[1], 420),
  ];
}
