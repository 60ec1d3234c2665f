/** A client entity or an attachable as a model. */
import { type Fields, fields, text } from "../../../input/fields.ts";
import { Warnings } from "../../../input/warnings.ts";
import type { Vec3 } from "../../../math/vectors.ts";
import { GAME_ROOT_PIVOT } from "../../../model/animation/game_axes.ts";
import { buildModel } from "../../../model/definition.ts";
import type { Model } from "../../../model/model.ts";
import { newPart, type Part } from "../../../model/part.ts";
import type { Texture } from "../../../model/textures/texture.ts";
import { PassedOver, type Properties, type State } from "../../pack.ts";
import { findGeometry } from "../geometry/find.ts";
import type { Geometry } from "../geometry/geometry.ts";
import { Skeleton } from "../geometry/skeleton.ts";
import { Missing } from "../missing.ts";
import type { Definitions } from "../packs/definitions.ts";
import { type ClientEntity, shortNames } from "./description.ts";
import { EntityDirector } from "./director.ts";
import { EntityTextures, materialsOf } from "./entity_textures.ts";
import { type Layer, RenderControllers } from "./render_controllers.ts";
import { EntityState } from "./state.ts";

export interface EntityOptions {
  name: string;
  state?: State;
  /** The short name of a geometry that must be drawn. Where the entity's usual look lacks it, it is drawn alone. */
  geometry?: string;
}

const isDyed = (description: Fields, definitions: Definitions): boolean =>
  materialsOf(description, definitions).values().some(({ dyed }) => dyed);

export function entityProperties({ description }: ClientEntity, definitions: Definitions): Properties {
  return new EntityState(description, definitions).properties(isDyed(description, definitions));
}

export async function openEntity(
  entity: ClientEntity,
  definitions: Definitions,
  options: EntityOptions,
): Promise<Model> {
  const { description } = entity, warnings = new Warnings(), missing = new Missing();
  const state = new EntityState(description, definitions);
  const { placeholders, dye } = state.values(options.state ?? {}, isDyed(description, definitions));
  const controllers = new RenderControllers(description, placeholders, warnings.warn);
  const usual = controllers.layers(definitions, missing, dye), ids = shortNames(description.geometry);
  const isUsual = !options.geometry || usual.some(({ geometry }) => ids.get(geometry) === ids.get(options.geometry!));
  const layers = isUsual ? usual : usual.slice(0, 1).map((layer) => alone(layer, options.geometry!, description));

  const textures = await EntityTextures.load(description, definitions, warnings.warn);
  const skeleton = new Skeleton(warnings.warn, scaledHolder(description, controllers, state.scale));
  const lacking = new Missing(), geometries = new Map<string, Geometry | undefined>();
  for (const layer of layers) {
    const id = ids.get(layer.geometry) ?? "";
    if (id && !geometries.has(id)) geometries.set(id, findGeometry(id, definitions, lacking));
    const geometry = geometries.get(id);
    if (!geometry) continue;
    skeleton.draw(geometry, (bone) => {
      let texture: Texture | undefined;
      return { visible: layer.shows(bone), textureOf: () => texture ??= textures.of(layer, geometry, bone) };
    });
  }
  if (skeleton.bones.size === 0) throw lacking.refusal();
  if (!skeleton.showsAny) throw new PassedOver("invisible");

  const director = new EntityDirector(entity, definitions, skeleton.bones, missing);
  const model = buildModel({
    name: options.name,
    roots: skeleton.roots,
    textures: textures.list(),
    animations: director.animations,
    placeholders,
    director: director.isIdle || !isUsual ? undefined : director,
    warnings,
  });
  for (const each of [lacking, missing]) each.report(warnings.warn);
  return model;
}

/** In the texture of the same short name, where there is one. */
function alone(layer: Layer, geometry: string, description: Fields): Layer {
  const hasOwn = shortNames(description.textures).has(geometry);
  const textures = hasOwn ? [{ name: geometry, choices: new Set<string>() }] : layer.textures;
  return { ...layer, geometry, textures, shows: () => true };
}

function scaledHolder(description: Fields, controllers: RenderControllers, outer: number): Part | undefined {
  const scripts = new Map(Object.entries(fields(description.scripts)).map(([key, it]) => [key.toLowerCase(), it]));
  const factor = (key: string) => controllers.evaluate(scripts.get(key), 1) || 1;
  const scale = [..."xyz"].map((axis) => (outer || 1) * factor("scale") * factor(`scale${axis}`)) as Vec3;
  if (scale.every((it) => it === 1)) return undefined;
  const name = text(description.identifier, "entity");
  return newPart({ id: `${name}:scale`, name, pivot: GAME_ROOT_PIVOT, rest: { scale } });
}
