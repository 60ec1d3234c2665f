/** The Render Shot window. It looks like one of the editor's dialogs, but does not block the editor. */
import { outputForm } from "../forms/output.ts";
import { isRenderMode } from "../project/workspace.ts";
import { renderBar } from "../render/render_bar.ts";
import { resultView } from "../render/result_view.ts";
import type { Services } from "../services.ts";
import { group } from "../ui/controls.ts";
import { onEditorEvent } from "../lifetime.ts";
import { forProject, root } from "./layout.ts";

/** Gives the function that opens it. */
export function setupRenderWindow(services: Services): () => void {
  const { lifetime, studio, renders } = services;
  const session = () => studio.workspace && renders.of(studio.workspace);
  const controls = forProject(services, "blockshot-window", (form) => [
    resultView(session()!),
    group("blockshot-scroll blockshot-stack", ...outputForm(form)),
    group("blockshot-footer", ...renderBar(session()!)),
  ]);
  const content = root(services, "", controls);
  const dialog = lifetime.keep(modelessDialog(content, () => session()?.cancel()));
  content.addEventListener("keydown", ({ key }) => key === "Escape" && !session()?.run && dialog.hide());
  // Render mode has all that the window has, and a render goes on in it.
  onEditorEvent(lifetime, "select_mode", () => void (isRenderMode() && dialog.object?.remove()));
  onEditorEvent(lifetime, "select_no_project", () => dialog.object?.remove());

  function open(): void {
    if (isRenderMode()) return void (session()!.run || session()!.start());
    if (!content.isConnected) dialog.show();
    // Or it would show the project that it was last open for, until the next frames.
    controls.refresh();
    session()!.startIfQuick();
    content.focus();
  }

  const action = lifetime.keep(
    new Action("blockshot_render", {
      name: "Render Shot",
      description: "Path-trace the Blockshot view into a picture, a clip or a sheet",
      icon: "photo_camera",
      category: "view",
      keybind: new Keybind({ key: "r", ctrl: true, alt: true }),
      condition: () => Boolean(Project) && !Format.image_editor,
      click: open,
    }),
  );
  MenuBar.addAction(action, "view");
  return open;
}

function modelessDialog(content: HTMLElement, onClose: () => void): Dialog {
  const dialog = new Dialog("blockshot_render_window", {
    title: "Render Shot",
    width: 960,
    buttons: [],
    lines: [content],
  });
  // These two are where a dialog takes and gives back the editor's input.
  dialog.focus = () => {};
  dialog.hide = () => {
    onClose();
    dialog.object!.remove();
    return dialog;
  };
  return dialog;
}
