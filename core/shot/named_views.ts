/** The views that users pick by name. A model's front is north in most formats, so its own right hand is east. */
import { ISOMETRIC_PITCH_DEG, orbitBasis, orbitDirection } from "../camera/orbit.ts";
import { DEFAULT_ORBIT_STATE, type OrbitState, visibleHeightRadii } from "../camera/orbit_state.ts";
import { hasHorizon, type Look } from "../look/look.ts";
import { clampShare } from "../math/numbers.ts";
import { along, dot, length, subtract, type Vec3 } from "../math/vectors.ts";
import { type Front, FRONTS } from "../model/model.ts";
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

/** By a model's height over its greater width, rising: the pitch in a studio, and in a landscape. */
const SUITED_PITCHES = [[0.2, 34, 33], [0.3, 30.5, 18], [0.4, 27, 13], [0.6, 25, 11], [1, 25, 8], [1.5, 22, 4], [
  2.2,
  10,
  1,
]];
const LANDSCAPE_FOV_DEG = 46;
const ISLAND_DROP_DEG = 3;

/** How much higher the view may go for wings: in a studio, and in a place, whose horizon or island it would spoil. */
const MOST_RISE_DEG = 16, MOST_RISE_IN_PLACE_DEG = 5;
/** What a degree of that must show of them, in the model's radius squared. */
const AREA_A_DEGREE = 0.004;
/** Once this share of their area shows, a higher view would only hide the face. */
const ENOUGH_SHOWN = 0.5;

/** How many degrees higher than `pitchDeg` the plates show best. */
function riseFor(plates: Vec3[], radius: number, yawDeg: number, pitchDeg: number, mostDeg: number): number {
  const enough = ENOUGH_SHOWN * plates.reduce((area, plate) => area + length(plate), 0);
  const worths = Array.from({ length: mostDeg + 1 }, (_, rise) => {
    const toEye = orbitDirection(yawDeg, pitchDeg + rise);
    const shown = plates.reduce((area, plate) => area + Math.abs(dot(plate, toEye)), 0);
    return Math.min(shown, enough) - rise * AREA_A_DEGREE * radius ** 2;
  });
  return Math.max(worths.indexOf(Math.max(...worths)), 0);
}

/** Level with a figure, which a higher view would give a big head, and above a flat thing or spread wings. */
export function suitedView(
  { min, max, radius }: SceneBounds,
  look: Look,
  yawDeg: number,
  plates: () => Vec3[],
): Partial<OrbitState> {
  const [width, height, depth] = subtract(max, min), tallness = height / Math.max(width, depth) || 0;
  const column = hasHorizon(look) ? 2 : 1;
  const pitchDeg = Math.round(
    SUITED_PITCHES.slice(1).reduce((pitch, stop, index) => {
      const before = SUITED_PITCHES[index], share = (tallness - before[0]) / (stop[0] - before[0]);
      return pitch + (stop[column] - before[column]) * clampShare(share);
    }, SUITED_PITCHES[0][column]),
  );
  const mayBeWinged = tallness > SUITED_PITCHES[0][0] && tallness < 0.8;
  const isOnIsland = look.set.type === "island";
  const mostRise = isOnIsland || hasHorizon(look) ? MOST_RISE_IN_PLACE_DEG : MOST_RISE_DEG;
  const rise = mayBeWinged ? riseFor(plates(), radius, yawDeg, pitchDeg, mostRise) : 0;
  // From lower down, an island shows its soil and less of its top.
  const drop = isOnIsland ? ISLAND_DROP_DEG : 0;
  return { pitchDeg: pitchDeg + rise - drop, ...hasHorizon(look) && { fovYDeg: LANDSCAPE_FOV_DEG } };
}

/**
 * A fitted view, composed for a landscape. The steeper it looks down, the smaller the model is and the lower it sits, to
 * leave room for the horizon.
 */
export function composedView(view: OrbitState, aspect: number): OrbitState {
  if (view.projection !== "perspective") return view;
  const steepness = clampShare(view.pitchDeg / 14);
  const back = { ...view, distance: view.distance * (1 + 0.06 * steepness) };
  const lift = (0.01 + 0.035 * steepness) * visibleHeightRadii(back, aspect);
  return { ...back, target: along(back.target, orbitBasis(back).up, lift) };
}

/** The other names follow a model's front. */
const COMPASS_NAME = /^(top|bottom|north|east|south|west)$|-[ns][ew]\b/;

export function namedView(name: ViewName, front: Front = "north"): NamedView {
  const view = NAMED_VIEWS[name];
  return COMPASS_NAME.test(name) ? view : { ...view, yawDeg: (view.yawDeg + 90 * FRONTS.indexOf(front)) % 360 };
}
