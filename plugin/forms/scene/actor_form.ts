/** What the Scene form's controls share. */
import { attempt, InputError, type Named } from "../../../core/input/mod.ts";
import type { Vec3 } from "../../../core/math/mod.ts";
import type { Model } from "../../../core/model/mod.ts";
import { type Actor, modelOfActor, type NamedActor, type Shot } from "../../../core/shot/mod.ts";
import { actorsOf, changedActor } from "../../cast/cast_edits.ts";
import { heldInPlace } from "../../cast/selection.ts";
import type { Binding } from "../../ui/binding.ts";
import { type Control, fixed, group, numberBox } from "../../ui/controls.ts";
import { el } from "../../ui/dom.ts";
import { type ShotForm, typedRange } from "../shot_form.ts";

/** The selected actor. Use it only while `exists`. */
export class ActorForm {
  constructor(readonly form: ShotForm) {}

  get all(): NamedActor[] {
    const { lastRead } = this.form.workspace, actors = lastRead && attempt(() => actorsOf(lastRead, this.form.shot));
    return Array.isArray(actors) ? actors : [];
  }

  /** With no cast there is only the project's own model. */
  get index(): number {
    return this.form.shot.cast ? this.form.workspace.selection.actor ?? -1 : 0;
  }

  get exists(): boolean {
    return this.index in this.all;
  }

  get actor(): NamedActor {
    return this.all[this.index];
  }

  modelOf(actor: NamedActor | undefined): Model | undefined {
    const model = actor && attempt(() => modelOfActor(this.form.workspace.lastRead!, actor));
    return model instanceof InputError ? undefined : model;
  }

  change(changes: Actor): void {
    const { workspace } = this.form;
    workspace.editScene("Edit actor", (shot) => changedActor(workspace.lastRead!, shot, this.index, changes));
  }

  /** For a change that would otherwise make the actors that have no position jump. */
  editInPlace(label: string, edit: (model: Model, shot: Shot) => Shot): void {
    const { workspace, services } = this.form;
    workspace.editScene(label, (shot) => edit(workspace.lastRead!, heldInPlace(shot, services.viewport.shot)));
  }

  /** Call it after a change to what is selected. A finished render would cover the gizmo. */
  showGizmo(): void {
    this.form.services.renders.of(this.form.workspace).show(false);
  }

  /** How the shot names one of the actor's bones. */
  referenceTo({ id, name }: Named): Named {
    return { id, name: this.form.shot.cast ? `${this.actor.name}/${name}` : name };
  }
}

export function vectorInput(label: string, path: string, { get, set }: Binding<Vec3>): Control {
  const boxes = ["X", "Y", "Z"].map((name, axis) =>
    numberBox({
      label: `${label} ${name}`,
      ...typedRange(`${path}.0`),
      get: () => get()[axis],
      set: (value = 0) => set(get().with(axis, value) as Vec3),
    })
  );
  return group("blockshot-field", fixed(el("span", {}, label)), ...boxes);
}

export function frame(selected: ActorForm, bone?: Named): void {
  selected.form.services.viewport.steering.frameToFit([bone ? selected.referenceTo(bone) : selected.actor.name]);
}
