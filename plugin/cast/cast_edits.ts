/** Changes to a shot's cast. Actors go by their places in the list that `namedActors` gives. */
import { type Named, nameOf, numberingRepeats, type Reference } from "../../core/input/mod.ts";
import type { Vec3 } from "../../core/math/mod.ts";
import type { Model, Transform } from "../../core/model/mod.ts";
import {
  type Actor,
  type Figure,
  type NamedActor,
  namedActors,
  type ResolvedShot,
  type Shot,
} from "../../core/shot/mod.ts";

export const actorsOf = (model: Model, { cast = [] }: Shot): NamedActor[] => namedActors(model, cast);

function freeName(wanted: string, others: NamedActor[]): string {
  const numbered = numberingRepeats();
  for (const { name } of others) numbered(name);
  return numbered(wanted.replaceAll("/", "-").trim() || "actor");
}

export function withActor(model: Model, shot: Shot, actor: NamedActor): Shot {
  const actors = actorsOf(model, shot);
  return { ...shot, cast: [...actors, { ...actor, name: freeName(actor.name, actors) }] };
}

/** A field that is undefined is taken out. What is attached to the actor follows it through a new name. */
export function changedActor(model: Model, shot: Shot, index: number, changes: Actor): Shot {
  const actors = actorsOf(model, shot), old = actors[index].name;
  const name = changes.name === undefined ? old : freeName(changes.name, actors.toSpliced(index, 1));
  const cast = actors.with(index, { ...actors[index], ...changes, name })
    .map((actor) => actor.attach?.to === old ? { ...actor, attach: { ...actor.attach, to: name } } : actor);
  return { ...name === old ? shot : rescoped(shot, old, name), cast };
}

/** What it held goes back to standing beside the others. */
export function withoutActor(model: Model, shot: Shot, index: number): Shot {
  const actors = actorsOf(model, shot), letGo = { attach: undefined, position: undefined, rotation: undefined };
  const cast = actors.toSpliced(index, 1).map((actor) =>
    actor.attach?.to === actors[index].name ? { ...actor, ...letGo } : actor
  );
  const [{ model: copy, position = [], rotation = [], scale = 1 } = {} as Actor] = cast;
  const isAlone = cast.length <= 1 && copy === undefined && ![...position, ...rotation].some(Boolean) && scale === 1;
  const left = rescoped(shot, actors[index].name);
  return { ...isAlone ? unscoped(left, cast[0]?.name) : left, cast: isAlone ? undefined : cast };
}

/** What the shot says of an actor by its name follows it to a new name or, with none, goes with it. */
const rescoped = (shot: Shot, actor: string, name?: string): Shot =>
  withScope(shot, actor, (inner) => name && [name, ...inner].join("/"));

/** For the one model that is left, which is then no actor. */
const unscoped = (shot: Shot, actor: string): Shot => withScope(shot, actor, (inner) => inner.join("/"));

function withScope(shot: Shot, actor: string, rename: (inner: string[]) => string | undefined): Shot {
  function renamed(references: Reference[] = []): Reference[] | undefined {
    const kept = references.flatMap((reference) => {
      const [scope, ...inner] = nameOf(reference).split("/"), name = rename(inner);
      if (scope !== actor) return [reference];
      return name ? [typeof reference === "string" ? name : { ...reference, name }] : [];
    });
    return kept.length > 0 ? kept : undefined;
  }
  function rekeyed<Value>(record: Record<string, Value> = {}): Record<string, Value> | undefined {
    const kept = Object.entries(record).flatMap(([key, value]) => renamed([key])?.map((it) => [it, value]) ?? []);
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  }
  const { bones, materials, depthOfField: lens } = shot;
  const depthOfField = lens?.focusPart ? { ...lens, focusPart: renamed([lens.focusPart])?.[0] } : lens;
  const view = typeof shot.view === "object" ? { ...shot.view, frame: renamed(shot.view.frame) } : shot.view;
  const [hide, show] = [shot.hide, shot.show].map((references) => renamed(references));
  return { ...shot, view, hide, show, depthOfField, bones: rekeyed(bones), materials: rekeyed(materials) };
}

/** Of the actor that another is attached to; -1 where there is none. */
export function holderIndex(actors: NamedActor[], { attach }: Actor): number {
  if (!attach) return -1;
  return actors.findIndex(({ name, model }) => attach.to === undefined ? model === undefined : name === attach.to);
}

/** Whether `index` is `holder`, or hangs from it. */
export function hangsFrom(actors: NamedActor[], index: number, holder: number): boolean {
  for (let steps = 0; index >= 0 && steps <= actors.length; steps++) {
    if (index === holder) return true;
    index = holderIndex(actors, actors[index]);
  }
  return false;
}

/** The project's own model keeps its pose and bones in the shot itself, with or without a cast. */
export const figureOf = (shot: Shot, actor: Actor): Figure => actor.model === undefined ? shot : actor;

const isEntryOf = (bone: Named) => ([name, { id }]: [string, { id?: string }]) =>
  id ? id === bone.id : name === bone.name;

export function boneChange({ bones = {} }: Figure, bone: Named): Partial<Pick<Transform, "rotation">> {
  return Object.entries(bones).find(isEntryOf(bone))?.[1] ?? {};
}

/** With the pose that its look has chosen written out, so that turning a bone starts from what shows. */
export function withHeldPose(shot: Shot, shown: ResolvedShot | undefined): Shot {
  if (!shown?.scene.held || shot.bones) return shot;
  const { pose, bones = {} } = shown.scene.held;
  if (pose) return { ...shot, pose: { animation: pose.animations, time: pose.time } };
  const parts = shown.model.parts.filter(({ id }) => Object.hasOwn(bones, id));
  const numbered = numberingRepeats();
  const tidy = (values?: Vec3) => values?.map((value) => Number(value.toFixed(2)) + 0) as Vec3;
  const entryOf = (id: string) => ({ id, rotation: tidy(bones[id].rotation), position: tidy(bones[id].position) });
  return { ...shot, bones: Object.fromEntries(parts.map(({ id, name }) => [numbered(name), entryOf(id)])) };
}

/** No `rotation` puts the bone back. */
export function turnedBone(
  model: Model,
  shot: Shot,
  index: number,
  bone: Named,
  rotation?: Transform["rotation"],
): Shot {
  const actor = actorsOf(model, shot)[index], figure = figureOf(shot, actor);
  const others = Object.entries(figure.bones ?? {}).filter((entry) => !isEntryOf(bone)(entry));
  const name = freeName(bone.name, others.map(([name]) => ({ name })));
  const entries = rotation
    ? [...others, [name, { ...boneChange(figure, bone), id: bone.id, rotation }] as const]
    : others;
  const bones = entries.length > 0 ? Object.fromEntries(entries) : undefined;
  return figure === shot ? { ...shot, bones } : changedActor(model, shot, index, { bones });
}

/** Every actor that had the old copy gets the new one, so that the project keeps only one. */
export function withNewCopy<Kind extends Shot>(shot: Kind, old: string, model: string): Kind {
  return shot.cast
    ? { ...shot, cast: shot.cast.map((actor) => actor.model === old ? { ...actor, model } : actor) }
    : shot;
}
