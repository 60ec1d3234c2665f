/** Shots from Blockshot 0.1, and those written by hand, go by names. A rename gives them the id of what they meant. */
import {
  attempt,
  InputError,
  type Named,
  pickAnimation,
  pickByName,
  pickTexture,
  type Reference,
} from "../../core/input/mod.ts";
import { plainCopy, poseFields, type Shot, shotPose } from "../../core/shot/mod.ts";
import { named, namedCameras } from "../live/selection.ts";

export type Names = Record<keyof typeof PICKERS, Named[]>;

const PICKERS = {
  animations: pickAnimation,
  textures: pickTexture,
  cameras: (reference: Reference, all: Named[]) => pickByName("camera", reference, all),
};

/** Those of the open project. */
export const currentNames = (): Names => ({
  animations: Animator.animations.map(named),
  textures: Texture.all.map(named),
  cameras: namedCameras(),
});

/** Only the names that would now find something else, or nothing, are changed. */
export function pinned<Kind extends Shot>(shot: Kind, before: Names, now: Names): Kind {
  function renamed(kind: keyof Names, reference: Reference | undefined): Named | undefined {
    if (typeof reference !== "string") return undefined;
    const [meant, found] = [before, now].map((names) => {
      const item = attempt(() => PICKERS[kind](reference, names[kind]));
      return item instanceof InputError ? undefined : item.id;
    });
    return meant === found ? undefined : now[kind].find(({ id }) => id === meant);
  }
  const playing = shotPose(shot)?.animations ?? [], animation = playing.map((it) => renamed("animations", it) ?? it);
  const materials = Object.entries(shot.materials ?? {})
    .map(([name, entry]) => [name, { ...entry, id: entry.id ?? renamed("textures", name)?.id }]);
  return plainCopy({
    ...shot,
    pose: animation.some((it, at) => it !== playing[at]) ? { ...poseFields(shot), animation } : shot.pose,
    texture: renamed("textures", shot.texture) ?? shot.texture,
    camera: typeof shot.camera === "string" && renamed("cameras", shot.camera) || shot.camera,
    materials: shot.materials && Object.fromEntries(materials),
  });
}
