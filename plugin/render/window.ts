/** The Render Shot window. It looks like one of the editor's dialogs, but does not block the editor. */
import { dequal } from "dequal";
import { FORMATS, isClip } from "../../core/shot/mod.ts";
import type { Services } from "../services.ts";
import { button, type Control, group, lazy, text, when } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { keepControlKeys } from "../ui/keys.ts";
import { messageOf, sentence } from "../ui/messages.ts";
import { outputControls } from "./output_controls.ts";
import { resultView } from "./result_view.ts";
import { RenderSession } from "./session.ts";
import { copyResult, saveResult } from "./sharing.ts";
import { statusOf } from "./status.ts";

export interface RenderWindow {
  open(): void;
  isRendering(): boolean;
}

export function setupRenderWindow(services: Services): RenderWindow {
  const { lifetime, studio } = services;
  const session = new RenderSession(services);
  const settings = lazy(() => outputControls(services));
  settings.element.classList.add("blockshot-scroll");
  const content = group(
    "blockshot blockshot-window",
    resultView(lifetime, session),
    when(() => Project, settings),
    footer(services, session),
  );
  const dialog = lifetime.keep(modelessDialog(content.element, () => session.cancel()));
  studio.onChange(() => content.element.isConnected && content.refresh());

  function open(): void {
    if (!content.element.isConnected) dialog.show();
    // A clip takes long enough to be worth a look at its settings first.
    const { output = {} } = studio.shot();
    if (!session.run && !isClip(output) && !output.sheet) session.start();
    content.refresh();
    content.element.focus();
  }

  const action = lifetime.keep(
    new Action("blockshot_render", {
      name: "Render Shot",
      description: "Path-trace the Blockshot panel's view into a picture, a clip or a sheet",
      icon: "photo_camera",
      category: "view",
      keybind: new Keybind({ key: "r", ctrl: true, alt: true }),
      condition: () => Boolean(Project) && !Format.image_editor,
      click: open,
    }),
  );
  MenuBar.addAction(action, "view");
  return { open, isRendering: () => session.run !== undefined };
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
  content.tabIndex = -1;
  keepControlKeys(content);
  content.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    dialog.hide();
  });
  return dialog;
}

function footer({ studio }: Services, session: RenderSession): Control {
  const progress = el("progress", { max: 1, ariaLabel: "Progress" });
  const isRunning = () => session.run !== undefined;
  const isOutOfDate = () => Boolean(Project) && !dequal(studio.shot(), session.shot);
  const hasResult = () => !isRunning() && session.result;
  const share = (action: Promise<void>, done?: string) =>
    action.then(
      () => done && Blockbench.showQuickMessage(done),
      (error) => Blockbench.showQuickMessage(messageOf(error), 3000),
    );
  const render = (kind?: "primary") =>
    button({
      label: "Render",
      icon: "photo_camera",
      kind,
      enabled: () => Boolean(Project),
      click: () => session.start(),
    });
  const save = (kind?: "primary") =>
    button({ label: "Save", icon: "save", kind, click: () => share(saveResult(session.result!)) });

  return group(
    "blockshot-footer",
    group(
      "blockshot-report",
      text(() => statusOf(session), "blockshot-render-status"),
      when(isRunning, { element: progress, refresh: () => progress.value = session.run!.done }),
      text(() => hasResult() && isOutOfDate() ? "The shot has changed since. Render it again to see that." : ""),
      text(() => hasResult() ? session.result!.warnings.map(sentence).join("\n") : "", "blockshot-warning"),
    ),
    when(isOutOfDate, render("primary")),
    when(() => !isOutOfDate() && !isRunning(), render()),
    when(
      isRunning,
      button({
        label: "Stop and keep",
        hint: "Finish now, with the light traced so far",
        click: () => session.run!.stop.abort(),
      }),
    ),
    when(isRunning, button({ label: "Cancel", click: () => session.cancel() })),
    when(
      () => hasResult() && FORMATS[session.result!.format].kind === "still",
      button({ label: "Copy", icon: "content_copy", click: () => share(copyResult(session.result!), "Copied") }),
    ),
    when(() => hasResult() && isOutOfDate(), save()),
    when(() => hasResult() && !isOutOfDate(), save("primary")),
  );
}
