/** The shots that are stored in the project. Every change is one step of the editor's undo. */
import { dequal } from "dequal";
import { uniqueNames } from "../../core/export/mod.ts";
import type { NamedShot } from "../../core/shot/mod.ts";
import { asStored, isSavedAsProject, storedShots, storeShots } from "../shot_store.ts";
import type { Studio } from "../studio.ts";
import { button, type Control, dropdown, group, stack, text, when } from "../ui/controls.ts";
import { reporting, sentence } from "../ui/messages.ts";

export function shotControls(studio: Studio): Control {
  const shots = () => storedShots().shots;
  const index = () => shots().findIndex(({ name }) => name === studio.draft().source);
  const current = () => shots()[index()];
  const drafted = (name: string): NamedShot => ({ ...studio.shot(), name });
  const isChanged = () => !dequal(asStored(drafted(current().name)), asStored(current()));
  const freeName = (wanted: string, own?: string) => {
    const taken = [...shots(), ...storedShots().unreadable].map(({ name }) => name);
    return uniqueNames([wanted], taken.filter((name) => name !== own))[0];
  };

  /** Puts `shot` at `at`, in place of `replaced` others. */
  function store(undoLabel: string, at: number, replaced: number, shot?: NamedShot): void {
    reporting(() => {
      storeShots(undoLabel, shots().toSpliced(at, replaced, ...shot ? [shot] : []));
      studio.draft().source = shot?.name;
    });
  }

  function askName(title: string, suggestion: string, take: (name: string) => void): void {
    Blockbench.textPrompt(title, suggestion, (name) => name.trim() && take(name.trim()));
  }

  const tool = (label: string, icon: string, click: () => void, enabled?: () => boolean) =>
    when(current, button({ label, icon, kind: "tool", click, enabled }));

  const toolbar = group(
    "blockshot-toolbar",
    dropdown({
      label: "Shot",
      options: () => [
        ...current() ? [] : [["-1", shots().length ? "Open a shot" : "No stored shots"] as const],
        ...shots().map(({ name }, at) => [String(at), name] as const),
      ],
      get: () => String(index()),
      set: (at) => studio.open(shots()[Number(at)]),
    }),
    button({
      label: "Add shot",
      hint: "Store this view, look and pose in the project as a new shot",
      icon: "add",
      kind: "tool",
      enabled: () => storedShots().writable,
      click: () =>
        askName("Add Shot", freeName("shot"), (name) => store("Add shot", shots().length, 0, drafted(freeName(name)))),
    }),
    tool("Update shot", "save", () => store("Update shot", index(), 1, drafted(current().name)), isChanged),
    tool("Revert to the stored shot", "history", () => studio.open(current()), isChanged),
    tool("Rename shot", "edit", () =>
      askName("Rename Shot", current().name, (name) => {
        store("Rename shot", index(), 1, { ...current(), name: freeName(name, current().name) });
      })),
    tool("Duplicate shot", "content_copy", () => {
      store("Duplicate shot", index() + 1, 0, { ...current(), name: freeName(current().name) });
    }),
    tool("Delete shot", "delete", () => store("Delete shot", index(), 1)),
  );

  const problems = () => storedShots().problems.map((problem) => `${sentence(problem)} It is kept as it is.`);
  return stack(
    toolbar,
    text(() => problems().join("\n"), "blockshot-warning"),
    when(
      () => shots().length && !isSavedAsProject(),
      stack(
        text(() => "Shots are kept only in a .bbmodel file, and this model is not saved as one.", "blockshot-warning"),
        button({
          label: "Save as .bbmodel",
          icon: "save",
          click() {
            (BarItems.save_project as Action).trigger();
            studio.notify();
          },
        }),
      ),
    ),
  );
}
