/** Which framing suits a shot's place and its subject. */
import { isCreature } from "../place/footing.ts";
import { type Framing, framingOf, type Hero, heroic } from "../place/framing.ts";
import { namesOf } from "./flight.ts";
import { stretchOf } from "./named_views.ts";
import type { ResolvedShot } from "./resolve.ts";
import { shotScene } from "./shot_scene.ts";

/** A scene's actors were placed for the usual view, and would hide each other in a lower one. */
export const isHeroic = ({ look, scene }: ResolvedShot): boolean => look.suitView === "heroic" && !scene.cast;

function heroOf(shot: ResolvedShot): Hero {
  if (shot.isFlying) return "flier";
  if (!isCreature(namesOf(shot))) return "thing";
  return stretchOf(shotScene(shot).bounds, shot.front).wideness === 1 ? "wide creature" : "creature";
}

export function suitedFraming(shot: ResolvedShot): Framing {
  const framing = framingOf(shot.look, shot.isFlying);
  return isHeroic(shot) ? heroic(framing, heroOf(shot)) : framing;
}
