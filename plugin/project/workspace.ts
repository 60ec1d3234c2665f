/** All that belongs to one project: its model, its stored shots, its draft and its render. */
import { dequal } from "dequal";
import { attempt, InputError } from "../../core/input/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import {
  type Draft,
  type NamedShot,
  parseDraft,
  plainCopy,
  readStoredShots,
  type Shot,
  type StoredShots,
  withStoredDraft,
  withStoredShots,
} from "../../core/shot/mod.ts";
import { CastModels } from "../cast/cast_models.ts";
import { Selection } from "../cast/selection.ts";
import { ProjectReader } from "../live/model.ts";
import { editedSlot, type OnShow, onShow } from "../live/on_show.ts";
import { pixelRevisions } from "../live/textures.ts";
import { reporting } from "../ui/messages.ts";
import { anchorOf, firstDraft, heldStill, writtenOut } from "./draft.ts";
import type { History, Snapshot } from "./history.ts";
import { currentNames, type Names, pinned } from "./renames.ts";

export const RENDER_MODE = "blockshot_render_mode";

export const isRenderMode = (): boolean => Modes.id === RENDER_MODE;

export interface ChangeOptions {
  /** In place of those that are stored. */
  shots?: NamedShot[];
  /** Only looking around. Outside Render mode, that is saved with the project but does not ask for a save. */
  isCasual?: boolean;
}

/** But for `close`, it may be used only while its project is the open one. */
export class Workspace {
  /** The latest reading of the model, which may be out of date. Forms go by it, so that they never cause a reading. */
  lastRead: Model | undefined;
  /** There are changes that no `.bbmodel` has. */
  isAheadOfFile = false;
  /** Whether the next click on the picture sets the focus of the lens. */
  isPickingFocus = false;
  readonly selection = new Selection();
  readonly castModels = new CastModels(() => this.notify());
  readonly #reader = new ProjectReader(() => this.noteEdit());
  readonly #closing = new AbortController();
  #own: Model | undefined;
  #isRead = false;
  #edits = 0;
  #snapshot: Snapshot | undefined;
  #names: Names | undefined;
  #onShow: OnShow = {};
  #held: { model: Model; inputs: unknown; shot: Shot } | undefined;

  constructor(readonly project: ModelProject, private readonly history: History, readonly notify: () => void) {}

  /** Aborts as the project is closed. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  close(): void {
    this.#closing.abort();
  }

  /** Reads the editor, unless nothing has changed since `lastRead`. */
  model(): Model {
    if (!this.#isRead) this.#own = this.#reader.read();
    this.#isRead = true;
    return this.lastRead = this.castModels.joined(this.#own!, [this.draft.shot, ...this.stored.shots]);
  }

  get isRead(): boolean {
    return this.#isRead;
  }

  /** The model may have changed. */
  forgetModel(): void {
    this.#isRead = false;
    this.notify();
  }

  /** Call it before and after each edit. It is no step of undo, since an id is right on both sides of a rename. */
  followRenames(): void {
    const before = this.#names, now = this.#names = currentNames();
    if (!before || dequal(before, now)) return;
    const { store, stored, draft } = this.#current(),
      pin = <Kind extends Shot>(shot: Kind) => pinned(shot, before, now);
    const shots = stored.shots.map(pin), next = { ...draft, shot: pin(draft.shot) };
    if (dequal([shots, next], [stored.shots, draft])) return;
    const changed = withStoredDraft(withStoredShots(store, shots), next);
    this.restore({ store: changed, stored: readStoredShots(changed), draft: next });
  }

  /** The model has changed. */
  noteEdit(): void {
    this.#edits++;
    this.forgetModel();
  }

  /** Differs after any change to what a render would show. */
  version(): unknown {
    return [this.intent(), this.draft.anchor, this.#edits, pixelRevisions(), Project.variable_placeholders];
  }

  get draft(): Draft {
    return this.#current().draft;
  }

  get stored(): StoredShots {
    return this.#current().stored;
  }

  /** The stored shot that is open. */
  get source(): NamedShot | undefined {
    return this.stored.shots.find(({ name }) => name === this.draft.source);
  }

  /** Render mode has no timeline, and keeps what the mode before it showed. */
  onShow(): OnShow {
    return isRenderMode() ? this.#onShow : this.#onShow = onShow(this.lastRead);
  }

  /** The draft with what it takes from the editor. Its view may be relative to earlier bounds. */
  intent(): Shot {
    const shot = writtenOut(this.draft, this.onShow()), display = editedSlot();
    return display ? { ...shot, display } : shot;
  }

  /** What is shown, rendered and stored. Throws an `InputError` where it cannot be drawn. */
  shot(model: Model = this.model()): Shot {
    const inputs = [this.intent(), this.draft.anchor] as const;
    if (model !== this.#held?.model || !dequal(inputs, this.#held.inputs)) {
      this.#held = { model, inputs, shot: heldStill(model, ...inputs) };
    }
    return this.#held.shot;
  }

  /** As `shot`, but it never reads the editor and never fails. */
  knownShot(): Shot {
    const shot = attempt(() => this.lastRead && this.shot(this.lastRead));
    return !shot || shot instanceof InputError ? this.intent() : shot;
  }

  /** The one way to change the draft or the stored shots: a step of undo. What is not valid is refused, with a message. */
  change(label: string, edit: (draft: Draft) => Draft, { shots, isCasual = false }: ChangeOptions = {}): void {
    // A field that is left as its tab goes would otherwise write into the next tab's history.
    if (Project !== this.project) return;
    reporting(() => {
      const before = this.#current(), draft = parseDraft(plainCopy(edit(before.draft)));
      if (!shots && dequal(draft, before.draft)) return;
      const store = withStoredDraft(shots ? withStoredShots(before.store, shots) : before.store, draft);
      const after = { store, stored: shots ? readStoredShots(store) : before.stored, draft };
      const keepsSaved = isCasual && !isRenderMode();
      this.restore(after, keepsSaved);
      this.history.record(label, before, after, keepsSaved);
    });
    this.notify();
  }

  editShot(label: string, edit: (shot: Shot) => Shot): void {
    this.change(label, (draft) => ({ ...draft, shot: edit(draft.shot) }));
  }

  /** For an edit that may change the bounds of what is drawn. A view that was placed by hand stays where it is. */
  editScene(label: string, edit: (shot: Shot) => Shot): void {
    this.change(label, (draft) => {
      const holds = draft.anchor && draft.anchor.display === draft.shot.display;
      const found = holds ? draft.anchor : attempt(() => anchorOf(this.model(), this.intent()));
      const shot = edit(draft.shot), follows = draft.follows.filter((field) => shot[field] === draft.shot[field]);
      return { ...draft, anchor: found instanceof InputError ? undefined : found, shot, follows };
    });
  }

  /** Replaces these fields of the draft's shot. One that is undefined is taken out. */
  changeShot(label: string, fields: Shot, options?: ChangeOptions): void {
    this.change(label, (draft) => ({ ...draft, shot: { ...draft.shot, ...fields } }), options);
  }

  restore(snapshot: Snapshot, keepsSaved = false): void {
    const { export_options } = this.project;
    if (snapshot.store === undefined) delete export_options.blockshot;
    else export_options.blockshot = snapshot.store;
    this.#snapshot = snapshot;
    this.castModels.keepOnly([snapshot.draft.shot, ...snapshot.stored.shots]);
    this.isPickingFocus &&= snapshot.draft.shot.depthOfField !== undefined;
    this.isAheadOfFile ||= !keepsSaved;
    this.notify();
  }

  /** The editor puts a file's store in place some time after it has made the project. */
  #current(): Snapshot {
    const store = this.project.export_options.blockshot;
    if (this.#snapshot && this.#snapshot.store === store) return this.#snapshot;
    const stored = readStoredShots(store);
    return this.#snapshot = { store, stored, draft: firstDraft(stored) };
  }
}
