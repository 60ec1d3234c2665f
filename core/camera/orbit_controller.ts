import { halfFovTangent, wrapDegrees } from "../math/angles.ts";
import { along, dot, lerp, subtract, type Vec3 } from "../math/vectors.ts";
import { EMPTY_BOUNDS, type SceneBounds } from "../scene/bounds.ts";
import { ISOMETRIC_PITCH_DEG, ISOMETRIC_YAW_DEG, type OrbitAngles, orbitBasis } from "./orbit.ts";
import {
  atSameScale,
  clampFov,
  clampOrbitState,
  clampPitch,
  DEFAULT_ORBIT_STATE,
  orbitCamera,
  type OrbitState,
  targetOfPoint,
  visibleHeightRadii,
  withUsableFields,
  withVisibleHeight,
} from "./orbit_state.ts";
import { PROJECTION_KINDS, type ProjectionKind, type SceneCamera } from "./scene_camera.ts";

export interface OrbitOptions extends Partial<Pick<OrbitState, "yawDeg" | "pitchDeg" | "fovYDeg" | "projection">> {
  /** The picture's width over its height; 1 when absent. */
  aspect?: number;
  /** On when absent. */
  damping?: boolean;
  /** The easing's time constant. */
  dampingMs?: number;
  /** Lets the view come inside the model's sphere, as close as one texel. Off when absent. */
  mayEnter?: boolean;
}

const DEFAULT_DAMPING_MS = 80;
const SNAP = 1e-6;
const MOST_ASPECT = 1e6;
const EASED_FIELDS = ["pitchDeg", "fovYDeg", "distance", "orthoHeight"] as const;

const isPositive = (value: number | undefined): value is number => Number.isFinite(value) && value! > 0;
const shortestTurnDeg = (from: number, to: number) => wrapDegrees(to - from + 180) - 180;

/**
 * Input moves a goal, and `update` eases the shown view towards it. Input that is not finite is ignored. There is no
 * DOM and no clock in here.
 */
export class OrbitController {
  /** Without it, input shows at once. */
  damping: boolean;
  /** The picture's roll, so that `pan` still follows the pointer. */
  rollDeg = 0;
  readonly #dampingMs: number;
  readonly #mayEnter: boolean;
  #bounds = EMPTY_BOUNDS;
  #aspect = 1;
  #initialAngles: OrbitAngles;
  #goal: OrbitState;
  #shown: OrbitState;
  /** How far the shown yaw has yet to turn. A fast drag can leave it more than half a turn behind. */
  #yawLagDeg = 0;

  constructor(bounds: SceneBounds | null = null, options: OrbitOptions = {}) {
    this.damping = options.damping ?? true;
    this.#mayEnter = options.mayEnter ?? false;
    this.#dampingMs = isPositive(options.dampingMs) ? options.dampingMs : DEFAULT_DAMPING_MS;
    this.#goal = this.#shown = withUsableFields(DEFAULT_ORBIT_STATE, options);
    this.#initialAngles = { yawDeg: this.#goal.yawDeg, pitchDeg: clampPitch(this.#goal.pitchDeg) };
    this.setAspect(options.aspect ?? 1);
    this.setBounds(bounds);
    this.setState(this.#initialAngles);
  }

  /** The view as it is shown now, with clip planes that enclose the model. */
  camera(): SceneCamera {
    return orbitCamera(this.shownState(), this.#bounds, this.#aspect);
  }

  /** The goal. */
  state(): OrbitState {
    return structuredClone(this.#goal);
  }

  /** The view on its way to the goal. */
  shownState(): OrbitState {
    return structuredClone(this.damping ? this.#shown : this.#goal);
  }

  /** Applies the usable fields at once, clamped as the setters clamp. */
  setState(changes: Partial<OrbitState>): void {
    const next = withUsableFields(this.#goal, changes);
    this.setView(Number.isFinite(changes.pitchDeg) ? { ...next, pitchDeg: clampPitch(next.pitchDeg) } : next);
  }

  /** As `setState`, but the view may be from straight above or below. It stays there until it is rotated. */
  setView(changes: Partial<OrbitState>): void {
    this.#aim(withUsableFields(this.#goal, changes));
    this.#arrive();
  }

  /** Eases to another distance or target, and goes on with any turn that is under way. */
  setFraming({ distance, orthoHeight, target }: Partial<OrbitState>): void {
    this.#aim(withUsableFields(this.#goal, { distance, orthoHeight, target }));
  }

  /** Keeps the state, which is relative to the bounds. */
  setBounds(bounds: SceneBounds | null): void {
    const isUsable = bounds && [...bounds.center, bounds.radius].every(Number.isFinite);
    this.#bounds = isUsable ? bounds : EMPTY_BOUNDS;
  }

  setAspect(aspect: number): void {
    if (!isPositive(aspect)) return;
    this.#aspect = Math.min(Math.max(aspect, 1 / MOST_ASPECT), MOST_ASPECT);
    this.#aim({});
  }

  /** The angles that `reset` returns to. */
  setInitialAngles(yawDeg: number, pitchDeg: number): void {
    if ([yawDeg, pitchDeg].every(Number.isFinite)) this.#initialAngles = { yawDeg, pitchDeg: clampPitch(pitchDeg) };
  }

  /** Frames to fit from the initial angles, at once. */
  reset(bounds: SceneBounds | null = this.#bounds): void {
    this.setBounds(bounds);
    this.setView({ ...this.#initialAngles, distance: 1, orthoHeight: 1, target: [0, 0, 0] });
  }

  rotate(yawDeg: number, pitchDeg: number): void {
    if (![yawDeg, pitchDeg].every(Number.isFinite)) return;
    this.#yawLagDeg += yawDeg % 360;
    this.#aim({ yawDeg: this.#goal.yawDeg + yawDeg % 360, pitchDeg: clampPitch(this.#goal.pitchDeg + pitchDeg) });
  }

  /** Turns the short way round. */
  setAngles(yawDeg: number, pitchDeg: number): void {
    if ([yawDeg, pitchDeg].every(Number.isFinite)) this.#turnTo({ yawDeg, pitchDeg: clampPitch(pitchDeg) });
  }

  /** Multiplies the distance, or the orthographic height: below 1 is closer. */
  zoom(factor: number): void {
    if (!isPositive(factor)) return;
    const field = this.#goal.projection === "perspective" ? "distance" : "orthoHeight";
    this.#aim({ [field]: this.#goal[field] * factor });
  }

  /** Moves the model with a pointer that went right and down by so many pixels. */
  pan(dxPx: number, dyPx: number, viewportHeightPx: number): void {
    if (!isPositive(viewportHeightPx)) return;
    const radiiPerPixel = visibleHeightRadii(this.#goal, this.#aspect) / viewportHeightPx;
    const { right, up } = orbitBasis(this.#goal, this.rollDeg);
    const target = along(along(this.#goal.target, right, -dxPx * radiiPerPixel), up, dyPx * radiiPerPixel);
    this.#aim(withUsableFields(this.#goal, { target }));
  }

  /** Makes a point of the world the target, and keeps it as large as it is. */
  pivotOn(point: Vec3): void {
    const goal = this.#goal;
    const target = targetOfPoint(point, this.#bounds);
    const deeper = dot(subtract(target, goal.target), orbitBasis(goal).forward);
    const wider = goal.projection === "perspective" ? 2 * deeper * halfFovTangent(goal.fovYDeg) : 0;
    const next = withVisibleHeight({ ...goal, target }, visibleHeightRadii(goal, this.#aspect) + wider, this.#aspect);
    this.#aim(withUsableFields(goal, next));
  }

  /** Keeps the apparent size at the target. */
  setFov(fovYDeg: number): void {
    if (Number.isFinite(fovYDeg)) this.#aim(atSameScale(this.#goal, { fovYDeg: clampFov(fovYDeg) }, this.#aspect));
  }

  /** Keeps the apparent size at the target. */
  setProjection(projection: ProjectionKind): void {
    if (projection === this.#goal.projection || !PROJECTION_KINDS.includes(projection)) return;
    this.#shown = atSameScale(this.#shown, { projection }, this.#aspect);
    this.#aim(atSameScale(this.#goal, { projection }, this.#aspect));
  }

  /** Orthographic at the isometric angles, framed to fit. */
  isometric(): void {
    this.setProjection("orthographic");
    this.#turnTo({ yawDeg: ISOMETRIC_YAW_DEG, pitchDeg: ISOMETRIC_PITCH_DEG });
    this.#aim({ distance: 1, orthoHeight: 1, target: [0, 0, 0] });
  }

  /** A plan with north at the top, of the same target at the same scale. */
  flatten(): void {
    this.setProjection("orthographic");
    this.#turnTo({ yawDeg: 0, pitchDeg: 90 });
  }

  /** Lets some time pass, and says whether the view is still moving. */
  update(dtMs: number): boolean {
    if (isPositive(dtMs)) {
      this.#ease(1 - Math.exp(-dtMs / this.#dampingMs));
      if (!this.damping || this.#gap() <= SNAP) this.#arrive();
    }
    return this.#gap() > 0;
  }

  #aim(changes: Partial<OrbitState>): void {
    this.#goal = clampOrbitState({ ...this.#goal, ...changes }, this.#aspect, this.#mayEnter);
    if (!this.damping) this.#arrive();
  }

  #turnTo(angles: OrbitAngles): void {
    this.#yawLagDeg = shortestTurnDeg(this.#shown.yawDeg, wrapDegrees(angles.yawDeg));
    this.#aim(angles);
  }

  #arrive(): void {
    this.#shown = this.#goal;
    this.#yawLagDeg = 0;
  }

  #ease(share: number): void {
    const goal = this.#goal;
    const shown = { ...this.#shown, target: lerp(this.#shown.target, goal.target, share) };
    for (const field of EASED_FIELDS) shown[field] += (goal[field] - shown[field]) * share;
    this.#yawLagDeg *= 1 - share;
    this.#shown = { ...shown, yawDeg: wrapDegrees(goal.yawDeg - this.#yawLagDeg) };
  }

  #gap(): number {
    const gaps = EASED_FIELDS.map((field) => this.#goal[field] - this.#shown[field]);
    return Math.max(...[this.#yawLagDeg, ...gaps, ...subtract(this.#goal.target, this.#shown.target)].map(Math.abs));
  }
}
