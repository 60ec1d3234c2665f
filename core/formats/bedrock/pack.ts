/** A resource pack's entities and attachables, or a behaviour pack's blocks. */
import { InputError } from "../../input/errors.ts";
import { type Fields, fields, text } from "../../input/fields.ts";
import type { Assets } from "../assets.ts";
import type { Pack, PackEntry } from "../pack.ts";
import { blockProperties, openBlock } from "./block.ts";
import { entityProperties, openEntity } from "./entity/entity.ts";
import { addOnOf } from "./packs/add_on.ts";
import { blocksOf, entitiesOf } from "./packs/contents.ts";
import { identifierOf, readDefinitions } from "./packs/definitions.ts";
import type { JsonFile } from "./packs/files.ts";

export async function readBedrockPack(assets: Assets, beneath: Assets[], beside: Assets[]): Promise<Pack> {
  const addOn = await addOnOf(assets, beneath, beside), isBehaviour = addOn.behaviourPacks[0] === assets;
  const blocks = await blocksOf(isBehaviour ? assets : undefined);
  const entities = await entitiesOf(isBehaviour ? undefined : assets);
  const entries = [...blocks.damaged, ...entities.damaged].map(damagedEntry);
  if (blocks.found.length + entities.found.length === 0) return { entries };

  const definitions = await readDefinitions(addOn);
  for (const block of blocks.found) {
    const id = withNamespace(identifierOf(block));
    entries.push({
      id,
      kind: "block",
      properties: () => Promise.try(blockProperties, block),
      open: (state) => openBlock(block, definitions, nameIn(id), state),
    });
  }
  for (const entity of entities.found) {
    const id = withNamespace(entity.isAttachable ? itemOf(entity.description) : text(entity.description.identifier));
    entries.push({
      id,
      kind: entity.isAttachable ? "item" : "entity",
      properties: () => Promise.try(entityProperties, entity, definitions),
      open: (state) => openEntity(entity, definitions, { name: nameIn(id), state }),
    });
  }
  // An item may have one attachable for players, and one for other wearers.
  return { entries: [...Map.groupBy(entries, ({ id, kind }) => `${kind} ${id}`).values()].map(([first]) => first) };
}

const itemOf = ({ item, identifier }: Fields): string => Object.keys(fields(item))[0] ?? text(item ?? identifier);

const withNamespace = (id: string): string => id.includes(":") ? id : `minecraft:${id || "unnamed"}`;

const nameIn = (id: string): string => id.slice(id.indexOf(":") + 1);

/** Its id cannot be read, so it goes by its file's name, and fails by itself. */
function damagedEntry({ path, fault }: JsonFile): PackEntry {
  return {
    id: `unknown:${path.replace(/^[^/]*\/|\.json$/gi, "")}`,
    kind: path.startsWith("blocks/") ? "block" : path.startsWith("entity/") ? "entity" : "item",
    open: () => Promise.reject(new InputError(fault)),
  };
}
