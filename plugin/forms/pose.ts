/** How the model stands: its pose, its texture, its front and its display slot. */
import { pickAnimation, pickTexture } from "../../core/input/mod.ts";
import { type Draft, poseFields, type Shot, shotPose, slotOf } from "../../core/shot/mod.ts";
import { named } from "../live/selection.ts";
import { button, type Control, dynamic, select, slider, stack, text, when } from "../ui/controls.ts";
import { referenceSelect } from "./references.ts";
import type { ShotForm } from "./shot_form.ts";

type Followed = Draft["follows"][number];

const FOLLOW = ["follow", "As in the editor"] as const;
const FRONTS = [["", "As its format has it"], ["north", "North"], ["east", "East"], ["south", "South"], [
  "west",
  "West",
]] as const;
const SLOTS = {
  "": "None",
  gui: "Inventory",
  thirdperson_righthand: "Right hand",
  thirdperson_lefthand: "Left hand",
  firstperson_righthand: "First person, right",
  firstperson_lefthand: "First person, left",
  head: "Head",
  ground: "Ground",
  fixed: "Frame",
  embedded: "Flower pot",
  on_shelf: "Shelf",
} satisfies Partial<Record<NonNullable<Shot["display"]> | "", string>>;

/** `follow` leaves the field to the editor. */
function setFollowed<Key extends Followed>({ workspace }: ShotForm, field: Key, value: Shot[Key] | "follow"): void {
  workspace.change(`Choose shot ${field}`, ({ shot, follows, ...draft }) => ({
    ...draft,
    shot: { ...shot, [field]: value === "follow" ? undefined : value },
    follows: [...follows.filter((other) => other !== field), ...value === "follow" ? [field] : []],
  }));
}

export function poseForm(form: ShotForm): Control[] {
  const { workspace } = form, follows = (field: Followed) => workspace.draft.follows.includes(field);
  const pose = () => shotPose(workspace.intent()), playing = () => pose()?.animations ?? [];
  const isHeld = () => !form.shot.output?.animate;
  const display = form.field<Shot["display"]>("display");
  const slot = () => display.get() ? slotOf(display.get()!) : "";
  return [
    when(
      () => isHeld() && (Animator.animations.length || pose()),
      referenceSelect({
        label: "Pose",
        others: () => [FOLLOW, ["rest", "Rest pose"]],
        items: () => Animator.animations.map(named),
        pick: pickAnimation,
        get: () => follows("pose") ? "follow" : playing().length ? playing() : "rest",
        set: (choice) =>
          setFollowed(
            form,
            "pose",
            typeof choice === "object" ? { animation: choice } : choice === "rest" ? undefined : choice,
          ),
      }),
    ),
    when(
      () => form.services.viewport.shot?.scene.held,
      stack(
        text(() => "The look has the model on show, in a livelier pose than its rest pose."),
        button({ label: "Keep the rest pose", click: () => form.field("look.set.stance").set("auto") }),
      ),
    ),
    when(
      () => isHeld() && secondsOf(form),
      dynamic(() => secondsOf(form), () => [
        slider({
          label: "Time",
          hint: "In seconds",
          min: 0,
          max: secondsOf(form),
          step: 0.01,
          get: () => pose()?.time ?? 0,
          set: (time) => setFollowed(form, "pose", { ...poseFields(workspace.intent()), time }),
        }),
      ]),
    ),
    when(
      () => Texture.all.length > 1 || form.shot.texture,
      referenceSelect({
        label: "Texture",
        hint: "Wears another of the project's textures",
        others: () => [FOLLOW, ["usual", "The model's default"]],
        items: () => Texture.all.map(named),
        pick: pickTexture,
        get: () => follows("texture") ? "follow" : form.shot.texture === undefined ? "usual" : [form.shot.texture],
        set: (choice) => setFollowed(form, "texture", choice === "usual" ? undefined : choice),
      }),
    ),
    when(
      () => workspace.lastRead?.display || display.get(),
      select({
        label: "Display slot",
        hint: "Places the model as the game does there",
        options: Object.entries(SLOTS),
        get: slot,
        set: (slot) => display.set(slot as Shot["display"] || undefined),
      }),
    ),
    frontSelect(form),
  ];
}

/** How long the pose's animations and the model's flipbooks take. 0 where time changes nothing. */
function secondsOf({ workspace }: ShotForm): number {
  const { animations = [], textures = [] } = workspace.lastRead ?? {},
    playing = shotPose(workspace.intent())?.animations ?? [];
  const lengths = playing.map((it) =>
    animations.find(({ id, name }) => typeof it === "object" ? id === it.id : name === it)?.length || 1
  );
  const cycles = textures.map(({ flipbook }) => flipbook ? flipbook.order.length / flipbook.stepsPerSecond : 0);
  return Math.max(0, ...lengths.length ? lengths : cycles);
}

export const frontSelect = (form: ShotForm): Control =>
  form.select("Model faces", "front", FRONTS, "The named views and a sheet's directions go by this");

/** For the docked panel, while a shot holds another pose or texture than the editor shows. */
export function followButton({ workspace }: ShotForm): Control {
  const held = () =>
    (["pose", "texture"] as const).filter((field) =>
      !workspace.draft.follows.includes(field) && workspace.onShow()[field]
    );
  return when(
    () => held().length && !workspace.draft.shot.output?.animate,
    button({
      label: "Follow the editor",
      icon: "link",
      hint: "The shot has a pose or a texture of its own. This takes the editor's.",
      click: () =>
        workspace.change("Follow the editor", (draft) => ({ ...draft, follows: [...draft.follows, ...held()] })),
    }),
  );
}
