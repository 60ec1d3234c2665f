/** A resource pack's entities and attachables, or a behaviour pack's blocks. */
import { InputError } from "../../input/errors.ts";
import { type Fields, fields, text } from "../../input/fields.ts";
import { stemOf } from "../../input/names.ts";
import { type Assets, assetsIn } from "../assets.ts";
import type { Pack, PackEntry } from "../pack.ts";
import { withoutNamespace } from "../pack_choice.ts";
import { fileNameOf, joinPath } from "../paths.ts";
import { blockProperties, openBlock } from "./block.ts";
import { type ClientEntity, shortNames } from "./entity/description.ts";
import { entityProperties, openEntity } from "./entity/entity.ts";
import { findGeometry } from "./geometry/find.ts";
import { geometriesIn } from "./geometry/geometry.ts";
import { openLoneGeometry } from "./lone_geometry.ts";
import { Missing } from "./missing.ts";
import { type AddOn, addOnOf } from "./packs/add_on.ts";
import { blocksOf, entitiesOf } from "./packs/contents.ts";
import { type Definitions, identifierOf, readDefinitions } from "./packs/definitions.ts";
import { filesUnder, type JsonFile, jsonFilesUnder } from "./packs/files.ts";
import { withTitles } from "./packs/language.ts";

export async function readBedrockPack(assets: Assets, beneath: Assets[], beside: Assets[]): Promise<Pack> {
  const addOn = await addOnOf(assets, beneath, beside), definitions = await readDefinitions(addOn);
  const entries = addOn.behaviourPacks[0] === assets
    ? await blockEntries(assets, definitions)
    : await resourceEntries(assets, addOn, definitions);
  // An item may have one attachable for players, and one for other wearers.
  const distinct = [...Map.groupBy(entries, ({ id, kind }) => `${kind} ${id}`).values()].map(([first]) => first);
  return { entries: withTitles(distinct, addOn.resourcePacks) };
}

async function blockEntries(pack: Assets, definitions: Definitions): Promise<PackEntry[]> {
  const { found, damaged } = await blocksOf(pack);
  const entries = found.map((block): PackEntry => {
    const id = withNamespace(identifierOf(block));
    return {
      id,
      kind: "block",
      properties: () => Promise.try(blockProperties, block),
      open: (state) => openBlock(block, definitions, withoutNamespace(id), state),
    };
  });
  return [...entries, ...damaged.map(damagedEntry)];
}

async function resourceEntries(pack: Assets, addOn: AddOn, definitions: Definitions): Promise<PackEntry[]> {
  const { found, damaged } = await entitiesOf(pack), models = await jsonFilesUnder(pack, "models");
  const entities = [...found, ...await changedEntities(pack, models, addOn.resourcePacks.slice(1))];
  const entries = entities.map((entity): PackEntry => {
    const id = withNamespace(entity.isAttachable ? itemOf(entity.description) : text(entity.description.identifier));
    return {
      id,
      kind: entity.isAttachable ? "item" : "entity",
      properties: () => Promise.try(entityProperties, entity, definitions),
      open: (state) => openEntity(entity, definitions, { name: withoutNamespace(id), state }),
    };
  });
  const isUsed = entries.length > 0 || (await blocksOf(addOn.behaviourPacks[0])).found.length > 0;
  const geometries = isUsed
    ? []
    : models.flatMap((file) => file.fault ? damagedEntry(file) : geometryEntries(pack, file, definitions));
  return [...entries, ...geometries, ...damaged.map(damagedEntry)];
}

/** The entities of the packs beneath whose geometry or textures this pack replaces. */
async function changedEntities(pack: Assets, models: JsonFile[], beneath: Assets[]): Promise<ClientEntity[]> {
  if (beneath.length === 0) return [];
  const ids = models.flatMap(({ json }) => geometriesIn(json).map(({ id }) => id));
  const own = new Set([...ids, ...await filesUnder(pack, "textures")].map(stemOf));
  return (await Array.fromAsync(beneath, entitiesOf)).flatMap(({ found }) => found).filter(({ description }) =>
    [description.geometry, description.textures].some((named) =>
      shortNames(named).values().some((it) => own.has(stemOf(it)))
    )
  );
}

/** For a pack that has nothing to say what its geometry is for. */
function geometryEntries(pack: Assets, { path, json }: JsonFile, definitions: Definitions): PackEntry[] {
  const place = { fileName: fileNameOf(path), folder: assetsIn(pack, joinPath(path, "..")), pack };
  return geometriesIn(json).map(({ id }) => {
    const name = id.replace(/^geometry\./, "");
    return {
      id: withNamespace(name),
      kind: /\/blocks?\//.test(path) ? "block" : "entity",
      open: async () => await openLoneGeometry(findGeometry(id, definitions, new Missing())!, name, place),
    };
  });
}

const itemOf = ({ item, identifier }: Fields): string => Object.keys(fields(item))[0] ?? text(item ?? identifier);

const withNamespace = (id: string): string => id.includes(":") ? id : `minecraft:${id || "unnamed"}`;

/** Its id cannot be read, so it goes by its file's name, and fails by itself. */
function damagedEntry({ path, fault }: JsonFile): PackEntry {
  return {
    id: `unknown:${path.replace(/^[^/]*\/|\.json$/gi, "")}`,
    kind: path.startsWith("blocks/") ? "block" : path.startsWith("entity/") ? "entity" : "item",
    isDamaged: true,
    open: () => Promise.reject(new InputError(fault)),
  };
}
