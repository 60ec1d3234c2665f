/** What a render is doing, and the buttons that start, stop and save it. */
import { FORMATS } from "../../core/shot/mod.ts";
import { button, type Control, group, text, when } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { messageOf, sentence } from "../ui/messages.ts";
import type { RenderSession } from "./session.ts";
import { copyResult, saveResult } from "./sharing.ts";
import { statusOf } from "./status.ts";

export function renderBar(session: RenderSession): Control[] {
  const progress = el("progress", { max: 1, ariaLabel: "Progress" });
  const isRunning = () => session.run !== undefined;
  const result = () => isRunning() ? undefined : session.result;
  const isCurrent = () => result() !== undefined && !session.isOutOfDate();
  const share = (action: Promise<void>, done?: string) =>
    action.then(
      () => done && Blockbench.showQuickMessage(done),
      (error) => Blockbench.showQuickMessage(messageOf(error), 3000),
    );
  function save(): void {
    session.result!.isPrecious = false;
    share(saveResult(session.result!));
  }

  return [
    group(
      "blockshot-report",
      text(() => statusOf(session), "blockshot-render-status"),
      when(isRunning, { element: progress, refresh: () => progress.value = session.run!.done }),
      text(() => result() && !isCurrent() ? "Out of date: there are changes since." : ""),
      text(() => isCurrent() ? result()!.warnings.map(sentence).join("\n") : "", "blockshot-warning"),
    ),
    when(
      isRunning,
      button({ label: "Stop and keep", hint: "Finish now, with the light traced so far", click: () => session.stop() }),
    ),
    when(isRunning, button({ label: "Cancel", click: () => session.cancel() })),
    when(
      () => result() && FORMATS[result()!.format].kind === "still",
      button({ label: "Copy", icon: "content_copy", click: () => share(copyResult(session.result!), "Copied") }),
    ),
    when(result, leading(isCurrent, button({ label: "Save", icon: "save", click: save }))),
    // It keeps its place, so that a double click cannot land on another button.
    leading(
      () => !isCurrent(),
      button({ label: "Render", icon: "photo_camera", enabled: () => !isRunning(), click: () => session.start() }),
    ),
  ];
}

/** Highlights a button while it is the thing to do next. */
function leading(isNext: () => boolean, { element, refresh }: Control): Control {
  return {
    element,
    refresh() {
      element.classList.toggle("blockshot-primary", isNext());
      refresh();
    },
  };
}
