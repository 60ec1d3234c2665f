/** An actor's pose, texture and name. */
import { pickAnimation, pickTexture, referenceTo } from "../../../core/input/mod.ts";
import { poseFields, shotPose } from "../../../core/shot/mod.ts";
import { addActor, refreshActor, tabOf } from "../../cast/adding.ts";
import { withoutActor } from "../../cast/cast_edits.ts";
import { button, checkbox, type Control, numberInput, row, stack, text, textInput, when } from "../../ui/controls.ts";
import { referenceSelect } from "../references.ts";
import { typedRange } from "../shot_form.ts";
import { type ActorForm } from "./actor_form.ts";

/** The project's own model cannot be renamed, copied or removed. */
export function actorHeading(selected: ActorForm): Control {
  const { workspace } = selected.form;
  const tool = (label: string, icon: string, click: () => void, enabled?: () => boolean) =>
    button({ label, icon, kind: "tool", click, enabled });
  return when(
    () => selected.actor.model !== undefined,
    stack(
      row(
        textInput({ label: "Actor's name", get: () => selected.actor.name, set: (name) => selected.change({ name }) }),
        tool(
          "Refresh from its tab",
          "refresh",
          () => refreshActor(workspace, selected.actor),
          () => tabOf(workspace, selected.actor) !== undefined,
        ),
        tool(
          "Duplicate actor",
          "content_copy",
          () => addActor(workspace, { ...selected.actor, position: undefined, attach: undefined }),
        ),
        tool("Remove actor", "delete", () => {
          workspace.editScene("Remove actor", (shot) => withoutActor(workspace.lastRead!, shot, selected.index));
          workspace.selection.select();
        }),
      ),
      text(() => workspace.castModels.faultOf(selected.actor.model!), "blockshot-warning"),
    ),
  );
}

/** The project's own model has its pose and its texture under Parts and Pose. */
export function actorControls(selected: ActorForm): Control[] {
  const model = () => selected.modelOf(selected.actor);
  const playing = () => shotPose(selected.actor)?.animations ?? [];
  return [when(
    () => selected.actor.model !== undefined,
    stack(
      when(
        () => model()?.animations.length,
        referenceSelect({
          label: "Actor's pose",
          others: () => [["rest", "Rest pose"]],
          items: () => model()!.animations,
          pick: pickAnimation,
          get: () => playing().length ? playing() : "rest",
          set: (choice) =>
            selected.change({ pose: choice === "rest" ? undefined : { animation: referenceTo(choice) } }),
        }),
      ),
      when(
        () => playing().length,
        numberInput({
          label: "Actor's time",
          hint: "In seconds. In a clip, its animation starts here.",
          ...typedRange("pose.time"),
          placeholder: "0",
          get: () => poseFields(selected.actor).time,
          set: (time) => selected.change({ pose: { ...poseFields(selected.actor), time } }),
        }),
      ),
      when(
        () => (model()?.textures.length ?? 0) > 1,
        referenceSelect({
          label: "Actor's texture",
          others: () => [["usual", "The model's default"]],
          items: () => model()!.textures,
          pick: pickTexture,
          get: () => selected.actor.texture === undefined ? "usual" : [selected.actor.texture],
          set: (choice) => selected.change({ texture: choice === "usual" ? undefined : referenceTo(choice) }),
        }),
      ),
      checkbox({
        label: "Scenery",
        hint: "The camera and the lights do not go by it",
        get: () => Boolean(selected.actor.scenery),
        set: (isOn) => selected.change({ scenery: isOn || undefined }),
      }),
    ),
  )];
}
