/** The views that users pick by name. A model's front is north in most formats, so its own right hand is east. */
import { ISOMETRIC_PITCH_DEG } from "../camera/orbit.ts";
import { DEFAULT_ORBIT_STATE, type OrbitState } from "../camera/orbit_state.ts";
import { type Front, FRONTS } from "../model/model.ts";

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

/** The other names follow a model's front. */
const COMPASS_NAME = /^(top|bottom|north|east|south|west)$|-[ns][ew]\b/;

export function namedView(name: ViewName, front: Front = "north"): NamedView {
  const view = NAMED_VIEWS[name];
  return COMPASS_NAME.test(name) ? view : { ...view, yawDeg: (view.yawDeg + 90 * FRONTS.indexOf(front)) % 360 };
}
