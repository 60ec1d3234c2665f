/** The actor or the bone that the gizmo and the Scene form work on, and where it stands in a shot. */
import type { Named } from "../../core/input/mod.ts";
import {
  along,
  identity,
  invert,
  type Mat4,
  multiply,
  subtract,
  transformPoint,
  translationOf,
  type Vec3,
} from "../../core/math/mod.ts";
import { matrixOf, type Model, partMatrix, placedBounds, type Transform, transformOf } from "../../core/model/mod.ts";
import { pathTo } from "../../core/scene/mod.ts";
import { figuresOf, namedActors, type ResolvedShot, type Shot, shotScene } from "../../core/shot/mod.ts";

export type Tool = "move" | "turn" | "pose";

export class Selection {
  tool: Tool = "move";
  /** A place in the list of actors. The project's own model is 0 where there is no cast. */
  actor: number | undefined;
  boneId: string | undefined;

  select(actor?: number, boneId?: string): void {
    this.actor = actor;
    this.boneId = boneId;
  }
}

/** What a gizmo holds: its own transform, and the space that that is in. */
export interface Held extends Transform {
  space: Mat4;
  /** The point of it that the handles are on, and that it turns about. Its origin when absent. */
  pivot?: Vec3;
}

/** In its `space`. */
export const pivotOf = (held: Held): Vec3 => transformPoint(matrixOf(held), held.pivot ?? [0, 0, 0]);

/** The position that leaves the pivot where it is under another rotation. */
export const positionAfterTurn = (held: Held, rotation: Vec3): Vec3 =>
  along(held.position, subtract(pivotOf(held), pivotOf({ ...held, rotation })), 1);

export const bonesOf = ({ parts }: Model): Named[] => parts.filter(({ kind }) => kind === "group" || kind === "bone");

export function heldActor(shot: ResolvedShot, index: number): Held | undefined {
  const request = shot.scene.cast?.[index];
  if (!request) return undefined;
  const { matrix } = shotScene(shot).document.nodes[index], { rotation, scale, attach } = request;
  const position = request.position ?? (attach ? [0, 0, 0] : translationOf(matrix)),
    own = { position, rotation, scale };
  if (!attach) return { ...own, space: identity() };
  // An item's origin is a corner of its block, so it is taken by the point that its grip puts in the hand.
  const pivot = attach.grip && translationOf(invert(attach.grip));
  return { ...own, space: multiply(matrix, invert(matrixOf(own))), pivot };
}

/** An actor with no position stands beside the others, and would jump as they move. This leaves each where it is. */
export function heldInPlace(shot: Shot, shown: ResolvedShot | undefined): Shot {
  if (!shot.cast || !shown) return shot;
  const cast = namedActors(shown.model, shot.cast).map((actor, index) => {
    const isLoose = !actor.position && !actor.attach && shown.scene.cast?.[index]?.name === actor.name;
    const held = isLoose ? heldActor(shown, index) : undefined;
    return held ? { ...actor, position: held.position, rotation: held.rotation } : actor;
  });
  return { ...shot, cast };
}

export function heldBone(shot: ResolvedShot, index: number, id: string): Held | undefined {
  const { nodes } = shotScene(shot).document,
    document = { nodes: shot.scene.cast ? nodes.slice(index, index + 1) : nodes };
  const bone = pathTo(document, id)?.at(-1);
  return bone && { ...transformOf(bone.matrix), space: multiply(partMatrix(document, id)!, invert(bone.matrix)) };
}

/** The height of an actor's origin at which it touches the floor. */
export function standingHeight(shot: ResolvedShot, index: number): number {
  const { model, scene } = figuresOf(shot)[index], { rotation, scale } = shot.scene.cast![index];
  const box = placedBounds(model.shown.measured(scene).paintedPoints, matrixOf({ rotation, scale }));
  return shotScene(shot).floorY - (box?.min[1] ?? 0);
}
