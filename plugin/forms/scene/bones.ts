/** Turning a bone by hand. */
import type { Vec3 } from "../../../core/math/mod.ts";
import type { Shot } from "../../../core/shot/mod.ts";
import { boneChange, figureOf, turnedBone, withHeldPose } from "../../cast/cast_edits.ts";
import { bonesOf } from "../../cast/selection.ts";
import { button, type Control, row, stack, when } from "../../ui/controls.ts";
import { hidePart } from "../parts.ts";
import { referenceSelect } from "../references.ts";
import { type ActorForm, frame, vectorInput } from "./actor_form.ts";

export function boneControls(selected: ActorForm): Control[] {
  const { form } = selected, { selection } = form.workspace;
  const bones = () => selected.modelOf(selected.actor) ? bonesOf(selected.modelOf(selected.actor)!) : [];
  const bone = () => bones().find(({ id }) => id === selection.boneId);
  const asShown = (shot: Shot) => withHeldPose(shot, form.services.viewport.shot);
  const turned = () => boneChange(figureOf(asShown(form.shot), selected.actor), bone()!).rotation;
  const turn = (rotation?: Vec3) =>
    selected.editInPlace(
      "Turn bone",
      (model, shot) => turnedBone(model, asShown(shot), selected.index, bone()!, rotation),
    );
  return [
    referenceSelect({
      label: "Bone",
      others: () => [["none", "Click one in the picture"]],
      items: bones,
      get: () => bone() ? [bone()!] : "none",
      set(choice) {
        selection.select(selected.index, choice === "none" ? undefined : choice.id);
        selected.showGizmo();
      },
    }),
    when(
      bone,
      stack(
        vectorInput("Bone turn", "bones.any.rotation", { get: () => turned() ?? [0, 0, 0], set: turn }),
        row(
          button({ label: "Reset bone", enabled: () => turned() !== undefined, click: () => turn() }),
          button({ label: "Frame bone", click: () => frame(selected, bone()) }),
          button({
            label: "Hide bone",
            hint: "Leaves it out of the picture. Parts and Pose shows it again.",
            click() {
              hidePart(form, selected.referenceTo(bone()!));
              selection.select(selected.index);
            },
          }),
        ),
      ),
    ),
  ];
}
