/** A shot's `cast`, with every name found. */
import { InputError, rethrowAbout } from "../../input/errors.ts";
import { checkLimit } from "../../input/limits.ts";
import { pickByName, pickPart } from "../../input/names.ts";
import { quoted } from "../../input/wording.ts";
import { type Mat4, multiply } from "../../math/matrix.ts";
import type { ActorRequest } from "../../model/cast/actor.ts";
import { slotTransform } from "../../model/display.ts";
import { FRONTS, type Model } from "../../model/model.ts";
import { matrixOf } from "../../model/part.ts";
import { type ResolvedFigure, resolveFigure, scaleFactors } from "../figure.ts";
import { slotOf } from "../figure_schema.ts";
import type { Shot } from "../shot.ts";
import { castKeyOf, modelOfActor, type NamedActor, namedActors, withSharedFields } from "./actors.ts";

/** A hand that hangs down holds an item pointing forwards. */
const IN_HAND = matrixOf({ rotation: [-90, 0, 0] });
/** A head wears an item at its middle, at five eighths of its size. */
const ON_HEAD = matrixOf({ position: [0, 4, 0], scale: [0.625, 0.625, 0.625] });

export function resolveCast(host: Model, shot: Shot): ResolvedFigure {
  const actors = withSharedFields(host, namedActors(host, shot.cast!), shot);
  const models = actors.map((actor) => modelOfActor(host, actor));
  checkLimit("castParts", models.reduce((sum, { parts }) => sum + parts.length, 0), "parts in the cast");
  const sources = new Map([...host.cast?.keys() ?? []].map((key, index) => [key, index]));
  const materials: ResolvedFigure["materials"] = {};

  const cast = actors.map((actor, index): ActorRequest => {
    try {
      const { name, position, rotation, scenery } = actor, model = models[index];
      const figure = resolveFigure(model, actor, name), attach = attachmentOf(actor, model, actors, models);
      Object.assign(materials, figure.materials);
      const placement = !attach && actor.display && model.display
        ? slotTransform(model.display, slotOf(actor.display))
        : undefined;
      // One that is left to stand anywhere faces the same way as the others.
      const turn = position || attach
        ? 0
        : 90 * (FRONTS.indexOf(shot.front ?? host.front) - FRONTS.indexOf(model.front));
      return {
        name,
        source: sources.get(castKeyOf(actor)!),
        scene: { ...figure.scene, placement },
        position,
        rotation: rotation ?? [0, turn, 0],
        scale: scaleFactors(actor.scale),
        attach,
        isScenery: scenery,
      };
    } catch (error) {
      rethrowAbout(`the actor ${quoted(actor.name)}`, error);
    }
  });
  refuseCircles(cast);
  return { scene: { cast }, materials };
}

function attachmentOf(actor: NamedActor, model: Model, actors: NamedActor[], models: Model[]): ActorRequest["attach"] {
  if (!actor.attach) return undefined;
  const { to: name, bone } = actor.attach;
  const to = actors.indexOf(
    name === undefined ? actors.find((it) => it.model === undefined) ?? actors[0] : pickByName("actor", name, actors),
  );
  try {
    const part = pickPart("bone", bone, models[to].parts);
    return { to, part: part.id, grip: gripOf(model, actor, part.name) };
  } catch (error) {
    rethrowAbout(`in ${quoted(actors[to].name)}`, error);
  }
}

/** An item is held as the game holds it. Any other model keeps its own origin and axes. */
function gripOf({ display }: Model, actor: NamedActor, boneName: string): Mat4 | undefined {
  if (!display) return undefined;
  const slot = slotOf(actor.display ?? (/left/i.test(boneName) ? "thirdperson_lefthand" : "thirdperson_righthand"));
  const transform = slotTransform(display, slot);
  return slot.startsWith("thirdperson")
    ? multiply(IN_HAND, transform)
    : slot === "head"
    ? multiply(ON_HEAD, transform)
    : transform;
}

function refuseCircles(cast: ActorRequest[]): void {
  const cleared = new Set<ActorRequest>();
  for (const start of cast) {
    const chain = new Set<ActorRequest>();
    for (let actor = start; actor.attach && !cleared.has(actor); actor = cast[actor.attach.to]) {
      if (chain.has(actor)) {
        const circle = [...[...chain].slice([...chain].indexOf(actor)), actor].map(({ name }) => quoted(name));
        throw new InputError(`actors are attached in a circle: ${circle.join(" to ")}`);
      }
      chain.add(actor);
    }
    for (const actor of chain) cleared.add(actor);
  }
}
