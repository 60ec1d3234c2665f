/** Gives each project its workspace, and tells the views when anything may have changed. */
import { type Lifetime, onEditorEvent } from "../lifetime.ts";
import { watchModel } from "../live/watch.ts";
import { History } from "./history.ts";
import { Workspace } from "./workspace.ts";

/** They change what the forms say, but not the model. */
const FORM_EVENTS = ["update_selection", "saved_state_changed", "timeline_pause", "unselect_project"];

export class Studio {
  readonly #workspaces = new Map<ModelProject, Workspace>();
  readonly #listeners = new Set<() => void>();
  readonly #history: History;
  #frame = 0;

  constructor(lifetime: Lifetime) {
    this.#history = new History(lifetime, {
      restore: (snapshot) => this.workspace?.restore(snapshot),
      modelEdited: () => {
        this.workspace?.followRenames();
        this.workspace?.noteEdit();
      },
    });
    onEditorEvent(lifetime, "init_edit", () => this.workspace?.followRenames());
    watchModel(lifetime, () => this.workspace?.forgetModel(), this.notify);
    for (const event of FORM_EVENTS) onEditorEvent(lifetime, event, this.notify);
    // Render mode needs to know what was on show, also where no view of ours was there to ask.
    for (const event of ["select_mode", "display_animation_frame", "update_texture_selection"]) {
      onEditorEvent(lifetime, event, () => void this.workspace?.onShow());
    }
    onEditorEvent(lifetime, "unselect_project", () => queueMicrotask(() => this.#dropClosed()));
    lifetime.atEnd(() => {
      for (const workspace of this.#workspaces.values()) workspace.close();
      this.#listeners.clear();
      cancelAnimationFrame(this.#frame);
    });
  }

  /** That of the open project. */
  get workspace(): Workspace | undefined {
    if (!Project) return undefined;
    if (!this.#workspaces.has(Project)) {
      this.#workspaces.set(Project, new Workspace(Project, this.#history, this.notify));
    }
    return this.#workspaces.get(Project);
  }

  /** Listeners run at most once a frame, and never in the middle of the editor's own work. */
  onChange(listener: () => void): void {
    this.#listeners.add(listener);
  }

  readonly notify = (): void => {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      for (const listener of this.#listeners) {
        try {
          listener();
        } catch (error) {
          // The others may be what mends it.
          reportError(error);
        }
      }
    });
  };

  #dropClosed(): void {
    for (const [project, workspace] of this.#workspaces) {
      if (ModelProject.all.includes(project)) continue;
      workspace.close();
      this.#workspaces.delete(project);
    }
  }
}
