/** Shows a thing from its best side, on a dais or at a slant, by its shape. */
import { orbitBasis } from "../camera/orbit.ts";
import { composeAbout, transformPoint } from "../math/matrix.ts";
import { aboutAxis } from "../math/rotation.ts";
import type { Front } from "../model/model.ts";
import { atRest, type ShownScene } from "../model/shown_scenes.ts";
import { hasWheels } from "../place/footing.ts";
import { framingOfSet, type Hero } from "../place/framing.ts";
import { rubbleUnder } from "../place/rubble.ts";
import { pointBounds, type SceneBounds } from "../scene/bounds.ts";
import { namesOf } from "./flight.ts";
import { namedView, sizeFacing } from "./named_views.ts";
import { hasProfile } from "./profile.ts";
import type { ResolvedShot } from "./resolve.ts";

/** The radius of the largest thing that is staged, in model units. A larger one is a building or a tree. */
const LARGEST_EXHIBIT = 40;
/** A thing whose feet are narrower than this share of its height stands on a point. */
const POINT = 0.2;
/** The least share of a glass case's surface that is clear. */
const GLASSY = 0.25;
/** The most depth of a sprite, against its shorter side. A door is thicker. */
const SPRITE_DEPTH = 0.18;
/** How high a sprite hovers, in its radii. */
const HOVER = 0.2;
/** The most width of a staff against its height, and of its foot against that width. A post is as wide at its foot. */
const SLENDER = 0.33, STAFF_FOOT = 0.8;
/** In model units. A torch or a bottle reads better upright. */
const SHORTEST_STAFF = 20;
/** Its head goes to the left, away from the sun and the moon. */
const SLANT_DEG = -44;
/** How much of its length is in the ground, or it would seem to balance. */
const SUNK = 0.04;

const widthOf = ({ min, max }: SceneBounds) => Math.max(max[0] - min[0], max[2] - min[2]);
const heightOf = ({ min, max }: SceneBounds) => max[1] - min[1];

/** It would seem to balance on the grass. Under any other thing, a dais looks like a part of it. */
const standsOnPoint = (bounds: SceneBounds, feet: SceneBounds) => widthOf(feet) < POINT * heightOf(bounds);

/** Or a sword or a spear. */
const isStaff = (bounds: SceneBounds, feet: SceneBounds) =>
  heightOf(bounds) > SHORTEST_STAFF && widthOf(bounds) < SLENDER * heightOf(bounds) &&
  widthOf(feet) < STAFF_FOOT * widthOf(bounds);

/** A picture with a little depth, as most of a pack's items are. */
function isSprite(bounds: SceneBounds, front: Front): boolean {
  const [width, height, depth] = sizeFacing(bounds, front);
  return depth < SPRITE_DEPTH * Math.min(width, height);
}

function heroOf({ model, front }: ResolvedShot, rest: ShownScene): Hero {
  if ((rest.tone?.clearness ?? 0) > GLASSY) return "glass case";
  if (rest.hasFlatTop) return "block";
  return hasProfile(rest, model.shown.paint, namedView("default", front).yawDeg) ? "profile" : "thing";
}

function spotBelow({ center: [x, , z], min, radius }: SceneBounds): SceneBounds {
  const half = 0.3 * radius, y = min[1] - HOVER * radius;
  return pointBounds([x - half, y, z - half, x + half, y, z + half])!;
}

/** A turntable would see a slanted staff end-on, and behind its stones. */
const suitsSlant = ({ size: [width, height], output }: ResolvedShot) => width >= height && !output.turntable;

/** Upright, a staff would be a mere line in a wide picture. Across it, it is about half as large again. */
function slanted(shot: ResolvedShot, upright: SceneBounds, feet: SceneBounds): ResolvedShot {
  const { shown } = shot.model, { yawDeg } = namedView("default", shot.front);
  const placement = composeAbout(upright.center, aboutAxis(orbitBasis({ yawDeg, pitchDeg: 0 }).forward, SLANT_DEG));
  const staff = shown.measured(atRest({ ...shot.scene, placement }));
  const floor = staff.paintedBounds!.min[1] + SUNK * heightOf(upright),
    [x, , z] = transformPoint(placement, feet.center);
  const rubble = rubbleUnder(staff, shown.paint, { foot: [x, floor, z], yawDeg });
  return { ...shot, scene: { ...shot.scene, placement, floor }, hero: "staff", rubble };
}

/** An island is a stand already. */
export function exhibited(shot: ResolvedShot): ResolvedShot {
  if (framingOfSet(shot.look.set).floats || hasWheels(namesOf(shot))) return shot;
  const rest = shot.model.shown.measured(atRest(shot.scene)), bounds = rest.paintedBounds;
  if (!bounds?.radius || bounds.radius > LARGEST_EXHIBIT) return shot;
  const feet = rest.feet!, isOnPoint = standsOnPoint(bounds, feet);
  if (isOnPoint && isStaff(bounds, feet) && suitsSlant(shot)) return slanted(shot, bounds, feet);
  if (isSprite(bounds, shot.front)) return { ...shot, daisSpot: spotBelow(bounds), hero: "sprite" };
  return { ...shot, daisSpot: isOnPoint ? feet : undefined, hero: heroOf(shot, rest) };
}
