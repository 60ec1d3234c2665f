/** A game's own file has no place for shots, so saving one must not count as having saved them. */
import { type Lifetime, onEditorEvent } from "../lifetime.ts";
import { hasUnstoredWork } from "./draft.ts";
import type { Studio } from "./studio.ts";
import type { Workspace } from "./workspace.ts";

export const GAME_FILE_NOTE = "Shots and looks are kept only in a .bbmodel file.";

/** Whether there is work that the editor's own Save would leave out. */
export function needsProjectFile({ project, isAheadOfFile, stored, draft }: Workspace): boolean {
  const savesProject = !Format.codec || Format.codec === Codecs.project || isApp && Boolean(project.save_path);
  const hasWork = stored.shots.length > 0 || draft.looks.length > 0 || hasUnstoredWork(draft, stored.shots);
  return !savesProject && isAheadOfFile && hasWork;
}

export const saveProjectFile = (): void => void (BarItems.save_project as Action).trigger();

export function setupSaving(lifetime: Lifetime, studio: Studio): void {
  const told = new WeakSet<Workspace>();
  onEditorEvent(lifetime, "save_project", ({ options }: { options?: { backup?: boolean; raw?: boolean } }) => {
    if (!options?.backup && !options?.raw) studio.workspace!.isAheadOfFile = false;
    studio.notify();
  });
  onEditorEvent(lifetime, "saved_state_changed", ({ project, saved }: { project: ModelProject; saved: boolean }) => {
    const { workspace } = studio;
    if (!saved || workspace?.project !== project || !needsProjectFile(workspace)) return;
    // So the editor goes on asking before the tab or the app is closed.
    project.saved = false;
    if (told.has(workspace)) return Blockbench.showQuickMessage(`The model is saved. ${GAME_FILE_NOTE}`, 3000);
    told.add(workspace);
    Blockbench.showMessageBox({
      title: "Blockshot",
      message: `The model is saved, but its shots are not. ${GAME_FILE_NOTE}`,
      buttons: ["Save as .bbmodel", "Not now"],
      confirm: 0,
      cancel: 1,
    }, (answer) => answer === 0 && saveProjectFile());
  });
}
