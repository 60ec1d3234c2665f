/** The shot that is being set up in each open project. The panel and the render window both show and change it. */
import { dequal } from "dequal";
import type { Model } from "../core/model/mod.ts";
import { type NamedShot, resolveShot, type Shot, shotOrbitState, shotPose } from "../core/shot/mod.ts";
import { type Lifetime, onEditorEvent } from "./lifetime.ts";
import { ProjectReader } from "./live/model.ts";
import { editorPose } from "./live/pose.ts";
import { unselectedParts } from "./live/selection.ts";
import { selectedVariant } from "./live/textures.ts";
import { watchModel } from "./live/watch.ts";
import { storedShots, storeView } from "./shot_store.ts";
import { reporting } from "./ui/messages.ts";

export interface Draft {
  /** Without a pose or a texture, it follows the editor's. An empty list is the rest pose. */
  shot: Shot;
  /** The name of the stored shot that it came from. */
  source?: string;
  selectionOnly: boolean;
  /** What the editor showed when last asked. Once that changes, the draft follows it again. */
  followed: Pick<Shot, "pose" | "texture">;
}

export class Studio {
  readonly #drafts = new WeakMap<ModelProject, Draft>();
  readonly #readers = new WeakMap<ModelProject, ProjectReader>();
  readonly #listeners = new Set<() => void>();
  #model: Model | undefined;
  #frame = 0;

  constructor(lifetime: Lifetime) {
    watchModel(lifetime, () => this.#forgetModel(), () => this.notify());
    for (const event of ["update_selection", "saved_state_changed", "timeline_pause"]) {
      onEditorEvent(lifetime, event, () => this.notify());
    }
    lifetime.atEnd(() => {
      this.#listeners.clear();
      cancelAnimationFrame(this.#frame);
    });
  }

  /** Listeners run at most once a frame, and never in the middle of the editor's own work. */
  onChange(listener: () => void): void {
    this.#listeners.add(listener);
  }

  notify(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      for (const listener of this.#listeners) listener();
    });
  }

  /** This and all that follows need an open project. */
  model(): Model {
    if (!this.#readers.has(Project)) this.#readers.set(Project, new ProjectReader(() => this.#forgetModel()));
    return this.#model ??= this.#readers.get(Project)!.read();
  }

  /** The model, if it has been read since the last edit. */
  readModel(): Model | undefined {
    return this.#model;
  }

  #forgetModel(): void {
    this.#model = undefined;
    this.notify();
  }

  draft(): Draft {
    const pose = editorPose();
    const followed = { pose: pose && { animation: pose.animations, time: pose.time }, texture: selectedVariant() };
    const draft = this.#drafts.get(Project) ?? { shot: { view: storedShots().view }, selectionOnly: false, followed };
    this.#drafts.set(Project, draft);
    if (!dequal(followed.pose, draft.followed.pose)) delete draft.shot.pose;
    if (followed.texture !== draft.followed.texture) delete draft.shot.texture;
    draft.followed = followed;
    return draft;
  }

  /** The draft with all that it takes from the editor written out, as it would be stored. */
  shot(): Shot {
    const { shot, followed, selectionOnly } = this.draft();
    const whole = { ...shot, pose: shot.pose ?? followed.pose, texture: shot.texture ?? followed.texture };
    if (Array.isArray(whole.pose) && !shotPose(whole)?.animations.length) whole.pose = undefined;
    if (selectionOnly) whole.hide = [...shot.hide ?? [], ...unselectedParts()];
    return whole;
  }

  /** Replaces these fields of the draft. One that is undefined is taken out. */
  change(fields: Shot): void {
    const draft = this.draft();
    draft.shot = { ...draft.shot, ...fields };
    this.notify();
  }

  /** Leaves any camera that the shot had, and keeps the view with the project. */
  setView(view: Shot["view"]): void {
    this.change({ view, camera: undefined });
    reporting(() => storeView(shotOrbitState(resolveShot(this.model(), this.shot()))));
  }

  open({ name, version: _, ...shot }: NamedShot): void {
    Object.assign(this.draft(), { shot: { pose: [], ...shot }, source: name, selectionOnly: false });
    this.notify();
  }
}
