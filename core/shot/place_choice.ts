/** Asking for a set or a time of day in one step, with whatever else it takes to show. */
import type { LookName } from "../look/built_in_looks.ts";
import { isIndoors, type SetType } from "../look/look.ts";
import { type CustomLook, lookFields, resolveLook } from "../look/look_choice.ts";
import { changeLook, overrideShot } from "./override.ts";
import type { Shot } from "./shot.ts";

/** The look that was made for a set. */
const LOOK_OF_SET: Partial<Record<SetType, LookName>> = {
  meadow: "daylight",
  glade: "daylight",
  blossom: "daylight",
  island: "marketplace",
  skylands: "marketplace",
  desert: "daylight",
  ruins: "desert",
  snow: "night",
  shore: "sunset",
  cave: "dungeon",
  crypt: "dungeon",
};

const isOutdoors = ({ look }: Shot) => resolveLook(look).sky.time !== undefined;

/** What is the user's own stays. */
function inLook(shot: Shot, base: LookName): Shot {
  const { logo, set } = lookFields(shot.look);
  return overrideShot(shot, { look: { base, logo, set } });
}

const underOpenSky = (shot: Shot, changes: CustomLook) =>
  changeLook({ ...shot, background: undefined }, { ...changes, background: { type: "sky" } });

/** A look that has no light for the set gives way to the set's own, unless `keepsLook`. */
export function withSet(shot: Shot, type: SetType, keepsLook = false): Shot {
  const base = LOOK_OF_SET[type];
  if (!base) return changeLook(shot, { set: { type } });
  const isLit = keepsLook || (!isIndoors(type) && type !== "island" && isOutdoors(shot));
  return underOpenSky(isLit ? shot : inLook(shot, base), { set: { type } });
}

/** A look that has no time of day gives way to daylight or, with `keepsLook`, only its lights do. */
export function withTime(shot: Shot, time: number, keepsLook = false): Shot {
  if (isOutdoors(shot)) return changeLook(shot, { sky: { time } });
  const lit = keepsLook ? changeLook(shot, { lights: resolveLook("daylight").lights }) : inLook(shot, "daylight");
  return underOpenSky(lit, { sky: { time } });
}
