/** Framing the projected points of a model, which fills the picture better than its bounding sphere does. */
import { halfFovTangent, toRadians } from "../math/angles.ts";
import { clamp } from "../math/numbers.ts";
import { along, scale, type Vec3 } from "../math/vectors.ts";
import type { SceneBounds } from "../scene/bounds.ts";
import { framedRadius } from "./framing.ts";
import { orbitBasis } from "./orbit.ts";
import { clampOrbitState, type OrbitState, visibleHeightRadii, withVisibleHeight } from "./orbit_state.ts";
import type { ViewBasis } from "./scene_camera.ts";

export interface TightFitOptions {
  aspect: number;
  /** The share of the picture that stays free on each side. */
  margin: number;
  rollDeg?: number;
  /** In perspective: how far under the picture's middle the points' middle lies, as far as there is room. */
  dropDeg?: number;
  /** In perspective: the share of the width between the margins that the points may fill. */
  widthShare?: number;
}

const SLOPE_STEPS = 8;
/** Of the way from the picture's middle to its margin. */
const MOST_DROP = 0.6;
/** How many times farther the camera may stand to make room for a drop. */
const MOST_STEP_BACK = 1.55;
/** How near the camera may come to the nearest point, in radii. */
const CLEARANCE = 0.05;

/**
 * Along one axis of the picture, how far the points reach past pairs of planes that open at rising slopes. The steepest
 * pair are the sides of the view; the others centre a model that has room to spare on this axis.
 */
class Reach {
  readonly #slopes: number[];
  readonly #low = new Float64Array(SLOPE_STEPS + 1).fill(-Infinity);
  readonly #high = new Float64Array(SLOPE_STEPS + 1).fill(-Infinity);

  constructor(steepest: number) {
    this.#slopes = Array.from(this.#low, (_, step) => steepest * step / SLOPE_STEPS);
  }

  add(offset: number, depth: number): void {
    for (let step = 0; step <= SLOPE_STEPS; step++) {
      const opening = this.#slopes[step] * depth;
      if (offset - opening > this.#high[step]) this.#high[step] = offset - opening;
      if (-offset - opening > this.#low[step]) this.#low[step] = -offset - opening;
    }
  }

  /** The points' width, seen from infinitely far. */
  get span(): number {
    return this.#low[0] + this.#high[0];
  }

  /** The depth at which a pair of planes meet. */
  apexDepth(step = SLOPE_STEPS): number {
    return -(this.#low[step] + this.#high[step]) / (2 * this.#slopes[step]);
  }

  /** The depth at which the low side of the view meets a line that starts at `offset` and rises by `slope` towards the camera. */
  depthOnLine(offset: number, slope: number): number {
    return -(this.#low[SLOPE_STEPS] + offset) / (this.#slopes[SLOPE_STEPS] - slope);
  }

  /** Where a camera at this depth has the points at its low side. */
  highest(cameraDepth: number): number {
    return -this.#low[SLOPE_STEPS] - this.#slopes[SLOPE_STEPS] * cameraDepth;
  }

  /** Where a camera at this depth has the points in its middle. */
  middle(cameraDepth: number): number {
    let step = Number.isFinite(cameraDepth) ? 1 : 0;
    while (step > 0 && step < SLOPE_STEPS && this.apexDepth(step) < cameraDepth) step++;
    return (this.#high[step] - this.#low[step]) / 2;
  }
}

/** Takes the points of any number of poses, keeping none, and finds the closest view that holds them all, centred. */
export class TightFit {
  readonly #view: OrbitState;
  readonly #bounds: SceneBounds;
  readonly #aspect: number;
  readonly #fill: number;
  readonly #drop: number;
  readonly #basis: ViewBasis;
  readonly #across: Reach;
  readonly #upward: Reach;
  #nearest = Infinity;
  #farthest = -Infinity;

  /** `view` gives the angles, the projection and the field of view. The result is relative to `bounds`. */
  constructor(
    view: OrbitState,
    bounds: SceneBounds,
    { aspect, margin, rollDeg, dropDeg = 0, widthShare = 1 }: TightFitOptions,
  ) {
    this.#view = view;
    this.#bounds = bounds;
    this.#aspect = aspect;
    this.#fill = 1 - 2 * margin;
    this.#basis = orbitBasis(view, rollDeg);
    const slope = halfFovTangent(view.fovYDeg) * this.#fill;
    // Wide margins leave less room to drop into.
    this.#drop = view.projection === "perspective" ? Math.min(Math.tan(toRadians(dropDeg)), MOST_DROP * slope) : 0;
    this.#across = new Reach(slope * aspect * widthShare);
    this.#upward = new Reach(slope);
  }

  /** World-space points, three numbers each. */
  add(points: ArrayLike<number>): this {
    const { center } = this.#bounds;
    const perRadius = 1 / framedRadius(this.#bounds);
    const [right, up, forward] = [this.#basis.right, this.#basis.up, this.#basis.forward].map((axis) =>
      scale(axis, perRadius)
    );
    for (let i = 0; i < points.length; i += 3) {
      const x = points[i] - center[0], y = points[i + 1] - center[1], z = points[i + 2] - center[2];
      const depth = x * forward[0] + y * forward[1] + z * forward[2];
      this.#across.add(x * right[0] + y * right[1] + z * right[2], depth);
      this.#upward.add(x * up[0] + y * up[1] + z * up[2], depth);
      this.#nearest = Math.min(this.#nearest, depth);
      this.#farthest = Math.max(this.#farthest, depth);
    }
    return this;
  }

  /** The view as it was given, where there were no points. */
  state(): OrbitState {
    const view = this.#view, aspect = this.#aspect, across = this.#across, upward = this.#upward;
    if (this.#nearest > this.#farthest) return view;
    const isPerspective = view.projection === "perspective";
    const targetDepth = (this.#nearest + this.#farthest) / 2;
    const heightPerDepth = 2 * halfFovTangent(view.fovYDeg);
    const needed = isPerspective
      ? (targetDepth - Math.min(across.apexDepth(), upward.apexDepth(), this.#nearest - CLEARANCE)) * heightPerDepth
      : Math.max(across.span / aspect, upward.span) / this.#fill;
    // No closer than a controller can go, but as far as it takes.
    const closest = visibleHeightRadii(clampOrbitState({ ...view, distance: 0, orthoHeight: 0 }, aspect), aspect);
    const centred = Math.max(needed, closest);
    const depthAt = (height: number) => isPerspective ? targetDepth - height / heightPerDepth : -Infinity;

    // To drop the points, the camera rises along a line from their middle, and steps back until the lowest shows.
    const drop = this.#drop, middle = upward.middle(depthAt(centred));
    const dropped = drop && (targetDepth - upward.depthOnLine(middle + drop * targetDepth, drop)) * heightPerDepth;
    const height = clamp(dropped, centred, MOST_STEP_BACK * centred);
    const raised = drop ? Math.min(middle + drop * height / heightPerDepth, upward.highest(depthAt(height))) : middle;

    const { right, up, forward } = this.#basis;
    const inDepth: Vec3 = scale(forward, targetDepth);
    const target = along(along(inDepth, right, across.middle(depthAt(height))), up, raised);
    return withVisibleHeight({ ...view, target }, height, aspect);
  }
}
