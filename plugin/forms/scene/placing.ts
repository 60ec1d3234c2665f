/** Where an actor stands, or what holds it. */
import { type Named, pickPart, referenceTo } from "../../../core/input/mod.ts";
import type { Vec3 } from "../../../core/math/mod.ts";
import { type Actor, type NamedActor } from "../../../core/shot/mod.ts";
import { changedActor, hangsFrom, holderIndex } from "../../cast/cast_edits.ts";
import { heldActor, standingHeight } from "../../cast/selection.ts";
import { button, type Control, numberInput, row, select, when } from "../../ui/controls.ts";
import { referenceSelect } from "../references.ts";
import { typedRange } from "../shot_form.ts";
import { type ActorForm, frame, vectorInput } from "./actor_form.ts";

export function placeControls(selected: ActorForm): Control[] {
  const { viewport } = selected.form.services;
  const held = () => viewport.shot && heldActor(viewport.shot, selected.index);
  const placed = (field: "position" | "rotation") => selected.actor[field] ?? held()?.[field] ?? [0, 0, 0];
  const place = (changes: Actor) =>
    selected.editInPlace("Edit actor", (model, shot) => changedActor(model, shot, selected.index, changes));
  const holders = () => selected.all.filter((_, index) => !hangsFrom(selected.all, index, selected.index));
  const holder = (): NamedActor | undefined => selected.all[holderIndex(selected.all, selected.actor)];
  const gripsOf = (actor?: NamedActor): Named[] =>
    selected.modelOf(actor)?.parts.filter(({ kind }) => kind !== "element") ?? [];
  const attach = (
    to?: NamedActor,
    bone = gripsOf(to).find(({ name }) => /right.?(hand|item)/i.test(name)) ?? gripsOf(to)[0],
  ) =>
    selected.change({
      attach: to && { to: to.name, bone: referenceTo(bone) },
      position: undefined,
      rotation: undefined,
    });
  return [
    vectorInput("Position", "cast.0.position", {
      get: () => placed("position"),
      set: (position) => place({ position }),
    }),
    vectorInput("Rotation", "cast.0.rotation", {
      get: () => placed("rotation"),
      set: (rotation) => place({ rotation }),
    }),
    numberInput({
      label: "Scale",
      ...typedRange("cast.0.position.0"),
      min: 0.001,
      placeholder: "1",
      get: () => [selected.actor.scale].flat()[0],
      set: (scale) => selected.change({ scale }),
    }),
    select({
      label: "Held by",
      options: () => [
        ["", "Nobody"],
        ...holders().filter((it) => gripsOf(it).length > 0).map(({ name }) => [name, name] as const),
      ],
      get: () => holder()?.name ?? "",
      set: (name) => attach(selected.all.find((it) => it.name === name)),
    }),
    when(
      holder,
      referenceSelect({
        label: "Held at",
        others: () => [],
        items: () => gripsOf(holder()),
        pick: (bone) => pickPart("bone", bone, selected.modelOf(holder())?.parts ?? []),
        get: () => [selected.actor.attach!.bone],
        set: (bone: Named) => attach(holder(), bone),
      }),
    ),
    row(
      button({
        label: "Put on the floor",
        enabled: () => !selected.actor.attach && held() !== undefined,
        click: () =>
          place({ position: placed("position").with(1, standingHeight(viewport.shot!, selected.index)) as Vec3 }),
      }),
      button({ label: "Frame actor", click: () => frame(selected) }),
    ),
  ];
}
