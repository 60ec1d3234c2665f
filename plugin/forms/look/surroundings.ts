/** The sky, the ground and the background. */
import type { Color, Look } from "../../../core/look/mod.ts";
import { orElse, presence, swatch } from "../../ui/binding.ts";
import { button, checkbox, type Control, row, stack, text, when } from "../../ui/controls.ts";
import type { ShotForm } from "../shot_form.ts";
import { pickSkyImage } from "./files.ts";

const GROUNDS = [["none", "None"], ["shadow", "Shadow only"], ["solid", "Solid"], ["glossy", "Glossy"]] as const;
const BACKGROUNDS = [
  ["transparent", "Transparent"],
  ["color", "Colour"],
  ["gradient", "Gradient"],
  ["radial", "Radial gradient"],
  ["sky", "Sky"],
] as const;
const SHADOW_SOURCES = [["all", "Every light"], ["key", "The key light"]] as const;
const USUAL_FADE_RADII = 4;

export function skyControls(form: ShotForm): Control[] {
  const image = form.field<string | undefined>("look.sky.image");
  const horizon = orElse<Color>(form.field("look.sky.horizon"), () => form.look.sky.zenith);
  return [
    form.slider("Strength", "look.sky.strength"),
    when(
      () => !image.get(),
      stack(
        form.swatch("Above", "look.sky.zenith"),
        swatch("Horizon", horizon),
        swatch("Below", orElse(form.field("look.sky.nadir"), horizon.get)),
      ),
    ),
    when(image.get, form.slider("Rotation", "look.sky.rotationDeg", "In degrees")),
    row(
      button({
        label: "Load HDR image",
        icon: "panorama",
        hint: "An equirectangular .hdr panorama. It is saved inside the project.",
        click: () => pickSkyImage((image) => form.field("look.sky").set({ image, strength: 1 })),
      }),
      when(
        image.get,
        button({ label: "Remove the image", icon: "delete", kind: "tool", click: () => image.set(undefined) }),
      ),
    ),
  ];
}

export function groundControls(form: ShotForm): Control[] {
  const is = (...types: Look["ground"]["type"][]) => () => types.includes(form.look.ground.type);
  const fade = form.field<number | undefined>("look.ground.fadeRadii");
  return [
    form.select("Ground", "look.ground.type", GROUNDS),
    when(is("solid", "glossy"), form.swatch("Colour", "look.ground.color")),
    when(is("glossy"), form.slider("Roughness", "look.ground.roughness")),
    when(is("shadow"), form.slider("Darkness", "look.ground.shadow")),
    when(is("shadow"), form.select("Cast by", "look.ground.shadowsFrom", SHADOW_SOURCES)),
    when(
      is("shadow", "solid", "glossy"),
      stack(
        checkbox({
          label: "Fade out",
          hint: "The ground melts into the background",
          ...presence(fade, USUAL_FADE_RADII),
        }),
        when(fade.get, form.slider("Reach", "look.ground.fadeRadii", "In the model's radii")),
      ),
    ),
  ];
}

export function backgroundControls(form: ShotForm): Control[] {
  const is = (type: Look["background"]["type"]) => () => form.look.background.type === type;
  const color = (label: string, key: string) => form.swatch(label, `look.background.${key}`);
  return [
    text(() => form.shot.background ? "Output has its own background, until this one is changed." : ""),
    form.select("Background", "look.background.type", BACKGROUNDS),
    when(is("color"), color("Colour", "color")),
    when(is("gradient"), stack(color("Top", "color"), color("Bottom", "bottom"))),
    when(is("radial"), stack(color("Centre", "color"), color("Edge", "edge"))),
  ];
}
