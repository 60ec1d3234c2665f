/** Puts a model that stands on show: a creature takes a lively pose, and a thing shows its best side. */
import { subtract } from "../math/vectors.ts";
import { livelyPose } from "../model/lively_pose.ts";
import type { Front } from "../model/model.ts";
import { atRest, type ShownScene } from "../model/shown_scenes.ts";
import { hasWheels, isCreature } from "../place/footing.ts";
import { framingOfSet, type Hero } from "../place/framing.ts";
import { pointBounds, type SceneBounds } from "../scene/bounds.ts";
import { hasOpenAir, namesOf } from "./flight.ts";
import { sizeFacing } from "./named_views.ts";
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

/** A time alone only picks a flipbook's frame, where there is one. */
const isPosed = ({ model, scene: { pose, bones } }: ResolvedShot): boolean =>
  Boolean(bones ?? (pose && (pose.animations.length || !model.textures.some(({ flipbook }) => flipbook))));

/** What a shot has composed itself stays as it is, and so does a sheet, which is for reference. */
function isLeftToStance(shot: ResolvedShot): boolean {
  const { look, scene, camera, modelCamera, output } = shot;
  const isComposed = scene.cast || scene.floor !== undefined || camera || modelCamera || isPosed(shot);
  return look.set.stance === "show" && !isComposed && !output.sheet && hasOpenAir(shot);
}

function withPose(shot: ResolvedShot): ResolvedShot {
  const { model, scene, front } = shot, lively = livelyPose(model, model.shown.document(atRest(scene)), front);
  if (!lively) return shot;
  return { ...shot, scene: { ...scene, held: lively.held }, hero: lively.isUpright ? "creature" : "mascot" };
}

function heroOf({ tone, hasFlatTop }: ShownScene): Hero {
  if ((tone?.clearness ?? 0) > GLASSY) return "glass case";
  return hasFlatTop ? "block" : "thing";
}

/** A staff or a sword would seem to balance on the grass. Under any other thing, a dais looks like a part of it. */
function standsOnPoint({ min, max }: SceneBounds, feet: SceneBounds): boolean {
  const [x, , z] = subtract(feet.max, feet.min);
  return Math.max(x, z) < POINT * (max[1] - min[1]);
}

/** A picture with a little depth, as most of a pack's items are. */
function isSprite(bounds: SceneBounds, front: Front): boolean {
  const [width, height, depth] = sizeFacing(bounds, front);
  return depth < SPRITE_DEPTH * Math.min(width, height);
}

function spotBelow({ center: [x, , z], min, radius }: SceneBounds): SceneBounds {
  const half = 0.3 * radius, y = min[1] - HOVER * radius;
  return pointBounds([x - half, y, z - half, x + half, y, z + half])!;
}

/** An island is a stand already. */
function exhibited(shot: ResolvedShot): ResolvedShot {
  if (framingOfSet(shot.look.set).floats || hasWheels(namesOf(shot))) return shot;
  const rest = shot.model.shown.measured(atRest(shot.scene)), bounds = rest.paintedBounds;
  if (!bounds?.radius || bounds.radius > LARGEST_EXHIBIT) return shot;
  if (isSprite(bounds, shot.front)) return { ...shot, daisSpot: spotBelow(bounds), hero: "sprite" };
  return { ...shot, daisSpot: standsOnPoint(bounds, rest.feet!) ? rest.feet : undefined, hero: heroOf(rest) };
}

export function staged(shot: ResolvedShot): ResolvedShot {
  if (!isLeftToStance(shot)) return shot;
  return isCreature(namesOf(shot)) ? withPose(shot) : exhibited(shot);
}
