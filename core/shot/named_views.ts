/** The views that users pick by name. A model's front is north in most formats, so its own right hand is east. */
import { ISOMETRIC_PITCH_DEG, orbitDirection } from "../camera/orbit.ts";
import { DEFAULT_ORBIT_STATE, type OrbitState } from "../camera/orbit_state.ts";
import { halfFovTangent, toDegrees } from "../math/angles.ts";
import { clampShare } from "../math/numbers.ts";
import { dot, length, subtract, type Vec2, type Vec3 } from "../math/vectors.ts";
import { type Front, FRONTS } from "../model/model.ts";
import type { Aim, Framing } from "../place/framing.ts";
import type { SceneBounds } from "../scene/bounds.ts";

export type NamedView = Pick<OrbitState, "yawDeg" | "pitchDeg" | "projection">;

/** Edges rise one pixel in two. */
const WIKI_PITCH_DEG = 30;
const CORNER_YAWS = {
  "": 225,
  "-front-left": 225,
  "-front-right": 135,
  "-back-right": 45,
  "-back-left": 315,
  "-nw": 225,
  "-ne": 135,
  "-se": 45,
  "-sw": 315,
};

const parallel = (yawDeg: number, pitchDeg = 0): NamedView => ({ yawDeg, pitchDeg, projection: "orthographic" });

function cornerViews<Name extends string>(name: Name, pitchDeg: number) {
  const views = Object.entries(CORNER_YAWS).flatMap(([corner, yawDeg]) => [
    [name + corner, parallel(yawDeg, pitchDeg)],
    [`${name}${corner}-below`, parallel(yawDeg, -pitchDeg)],
  ]);
  return Object.fromEntries(views) as Record<`${Name}${keyof typeof CORNER_YAWS}${"" | "-below"}`, NamedView>;
}

const { yawDeg, pitchDeg, projection } = DEFAULT_ORBIT_STATE;

const NAMED_VIEWS = {
  default: { yawDeg, pitchDeg, projection },
  front: parallel(180),
  back: parallel(0),
  left: parallel(270),
  right: parallel(90),
  top: parallel(0, 90),
  bottom: parallel(180, -90),
  north: parallel(180),
  east: parallel(90),
  south: parallel(0),
  west: parallel(270),
  ...cornerViews("isometric", ISOMETRIC_PITCH_DEG),
  ...cornerViews("wiki", WIKI_PITCH_DEG),
} satisfies Record<string, NamedView>;

export type ViewName = keyof typeof NAMED_VIEWS;

export const VIEW_NAMES = Object.keys(NAMED_VIEWS) as ViewName[];

/** What a degree of tilt must show of thin wings, in the model's radius squared. */
const AREA_A_DEGREE = 0.004;
/** Once this share of their area shows, more tilt would only hide the face. */
const ENOUGH_SHOWN = 0.5;
/** The most pitch that a narrow picture trades for drop, and the drop at which it stops. */
const MOST_TRADE_DEG = 4, DEEPEST_DROP_DEG = 10;

export function areaShown(plates: Vec3[], yawDeg: number, pitchDeg: number): number {
  const toEye = orbitDirection(yawDeg, pitchDeg);
  return plates.reduce((area, plate) => area + Math.abs(dot(plate, toEye)), 0);
}

/** How many degrees higher than `pitchDeg` the plates show best. */
function tiltFor(plates: Vec3[], radius: number, yawDeg: number, pitchDeg: number, [lowest, highest]: Vec2): number {
  const enough = ENOUGH_SHOWN * plates.reduce((area, plate) => area + length(plate), 0);
  const worths = Array.from({ length: highest - lowest + 1 }, (_, step) => {
    const tilt = lowest + step, shown = areaShown(plates, yawDeg, pitchDeg + tilt);
    return Math.min(shown, enough) - Math.abs(tilt) * AREA_A_DEGREE * radius ** 2;
  });
  return lowest + Math.max(worths.indexOf(Math.max(...worths)), 0);
}

/** Height over width. The lesser width counts a little, since a long, narrow thing has no top to show. */
function tallnessOf({ min, max }: SceneBounds): number {
  const [x, height, z] = subtract(max, min), greater = Math.max(x, z), lesser = Math.max(Math.min(x, z), greater / 16);
  return height / (greater ** 0.75 * lesser ** 0.25) || 0;
}

/** As it is seen from its front. */
export function sizeFacing({ min, max }: SceneBounds, front: Front): [width: number, height: number, depth: number] {
  const [x, height, z] = subtract(max, min);
  return FRONTS.indexOf(front) % 2 ? [z, height, x] : [x, height, z];
}

/** From 0 to 1: how far it reaches along its front's direction, and across it, against its other sides. */
export function stretchOf(bounds: SceneBounds, front: Front): { longness: number; wideness: number } {
  const [width, height, depth] = sizeFacing(bounds, front);
  return {
    longness: clampShare((depth / Math.max(width, height) - 1.15) / 0.5 || 0),
    wideness: clampShare((width / Math.max(depth, height) - 1.5) / 0.5 || 0),
  };
}

/** The default view's yaw, turned towards the side of a long subject, and less far towards the front of a wide one. */
export function suitedYawDeg(bounds: SceneBounds, { mostTurnDeg, turnDeg = 0 }: Framing, front: Front): number {
  const { longness, wideness } = stretchOf(bounds, front);
  return namedView("default", front).yawDeg + turnDeg + Math.round(mostTurnDeg * (longness - 0.6 * wideness));
}

/** The most that the camera stands under the subject's middle, in its heights. Under the floor it would see no set. */
const MOST_CROUCH = 0.36;

interface Room {
  aspect: number;
  margin: number;
}

/** The lowest angle from which a fitted view may see the subject. */
export function leastPitchDeg({ min, max, radius }: SceneBounds, fovYDeg: number, { aspect, margin }: Room): number {
  const distance = radius / (halfFovTangent(fovYDeg) * Math.min(aspect, 1) * (1 - 2 * margin));
  return -toDegrees(Math.atan2(MOST_CROUCH * (max[1] - min[1]), distance));
}

/** Between the framing's aims for shapes like this one, and tilted for spread wings. */
export function suitedAim(
  bounds: SceneBounds,
  { aims, tiltsDeg, skyDeg = -Infinity, widthShare = 1 }: Framing,
  { yawDeg, aspect }: { yawDeg: number; aspect: number },
  plates: () => Vec3[],
): Aim {
  const tallness = tallnessOf(bounds);
  const blended = (field: "pitchDeg" | "dropDeg" | "fovYDeg") =>
    aims.slice(1).reduce((value, [to, after], index) => {
      const [from, before] = aims[index];
      return value + (after[field] - before[field]) * clampShare((tallness - from) / (to - from));
    }, aims[0][1][field]);
  const usualDeg = Math.round(blended("pitchDeg")), dropDeg = blended("dropDeg");
  const mayBeWinged = tallness > 0.2 && tallness < 0.9;
  const tiltDeg = mayBeWinged ? tiltFor(plates(), bounds.radius, yawDeg, usualDeg + dropDeg, tiltsDeg) : 0;
  // A wider lens keeps the sky that the tilt would lose.
  const pitchDeg = usualDeg + tiltDeg, fovYDeg = Math.round(blended("fovYDeg")) + (skyDeg > 0 ? 1.5 * tiltDeg : 0);
  // In a narrow picture a low subject has room to spare, which is better given to the sky than to the ground.
  const narrowness = clampShare((1.6 - aspect) / 0.6);
  const spareDeg = Math.round(narrowness * Math.min(1.5 * dropDeg, MOST_TRADE_DEG, DEEPEST_DROP_DEG - dropDeg));
  const tradeDeg = Math.max(pitchDeg + skyDeg - fovYDeg / 2, spareDeg);
  return {
    pitchDeg: pitchDeg - tradeDeg,
    dropDeg: dropDeg + tradeDeg,
    fovYDeg,
    widthShare: widthShare + (1 - widthShare) * narrowness,
  };
}

/** The other names follow a model's front. */
const COMPASS_NAME = /^(top|bottom|north|east|south|west)$|-[ns][ew]\b/;

export function namedView(name: ViewName, front: Front = "north"): NamedView {
  const view = NAMED_VIEWS[name];
  return COMPASS_NAME.test(name) ? view : { ...view, yawDeg: (view.yawDeg + 90 * FRONTS.indexOf(front)) % 360 };
}
