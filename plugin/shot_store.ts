/** The open project's stored shots: reading them, changing them undoably, and whether a save will keep them. */
import type { OrbitState } from "../core/camera/mod.ts";
import {
  readStoredShots,
  type Shot,
  SHOT_VERSION,
  type StoredShots,
  withStoredShots,
  withStoredView,
} from "../core/shot/mod.ts";
import { type Lifetime, onEditorEvent } from "./lifetime.ts";

const UNDO_ASPECT = "blockshot_shots";

interface UndoEvent {
  save: { [UNDO_ASPECT]?: { store: unknown } };
  aspects: Record<string, unknown>;
}

/** The web app keeps no path for a project, so opening and saving are all there is to go by. */
const projectFiles = new WeakSet<ModelProject>();
let latest: { store: unknown; shots: StoredShots } | undefined;

/** A store is replaced and never changed in place, so undo steps can share it. */
const currentStore = (): unknown => Project.export_options.blockshot;

function replaceStore(store: unknown): void {
  if (store === undefined) delete Project.export_options.blockshot;
  else Project.export_options.blockshot = store;
}

export function setupShotStore(lifetime: Lifetime): void {
  onEditorEvent(lifetime, "create_undo_save", ({ save, aspects }: UndoEvent) => {
    if (aspects[UNDO_ASPECT]) save[UNDO_ASPECT] = { store: currentStore() };
  });
  onEditorEvent(lifetime, "load_undo_save", ({ save }: UndoEvent) => {
    if (!save[UNDO_ASPECT]) return;
    // Looking around is not an edit, so undo leaves the view alone.
    const { view } = storedShots(), { store } = save[UNDO_ASPECT];
    replaceStore(view ? withStoredView(store, view) : store);
  });
  onEditorEvent(lifetime, "load_project", () => void projectFiles.add(Project));
  onEditorEvent(lifetime, "save_project", ({ options }: { options?: { backup?: boolean; raw?: boolean } }) => {
    if (!options?.backup && !options?.raw) projectFiles.add(Project);
  });
}

export function storedShots(): StoredShots {
  const store = currentStore();
  if (!latest || latest.store !== store) latest = { store, shots: readStoredShots(store) };
  return latest.shots;
}

/** As a file would give it back: a copy, without the fields that are undefined. */
export function asStored(shot: Shot): Shot {
  return JSON.parse(JSON.stringify({ version: SHOT_VERSION, name: shot.name, ...shot }));
}

/** Throws an `InputError`, having changed nothing, where a shot is not valid or the store is not ours to write. */
export function storeShots(undoLabel: string, shots: Shot[]): void {
  const store = withStoredShots(currentStore(), shots.map(asStored));
  Undo.initEdit({ [UNDO_ASPECT]: true } as UndoAspects);
  replaceStore(store);
  Undo.finishEdit(undoLabel);
}

/** It goes into the next save, and does not ask for one. */
export function storeView(view: OrbitState): void {
  replaceStore(withStoredView(currentStore(), view));
}

/** False for someone who edits a game's own file, which has no place for shots. */
export function isSavedAsProject(): boolean {
  if (!Format.codec || Format.codec === Codecs.project) return true;
  return isApp ? Boolean(Project.save_path) : projectFiles.has(Project);
}
