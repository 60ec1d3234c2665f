/** How each kind of place is best seen: all that a suited view, a plan and the finish need to know of it. */
import { DEFAULT_ORBIT_STATE } from "../camera/orbit_state.ts";
import type { Look, SetType } from "../look/look.ts";

/** A suited view. It sees the subject from `pitchDeg + dropDeg`. */
export interface Aim {
  pitchDeg: number;
  /** How far under the picture's middle the subject's lies. */
  dropDeg: number;
  fovYDeg: number;
  /** The most that it fills of the width between the margins. */
  widthShare?: number;
}

export interface Framing {
  /** By a subject's height over its width, rising. */
  aims: [tallness: number, Aim][];
  /** How much lower and higher the view may go to show thin wings. */
  tiltsDeg: [lowest: number, highest: number];
  /** How far the view goes round for a long or a wide subject, whose near end would dwarf the rest. */
  mostTurnDeg: number;
  /** How far it goes round towards the side of any subject. */
  turnDeg?: number;
  /** The least height of the sky in the picture. A view that must be higher drops the subject instead. */
  skyDeg?: number;
  /** In place of the usual one. */
  margin?: number;
  /** The most that the subject fills of a wide picture's width, which leaves the sides to the scenery. */
  widthShare?: number;
  /** It hangs under the subject's feet, with no land round it, and what is far off is placed by the picture's edges. */
  floats?: boolean;
}

const aim = (pitchDeg: number, dropDeg = 0, fovYDeg = DEFAULT_ORBIT_STATE.fovYDeg): Aim => ({
  pitchDeg,
  dropDeg,
  fovYDeg,
});

/** Level with a figure, which a higher view would give a big head, and above a flat thing. */
const STUDIO: Framing = {
  aims: [[0.2, aim(34)], [0.4, aim(24)], [0.6, aim(22)], [1, aim(23)], [1.5, aim(20)], [3, aim(18)], [4, aim(10)]],
  tiltsDeg: [-12, 1],
  mostTurnDeg: 0,
};

/** A flat thing lies low in a wider view, which so shows both its top and the sky. A mere sheet would shrink too much. */
const LANDSCAPE: Framing = {
  aims: [
    [0.1, aim(18, 5, 57)],
    [0.16, aim(18, 10.5, 57)],
    [0.2, aim(18, 10.5, 57)],
    [0.3, aim(12, 3.5, 45)],
    [0.45, aim(9, 2.5, 43)],
    [1, aim(6, 1, 44)],
    [1.5, aim(3, 0, 46)],
    [2.2, aim(1, 0, 46)],
  ],
  tiltsDeg: [0, 8],
  mostTurnDeg: 18,
  skyDeg: 10,
  margin: 0.065,
};

/** The picture's edge may cut the island's underside. */
const ISLAND: Framing = {
  aims: [[0.2, aim(29)], [0.4, aim(18)], [1, aim(15)], [1.5, aim(13)], [2.2, aim(6)]],
  tiltsDeg: [-8, 4],
  mostTurnDeg: 14,
  floats: true,
};

/** Its foreground is worth seeing, and so the view is high enough for a table's top, but rises little for wings. */
const DETAILED_LANDSCAPE: Framing = {
  ...LANDSCAPE,
  aims: [
    ...LANDSCAPE.aims.slice(0, 3),
    [0.3, aim(12, 3.5, 47)],
    [0.5, aim(11, 1, 44)],
    [0.65, aim(11, 2, 44)],
    ...LANDSCAPE.aims.slice(5),
  ],
  tiltsDeg: [0, 3],
};

/** Low enough to have the horizon of its clouds in the picture, but for a flat thing. */
const DETAILED_ISLAND: Framing = {
  ...ISLAND,
  aims: [
    [0.2, aim(27, 0, 46)],
    [0.41, aim(13, 0, 44)],
    [0.5, aim(13, 1, 42)],
    [0.65, aim(19, 2, 41)],
    [1, aim(15, 0, 41)],
    [1.5, aim(8, 0, 42)],
    [2.2, aim(5, 0, 42)],
  ],
  tiltsDeg: [0, 3],
  margin: 0.08,
};

/** Low, but for a flat model that does not bank. It has air all round it. */
const FLIGHT: Framing = {
  aims: [[0.12, aim(20, 6, 54)], [0.3, aim(2, 0, 42)], [0.8, aim(2, 0, 40)]],
  tiltsDeg: [0, 0],
  mostTurnDeg: 22,
  margin: 0.09,
};

export type Hero =
  | "creature"
  | "wide creature"
  | "winged beast"
  | "thing"
  | "flier"
  | "mascot"
  | "glass case"
  | "sprite"
  | "staff"
  | "profile"
  | "hall swimmer"
  | "block";

export const PROFILE_TURN_DEG = 22;

/** A flat subject still shows its back. */
const FLAT_HERO: Framing["aims"] = [...LANDSCAPE.aims.slice(0, 2), [0.22, aim(10, 6, 52)]];

/** Low, so that the subject stands against the sky and not on a floor. */
const OF_HEROES: Record<Hero, Partial<Framing>> = {
  // It keeps its face to the viewer, however long it is.
  creature: {
    aims: [
      ...LANDSCAPE.aims.slice(0, 3),
      [0.3, aim(13, 5, 48)],
      [0.45, aim(1, 0, 48)],
      [1, aim(1, 0, 47)],
      [2.2, aim(-2, 0, 47)],
    ],
    tiltsDeg: [-6, 0],
    mostTurnDeg: 4,
  },
  // From the side and from under its wings, which would else be planks.
  "winged beast": {
    aims: [...FLAT_HERO, [0.32, aim(2, 3, 50)], [0.45, aim(-7, 0, 54)]],
    tiltsDeg: [0, 0],
    turnDeg: 12,
    mostTurnDeg: 0,
  },
  // A longer lens, or its near claw would dwarf its face.
  "wide creature": { aims: [...FLAT_HERO, [0.32, aim(2, 5, 40)]], tiltsDeg: [0, 0] },
  // A longer lens, or the floor under a stocky one would seem to slope.
  thing: {
    aims: [
      ...LANDSCAPE.aims.slice(0, 3),
      [0.3, aim(10, 4, 46)],
      [0.5, aim(6, 3, 40)],
      [0.8, aim(5, 2.5, 40)],
      ...LANDSCAPE.aims.slice(5),
    ],
    tiltsDeg: [0, 0],
  },
  // From over its top. A wide lens keeps the sky.
  block: {
    aims: [[0.1, aim(18, 9, 56)], ...LANDSCAPE.aims.slice(1, 3), [0.4, aim(16, 7, 52)], [1, aim(15, 6, 52)]],
    tiltsDeg: [0, 0],
  },
  // Just enough from the side to show its depth.
  sprite: { aims: [[1, aim(3, 0, 44)]], tiltsDeg: [0, 0], turnDeg: -14, mostTurnDeg: 0 },
  // It slants across this view.
  staff: { aims: [[1, aim(-4, 0, 48)]], tiltsDeg: [0, 0], mostTurnDeg: 0 },
  // High enough to show what lies behind its front.
  profile: {
    aims: [...LANDSCAPE.aims.slice(0, 3), [0.3, aim(10, 4, 46)], [1, aim(5, 1, 45)]],
    tiltsDeg: [0, 0],
    turnDeg: PROFILE_TURN_DEG,
    mostTurnDeg: 0,
  },
  flier: {},
  // A wider lens takes in the whole hall, which would else seem cramped.
  "hall swimmer": { aims: [[0.12, aim(16, 6, 56)], [0.3, aim(0, 0, 52)]], widthShare: 0.84 },
  // Nearly from the front, or its raised arms would hide its face.
  mascot: { aims: [[1, aim(9, 0, 50)]], tiltsDeg: [0, 0], turnDeg: -17, mostTurnDeg: 0 },
  // More from the front, or its near edge would cut what it holds in two.
  "glass case": { aims: [[1, aim(7, 0, 40)]], tiltsDeg: [0, 0], turnDeg: -16, mostTurnDeg: 0 },
};

const OF_SETS: Partial<Record<SetType, Framing>> = { none: STUDIO, plinth: STUDIO, island: ISLAND };

export const framingOfSet = ({ type, detailed }: Look["set"]): Framing =>
  type === "island" && detailed ? DETAILED_ISLAND : OF_SETS[type] ?? (detailed ? DETAILED_LANDSCAPE : LANDSCAPE);

/** A time's sky has a horizon, also without a landscape. */
export function framingOf({ background, set, sky }: Look, isFlying = false): Framing {
  const framing = framingOfSet(set);
  if (isFlying) return { ...framing, ...FLIGHT };
  return framing === STUDIO && background.type === "sky" && sky.time !== undefined ? LANDSCAPE : framing;
}

/** Only a landscape has a sky to stand against, and scenery at its sides. */
export const heroic = (framing: Framing, hero: Hero): Framing =>
  framing.skyDeg ? { ...framing, widthShare: 0.94, ...OF_HEROES[hero] } : framing;
