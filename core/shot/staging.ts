/** Puts a model that stands on show: a creature takes a lively pose, and a thing shows its best side. */
import { livelyPose } from "../model/lively_pose.ts";
import { atRest } from "../model/shown_scenes.ts";
import { isCreature } from "../place/footing.ts";
import { exhibited } from "./exhibit.ts";
import { hasOpenAir, namesOf } from "./flight.ts";
import type { ResolvedShot } from "./resolve.ts";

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

export function staged(shot: ResolvedShot): ResolvedShot {
  if (!isLeftToStance(shot)) return shot;
  return isCreature(namesOf(shot)) ? withPose(shot) : exhibited(shot);
}
