/** A small editor for a look, and for what a shot changes about its textures. It holds no value of its own. */
import type { Look } from "../../core/look/mod.ts";
import { button, type Control, row, section, stack, when } from "../ui/controls.ts";
import { type Binding, part } from "./binding.ts";
import { exportLook, importLook } from "./files.ts";
import { finishControls } from "./finish.ts";
import { lightControls } from "./lights.ts";
import { faceShadingControls, type MaterialsBinding, surfaceControls, textureControls } from "./surfaces.ts";
import { backgroundControls, groundControls, skyControls } from "./surroundings.ts";

export interface LookEditorBinding extends Binding<Look> {
  cameraYawDeg(): number;
  materials: MaterialsBinding;
}

export function lookEditor(binding: LookEditorBinding): Control {
  // Resolving a look is too much work to repeat for each control.
  let current: Look;
  const look: Binding<Look> = { get: () => current, set: (changed) => binding.set(current = changed) };
  const shading = part(look, "faceShading");
  const isLit = () => !shading.get();

  const { element, refresh } = stack(
    when(isLit, lightControls(part(look, "lights"), binding.cameraYawDeg)),
    when(shading.get, faceShadingControls(shading as Binding<NonNullable<Look["faceShading"]>>)),
    when(isLit, section("Sky", () => skyControls(part(look, "sky")))),
    when(isLit, section("Ground", () => groundControls(part(look, "ground")))),
    section("Background", () => backgroundControls(part(look, "background"))),
    when(isLit, section("Surfaces", () => surfaceControls(part(look, "surfaces")))),
    when(isLit, section("Textures", () => [textureControls(binding.materials)])),
    section("Finish", () => finishControls(part(look, "finish"))),
    row(
      button({ label: "Import look", icon: "file_open", click: () => importLook(look.set) }),
      button({
        label: "Export look",
        icon: "save_alt",
        hint: "A file for other projects, and for --look in a terminal",
        click: () => exportLook(current),
      }),
    ),
  );
  element.classList.add("blockshot-look-editor");
  return {
    element,
    refresh() {
      current = binding.get();
      refresh();
    },
  };
}
