/** Where each actor of a scene stands. */
import { identity, type Mat4, multiply } from "../../math/matrix.ts";
import type { Vec3 } from "../../math/vectors.ts";
import { appendPlacedPoints, pointBounds, type SceneBounds } from "../../scene/bounds.ts";
import type { SceneDocument } from "../../scene/document.ts";
import { pathTo } from "../../scene/placed_shapes.ts";
import { matrixOf } from "../part.ts";
import type { ActorRequest } from "./actor.ts";

/** Between neighbours, as a share of the shorter one's height or width, whichever is greater. */
const GAP = 0.15;

export function placedBounds(points: ArrayLike<number>, matrix: Mat4): SceneBounds | null {
  const world: number[] = [];
  appendPlacedPoints(world, points, matrix);
  return pointBounds(world);
}

/**
 * Each actor's position. Those that have none stand on the floor in a row along x, from left to right as seen from the
 * north, after those that have one. `pointsOf` gives an actor's painted points in its own space.
 */
export function standingPositions(
  actors: ActorRequest[],
  pointsOf: (index: number) => ArrayLike<number>,
  floorY: number,
): Vec3[] {
  const needsPlace = ({ position, attach }: ActorRequest) => !position && !attach;
  const positions = actors.map(({ position }): Vec3 => position ?? [0, 0, 0]);
  if (!actors.some(needsPlace)) return positions;
  const boxes = actors.map((actor, index) =>
    actor.attach ? null : placedBounds(pointsOf(index), matrixOf({ ...actor, position: positions[index] }))
  );
  const sizeOf = ({ min, max }: SceneBounds) => Math.max(max[0] - min[0], max[1] - min[1]);
  let last = boxes.filter((_, index) => actors[index].position && !actors[index].isScenery)
    .reduce((end, box) => box && (!end || box.min[0] < end.min[0]) ? box : end, null);
  actors.forEach((actor, index) => {
    const box = boxes[index];
    if (!needsPlace(actor) || !box) return;
    const isInRow = last && !actor.isScenery;
    const x = isInRow ? last!.min[0] - GAP * Math.min(sizeOf(box), sizeOf(last!)) - box.max[0] : -box.center[0];
    positions[index] = [x, floorY - box.min[1], (isInRow ? last!.center[2] : 0) - box.center[2]];
    if (!actor.isScenery) last = placedBounds([...box.min, ...box.max], matrixOf({ position: positions[index] }));
  });
  return positions;
}

/** From each actor's space to the world's. `documents` are the actors' own scenes, in their poses. */
export function actorMatrices(actors: ActorRequest[], positions: Vec3[], documents: SceneDocument[]): Mat4[] {
  const matrices: Mat4[] = [];
  const matrixAt = (index: number): Mat4 => {
    const { attach, rotation, scale } = actors[index], own = matrixOf({ position: positions[index], rotation, scale });
    if (!attach) return own;
    const holder = matrices[attach.to] ??= matrixAt(attach.to);
    return [partMatrix(documents[attach.to], attach.part)!, attach.grip ?? identity(), own].reduce(multiply, holder);
  };
  return actors.map((_, index) => matrices[index] ??= matrixAt(index));
}

/** From a part's space to its model's, hidden or not. */
export function partMatrix(document: SceneDocument, id: string): Mat4 | undefined {
  return pathTo(document, id)?.map(({ matrix }) => matrix).reduce(multiply);
}
