/** All that an add-on's JSON files define, by id. The game finds them that way, whatever their files are called. */
import { type Fields, fields, list, number, text } from "../../../input/fields.ts";
import { isRecord } from "../../../input/records.ts";
import type { Assets } from "../../assets.ts";
import { animationsIn, type SavedAnimation } from "../animations.ts";
import { geometriesIn, type Geometry } from "../geometry/geometry.ts";
import { STAND_INS } from "../stand_ins.ts";
import type { AddOn } from "./add_on.ts";
import { type JsonFile, jsonFilesUnder, readJson } from "./files.ts";

/** Definitions of one kind. Ids are in any case, and the first of an id counts. */
export class Index<Item> {
  /** Of the files that could not be read, where what is missing may be. */
  readonly faults: string[] = [];
  readonly #items = new Map<string, Item>();

  constructor(files: JsonFile[], entriesOf: (json: Fields) => [string, Item][]) {
    for (const { json, fault } of files) {
      if (fault) this.faults.push(fault);
      for (const [id, item] of entriesOf(json)) if (!this.get(id)) this.#items.set(id.toLowerCase(), item);
    }
  }

  get(id: string): Item | undefined {
    return this.#items.get(id.toLowerCase());
  }
}

export interface Definitions {
  resourcePacks: Assets[];
  geometries: Index<Geometry>;
  animations: Index<SavedAnimation>;
  animationControllers: Index<Fields>;
  renderControllers: Index<Fields>;
  /** `parent` is the material that one is derived from. */
  materials: Index<{ parent: string; saved: Fields }>;
  /** The `minecraft:entity` of a behaviour pack. */
  behaviours: Index<Fields>;
  /** The path of each short name in `terrain_texture.json`. */
  blockTextures: Index<string>;
  /** By a block texture's short name. */
  flipbooks: Index<Fields>;
  /** `blocks.json`, which gives a plain cube its textures. */
  cubeBlocks: Index<Fields>;
}

const entriesAt = (key: string) => (json: Fields): [string, Fields][] =>
  Object.entries(fields(key ? json[key] : json)).filter((entry): entry is [string, Fields] => isRecord(entry[1]));

export const identifierOf = (definition: Fields): string => text(fields(definition.description).identifier);

/** `own` are files that count before the packs', such as the one that was named. */
export async function readDefinitions(addOn: AddOn, own: JsonFile[] = []): Promise<Definitions> {
  const { resourcePacks, behaviourPacks } = addOn;
  const under = async (folder: string, packs = resourcePacks, names?: RegExp) =>
    (await Array.fromAsync(packs, (pack) => jsonFilesUnder(pack, folder, names))).flat();
  const at = async (path: string) =>
    (await Array.fromAsync(resourcePacks, (pack) => readJson(pack, path))).filter((file) => file !== undefined);
  const animationFiles = await under("animations");
  return {
    resourcePacks,
    geometries: new Index(
      [...own, ...await under("models"), STAND_INS],
      (json) => geometriesIn(json).map((it) => [it.id, it]),
    ),
    animations: new Index([...animationFiles, STAND_INS], animationsIn),
    animationControllers: new Index(
      [...await under("animation_controllers"), ...animationFiles],
      entriesAt("animation_controllers"),
    ),
    renderControllers: new Index([...await under("render_controllers"), STAND_INS], entriesAt("render_controllers")),
    materials: new Index(
      await under("materials", resourcePacks, /\.material$/i),
      (json) =>
        entriesAt("materials")(json).map(([key, saved]) => {
          const [name, parent = ""] = key.split(":");
          return [name, { parent, saved }];
        }),
    ),
    behaviours: new Index(await under("entities", behaviourPacks), (json) => {
      const entity = fields(json["minecraft:entity"]);
      return [[identifierOf(entity), entity]];
    }),
    blockTextures: new Index(await at("textures/terrain_texture.json"), atlasPaths),
    flipbooks: new Index(
      await at("textures/flipbook_textures.json"),
      ({ entries }) => list(entries).map(fields).map((flipbook) => [text(flipbook.atlas_tile), flipbook]),
    ),
    cubeBlocks: new Index(await at("blocks.json"), entriesAt("")),
  };
}

/** A name may have several images, for data values or for chance. The first is the usual one. */
function atlasPaths(json: Fields): [string, string][] {
  const pathOf = (saved: unknown): string =>
    Array.isArray(saved) ? pathOf(saved[0]) : isRecord(saved) ? pathOf(saved.path ?? saved.variations) : text(saved);
  return entriesAt("texture_data")(json).map(([name, { textures }]) => [name, pathOf(textures)]);
}

/** Of several client entities with one id, the game takes the one for the newest engine. */
export function newestFirst(a: Fields, b: Fields): number {
  const [older, newer] = [a, b].map(({ min_engine_version: version }) =>
    (Array.isArray(version) ? version : text(version).split(".")).map((part) => number(part))
  );
  return [0, 1, 2].map((place) => (newer[place] ?? 0) - (older[place] ?? 0)).find(Boolean) ?? 0;
}
