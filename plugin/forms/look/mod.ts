/** A small editor for the draft's look, and for what the shot changes about its textures. */
import { type Control, section, stack, when } from "../../ui/controls.ts";
import type { ShotForm } from "../shot_form.ts";
import { lookFileButtons } from "./files.ts";
import { finishControls } from "./finish.ts";
import { lightControls } from "./lights.ts";
import { airControls, setControls } from "./place.ts";
import { faceShadingControls, surfaceControls } from "./surfaces.ts";
import { backgroundControls, groundControls, logoControls, skyControls } from "./surroundings.ts";
import { textureControls } from "./textures.ts";

export function lookEditor(form: ShotForm): Control {
  const isLit = () => !form.look.faceShading;
  const cameraYawDeg = () => form.services.viewport.steering.controller.state().yawDeg;
  return stack(
    when(isLit, section("Set", () => setControls(form))),
    when(isLit, section("Lights", () => [lightControls(form.field("look.lights"), cameraYawDeg)])),
    when(() => !isLit(), section("Shading", () => faceShadingControls(form))),
    when(isLit, section("Sky", () => skyControls(form))),
    when(isLit, section("Air", () => airControls(form))),
    when(() => isLit() && form.look.set.type === "none", section("Ground", () => groundControls(form))),
    section("Background", () => backgroundControls(form)),
    when(isLit, section("Surfaces", () => surfaceControls(form))),
    when(isLit, section("Textures", () => [textureControls(form)])),
    section("Finish", () => finishControls(form)),
    section("Logo", () => logoControls(form)),
    lookFileButtons(form),
  );
}
