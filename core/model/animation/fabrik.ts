/** FABRIK: drags a chain of joints by its tip to the goal, then by its base back home, until it settles. */
import { toDegrees } from "../../math/angles.ts";
import { aboutAxis, rotate } from "../../math/rotation.ts";
import { along, cross, dot, length, normalize, subtract, type Vec3 } from "../../math/vectors.ts";

/** The editor's solvers stop at these, so they are part of the pose. */
const ROUGH = { passes: 20, nearEnough: 1, stalled: 0.01 };
const EXACT = { passes: 100, nearEnough: 0.001 };

const spansOf = (joints: Vec3[]): number[] =>
  joints.slice(1).map((joint, index) => length(subtract(joint, joints[index])));
const missOf = (joints: Vec3[], goal: Vec3): number => length(subtract(joints.at(-1)!, goal));

function dragged(joints: Vec3[], to: Vec3, spans: number[]): Vec3[] {
  const moved = [to];
  spans.forEach((span, index) =>
    moved.push(along(moved[index], normalize(subtract(joints[index + 1], moved[index])), span))
  );
  return moved;
}

function pass(joints: Vec3[], goal: Vec3, spans: number[]): Vec3[] {
  return dragged(dragged(joints.toReversed(), goal, spans.toReversed()).reverse(), joints[0], spans);
}

/** As Blockbench 5.1 does it. */
export function solveRoughly(start: Vec3[], goal: Vec3): Vec3[] {
  const spans = spansOf(start);
  let joints = start, best = start, bestMiss = Infinity, lastMiss = Infinity;
  for (let count = 0; count < ROUGH.passes; count++) {
    joints = pass(joints, goal, spans);
    const miss = missOf(joints, goal), isBetter = miss < bestMiss;
    if (isBetter) [best, bestMiss] = [joints, miss];
    if (isBetter ? miss <= ROUGH.nearEnough : Math.abs(miss - lastMiss) < ROUGH.stalled) break;
    lastMiss = miss;
  }
  return bestMiss < missOf(start, goal) ? best : start;
}

/** As Blockbench 5.2 does it. A goal that is out of reach is pointed at. */
export function solveExactly(start: Vec3[], goal: Vec3, pole?: Vec3): Vec3[] {
  const spans = spansOf(start), reach = spans.reduce((sum, span) => sum + span, 0);
  if (length(subtract(goal, start[0])) >= reach) return dragged(start.map(() => goal), start[0], spans);
  let joints = start;
  for (let count = 0; count < EXACT.passes && missOf(joints, goal) > EXACT.nearEnough; count++) {
    joints = pass(joints, goal, spans);
  }
  return pole ? bentTowards(joints, pole) : joints;
}

/** Turns the chain about the line from its base to its tip, until its middle joint is on the side of `pole`. */
function bentTowards(joints: Vec3[], pole: Vec3): Vec3[] {
  const [base] = joints, line = normalize(subtract(joints.at(-1)!, base));
  const [bend, wanted] = [joints[joints.length - 1 >> 1], pole].map((point) => cross(line, subtract(point, base)));
  const turn = aboutAxis(line, toDegrees(Math.atan2(dot(cross(bend, wanted), line), dot(bend, wanted))));
  return joints.map((joint) => along(base, rotate(subtract(joint, base), turn), 1));
}
