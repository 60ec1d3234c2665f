/** How all surfaces take the light. */
import type { Color } from "../../../core/look/mod.ts";
import { presence } from "../../ui/binding.ts";
import { checkbox, type Control, stack, when } from "../../ui/controls.ts";
import type { ShotForm } from "../shot_form.ts";

const GLOWS = [["all", "Everything that can"], ["editor", "As in the editor"], ["none", "Nothing"]] as const;
const CLAY = "#d8cfc4";

export function surfaceControls(form: ShotForm): Control[] {
  const paint = form.field<Color | undefined>("look.surfaces.paint");
  return [
    form.select("Glow", "look.surfaces.glow", GLOWS, "The editor shows no glow textures and no light emission"),
    when(
      () => form.look.surfaces.glow !== "none",
      form.slider("Glow light", "look.surfaces.glowLight", "How strongly glow lights its surroundings"),
    ),
    form.checkbox(
      "Materials",
      "look.surfaces.pbr",
      "Metal, roughness and normal maps. Without them everything is matt.",
    ),
    form.checkbox("Glass", "look.surfaces.glass", "Translucent pixels reflect, and tint what is behind them"),
    when(
      () => form.look.surfaces.glass,
      stack(
        form.slider("Clarity", "look.surfaces.clarity", "Takes the milkiness out of white glass, and streaks it"),
        form.slider("Refraction", "look.surfaces.refraction", "How much thick glass bends light"),
      ),
    ),
    form.slider("Shine through", "look.surfaces.translucency", "Light passes through leaves and flat wings"),
    form.slider("Rim", "look.surfaces.rim", "A line of light along the silhouette"),
    form.slider("Glints", "look.surfaces.glints", "Streaks of light on metal, and firm edges on glass"),
    form.slider("Varnish", "look.surfaces.gloss"),
    form.slider("Round edges", "look.surfaces.bevel", "Edges of cubes catch the light. In model units."),
    checkbox({
      label: "One colour",
      hint: "Paints over every texture, keeping the cut-outs",
      ...presence(paint, CLAY),
    }),
    when(paint.get, form.swatch("Paint", "look.surfaces.paint")),
  ];
}

/** The controls of a look that has no lights or shadows. */
export function faceShadingControls(form: ShotForm): Control[] {
  return [
    form.slider("Top", "look.faceShading.top"),
    form.slider("North, south", "look.faceShading.northSouth"),
    form.slider("East, west", "look.faceShading.eastWest"),
    form.slider("Bottom", "look.faceShading.bottom"),
  ];
}
