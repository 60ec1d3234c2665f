/** What Render Shot makes, and how well. All of it but the device is part of the shot. */
import { LIMITS, nameOf } from "../../core/input/mod.ts";
import {
  DEFAULT_SIZE,
  FORMATS,
  formatsFor,
  isClip,
  type Output,
  overrideShot,
  type PresetName,
  PRESETS,
  shotField,
  shotPose,
  SPRITE_DIRECTIONS,
} from "../../core/shot/mod.ts";
import { QUALITIES } from "../../core/tracer/mod.ts";
import type { Services } from "../services.ts";
import type { Studio } from "../studio.ts";
import {
  checkbox,
  colorInput,
  type Control,
  fixed,
  group,
  numberBox,
  numberInput,
  section,
  segmented,
  select,
  when,
} from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { capitalised } from "../ui/messages.ts";

const KINDS = {
  still: { label: "Picture", output: {} },
  turntable: { label: "Turntable", output: { turntable: true } },
  animation: { label: "Animation", output: { animate: true } },
  both: { label: "Animated turntable", output: { turntable: true, animate: true } },
  sprites: { label: "Sprite sheet", output: { sheet: "sprites" } },
  animatedSprites: { label: "Animated sprite sheet", output: { sheet: "sprites", animate: true } },
  views: { label: "Four views", output: { sheet: "views" } },
  inventory: { label: "Inventory icon", output: { inventory: true } },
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

const outputOf = (studio: Studio) => studio.draft().shot.output ?? {};

function changeOutput(studio: Studio, fields: Output): void {
  studio.change({ output: { ...outputOf(studio), ...fields } });
}

/** Makes inputs for the fields of what `read` gives. */
function wholeNumbers<Key extends string>(
  read: () => Partial<Record<Key, number>>,
  change: (fields: Record<string, number | undefined>) => void,
) {
  return (label: string, key: Key, min: number, max: number, placeholder: string) =>
    numberInput({
      label,
      min,
      max,
      step: 1,
      placeholder,
      get: () => read()[key],
      set: (value) => change({ [key]: value }),
    });
}

export function outputControls({ studio, device }: Services): Control[] {
  const shot = () => studio.draft().shot;
  const output = () => outputOf(studio);
  const format = () => formatsFor(shot()).find((name) => name === output().format) ?? formatsFor(shot())[0];
  const outputFlag = (label: string, field: "trim" | "dither", hint: string) =>
    checkbox({
      label,
      hint,
      get: () => output()[field] ?? field === "dither",
      set: (isOn) => changeOutput(studio, { [field]: isOn }),
    });
  const outputNumber = wholeNumbers<"frames" | "fps" | "padding" | "upscale">(
    output,
    (fields) => changeOutput(studio, fields),
  );
  const hasFrames = () => isClip(output()) || output().animate;

  return [
    ...kindControls(studio),
    when(hasFrames, outputNumber("Frames", "frames", 1, LIMITS.frames, "Automatic")),
    when(hasFrames, outputNumber("Frame rate", "fps", 1, 240, "Automatic")),
    ...sizeControls(studio),
    segmented({
      label: "Quality",
      options: QUALITIES.map((quality) => [quality, capitalised(quality)]),
      get: () => shot().samples ? "" : shot().quality ?? "standard",
      set: (quality) => quality && studio.change({ quality, samples: undefined }),
    }),
    ...backgroundControls(studio),
    select({
      label: "Format",
      options: () => formatsFor(shot()).map((name) => [name, FORMATS[name].label]),
      get: format,
      set: (format) => changeOutput(studio, { format }),
    }),
    when(() => format() === "gif", outputFlag("Dither", "dither", "Smoother gradients in a larger file")),
    section("Pixel art", () => [
      outputFlag("Trim", "trim", "Crops the picture to the model"),
      when(() => output().trim, outputNumber("Padding", "padding", 0, 1024, "0")),
      outputNumber("Upscale", "upscale", 1, 64, "1"),
      checkbox({
        label: "Smooth edges",
        hint: "Without anti-aliasing, every pixel is one texel's colour",
        get: () => shot().antialias ?? true,
        set: (antialias) => studio.change({ antialias }),
      }),
    ]),
    section("Advanced", () => [...samplingControls(studio), segmented(device)]),
  ];
}

function kindControls(studio: Studio): Control[] {
  const kinds = Object.entries(KINDS) as [Kind, { label: string; output: Output }][];
  const fits = (output: Output) =>
    (Object.keys(NO_KIND) as (keyof Output)[]).every((key) => output[key] === (outputOf(studio)[key] || undefined));
  const animations = () => studio.model().animations.map(({ name }) => name);
  const playing = () => shotPose(studio.shot())?.animations.map(nameOf) ?? [];
  return [
    select({
      label: "Make",
      options: () =>
        kinds.flatMap(([kind, { label, output }]) => output.animate && !animations().length ? [] : [[kind, label]]),
      get: () => kinds.find(([, { output }]) => fits(output))?.[0] ?? "still",
      set(kind) {
        const output: Output = KINDS[kind].output;
        changeOutput(studio, { ...NO_KIND, ...output });
        if (output.animate && !playing().length) studio.change({ pose: { animation: animations()[0] } });
      },
    }),
    when(
      () => outputOf(studio).animate,
      select({
        label: "Animation",
        options: () => [...new Set([playing().join(" + "), ...animations()])].map((name) => [name, name]),
        get: () => playing().join(" + "),
        set: (animation) => studio.change({ pose: { animation } }),
      }),
    ),
    when(
      () => outputOf(studio).sheet === "sprites",
      segmented({
        label: "Directions",
        options: SPRITE_DIRECTIONS.map((count) => [String(count), String(count)]),
        get: () => String(outputOf(studio).directions ?? shotField("output.directions").default),
        set: (count) => changeOutput(studio, { directions: Number(count) as Output["directions"] }),
      }),
    ),
  ];
}

function sizeControls(studio: Studio): Control[] {
  const size = () => studio.draft().shot.size ?? DEFAULT_SIZE;
  const side = (label: string, axis: number) =>
    numberBox({
      label,
      min: 1,
      max: LIMITS.pictureSide,
      step: 1,
      get: () => size()[axis],
      set: (pixels) => pixels && studio.change({ size: size().with(axis, pixels) as [number, number] }),
    });
  const isListed = () => size().join("x") in SIZES;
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
        if (choice in SIZES) return studio.change({ size: choice.split("x").map(Number) as [number, number] });
        const draft = studio.draft();
        draft.shot = overrideShot({ ...draft.shot, output: undefined }, PRESETS[choice as PresetName].shot);
        studio.notify();
      },
    }),
    group("blockshot-field", fixed(el("span")), side("Width", 0), fixed(el("b", {}, "×")), side("Height", 1)),
  ];
}

function backgroundControls(studio: Studio): Control[] {
  const background = () => studio.draft().shot.background;
  const isColor = () => String(background()).startsWith("#");
  return [
    select({
      label: "Background",
      options: [["look", "As in the look"], ["transparent", "Transparent"], ["color", "Colour"]],
      get: () => isColor() ? "color" : background() === "transparent" ? "transparent" : "look",
      set: (choice) =>
        studio.change({ background: { look: undefined, transparent: choice, color: "#ffffff" }[choice] }),
    }),
    when(
      isColor,
      colorInput({
        label: "Colour",
        get: () => background() as string,
        set: (background) => studio.change({ background }),
      }),
    ),
  ];
}

function samplingControls(studio: Studio): Control[] {
  const shot = () => studio.draft().shot;
  const number = wholeNumbers<"samples" | "timeLimit" | "seed">(shot, (fields) => studio.change(fields));
  return [
    checkbox({ label: "Denoise", get: () => shot().denoise ?? true, set: (denoise) => studio.change({ denoise }) }),
    number("Samples", "samples", 1, LIMITS.samples, "By quality"),
    number("Time limit (s)", "timeLimit", 1, 86_400, "None"),
    number("Seed", "seed", 0, 2 ** 32 - 1, "1"),
  ];
}
