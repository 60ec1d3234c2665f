/** The sky, the ground, the background and the logo. */
import type { Color, Look } from "../../../core/look/mod.ts";
import { shotField } from "../../../core/shot/mod.ts";
import type { ImageSection } from "../../../core/place/mod.ts";
import { capitalised } from "../../ui/messages.ts";
import { orElse, presence, swatch } from "../../ui/binding.ts";
import { button, checkbox, type Control, row, stack, text, when } from "../../ui/controls.ts";
import type { ShotForm } from "../shot_form.ts";
import { pickImage } from "./files.ts";

const GROUNDS = [["none", "None"], ["shadow", "Shadow only"], ["solid", "Solid"], ["glossy", "Glossy"]] as const;
const BACKGROUNDS = [
  ["transparent", "Transparent"],
  ["color", "Colour"],
  ["gradient", "Gradient"],
  ["radial", "Radial gradient"],
  ["sky", "Sky"],
] as const;
const SHADOW_SOURCES = [["all", "Every light"], ["key", "The key light"]] as const;
const USUAL_TIME = 10;
const USUAL_FADE_RADII = 4;

/** `fields` come with an image, and `without` when it is removed. */
function imageButtons(form: ShotForm, section: ImageSection, label: string, fields = {}, without = {}): Control {
  const whole = form.field(`look.${section}`);
  return row(
    button({
      label,
      icon: "image",
      hint: "It is saved inside the project",
      click: () => pickImage(section, (image) => whole.set({ image, ...fields })),
    }),
    when(
      () => form.look[section].image,
      button({
        label: "Remove the image",
        icon: "delete",
        kind: "tool",
        click: () => whole.set({ image: null, ...without }),
      }),
    ),
  );
}

export function skyControls(form: ShotForm): Control[] {
  const hasImage = () => form.look.sky.image !== undefined,
    time = presence(form.field<number | undefined>("look.sky.time"), USUAL_TIME);
  const horizon = orElse<Color>(form.field("look.sky.horizon"), () => form.look.sky.zenith);
  return [
    form.slider("Strength", "look.sky.strength"),
    when(
      () => !hasImage(),
      checkbox({ label: "Time of day", hint: "A sun or a moon, which lights the scene", ...time }),
    ),
    when(
      () => !hasImage() && time.get(),
      stack(
        form.slider("Hour", "look.sky.time", "The sun rises at 6 and sets at 18"),
        form.slider("Sun's side", "look.sky.sunYawDeg", "In degrees: 0 is behind you, and 180 behind the model"),
        form.slider("Clouds", "look.sky.clouds"),
        form.slider("Aurora", "look.sky.aurora", "Northern lights, at night"),
      ),
    ),
    when(
      () => !hasImage() && !time.get(),
      stack(
        form.swatch("Above", "look.sky.zenith"),
        swatch("Horizon", horizon),
        swatch("Below", orElse(form.field("look.sky.nadir"), horizon.get)),
      ),
    ),
    when(hasImage, form.slider("Rotation", "look.sky.rotationDeg", "In degrees")),
    imageButtons(form, "sky", "Load panorama", { strength: 1 }),
  ];
}

export function groundControls(form: ShotForm): Control[] {
  const is = (...types: Look["ground"]["type"][]) => () => types.includes(form.look.ground.type);
  const fade = form.field<number | undefined>("look.ground.fadeRadii");
  return [
    form.select("Ground", "look.ground.type", GROUNDS),
    when(is("solid", "glossy"), form.swatch("Colour", "look.ground.color")),
    when(
      is("solid", "glossy"),
      stack(
        imageButtons(form, "ground", "Load tile"),
        when(() => form.look.ground.image, form.slider("Tile size", "look.ground.tileSize", "In model units")),
      ),
    ),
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
    when(() => !is("image")(), form.select("Background", "look.background.type", BACKGROUNDS)),
    when(is("color"), color("Colour", "color")),
    when(is("gradient"), stack(color("Top", "color"), color("Bottom", "bottom"))),
    when(is("radial"), stack(color("Centre", "color"), color("Edge", "edge"))),
    imageButtons(form, "background", "Load backdrop", { type: "image" }, { type: "transparent" }),
  ];
}

export function logoControls(form: ShotForm): Control[] {
  const places = shotField("look.logo.place").choices!.map(String).map((place) =>
    [place, capitalised(place.replace("-", " "))] as const
  );
  return [
    imageButtons(form, "logo", "Load logo"),
    when(
      () => form.look.logo.image,
      stack(
        form.select("Place", "look.logo.place", places),
        form.slider("Size", "look.logo.size", "As a share of the picture"),
      ),
    ),
  ];
}
