import { type Control, when } from "../../ui/controls.ts";
import type { ShotForm } from "../shot_form.ts";

const TONE_MAPS = [["none", "None"], ["neutral", "True colours"], ["soft", "Soft"], ["filmic", "Filmic"]] as const;

export function finishControls(form: ShotForm): Control[] {
  return [
    form.slider("Exposure", "look.finish.exposure", "In stops"),
    form.select("Tone map", "look.finish.toneMap", TONE_MAPS, "How bright light is brought into range"),
    form.slider("Saturation", "look.finish.saturation"),
    form.slider("Bloom", "look.finish.bloom", "A halo round what glows"),
    form.slider("Occlusion", "look.finish.ambientOcclusion", "Darkens creases and corners"),
    form.slider("Outline", "look.finish.outlineWidth", "In pixels"),
    when(() => form.look.finish.outlineWidth, form.swatch("Line colour", "look.finish.outlineColor")),
  ];
}
