/** The gizmo's handles: where each lies on the picture, and what a drag of it does. All in the picture's pixels. */
import { pixelRay, projectToPixel, type SceneCamera, unprojectPixel, unprojectToPlane } from "../../core/camera/mod.ts";
import {
  along,
  cross,
  dot,
  fromEuler,
  invert,
  length,
  normalize,
  rotate,
  type Size,
  subtract,
  toDegrees,
  transformPoint,
  type Vec2,
  type Vec3,
} from "../../core/math/mod.ts";
import { type Held, pivotOf } from "./selection.ts";

export interface Handle {
  name: "x" | "y" | "z" | "floor";
  /** A line. It is closed where it ends as it began. */
  points: Vec2[];
  /** The position or the rotation that a drag from one pixel to another gives. */
  dragged(from: Vec2, to: Vec2): Vec3;
}

export interface Sight {
  camera: SceneCamera;
  size: Size;
}

const NAMES = ["x", "y", "z"] as const;
const AXES: Vec3[] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
const REACH_PIXELS = 64;
const PLANE_SHARE = 0.22;
const RING_SIDES = 40;
/** Seen flatter than this, a small drag on the floor would send an actor to the horizon. */
const LEAST_SLOPE = 0.1;

/** Undefined where the origin is behind the camera. */
function frameOf(held: Held, { camera, size }: Sight) {
  const { space } = held, pivot = pivotOf(held);
  const origin = transformPoint(space, pivot), centre = projectToPixel(camera, size, origin);
  if (!centre) return undefined;
  const reach = length(subtract(unprojectPixel(camera, size, { ...centre, x: centre.x + REACH_PIXELS }), origin));
  const pixelOf = (point: Vec3): Vec2 => {
    const { x, y } = projectToPixel(camera, size, point) ?? centre;
    return [x, y];
  };
  const inWorld = (direction: Vec3) => subtract(transformPoint(space, along(pivot, direction, 1)), origin);
  return { origin, centre, reach, pixelOf, inWorld, sight: pixelRay(camera, size, centre.x, centre.y).direction };
}

export function moveHandles(held: Held, view: Sight): Handle[] {
  const frame = frameOf(held, view);
  if (!frame) return [];
  const { origin, centre, reach, pixelOf, inWorld, sight } = frame,
    [x, y, z] = AXES.map((axis) => normalize(inWorld(axis)));
  const movedBy = (step: Vec3) =>
    along(held.position, subtract(transformPoint(invert(held.space), along(origin, step, 1)), pivotOf(held)), 1);
  /** How far a drag goes on a plane through the origin. */
  const stepOn = (normal: Vec3, from: Vec2, to: Vec2): Vec3 => {
    const [start, end] = [from, to].map((pixel) =>
      unprojectToPlane(view.camera, view.size, ...pixel, { point: origin, normal })
    );
    return start && end ? subtract(end, start) : [0, 0, 0];
  };
  const arrows = [x, y, z].map((axis, index): Handle => ({
    name: NAMES[index],
    points: [[centre.x, centre.y], pixelOf(along(origin, axis, reach))],
    dragged: (from, to) =>
      movedBy(along([0, 0, 0], axis, dot(stepOn(cross(axis, cross(sight, axis)), from, to), axis))),
  }));
  const corner = ([a, b]: number[]) =>
    pixelOf(along(along(origin, x, a * PLANE_SHARE * reach), z, b * PLANE_SHARE * reach));
  const floor: Handle = {
    name: "floor",
    points: [[1, 1], [1, -1], [-1, -1], [-1, 1], [1, 1]].map(corner),
    dragged: (from, to) => movedBy(stepOn(y, from, to)),
  };
  const seen = arrows.filter((_, index) => length(cross([x, y, z][index], sight)) > LEAST_SLOPE);
  return Math.abs(dot(y, sight)) > LEAST_SLOPE ? [...seen, floor] : seen;
}

/** Each ring lies across the axis that one of the three angles turns about, so it changes that angle alone. */
export function turnHandles(held: Held, view: Sight): Handle[] {
  const frame = frameOf(held, view);
  if (!frame) return [];
  const { origin, reach, pixelOf, inWorld, sight } = frame, [, y, z] = held.rotation;
  const outerTurns: Vec3[] = [[0, y, z], [0, 0, z], [0, 0, 0]];
  return NAMES.map((name, index): Handle => {
    const [u, v] = [1, 2].map((next) =>
      normalize(inWorld(rotate(AXES[(index + next) % 3], fromEuler(outerTurns[index]))))
    );
    const at = (radians: number) => along(along(origin, u, reach * Math.cos(radians)), v, reach * Math.sin(radians));
    const angles = Array.from({ length: RING_SIDES + 1 }, (_, side) => 2 * Math.PI * side / RING_SIDES);
    return {
      name,
      points: angles.map((radians) => pixelOf(at(radians))),
      // It goes by the way that the ring runs where it was taken, on its near side, which works from every angle.
      dragged(from, to) {
        const missOf = (radians: number) => {
          const [x, y] = pixelOf(at(radians));
          return Math.hypot(x - from[0], y - from[1]) + 4 * dot(subtract(at(radians), origin), sight) / reach;
        };
        const taken = angles.reduce((best, radians) => missOf(radians) < missOf(best) ? radians : best);
        const [[x0, y0], [x1, y1]] = [taken - 0.1, taken + 0.1].map((radians) => pixelOf(at(radians)));
        const pixels = ((to[0] - from[0]) * (x1 - x0) + (to[1] - from[1]) * (y1 - y0)) /
          (Math.hypot(x1 - x0, y1 - y0) || 1);
        return held.rotation.with(index, held.rotation[index] + toDegrees(pixels / REACH_PIXELS)) as Vec3;
      },
    };
  });
}
