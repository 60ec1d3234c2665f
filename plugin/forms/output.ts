/** What a render makes, and how well. All of it but the device is part of the shot. */
import {
  type Draft,
  formatOf,
  FORMATS,
  formatsFor,
  isClip,
  type Output,
  overrideShot,
  type PresetName,
  PRESETS,
  type Shot,
  shotPose,
  shotSize,
  SPRITE_DIRECTIONS,
  viewFields,
} from "../../core/shot/mod.ts";
import { QUALITIES } from "../../core/tracer/mod.ts";
import { named } from "../live/selection.ts";
import {
  colorInput,
  type Control,
  fixed,
  group,
  numberBox,
  numberInput,
  section,
  segmented,
  select,
  text,
  when,
} from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { capitalised } from "../ui/messages.ts";
import { frontSelect } from "./pose.ts";
import { referenceSelect } from "./references.ts";
import { type ShotForm, typedRange } from "./shot_form.ts";

const KINDS = {
  still: { label: "Picture", output: {} },
  turntable: { label: "Turntable", output: { turntable: true } },
  animation: { label: "Animation", output: { animate: true } },
  both: { label: "Animated turntable", output: { turntable: true, animate: true } },
  sprites: { label: "Sprite sheet", output: { sheet: "sprites" } },
  animatedSprites: { label: "Animated sprite sheet", output: { sheet: "sprites", animate: true } },
  views: { label: "Four views", output: { sheet: "views" } },
  inventory: { label: "Inventory icon", output: {} },
} satisfies Record<string, { label: string; output: Output }>;
type Kind = keyof typeof KINDS;

const NO_KIND: Output = { turntable: undefined, animate: undefined, sheet: undefined, inventory: undefined };

const SIZES: Record<string, string> = {
  "64x64": "Sprite",
  "256x256": "Icon",
  "512x512": "Small square",
  "1024x1024": "Square",
  "2048x2048": "Large square",
  "1280x720": "HD",
  "1920x1080": "Full HD",
  "3840x2160": "4K",
  "1080x1350": "Portrait",
};

/** An atlas names its sprites by the compass, so they start from one of its eight points. */
const SPRITE_STEP_DEG = 45;

const MEGABYTE = 1e6;

const hasPosedActor = ({ cast = [] }: Shot) => cast.some(({ pose }) => pose);
const animations = () => Animator.animations.map(named);
const hasFlipbook = () => Texture.all.some(({ frameCount = 1 }) => frameCount > 1);

export function outputForm(form: ShotForm): Control[] {
  const output = () => form.shot.output ?? {};
  const format = () => formatOf(form.shot);
  const hasFrames = () => isClip(output()) || output().animate;
  const quality = form.field<string>("quality");
  return [
    ...kindControls(form),
    when(hasFrames, form.number("Frames", "output.frames", "Automatic")),
    when(hasFrames, form.number("Frame rate", "output.fps", "Automatic")),
    ...sizeControls(form),
    segmented({
      label: "Quality",
      options: QUALITIES.map((quality) => [quality, capitalised(quality)]),
      get: () => form.shot.samples ? "" : quality.get(),
      set: (quality) => form.edit("Edit shot", (shot) => overrideShot(shot, { quality } as Shot)),
    }),
    ...backgroundControls(form),
    select({
      label: "Format",
      options: () => formatsFor(form.shot).map((name) => [name, FORMATS[name].label]),
      get: format,
      set: form.field("output.format").set,
    }),
    when(() => format() === "gif", form.checkbox("Dither", "output.dither", "Smoother gradients in a larger file")),
    when(() => format() !== "frames", sizeLimit(form)),
    section("Pixel art", () => [
      form.checkbox("Trim", "output.trim", "Crops the picture to the model"),
      when(() => output().trim, form.number("Padding", "output.padding")),
      form.number("Upscale", "output.upscale"),
      form.checkbox("Smooth edges", "antialias", "Without anti-aliasing, every pixel is one texel's colour"),
    ]),
    section("Advanced", () => [
      form.checkbox("Denoise", "denoise"),
      form.number("Samples", "samples", "By quality"),
      form.number("Time limit (s)", "timeLimit", "None"),
      form.number("Seed", "seed"),
      segmented(form.services.device),
    ]),
  ];
}

function sizeLimit(form: ShotForm): Control {
  const { get, set } = form.field<number | undefined>("output.maxSize"), { min, max } = typedRange("output.maxSize");
  return numberInput({
    label: "Limit (MB)",
    hint: "Gives up as little as makes the file fit, and says what",
    placeholder: "None",
    min: min / MEGABYTE,
    max: max / MEGABYTE,
    step: min / MEGABYTE,
    get: () => get() && get()! / MEGABYTE,
    set: (megabytes) => set(megabytes && Math.round(megabytes * MEGABYTE)),
  });
}

function kindOf({ output = {}, display }: Shot): Kind {
  const fits = (kind: Output) =>
    (["turntable", "animate", "sheet"] as const).every((key) => kind[key] === (output[key] || undefined));
  const kind = (Object.keys(KINDS) as Kind[]).find((kind) => fits(KINDS[kind].output)) ?? "still";
  return kind === "still" && (display === "gui" || output.inventory) ? "inventory" : kind;
}

/** `shown` is the draft's shot as it is on show. */
function withKind(draft: Draft, kind: Kind, shown: Shot): Draft {
  const output: Output = KINDS[kind].output, { yawDeg } = viewFields(draft.shot);
  const shot = { ...draft.shot, output: { ...draft.shot.output, ...NO_KIND, ...output } };
  if (kind === "inventory") {
    return { ...draft, shot: overrideShot(shot, PRESETS.icon.shot), plays: undefined, anchor: undefined };
  }
  if (shot.display === "gui") delete shot.display;
  if (output.sheet === "sprites" && yawDeg !== undefined) {
    shot.view = { ...viewFields(shot), yawDeg: Math.round(yawDeg / SPRITE_STEP_DEG) * SPRITE_STEP_DEG };
  }
  const playing = shotPose(shown)?.animations ?? [];
  return {
    ...draft,
    shot,
    plays: output.animate ? playing.length || hasPosedActor(shot) ? playing : animations().slice(0, 1) : undefined,
  };
}

function kindControls(form: ShotForm): Control[] {
  const { workspace } = form, kinds = Object.entries(KINDS) as [Kind, { label: string; output: Output }][];
  const directions = form.field<number>("output.directions");
  const isSprites = () => form.shot.output?.sheet === "sprites";
  const canPlay = () =>
    animations().length > 0 || hasFlipbook() || hasPosedActor(form.shot) || form.shot.output?.animate;
  return [
    select({
      label: "Make",
      options: () => kinds.flatMap(([kind, { label, output }]) => output.animate && !canPlay() ? [] : [[kind, label]]),
      get: () => kindOf(form.shot),
      set: (kind) => workspace.change("Choose shot output", (draft) => withKind(draft, kind, workspace.intent())),
    }),
    when(
      () => form.shot.output?.animate,
      referenceSelect({
        label: "Animation",
        others: () =>
          hasPosedActor(form.shot)
            ? [["flipbooks", "Only the other actors"]]
            : hasFlipbook()
            ? [["flipbooks", "Animated textures only"]]
            : [],
        items: animations,
        get() {
          const playing = shotPose(workspace.intent())?.animations ?? [];
          return playing.length ? playing : "flipbooks";
        },
        set: (choice) =>
          workspace.change(
            "Choose shot animation",
            (draft) => ({ ...draft, plays: choice === "flipbooks" ? [] : [choice] }),
          ),
      }),
    ),
    when(
      isSprites,
      segmented({
        label: "Directions",
        options: SPRITE_DIRECTIONS.map((count) => [String(count), String(count)]),
        get: () => String(directions.get()),
        set: (count) => directions.set(Number(count)),
      }),
    ),
    when(() => form.shot.output?.sheet, frontSelect(form)),
  ];
}

function sizeControls(form: ShotForm): Control[] {
  const size = () => Object.values(shotSize(form.shot)), setSize = form.field<number[]>("size").set;
  const side = (label: string, axis: number) =>
    numberBox({
      label,
      ...typedRange(`size.${axis}`),
      get: () => size()[axis],
      set: (pixels) => pixels && setSize(size().with(axis, pixels)),
    });
  const isListed = () => size().join("x") in SIZES;
  const caption = el("span");
  return [
    select({
      label: "Size",
      hint: "A preset also sets the look, and some the view or the format",
      options: () => [
        ...isListed() ? [] : [["", "Custom"] as const],
        ...Object.entries(SIZES),
        ...Object.entries(PRESETS).map(([name, { label }]) => [name, `Preset: ${label}`] as const),
      ],
      get: () => isListed() ? size().join("x") : "",
      set(choice) {
        if (choice in SIZES) return setSize(choice.split("x").map(Number));
        form.edit("Choose shot preset", (shot) => withPreset(shot, PRESETS[choice as PresetName].shot));
      },
    }),
    group(
      "blockshot-field",
      {
        element: caption,
        refresh: () => caption.textContent = form.shot.output?.sheet === "sprites" ? "Each sprite" : "",
      },
      side("Width", 0),
      fixed(el("b", {}, "×")),
      side("Height", 1),
    ),
  ];
}

/** What is made stays as it is, and so does a format that the user has chosen. */
function withPreset(shot: Shot, preset: Shot): Shot {
  const base = shot.display === "gui" ? { ...shot, display: undefined } : shot;
  return overrideShot(overrideShot(base, preset), {
    output: formatOf(shot) === shot.output?.format ? shot.output : {},
  });
}

function backgroundControls(form: ShotForm): Control[] {
  const background = form.field<string | undefined>("background");
  const isColor = () => String(background.get()).startsWith("#");
  const choice = () =>
    isColor() ? "color" : background.get() === "transparent" ? "transparent" : background.get() ? "own" : "look";
  const options = [["look", "As in the look"], ["transparent", "Transparent"], ["color", "Colour"]] as const;
  const isWhitened = () => choice() === "transparent" && FORMATS[formatOf(form.shot)].alpha === "none";
  return [
    select<string>({
      label: "Background",
      options: () => choice() === "own" ? [["own", "The shot's own"], ...options] : options,
      get: choice,
      set: (choice) => background.set({ transparent: choice, color: "#ffffff" }[choice]),
    }),
    when(isColor, colorInput({ label: "Colour", get: () => background.get()!, set: background.set })),
    text(() => isWhitened() ? "This format has no transparency, so the background is white." : ""),
  ];
}
