/** What the editor shows beside the model itself, as fields of a shot. */
import type { Model } from "../../core/model/mod.ts";
import { type Shot, shotField } from "../../core/shot/mod.ts";
import { editorPose } from "./pose.ts";
import { named } from "./selection.ts";

export type OnShow = Pick<Shot, "pose" | "texture">;

/** `model` is the latest reading, for the order of its flipbooks' frames. */
export function onShow(model: Model | undefined): OnShow {
  const pose = editorPose(), selected = Format.single_texture && Texture.all.length > 1 && Texture.getDefault();
  return {
    pose: pose ? { animation: pose.animations, time: pose.time } : model && flipbookPose(model),
    texture: selected ? named(selected) : undefined,
  };
}

/** The middle of the step at which the flipbook that is farthest on shows its frame. */
function flipbookPose({ textures }: Model): Shot["pose"] {
  const shown = Texture.all.filter(({ currentFrame }) => currentFrame > 0).sort((a, b) =>
    b.currentFrame - a.currentFrame
  );
  const flipbook = textures.find(({ id }) => id === shown[0]?.uuid)?.flipbook;
  const step = flipbook?.order.indexOf(shown[0].currentFrame) ?? -1;
  return step < 0 ? undefined : { time: (step + 0.5) / flipbook!.stepsPerSecond };
}

/** The slot that is being edited, in Display mode. */
export function editedSlot(): Shot["display"] {
  const slot = Modes.display && DisplayMode.display_slot;
  return shotField("display").choices!.find((choice) => choice === slot) as Shot["display"];
}
