/** The actors of a scene, and bones that are turned by hand. */
import {
  attempt,
  InputError,
  type Named,
  pickAnimation,
  pickPart,
  pickTexture,
  referenceTo,
} from "../../core/input/mod.ts";
import type { Vec3 } from "../../core/math/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import { type Actor, modelOfActor, type NamedActor, poseFields, shotPose } from "../../core/shot/mod.ts";
import { addActor, addFile, addTab, otherTabs, refreshActor, tabName, tabOf } from "../cast/adding.ts";
import {
  actorsOf,
  boneChange,
  changedActor,
  figureOf,
  hangsFrom,
  turnedBone,
  withoutActor,
} from "../cast/cast_edits.ts";
import { bonesOf, heldActor, standingHeight } from "../cast/selection.ts";
import type { Binding } from "../ui/binding.ts";
import {
  button,
  checkbox,
  type Control,
  dropdown,
  dynamic,
  fixed,
  group,
  numberBox,
  numberInput,
  row,
  segmented,
  select,
  stack,
  text,
  textInput,
  when,
} from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { referenceSelect } from "./references.ts";
import { type ShotForm, typedRange } from "./shot_form.ts";

const TOOLS = [["move", "Move"], ["turn", "Turn"], ["pose", "Bones"]] as const;

/** The selected actor. Use it only while `exists`. */
class ActorForm {
  constructor(readonly form: ShotForm) {}

  get all(): NamedActor[] {
    const { lastRead } = this.form.workspace, actors = lastRead && attempt(() => actorsOf(lastRead, this.form.shot));
    return Array.isArray(actors) ? actors : [];
  }

  /** With no cast there is only the project's own model. */
  get index(): number {
    return this.form.shot.cast ? this.form.workspace.selection.actor ?? -1 : 0;
  }

  get exists(): boolean {
    return this.index in this.all;
  }

  get actor(): NamedActor {
    return this.all[this.index];
  }

  modelOf(actor: NamedActor | undefined): Model | undefined {
    const model = actor && attempt(() => modelOfActor(this.form.workspace.lastRead!, actor));
    return model instanceof InputError ? undefined : model;
  }

  change(changes: Actor): void {
    this.form.edit("Edit actor", (shot) => changedActor(this.form.workspace.lastRead!, shot, this.index, changes));
  }
}

export function sceneForm(form: ShotForm): Control[] {
  const { workspace } = form, { selection } = workspace, selected = new ActorForm(form);
  const chip = ({ name }: NamedActor, index: number) =>
    button({
      label: name,
      pressed: () => selection.actor === index,
      click() {
        selection.select(index);
        workspace.notify();
      },
    });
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
    when(
      () => form.shot.cast,
      dynamic(() => selected.all.map(({ name }) => name), () => [group("blockshot-actors", ...selected.all.map(chip))]),
    ),
    segmented({
      label: "Gizmo",
      hint: "Click in the picture to select. Hold Shift to drag without snapping.",
      options: TOOLS,
      get: () => selection.tool,
      set(tool) {
        selection.tool = tool;
        workspace.notify();
      },
    }),
    when(() => selected.exists && selection.tool === "pose", stack(...boneControls(selected))),
    when(() => selected.exists && form.shot.cast, stack(...placeControls(selected), ...actorControls(selected))),
    when(() => form.shot.cast, form.number("Floor height", "floor", "Under the model")),
  ];
}

function vectorInput(label: string, path: string, { get, set }: Binding<Vec3>): Control {
  const boxes = ["X", "Y", "Z"].map((name, axis) =>
    numberBox({
      label: `${label} ${name}`,
      ...typedRange(`${path}.0`),
      get: () => get()[axis],
      set: (value = 0) => set(get().with(axis, value) as Vec3),
    })
  );
  return group("blockshot-field", fixed(el("span", {}, label)), ...boxes);
}

function boneControls(selected: ActorForm): Control[] {
  const { form } = selected, { workspace } = form, { selection } = workspace;
  const bones = () => selected.modelOf(selected.actor) ? bonesOf(selected.modelOf(selected.actor)!) : [];
  const bone = () => bones().find(({ id }) => id === selection.boneId);
  const turned = () => boneChange(figureOf(form.shot, selected.actor), bone()!).rotation;
  const turn = (rotation?: Vec3) =>
    form.edit("Turn bone", (shot) => turnedBone(workspace.lastRead!, shot, selected.index, bone()!, rotation));
  return [
    referenceSelect({
      label: "Bone",
      others: () => [["none", "Click one in the picture"]],
      items: bones,
      get: () => bone() ? [bone()!] : "none",
      set(choice) {
        selection.select(selected.index, choice === "none" ? undefined : choice.id);
        workspace.notify();
      },
    }),
    when(
      bone,
      stack(
        vectorInput("Bone turn", "bones.any.rotation", { get: () => turned() ?? [0, 0, 0], set: turn }),
        row(
          button({ label: "Reset bone", enabled: () => turned() !== undefined, click: () => turn() }),
          button({ label: "Frame bone", click: () => frame(selected, bone()) }),
        ),
      ),
    ),
  ];
}

function frame({ form, actor }: ActorForm, bone?: Named): void {
  const scope = form.shot.cast ? `${actor.name}/` : "";
  form.services.viewport.steering.frameToFit([bone ? { id: bone.id, name: scope + bone.name } : actor.name]);
}

function placeControls(selected: ActorForm): Control[] {
  const { viewport } = selected.form.services;
  const held = () => viewport.shot && heldActor(viewport.shot, selected.index);
  const placed = (field: "position" | "rotation") => selected.actor[field] ?? held()?.[field] ?? [0, 0, 0];
  const place = (changes: Actor) =>
    selected.change({ position: placed("position"), rotation: placed("rotation"), ...changes });
  const holders = () => selected.all.filter((_, index) => !hangsFrom(selected.all, index, selected.index));
  const holder = () => {
    const { attach } = selected.actor;
    return attach &&
      selected.all.find(({ name, model }) => attach.to === undefined ? model === undefined : name === attach.to);
  };
  const gripsOf = (actor?: NamedActor): Named[] =>
    selected.modelOf(actor)?.parts.filter(({ kind }) => kind !== "element") ?? [];
  const attach = (
    to?: NamedActor,
    bone = gripsOf(to).find(({ name }) => /right.?(hand|item)/i.test(name)) ?? gripsOf(to)[0],
  ) =>
    selected.change({
      attach: to && { to: to.name, bone: referenceTo(bone) },
      position: undefined,
      rotation: undefined,
    });
  return [
    vectorInput("Position", "cast.0.position", {
      get: () => placed("position"),
      set: (position) => place({ position }),
    }),
    vectorInput("Rotation", "cast.0.rotation", {
      get: () => placed("rotation"),
      set: (rotation) => place({ rotation }),
    }),
    numberInput({
      label: "Scale",
      ...typedRange("cast.0.position.0"),
      min: 0.001,
      placeholder: "1",
      get: () => [selected.actor.scale].flat()[0],
      set: (scale) => selected.change({ scale }),
    }),
    select({
      label: "Held by",
      options: () => [
        ["", "Nobody"],
        ...holders().filter((it) => gripsOf(it).length > 0).map(({ name }) => [name, name] as const),
      ],
      get: () => holder()?.name ?? "",
      set: (name) => attach(selected.all.find((it) => it.name === name)),
    }),
    when(
      holder,
      referenceSelect({
        label: "Held at",
        others: () => [],
        items: () => gripsOf(holder()),
        pick: (bone) => pickPart("bone", bone, selected.modelOf(holder())?.parts ?? []),
        get: () => [selected.actor.attach!.bone],
        set: (bone: Named) => attach(holder(), bone),
      }),
    ),
    row(
      button({
        label: "Put on the floor",
        enabled: () => !selected.actor.attach && held() !== undefined,
        click: () =>
          place({ position: placed("position").with(1, standingHeight(viewport.shot!, selected.index)) as Vec3 }),
      }),
      button({ label: "Frame actor", click: () => frame(selected) }),
    ),
  ];
}

/** The project's own model has its pose and its texture under Parts and Pose. */
function actorControls(selected: ActorForm): Control[] {
  const { form } = selected, { workspace } = form, model = () => selected.modelOf(selected.actor);
  const playing = () => shotPose(selected.actor)?.animations ?? [];
  const tool = (label: string, icon: string, click: () => void, enabled?: () => boolean) =>
    button({ label, icon, kind: "tool", click, enabled });
  return [when(
    () => selected.actor.model !== undefined,
    stack(
      text(() => workspace.castModels.faults.get(selected.actor.model!), "blockshot-warning"),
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
          form.edit("Remove actor", (shot) => withoutActor(workspace.lastRead!, shot, selected.index));
          workspace.selection.select();
        }),
      ),
    ),
  )];
}
