/** A behaviour pack's custom block as a model, in one of its states. */
import { type Fields, fields, list, number, records, text, vec3 } from "../../input/fields.ts";
import { isRecord } from "../../input/records.ts";
import { Warnings } from "../../input/warnings.ts";
import { compose, composeAbout, multiply } from "../../math/matrix.ts";
import { fromEuler, noRotation } from "../../math/rotation.ts";
import { along, scale, type Vec3 } from "../../math/vectors.ts";
import { Molang } from "../../model/animation/molang.ts";
import { buildModel } from "../../model/definition.ts";
import { BLOCK_UNITS, readDisplay } from "../../model/display.ts";
import type { Model } from "../../model/model.ts";
import { newPart, type Part } from "../../model/part.ts";
import type { Texture } from "../../model/textures/texture.ts";
import type { Properties, State } from "../pack.ts";
import { checkState } from "../pack_choice.ts";
import { BUILT_IN_BLOCKS } from "./geometry/built_in_blocks.ts";
import { findGeometry } from "./geometry/find.ts";
import { uvSizeOf } from "./geometry/geometry.ts";
import { Skeleton } from "./geometry/skeleton.ts";
import { Missing } from "./missing.ts";
import { readValue, stateNumber } from "./molang.ts";
import { type Definitions, identifierOf } from "./packs/definitions.ts";
import { upTo, withDefault } from "./property_values.ts";
import { withFrames } from "./textures/frames.ts";
import { Images } from "./textures/images.ts";
import { blockMaterial } from "./textures/materials.ts";
import { surfaceTexture } from "./textures/surface.ts";

const SIDES = ["north", "south", "west", "east"];
/** The states that a trait can turn on. */
const TRAIT_STATES = new Map([
  ["minecraft:cardinal_direction", SIDES],
  ["minecraft:facing_direction", [...SIDES, "up", "down"]],
  ["minecraft:block_face", ["up", "down", ...SIDES]],
  ["minecraft:vertical_half", ["bottom", "top"]],
  ["minecraft:corner", ["none", "inner_left", "inner_right", "outer_left", "outer_right"]],
  ...SIDES.map((side): [string, string[]] => [`minecraft:connection_${side}`, ["false", "true"]]),
]);
const TRAIT_GROUPS = new Map([
  ["minecraft:cardinal_connections", SIDES.map((side) => `minecraft:connection_${side}`)],
  ["minecraft:corner_and_cardinal_direction", ["minecraft:corner", "minecraft:cardinal_direction"]],
]);
const CENTRE: Vec3 = [0, BLOCK_UNITS / 2, 0];

/** A trait's default is the value that leaves the block unturned, so that it faces as it was modelled. */
export function blockProperties(block: Fields): Properties {
  const { states, properties, traits } = fields(block.description);
  const own = Object.entries(fields(states ?? properties)).map(([name, saved]): [string, string[]] => {
    const values = fields(saved).values ?? saved, { min, max } = fields(values);
    return [name, isRecord(values) ? upTo(number(max) - number(min) + 1, number(min)) : list(values).map(String)];
  }).filter(([, values]) => values.length > 0);
  const enabled = Object.values(fields(traits)).flatMap((trait) => list(fields(trait).enabled_states))
    .flatMap((name) => TRAIT_GROUPS.get(text(name)) ?? [name]);
  const ofTraits = [...TRAIT_STATES].filter(([name]) => enabled.includes(name));
  const all = Object.fromEntries([...own, ...ofTraits]);
  for (const [name, values] of ofTraits) {
    const unturned = values.find((value) => {
      const components = componentsOf(block, molangOf(all, { [name]: value }));
      return !vec3(fields(components["minecraft:transformation"]).rotation).some((angle) => angle % 360);
    });
    all[name] = withDefault(unturned ?? values[0], values);
  }
  return all;
}

export function geometryIdOf({ "minecraft:geometry": saved }: Fields): string {
  return text(fields(saved).identifier ?? saved, "minecraft:geometry.full_block");
}

function molangOf(properties: Properties, state: State, warnings = new Warnings()): Molang {
  const placeholders = Object.entries(properties).flatMap(([name, [usual]]) =>
    ["block_state", "block_property"].map((query): [string, string] => [
      `query.${query}('${name.toLowerCase()}')`,
      String(stateNumber(Object.hasOwn(state, name) ? state[name] : usual)),
    ])
  );
  const molang = new Molang(new Map(placeholders), [], warnings.warn);
  molang.beginPose(0);
  return molang;
}

function componentsOf(block: Fields, molang: Molang): Fields {
  const holding = records(block.permutations).filter(({ condition }) => molang.evaluate(readValue(condition), {}));
  return Object.fromEntries([block, ...holding].flatMap(({ components }) => Object.entries(fields(components))));
}

export async function openBlock(
  block: Fields,
  definitions: Definitions,
  name: string,
  state: State = {},
): Promise<Model> {
  const properties = blockProperties(block), warnings = new Warnings(), missing = new Missing();
  checkState(state, properties);
  const molang = molangOf(properties, state, warnings), components = componentsOf(block, molang);
  const shape = components["minecraft:geometry"], id = geometryIdOf(components);
  const geometry = BUILT_IN_BLOCKS.find((it) => it.id === id) ?? findGeometry(id, definitions, missing);
  if (!geometry) throw missing.refusal();

  const instances = instancesOf(components, definitions.cubeBlocks.get(identifierOf(block)));
  const images = new Images(definitions.resourcePacks), textures = new Map<Fields, Texture>();
  for (const [key, instance] of instances) {
    if (textures.has(instance)) continue;
    const short = text(instance.texture), saved = definitions.flipbooks.get(short);
    const path = text(saved?.flipbook_texture) || missing.find(definitions.blockTextures, short);
    const image = path ? await images.load(path) : { path: short, damage: "terrain_texture.json does not list it" };
    const traits = instance.face_dimming === false ? { shade: false as const } : {};
    const surface = { images: [image], material: blockMaterial(text(instance.render_method)), traits };
    const { picture } = image, frame = picture && { ...picture, height: picture.width };
    const uvSize = uvSizeOf(geometry, frame), texture = surfaceTexture(key, short || key, surface, uvSize);
    const { frames, ticks_per_frame: frametime, blend_frames } = saved ?? {};
    const animation = { frames, frametime, interpolate: blend_frames !== false };
    textures.set(instance, saved && picture ? withFrames(texture, animation, warnings.warn) : texture);
  }

  const skeleton = new Skeleton(warnings.warn, transformedHolder(components, name));
  const shown = new Map(Object.entries(fields(fields(shape).bone_visibility)));
  skeleton.draw(geometry, (bone) => ({
    visible: molang.evaluate(readValue(shown.get(bone), 1), {}) !== 0,
    textureOf(face = "north", instance = "") {
      const found = [instance, face, "*"].map((key) => instances.get(key)).find(Boolean);
      return textures.get(found ?? instances.values().next().value!)!;
    },
  }));
  missing.report(warnings.warn);
  const display = readDisplay(geometry.display, CENTRE, "side");
  return buildModel({ name, roots: skeleton.roots, textures: [...textures.values()], display, warnings });
}

/** By a face, a name that faces give, or `*`. Never empty. An instance may be the name of another. */
function instancesOf(components: Fields, cube: Fields = {}): Map<string, Fields> {
  const saved = new Map(Object.entries(fields(components["minecraft:material_instances"])));
  const named = [...saved].map(([key, it]) => [key, typeof it === "string" ? saved.get(it) : it] as const)
    .filter((entry): entry is [string, Fields] => isRecord(entry[1]));
  if (named.length > 0) return new Map(named);
  const faces = isRecord(cube.textures) ? Object.entries(cube.textures) : [];
  const plain = faces.length > 0 ? faces : [["*", cube.textures] as const];
  return new Map(
    plain.map(([face, texture]) => [face === "side" ? "*" : face, { texture, render_method: "alpha_test" }]),
  );
}

/** The pivots and the translation are in blocks, from the block's centre. */
function transformedHolder(components: Fields, name: string): Part | undefined {
  const saved = components["minecraft:transformation"] ?? { rotation: components["minecraft:rotation"] };
  const { rotation, scale: size, translation, rotation_pivot, scale_pivot } = fields(saved);
  if (!rotation && !size && !translation) return undefined;
  const pointOf = (pivot: unknown) => along(CENTRE, vec3(pivot), BLOCK_UNITS);
  const restMatrix = [
    compose(scale(vec3(translation), BLOCK_UNITS), noRotation()),
    composeAbout(pointOf(rotation_pivot), fromEuler(vec3(rotation))),
    composeAbout(pointOf(scale_pivot), noRotation(), vec3(size, 1)),
  ].reduce(multiply);
  return newPart({ id: `${name}:transformation`, name, restMatrix });
}
