/** Our changes as steps of the editor's own undo, one for each gesture. */
import type { Draft, StoredShots } from "../../core/shot/mod.ts";
import { type Lifetime, onEditorEvent } from "../lifetime.ts";

const ASPECT = "blockshot";

/** All that we keep for a project. Nothing in it is changed in place, so steps share what they have in common. */
export interface Snapshot {
  /** What is at `export_options.blockshot`. */
  store: unknown;
  stored: StoredShots;
  draft: Draft;
}

type Save = { [ASPECT]?: Snapshot };
type Step = { action: string; post?: Save };

export interface HistoryListener {
  restore(snapshot: Snapshot): void;
  /** One of the editor's own steps was made, undone or redone. */
  modelEdited(): void;
}

/** Each of these begins a gesture or ends one. What comes between, such as a drag or a turn of the wheel, is one. */
const GESTURE_EVENTS = ["pointerdown", "pointerup", "click", "change", "keydown"];

export class History {
  #gestureStep: Step | undefined;

  constructor(lifetime: Lifetime, listener: HistoryListener) {
    onEditorEvent(lifetime, "load_undo_save", ({ save }: { save: Save }) => {
      if (save[ASPECT]) listener.restore(save[ASPECT]);
    });
    onEditorEvent(lifetime, "finished_edit", ({ aspects }: { aspects?: object }) => {
      if (!aspects || !(ASPECT in aspects)) listener.modelEdited();
    });
    for (const event of ["undo", "redo"]) {
      onEditorEvent(lifetime, event, ({ entry }: { entry: Step }) => {
        if (entry.post && !entry.post[ASPECT]) listener.modelEdited();
      });
    }
    const endGesture = (event: Event) => void ((event as KeyboardEvent).repeat || (this.#gestureStep = undefined));
    for (const type of GESTURE_EVENTS) addEventListener(type, endGesture, { capture: true, signal: lifetime.signal });
  }

  /** For the open project. With `keepsSaved`, the step does not make the editor ask for a save. */
  record(label: string, before: Snapshot, after: Snapshot, keepsSaved: boolean): void {
    const steps = Undo.history as unknown as Step[];
    if (this.#gestureStep?.action !== label || this.#gestureStep !== steps[Undo.index - 1]) {
      // Undone edits of the model owe nothing to ours, and can still be redone. Nor may we end an edit that is under way.
      const undone = steps.slice(Undo.index).filter(({ post }) => !post?.[ASPECT]), underway = Undo.current_save;
      // Frozen, it is left alone by the editor's Vue.
      (Undo.initEdit({ [ASPECT]: true, keep_saved: keepsSaved } as UndoAspects) as Save)[ASPECT] = Object.freeze(
        before,
      );
      this.#gestureStep = Undo.finishEdit(label) as unknown as Step;
      steps.push(...undone);
      Undo.current_save = underway;
    }
    this.#gestureStep.post![ASPECT] = Object.freeze(after);
  }
}
