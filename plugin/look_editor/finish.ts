import type { Look } from "../../core/look/mod.ts";
import { type Control, select, slider, when } from "../ui/controls.ts";
import { amount, type Binding, field, part, swatch } from "./binding.ts";

const TONE_MAPS = [["none", "None"], ["neutral", "True colours"], ["soft", "Soft"], ["filmic", "Filmic"]] as const;

export function finishControls(finish: Binding<Look["finish"]>): Control[] {
  const outline = part(finish, "outlineWidth");
  return [
    slider({ ...field("Exposure", part(finish, "exposure"), "In stops"), min: -4, max: 4, step: 0.05 }),
    select({
      ...field("Tone map", part(finish, "toneMap"), "How bright light is brought into range"),
      options: TONE_MAPS,
    }),
    amount("Saturation", part(finish, "saturation"), 2),
    amount("Bloom", part(finish, "bloom"), 2, "A halo round what glows"),
    amount("Occlusion", part(finish, "ambientOcclusion"), 1, "Darkens creases and corners"),
    slider({ ...field("Outline", outline, "In pixels"), min: 0, max: 16, step: 0.5 }),
    when(outline.get, swatch("Line colour", part(finish, "outlineColor"))),
  ];
}
