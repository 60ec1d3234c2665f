/** Which framing suits a shot's place and its subject. */
import { subtract } from "../math/vectors.ts";
import { hasWings, isCreature } from "../place/footing.ts";
import { type Framing, framingOf, type Hero, heroic } from "../place/framing.ts";
import { namesOf } from "./flight.ts";
import { stretchOf } from "./named_views.ts";
import type { ResolvedShot } from "./resolve.ts";
import { shotScene } from "./shot_scene.ts";

/** A scene's actors were placed for the usual view, and would hide each other in a lower one. */
export const isHeroic = ({ look, scene }: ResolvedShot): boolean => look.suitView === "heroic" && !scene.cast;

function heroOf(shot: ResolvedShot): Hero {
  if (shot.hero) return shot.hero;
  if (shot.isFlying) return "flier";
  if (!isCreature(namesOf(shot))) return "thing";
  const { bounds } = shotScene(shot), [x, height, z] = subtract(bounds.max, bounds.min);
  if (stretchOf(bounds, shot.front).wideness === 1) return "wide creature";
  return Math.min(x, z) > height && hasWings(namesOf(shot)) ? "winged beast" : "creature";
}

export function suitedFraming(shot: ResolvedShot): Framing {
  const framing = framingOf(shot.look, shot.isFlying);
  return isHeroic(shot) ? heroic(framing, heroOf(shot)) : framing;
}
