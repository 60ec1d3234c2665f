/** The shots that are stored in the project. */
import { dequal } from "dequal";
import { uniqueNames } from "../../core/export/mod.ts";
import { type Draft, type NamedShot, SHOT_VERSION } from "../../core/shot/mod.ts";
import { contentOf, hasUnstoredWork, opened, withIds } from "../project/draft.ts";
import { GAME_FILE_NOTE, needsProjectFile, saveProjectFile } from "../project/saving.ts";
import { button, type Control, group, row, text, when } from "../ui/controls.ts";
import { sentence } from "../ui/messages.ts";
import type { ShotForm } from "./shot_form.ts";
import { tileGrid } from "./tiles.ts";

export function shotsForm(form: ShotForm): Control[] {
  const { workspace } = form;
  const shots = () => workspace.stored.shots, source = () => workspace.source!;
  const index = () => shots().indexOf(source());
  const hasSource = () => workspace.source !== undefined;
  const isChanged = () => hasSource() && !dequal(contentOf(workspace.knownShot()), contentOf(source()));
  const drafted = (name: string): NamedShot => ({
    version: SHOT_VERSION,
    name,
    ...withIds(workspace.lastRead, workspace.knownShot()),
  });
  const freeName = (wanted: string, own?: string) => {
    const taken = [...shots(), ...workspace.stored.unreadable].map(({ name }) => name);
    return uniqueNames([wanted], taken.filter((name) => name !== own))[0];
  };
  const from = (source?: string) => (draft: Draft): Draft => ({ ...draft, source });

  function askName(title: string, suggestion: string, take: (name: string) => void): void {
    Blockbench.textPrompt(title, suggestion, (name) => name.trim() && take(name.trim()));
  }

  function add(name: string): void {
    const shot = drafted(freeName(name));
    workspace.change("Add shot", (draft) => opened(draft, shot), { shots: [...shots(), shot] });
  }

  function update(): void {
    const shot = drafted(source().name);
    workspace.change("Update shot", (draft) => opened(draft, shot), { shots: shots().with(index(), shot) });
  }

  function rename(wanted: string): void {
    const name = freeName(wanted, source().name);
    workspace.change("Rename shot", from(name), { shots: shots().with(index(), { ...source(), name }) });
  }

  function duplicate(): void {
    const name = freeName(source().name);
    workspace.change("Duplicate shot", from(name), { shots: shots().toSpliced(index() + 1, 0, { ...source(), name }) });
  }

  function open(shot: NamedShot): void {
    if (shot === workspace.source) return;
    const go = () => workspace.change("Open shot", (draft) => opened(draft, shot));
    if (!(hasSource() ? isChanged() : hasUnstoredWork(workspace.draft, shots()))) return go();
    Blockbench.showMessageBox({
      title: "Open Shot",
      // The box takes Markdown, so it gets none of the user's text.
      message: hasSource()
        ? "The open shot has changes that are not stored."
        : "What you have set up is not stored as a shot.",
      buttons: [hasSource() ? "Update it" : "Add it as a shot", "Discard", "Cancel"],
      confirm: 0,
      cancel: 2,
    }, (answer) => {
      if (answer === 0) hasSource() ? update() : add("shot");
      if (answer === 0 || answer === 1) go();
    });
  }

  const tool = (label: string, icon: string, click: () => void, enabled = hasSource) =>
    button({ label, icon, kind: "tool", click, enabled });
  const problems = () => workspace.stored.problems.map((problem) => `${sentence(problem)} It is kept as it is.`);
  return [
    group(
      "blockshot-toolbar",
      button({
        label: "Add shot",
        hint: "Store this view, look and pose in the project as a new shot",
        icon: "add",
        enabled: () => workspace.stored.writable,
        click: () => askName("Add Shot", freeName("shot"), add),
      }),
      tool("Update shot", "save", update, isChanged),
      tool(
        "Revert to the stored shot",
        "history",
        () => workspace.change("Revert shot", (draft) => opened(draft, source())),
        isChanged,
      ),
      tool("Rename shot", "edit", () => askName("Rename Shot", source().name, rename)),
      tool("Duplicate shot", "content_copy", duplicate),
      tool(
        "Delete shot",
        "delete",
        () => workspace.change("Delete shot", from(), { shots: shots().toSpliced(index(), 1) }),
      ),
      text(() => isChanged() ? "Changed" : ""),
    ),
    tileGrid(form, "Shots", () => {
      const labels = uniqueNames(shots().map(({ name }) => name), []);
      return shots().map((shot, at) => ({
        label: labels[at],
        shot: () => shot,
        isChosen: () => shot === workspace.source,
        choose: () => open(shot),
      }));
    }),
    text(() =>
      shots().length
        ? ""
        : "A shot keeps a view, a look and a pose in the project, to come back to or to render from a terminal."
    ),
    text(() => problems().join("\n"), "blockshot-warning"),
    text(
      () => workspace.stored.writable ? "" : "What you set up here cannot be saved with this project.",
      "blockshot-warning",
    ),
    when(
      () => needsProjectFile(workspace),
      row(
        text(() => "Save Model leaves shots out."),
        button({ label: "Save as .bbmodel", hint: GAME_FILE_NOTE, icon: "save", click: saveProjectFile }),
      ),
    ),
  ];
}
