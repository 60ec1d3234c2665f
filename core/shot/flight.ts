/** Lets a model that has no footing fly over its set, banked so that its back shows. */
import { orbitBasis } from "../camera/orbit.ts";
import { composeAbout } from "../math/matrix.ts";
import { aboutAxis, combine } from "../math/rotation.ts";
import { subtract } from "../math/vectors.ts";
import { atRest } from "../model/shown_scenes.ts";
import { hasNoFooting, swims } from "../place/footing.ts";
import { ramp } from "../place/noise.ts";
import type { SceneBounds } from "../scene/bounds.ts";
import { areaShown, namedView } from "./named_views.ts";
import type { ResolvedShot } from "./resolve.ts";

/** A flat model tips towards the viewer, and any other climbs. */
const BANK_DEG = 29, CLIMB_DEG = 12;
/** Where that would show wings edge-on, as a bird's that slope back, it tips away and shows their undersides. */
const SOARING_DEG = -10;
/** About how far the default view looks down on it. */
const VIEW_DEG = 2;

/** A parallel view, a plain cave and a plinth have no open air. */
export function hasOpenAir({ look: { set }, view, front, camera, pixelsPerUnit }: ResolvedShot): boolean {
  const projection = camera
    ? camera.projection?.kind
    : view.projection ?? namedView(view.from ?? "default", front).projection;
  const isShut = set.type === "cave" && !set.detailed;
  return !["none", "plinth"].includes(set.type) && !isShut && projection !== "orthographic" && !pixelsPerUnit;
}

export const namesOf = ({ model }: ResolvedShot): string[] =>
  [...model.parts.filter(({ kind }) => kind !== "element"), ...model.animations].map(({ name }) => name);

/** From 0 to 1. */
function flatnessOf({ min, max }: SceneBounds): number {
  const [x, height, z] = subtract(max, min);
  return ramp(0.75, 0.4, height / Math.max(x, z)) * ramp(2, 1.2, height / Math.min(x, z)) || 0;
}

/** A splash would stand still under a pose that moves. */
export const leaps = (shot: ResolvedShot): boolean =>
  Boolean(shot.isFlying) && !shot.scene.pose && swims(namesOf(shot));

/** A flat swimmer on show, such as a ray, would lie across a crypt's hoard, which so gives way to open water. */
export function spansHall(shot: ResolvedShot): boolean {
  const { type, stance, detailed } = shot.look.set;
  if (type !== "crypt" || stance !== "show" || !detailed || !leaps(shot)) return false;
  return flatnessOf(shot.model.shown.measured(atRest(shot.scene)).paintedBounds!) === 1;
}

/** A scene of actors never does, and with a `floor` of the shot's own a model does only when it is told to. */
export function flies(shot: ResolvedShot): boolean {
  const { model, scene, look: { set: { stance } } } = shot;
  if (stance === "stand" || scene.cast || !hasOpenAir(shot)) return false;
  const { paintedPoints: points, paintedBounds: bounds, feet } = model.shown.measured(atRest(scene));
  if (!bounds || !feet) return false;
  if (stance === "fly") return true;
  const isPosed = Boolean(scene.pose ?? scene.bones);
  return scene.floor === undefined && hasNoFooting({ points, bounds, feet, names: namesOf(shot), isPosed });
}

/** Of a shot that `flies`. A camera of the shot's own was aimed at a level model, and a turntable would make it wobble. */
export function banked(shot: ResolvedShot): ResolvedShot {
  const { model, scene, front, camera, modelCamera, output } = shot;
  if (camera || modelCamera || output.turntable) return shot;
  const { paintedBounds, plates = [] } = model.shown.measured(atRest(scene));
  const { center } = paintedBounds!, flatness = flatnessOf(paintedBounds!);
  const { yawDeg } = namedView("default", front), { right, forward } = orbitBasis({ yawDeg, pitchDeg: 0 });
  const shownAt = (bankDeg: number) => areaShown(plates, yawDeg, VIEW_DEG + bankDeg * flatness);
  const bankDeg = shownAt(SOARING_DEG) > 1.2 * shownAt(BANK_DEG) ? SOARING_DEG : BANK_DEG;
  const turn = combine(aboutAxis(forward, CLIMB_DEG * (1 - 1.3 * flatness)), aboutAxis(right, bankDeg * flatness));
  return { ...shot, scene: { ...scene, placement: composeAbout(center, turn) } };
}
