/** A shot's actors, each with a name, a model and its share of what the shot says of all. */
import { isDataUrl } from "../../input/data_url.ts";
import { attempt, InputError } from "../../input/errors.ts";
import { merged } from "../../input/merge.ts";
import { nameOf, numberingRepeats, pickAnimation, pickPart, pickTexture, type Reference } from "../../input/names.ts";
import { quoted } from "../../input/wording.ts";
import type { Model } from "../../model/model.ts";
import { unmatchedReferences } from "../../model/visibility.ts";
import { allMaterialNames } from "../figure.ts";
import { type Actor, type Figure, outfitOf, poseFields, shotPose } from "../figure_schema.ts";
import type { Shot } from "../shot.ts";

export type NamedActor = Actor & { name: string };

/** A scene's own file has no parts: it is only the cast. */
const hasOwnModel = (host: Model) => host.parts.length > 0;

/** The shot's own model comes first, at its own origin, unless the cast has a place for it. */
export function namedActors(host: Model, cast: Actor[]): NamedActor[] {
  const needsHost = hasOwnModel(host) && cast.every(({ model }) => model !== undefined);
  const numbered = numberingRepeats();
  for (const { name } of cast) {
    if (name !== undefined && numbered(name) !== name) throw new InputError(`two actors are named ${quoted(name)}`);
  }
  return [...needsHost ? [{ position: [0, 0, 0] } satisfies Actor] : [], ...cast].map((actor: Actor) => {
    const fileName = isDataUrl(actor.model ?? "") ? "actor" : actor.model?.replace(/^.*[/\\]|\..*$/g, "");
    return { ...actor, name: actor.name ?? numbered((fileName ?? host.name.replaceAll("/", "-")) || "actor") };
  });
}

/** What a host's `cast` has the actor's model under. Undefined for the shot's own model. */
export function castKeyOf(actor: Actor): string | undefined {
  const outfit = outfitOf(actor);
  return outfit ? JSON.stringify([actor.model, outfit]) : actor.model;
}

export function modelOfActor(host: Model, actor: NamedActor): Model {
  const { name, model } = actor;
  const found = model === undefined ? hasOwnModel(host) ? host : undefined : host.cast?.get(castKeyOf(actor)!);
  if (found) return found;
  throw new InputError(
    `the actor ${quoted(name)}: ${model === undefined ? 'it needs a "model"' : "its model is not loaded"}`,
  );
}

/** Splits `hero/head` into an actor and a name in it. An actor's name alone is all of that actor. */
export function scoped(reference: Reference, actors: { name: string }[]): { actor?: string; inner?: Reference } {
  const [first, ...rest] = nameOf(reference).split("/"), name = rest.join("/");
  if (!actors.some((actor) => actor.name === first)) return { inner: reference };
  if (typeof reference === "object") {
    return rest.length > 0 ? { actor: first, inner: { ...reference, name } } : { inner: reference };
  }
  return { actor: first, inner: rest.length > 0 ? name : undefined };
}

/**
 * Lays the shot's own pose, bones, texture, visibility and materials over its actors. A name with no actor in front is for
 * the shot's own model. In a scene that has none, it is for every actor that has something of that name.
 */
export function withSharedFields(host: Model, actors: NamedActor[], shot: Shot): NamedActor[] {
  const own = actors.find(({ model }) => model === undefined);
  const changes = new Map(actors.map(({ name }): [string, Figure] => [name, {}]));
  const share = (
    reference: Reference,
    has: (model: Model, inner: Reference) => boolean,
    give: (figure: Figure, inner?: Reference, model?: Model) => void,
  ) => {
    const { actor = own?.name, inner } = scoped(reference, actors);
    const having = () => actors.filter((it) => has(modelOfActor(host, it), inner!));
    const takers = actor === undefined ? having() : actors.filter(({ name }) => name === actor);
    // Where nobody has it, the first actor's complaint lists the right names.
    for (const taker of takers.length > 0 ? takers : actors.slice(0, 1)) {
      give(changes.get(taker.name)!, inner, modelOfActor(host, taker));
    }
  };
  const hasPart = (model: Model, inner: Reference) => unmatchedReferences(model.scene(), [inner]).length === 0;
  const finds = (pick: (model: Model, inner: Reference) => unknown) => (model: Model, inner: Reference) =>
    !(attempt(() => pick(model, inner)) instanceof InputError);
  const hasTexture = finds((model, inner) => pickTexture(inner, model.textures));

  for (const field of ["hide", "show"] as const) {
    for (const it of shot[field] ?? []) share(it, hasPart, (figure, inner = "*") => (figure[field] ??= []).push(inner));
  }
  for (const it of shotPose(shot)?.animations ?? []) {
    share(it, finds((model, inner) => pickAnimation(inner, model.animations)), (figure, inner = it) => {
      figure.pose = { animation: [...shotPose(figure)?.animations ?? [], inner] };
    });
  }
  const { texture } = shot;
  if (texture !== undefined) share(texture, hasTexture, (figure, inner = texture) => figure.texture = inner);
  for (const [name, change] of Object.entries(shot.bones ?? {})) {
    share(name, finds((model, inner) => pickPart("bone", inner, model.parts)), (figure, inner = name) => {
      figure.bones = { ...figure.bones, [nameOf(inner)]: change };
    });
  }
  for (const [name, override] of Object.entries(shot.materials ?? {})) {
    share(name, (model, inner) => hasTexture(model, inner) || hasPart(model, inner), (figure, inner, model) => {
      const keys = inner === undefined ? allMaterialNames(model!) : [nameOf(inner)];
      figure.materials = merged(figure.materials ?? {}, Object.fromEntries(keys.map((key) => [key, override])));
    });
  }

  const time = shot.output?.animate ? undefined : poseFields(shot).time;
  return actors.map((actor) => {
    const change = changes.get(actor.name)!, base = { ...actor, pose: actor.pose && poseFields(actor) };
    for (const field of ["hide", "show"] as const) change[field] &&= [...actor[field] ?? [], ...change[field]];
    // In a scene with no model of its own, the shot's time is the clock of all.
    if (time !== undefined && (!own || actor === own)) {
      change.pose = { ...poseFields(change), time: time + (poseFields(actor).time ?? 0) };
    }
    return merged<NamedActor>(base, change);
  });
}
