/** Which framing suits a shot's place and its subject. */
import { subtract } from "../math/vectors.ts";
import { atRest } from "../model/shown_scenes.ts";
import { hasWheels, hasWings, isCreature } from "../place/footing.ts";
import { type Framing, framingOf, framingOfSet, type Hero, heroic } from "../place/framing.ts";
import { sprawls } from "../place/plan.ts";
import { namesOf } from "./flight.ts";
import { stretchOf } from "./named_views.ts";
import type { ResolvedShot } from "./resolve.ts";
import { shotScene } from "./shot_scene.ts";

/** A scene's actors were placed for the usual view, and would hide each other in a lower one. */
export const isHeroic = ({ look, scene }: ResolvedShot): boolean => look.suitView === "heroic" && !scene.cast;

/** The radius of the largest thing that is put on a dais, in model units. A larger one is a building or a tree. */
const LARGEST_EXHIBIT = 40;
/** The least share of a glass case's surface that is clear. */
const GLASSY = 0.25;

/** What moves could leave it, and a low thing would be dwarfed by it. */
export function hasDais(shot: ResolvedShot): boolean {
  const { look: { set }, scene, isFlying } = shot;
  if (!set.dais || !framingOfSet(set).skyDeg || isFlying || scene.cast || scene.floor !== undefined) return false;
  const names = namesOf(shot), isStill = !scene.pose?.animations.length && !scene.bones;
  if (!isStill || isCreature(names) || hasWheels(names)) return false;
  const { bounds } = shotScene(shot);
  return bounds.radius <= LARGEST_EXHIBIT && !sprawls(bounds);
}

export function heroOf(shot: ResolvedShot): Hero {
  if (shot.isFlying) return "flier";
  if (hasDais(shot) && (shot.model.shown.measured(atRest(shot.scene)).tone?.clearness ?? 0) > GLASSY) {
    return "glass case";
  }
  if (!isCreature(namesOf(shot))) return "thing";
  const { bounds } = shotScene(shot), [x, height, z] = subtract(bounds.max, bounds.min);
  if (shot.scene.held?.pose && x + z > height) return "mascot";
  if (stretchOf(bounds, shot.front).wideness === 1) return "wide creature";
  return Math.min(x, z) > height && hasWings(namesOf(shot)) ? "winged beast" : "creature";
}

export function suitedFraming(shot: ResolvedShot): Framing {
  const framing = framingOf(shot.look, shot.isFlying);
  return isHeroic(shot) ? heroic(framing, heroOf(shot)) : framing;
}
