/** The actors of a scene, and bones that are turned by hand. */
import { type NamedActor } from "../../../core/shot/mod.ts";
import { addFile, addTab, otherTabs, tabName } from "../../cast/adding.ts";
import {
  button,
  type Control,
  dropdown,
  dynamic,
  group,
  row,
  segmented,
  stack,
  text,
  when,
} from "../../ui/controls.ts";
import { type ShotForm } from "../shot_form.ts";
import { ActorForm } from "./actor_form.ts";
import { actorControls, actorHeading } from "./actor.ts";
import { boneControls } from "./bones.ts";
import { placeControls } from "./placing.ts";

const TOOLS = [["move", "Move"], ["turn", "Turn"], ["pose", "Bones"]] as const;

export function sceneForm(form: ShotForm): Control[] {
  const { workspace } = form, { selection } = workspace, selected = new ActorForm(form);
  const chip = ({ name }: NamedActor, index: number) =>
    button({
      label: name,
      pressed: () => selection.actor === index,
      click() {
        selection.select(index);
        selected.showGizmo();
      },
    });
  const isPosing = () => selection.tool === "pose", isPlacing = () => form.shot.cast && !isPosing();
  function nextStep(): string | undefined {
    if (form.shot.cast) return selected.exists ? undefined : "Click a model in the picture to select it.";
    return isPosing() ? undefined : "Add another model to make a scene, or choose Bones to pose this one.";
  }
  return [
    row(
      dropdown({
        label: "Add a tab",
        hint: "Puts a copy of another open project in the picture",
        options: () => [["", "Add a tab…"], ...otherTabs(workspace).map((tab) => [tab.uuid, tabName(tab)] as const)],
        get: () => "",
        set: (uuid) => uuid && addTab(workspace, otherTabs(workspace).find((tab) => tab.uuid === uuid)!),
      }),
      button({
        label: "Add a file",
        icon: "add",
        hint: "A .bbmodel, or a player skin",
        click: () => addFile(workspace),
      }),
    ),
    segmented({
      label: "Gizmo",
      hint: "Click in the picture to select. Hold Shift to drag without snapping.",
      options: TOOLS,
      get: () => selection.tool,
      set(tool) {
        selection.tool = tool;
        selected.showGizmo();
      },
    }),
    when(
      () => form.shot.cast,
      dynamic(() => selected.all.map(({ name }) => name), () => [group("blockshot-actors", ...selected.all.map(chip))]),
    ),
    when(() => selected.exists, actorHeading(selected)),
    text(nextStep),
    when(() => selected.exists && isPosing(), stack(...boneControls(selected))),
    when(() => selected.exists && isPlacing(), stack(...placeControls(selected))),
    when(() => selected.exists, stack(...actorControls(selected))),
    when(isPlacing, form.number("Floor height", "floor", "Under the model")),
  ];
}
