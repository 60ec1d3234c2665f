/** The sky, the ground and the background. */
import type { Look } from "../../core/look/mod.ts";
import { button, checkbox, type Control, row, select, slider, stack, when } from "../ui/controls.ts";
import { amount, type Binding, degrees, field, orElse, part, presence, swatch } from "./binding.ts";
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

export function skyControls(sky: Binding<Look["sky"]>): Control[] {
  const image = part(sky, "image");
  const horizon = orElse(part(sky, "horizon"), () => sky.get().zenith);
  return [
    amount("Strength", part(sky, "strength"), 4),
    when(
      () => !image.get(),
      stack(
        swatch("Above", part(sky, "zenith")),
        swatch("Horizon", horizon),
        swatch("Below", orElse(part(sky, "nadir"), horizon.get)),
      ),
    ),
    when(image.get, degrees("Rotation", part(sky, "rotationDeg"), -180, 180, "In degrees")),
    row(
      button({
        label: "Load HDR image",
        icon: "panorama",
        hint: "An equirectangular .hdr panorama. It is saved inside the shot.",
        click: () => pickSkyImage((url) => sky.set({ ...sky.get(), image: url, strength: 1 })),
      }),
      when(
        image.get,
        button({ label: "Remove the image", icon: "delete", kind: "tool", click: () => image.set(undefined) }),
      ),
    ),
  ];
}

export function groundControls(ground: Binding<Look["ground"]>): Control[] {
  const is = (...types: Look["ground"]["type"][]) => () => types.includes(ground.get().type);
  const fade = part(ground, "fadeRadii");
  const reach = field("Reach", orElse(fade, () => USUAL_FADE_RADII), "In the model's radii");
  return [
    select({ ...field("Ground", part(ground, "type")), options: GROUNDS }),
    when(is("solid", "glossy"), swatch("Colour", part(ground, "color"))),
    when(is("glossy"), amount("Roughness", part(ground, "roughness"), 1)),
    when(is("shadow"), amount("Darkness", part(ground, "shadow"), 1)),
    when(is("shadow"), select({ ...field("Cast by", part(ground, "shadowsFrom")), options: SHADOW_SOURCES })),
    when(
      is("shadow", "solid", "glossy"),
      stack(
        checkbox(field("Fade out", presence(fade, USUAL_FADE_RADII), "The ground melts into the background")),
        when(fade.get, slider({ ...reach, min: 0.5, max: 20, step: 0.1 })),
      ),
    ),
  ];
}

export function backgroundControls(background: Binding<Look["background"]>): Control[] {
  const color = part(background, "color");
  return [
    select({ ...field("Background", part(background, "type")), options: BACKGROUNDS }),
    when(() => background.get().type === "color", swatch("Colour", color)),
    when(
      () => background.get().type === "gradient",
      stack(swatch("Top", color), swatch("Bottom", part(background, "bottom"))),
    ),
    when(
      () => background.get().type === "radial",
      stack(swatch("Centre", color), swatch("Edge", part(background, "edge"))),
    ),
  ];
}
