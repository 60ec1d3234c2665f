/** Notices every change to what the editor draws. */
import { dequal } from "dequal";
import { type Lifetime, onEditorEvent } from "../lifetime.ts";
import { editedSlot } from "./on_show.ts";
import { editorPose, isPosing } from "./pose.ts";
import { pixelRevisions } from "./textures.ts";

const MODEL_EVENTS = [
  "update_view",
  "update_texture_selection",
  "update_project_resolution",
  "update_project_settings",
  "update_settings",
  "convert_format",
  "select_mode",
  "select_project",
  "select_no_project",
];

/** A gizmo or a slider that is being dragged goes straight to these. */
const ELEMENT_EVENTS = ["update_geometry", "update_transform", "update_uv", "update_faces", "update_visibility"];

/** Both may be called many times for one change, and for what turns out to change nothing. */
export function watchModel(lifetime: Lifetime, onEdit: () => void, onPose: () => void): void {
  const edited = () => void (isPosing() || onEdit());
  for (const event of MODEL_EVENTS) onEditorEvent(lifetime, event, edited);
  for (const { preview_controller } of [Cube, Mesh, Group, SplineMesh, Billboard, TextureMesh]) {
    for (const event of ELEMENT_EVENTS) lifetime.keep(preview_controller.on(event, edited));
  }

  let pose: unknown;
  onEditorEvent(lifetime, "display_animation_frame", () => {
    // The same moment is shown again when a keyframe or a variable has changed.
    if (dequal(pose, editorPose())) onEdit();
    else onPose();
    pose = editorPose();
  });

  // None of these has an event.
  let pixels = "", slot: unknown;
  onEditorEvent(lifetime, "render_frame", () => {
    const current = pixelRevisions();
    if (current !== pixels) onEdit();
    if (editedSlot() !== slot) onEdit();
    [pixels, slot] = [current, editedSlot()];
  });
}
