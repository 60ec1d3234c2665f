/** The shots in a model, at `export_options.blockshot`. What this release cannot read, it never changes or drops. */
import { attempt, InputError } from "../input/errors.ts";
import { pickByName } from "../input/names.ts";
import { isRecord } from "../input/records.ts";
import { quoted } from "../input/wording.ts";
import { type Draft, parseDraft } from "./draft.ts";
import { parseShot, parseView, READ_VERSIONS, type Shot, SHOT_VERSION, type ShotView, viewFields } from "./shot.ts";
import { withAssetsApart, withAssetsInPlace } from "./stored_assets.ts";

export type NamedShot = Shot & { name: string };

export interface StoredShots {
  /** Those that can be read. One that has no name is called after its place in the list. */
  shots: NamedShot[];
  /** The panel's last view. */
  view?: ShotView;
  /** What was being set up in the editor. */
  draft?: Draft;
  /** Those that cannot be read. */
  unreadable: { name: string; problem: string }[];
  /** One line for each thing that cannot be read. */
  problems: string[];
  /** False where the whole store is from a newer release, or is not ours. */
  writable: boolean;
}

type Store = Record<string, unknown> & { shots?: unknown[] };

export function readStoredShots(stored: unknown): StoredShots {
  const store = attempt(() => withAssetsInPlace(openStore(stored)) as Store);
  if (store instanceof InputError) return { shots: [], unreadable: [], problems: [store.message], writable: false };

  const result: StoredShots = { shots: [], unreadable: [], problems: [], writable: true };
  store.shots?.forEach((entry, index) => {
    const name = isRecord(entry) && typeof entry.name === "string" && entry.name || `shot ${index + 1}`;
    const shot = attempt(() => parseShot(entry));
    if (shot instanceof InputError) {
      const problem = `the stored shot ${quoted(name)} cannot be read (${shot.message})`;
      result.unreadable.push({ name, problem });
      result.problems.push(problem);
    } else result.shots.push({ ...shot, name });
  });
  if (store.view !== undefined && store.view !== null) {
    const view = attempt(() => parseView(store.view));
    if (view instanceof InputError) result.problems.push(`the stored view cannot be read (${view.message})`);
    else result.view = view;
  }
  const draft = store.draft === undefined ? undefined : attempt(() => parseDraft(store.draft));
  if (draft instanceof InputError) result.problems.push(`the unstored shot cannot be read (${draft.message})`);
  else if (draft) result.draft = draft;
  return result;
}

/** Throws an `InputError` that lists the right names, or says why this one cannot be read. */
export function findStoredShot(stored: StoredShots, name: string): NamedShot {
  const problem = stored.writable ? stored.unreadable.find((shot) => shot.name === name)?.problem : stored.problems[0];
  if (problem && !stored.shots.some((shot) => shot.name === name)) throw new InputError(problem);
  return pickByName("shot", name, stored.shots);
}

/** A new store, with `shots` in place of the readable ones. Throws an `InputError` where it is not writable. */
export function withStoredShots(stored: unknown, shots: Shot[]): unknown {
  const store: Store = withAssetsInPlace(openStore(stored));
  const entries: unknown[] = shots.map((shot) => parseShot({ ...shot, version: SHOT_VERSION }));
  store.shots?.forEach((entry, index) => {
    if (attempt(() => parseShot(entry)) instanceof InputError) entries.splice(index, 0, entry);
  });
  return withAssetsApart({ ...store, version: SHOT_VERSION, shots: entries });
}

/**
 * A new store, with the editor's draft and its view. One that is not writable comes back as it is, and a draft that
 * cannot be read is set aside.
 */
export function withStoredDraft(stored: unknown, draft: Draft): unknown {
  const store = attempt(() => withAssetsInPlace(openStore(stored)));
  if (store instanceof InputError) return stored;
  if (store.draft !== undefined && attempt(() => parseDraft(store.draft)) instanceof InputError) {
    store.unreadDraft = store.draft;
  }
  const view = draft.shot.view && viewFields(draft.shot);
  return withAssetsApart({ shots: [], ...store, version: SHOT_VERSION, view, draft });
}

function openStore(stored: unknown): Store {
  const store = stored ?? {};
  if (isRecord(store) && typeof store.version === "number" && store.version > SHOT_VERSION) {
    throw new InputError(`the stored shots are of version ${store.version}, and need a newer Blockshot`);
  }
  const isOurs = isRecord(store) && READ_VERSIONS.some((it) => it === (store.version ?? it)) &&
    (store.shots === undefined || Array.isArray(store.shots));
  if (isOurs) return store;
  throw new InputError(`the stored shots cannot be read (expected a version and a list, found ${quoted(stored)})`);
}
