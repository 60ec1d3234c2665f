/** The flags that each set one field of the shot. The shot's own schema judges their values. */
import { InvalidArgumentError, Option } from "commander";
import { changeAt, InputError, merged } from "../../core/input/mod.ts";
import type { MaterialOverride } from "../../core/look/mod.ts";
import { DEFAULT_SIZE, parseShot, type Shot, shotField } from "../../core/shot/mod.ts";
import {
  background,
  byteSize,
  color,
  number,
  numbers,
  refuse,
  region,
  size,
  type TextureAmount,
  textureAmount,
} from "./values.ts";

/** A flag without a parser is a switch, or takes one of its field's choices, or any text. */
type Flag = [usage: string, field: string, help: string, read?: (text: string) => unknown];

/** A kind of `--sheet` that is of a whole run, and so no field of a shot. */
export const CONTACT_SHEET = "contact";

const names = (text: string) => text.split(",");

const FLAGS: Record<string, Flag[]> = {
  "Picture:": [
    ["--size <WxH>", "size", `in pixels; one number for a square (${DEFAULT_SIZE[0]})`, size],
    ["--background <colour>", "background", "transparent, sky, a colour, or TOP,BOTTOM", background],
    ["--region <x,y,w,h>", "region", "only this crop of the picture", region],
    ["--trim", "output.trim", "crop to the content"],
    ["--padding <pixels>", "output.padding", "trim, and leave this much room", number],
    ["--upscale <factor>", "output.upscale", "make each pixel a block this wide", number],
    ["--max-size <size>", "output.maxSize", "give up as little as fits each file in this, such as 10MB", byteSize],
  ],
  "Model:": [
    ["--hide <names...>", "hide", "hide elements or groups; * and ? are wildcards", names],
    ["--show <names...>", "show", "show hidden elements or groups, or a hitbox", names],
    ["--floor <height>", "floor", "in model units", number],
    ["--front <side>", "front", "where the model faces"],
    ["--display <slot>", "display", "place it as the game does in this slot"],
    ["--texture <name|name=file>", "texture", "the variant to wear; or an image in place of that texture, and repeats"],
    ["--animation <name...>", "pose.animation", "play it as a clip; repeat the flag to stack several"],
    ["--at <seconds>", "pose.time", "hold the animation at this time", number],
  ],
  "View:": [
    [
      "--view <name>",
      "view.from",
      "default, front, back, left, right, top, bottom, a compass point, isometric, wiki, or a corner such as wiki-back-left-below",
    ],
    ["--yaw <degrees>", "view.yawDeg", "where the camera stands: 180 is in front", number],
    ["--heading <degrees>", "view.headingDeg", "the way it faces, clockwise from north", number],
    ["--pitch <degrees>", "view.pitchDeg", "how far it looks down", number],
    ["--roll <degrees>", "rollDeg", "turn the picture clockwise", number],
    ["--projection <kind>", "view.projection", ""],
    ["--fov <degrees>", "view.fovYDeg", "the vertical field of view", number],
    ["--fit", "view.fit", "fill the picture with the model"],
    ["--frame <names...>", "view.frame", "fill it with these parts or actors, such as hero/head", names],
    ["--margin <share>", "view.margin", "the room that a fit leaves on each side", number],
    ["--distance <factor>", "view.distance", "in perspective; at 1 the model's sphere fits", number],
    ["--ortho-height <factor>", "view.orthoHeight", "the same for an orthographic view", number],
    ["--target <x,y,z>", "view.target", "what to look at, in radii from the centre", numbers("X,Y,Z")],
    ["--pixels-per-unit <n>", "pixelsPerUnit", "orthographic, at exactly this scale", number],
    ["--shift <x,y>", "shift", "lens shift, in half pictures", numbers("X,Y")],
    ["--near <units>", "near", "cut away what is closer than this", number],
    ["--aperture <radii>", "depthOfField.aperture", "depth of field", number],
    ["--focus <units>", "depthOfField.focusDistance", "the distance that is sharp", number],
    ["--focus-point <x,y,z>", "depthOfField.focusPoint", "the point that is sharp", numbers("X,Y,Z")],
    ["--focus-on <name>", "depthOfField.focusPart", "the part or actor that is sharp"],
    ["--camera <name>", "camera", "look through a camera in the model"],
  ],
  "Look:": [
    ["--set <name>", "look.set.type", "scenery"],
    ["--set-seed <number>", "look.set.seed", "other hills and trees", number],
    ["--stance <kind>", "look.set.stance", "whether the model flies, or is put on show"],
    ["--time <hours>", "look.sky.time", "the time of day", number],
    [
      "--sun-yaw <degrees>",
      "look.sky.sunYawDeg",
      "where its sun stands: 0 is behind you, 180 behind the model",
      number,
    ],
    ["--clouds <share>", "look.sky.clouds", "how cloudy its sky is", number],
    ["--haze <amount>", "look.air.haze", "fade the distance", number],
    ["--fog <amount>", "look.air.fog", "mist, with shafts of light", number],
    ["--sky-rotation <degrees>", "look.sky.rotationDeg", "turn the sky", number],
    ["--sky-strength <factor>", "look.sky.strength", "brighten the sky", number],
    ["--ground <kind>", "look.ground.type", ""],
    ["--tile-size <units>", "look.ground.tileSize", "the width of a --ground-image", number],
    ["--logo-place <where>", "look.logo.place", ""],
    ["--logo-size <share>", "look.logo.size", "of the picture", number],
    ["--rim <amount>", "look.surfaces.rim", "a line of light along edges", number],
    ["--refraction <index>", "look.surfaces.refraction", "bend light in thick glass", number],
    ["--exposure <stops>", "look.finish.exposure", "brighter or darker", number],
    ["--tone-map <kind>", "look.finish.toneMap", ""],
    ["--bloom <amount>", "look.finish.bloom", "a halo round what glows", number],
    ["--outline <pixels>", "look.finish.outlineWidth", "draw a line round the model", number],
    ["--outline-color <colour>", "look.finish.outlineColor", "of that line", color],
    ["--ambient-occlusion <share>", "look.finish.ambientOcclusion", "darken corners", number],
  ],
  "Sampling:": [
    ["--quality <level>", "quality", "sample until this clean"],
    ["--samples <count>", "samples", "exactly this many for each pixel", number],
    ["--time-limit <seconds>", "timeLimit", "finish each picture after this long", number],
    ["--seed <number>", "seed", "the same seed gives the same picture", number],
    ["--denoise", "denoise", "denoise, even if the shot does not"],
    ["--no-denoise", "denoise", "keep the noise"],
    ["--antialias", "antialias", "smooth edges, even if the shot does not"],
    ["--no-antialias", "antialias", "hard pixel edges"],
  ],
  "Clips and sheets:": [
    ["--turntable", "output.turntable", "go round the model once"],
    ["--frames <count>", "output.frames", "of a clip, or of each sprite direction", number],
    ["--fps <rate>", "output.fps", "frames a second (24; sprites 12)", number],
    ["--dither", "output.dither", "smooth a GIF's gradients, even if the shot does not"],
    ["--no-dither", "output.dither", "a smaller GIF, with bands"],
    ["--sheet <kind>", "output.sheet", "contact is all the models, labelled"],
    ["--directions <count>", "output.directions", "of a sprite sheet", number],
  ],
};

export const MATERIAL_FLAGS: Record<keyof MaterialOverride, string> = {
  glow: "multiply a texture's glow, or make it glow",
  metal: "how metallic it is",
  roughness: "how rough it is",
};

/** `...` in the table marks a flag that may be repeated. Commander's own would swallow the file names after it. */
const plainUsage = (usage: string) => usage.replace("...", "");

/** Past this, a limit is only there to keep the arithmetic sound. */
const MAX_STATED_LIMIT = 1024;

/** A look's own default is seldom that of the look in use, so it is not stated. */
function withRange(help: string, field: string): string {
  const { min, max = Infinity, choices, default: usual } = shotField(field);
  const range = choices
    ? `: ${choices.join(", ")}`
    : max <= MAX_STATED_LIMIT && !field.endsWith("Deg")
    ? `, ${min} to ${max}`
    : "";
  return help + range + (usual === undefined || field.startsWith("look.") ? "" : ` (${usual})`);
}

function checked<Value>(field: string, value: Value): Value {
  try {
    parseShot(changeAt(field, value));
    return value;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = error.message.replace(/^shot\S*: /, "");
    throw new InvalidArgumentError(`${cause[0].toUpperCase()}${cause.slice(1)}.`);
  }
}

function optionOf([usage, field, help, read]: Flag): Option {
  const option = new Option(plainUsage(usage), help);
  if (!option.required) return option;
  const { choices } = shotField(field);
  if (choices && !read) {
    return option.choices([...choices.map(String), ...field === "output.sheet" ? [CONTACT_SHEET] : []]);
  }
  option.description = withRange(help, field);
  return option.argParser<unknown>((text, earlier = []) => {
    const value = read ? read(text) : text;
    return checked(field, usage.includes("...") ? [earlier, value].flat() : value);
  });
}

function materialOption([property, help]: [string, string]): Option {
  return new Option(`--${property} <[texture=]n>`, withRange(help, `materials.any.${property}`)).argParser(
    (text, earlier: TextureAmount[] = []) => {
      const change = textureAmount(text);
      if (change.texture === "") refuse("TEXTURE=NUMBER, or a number for every texture");
      checked(`materials.any.${property}`, change.amount);
      return [...earlier, change];
    },
  );
}

export function shotOptions(): Option[] {
  return [
    ...Object.entries(FLAGS).flatMap(([group, flags]) => flags.map((flag) => optionOf(flag).helpGroup(group))),
    ...Object.entries(MATERIAL_FLAGS).map((flag) => materialOption(flag).helpGroup("Look:")),
  ];
}

const FIELDS_BY_ATTRIBUTE = Object.values(FLAGS).flat()
  .map(([usage, field]) => [new Option(plainUsage(usage)).attributeName(), field]);

/** The fields that the given flags set. Its `look` holds only the changed fields. */
export function shotOfFlags(given: object): Shot {
  let shot: Shot = {};
  for (const [attribute, field] of FIELDS_BY_ATTRIBUTE) {
    const value = (given as Record<string, unknown>)[attribute];
    if (value !== undefined) shot = merged(shot, changeAt(field, value));
  }
  return shot;
}
