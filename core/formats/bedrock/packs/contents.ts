/** The entities and blocks that a pack has. */
import { type Fields, text } from "../../../input/fields.ts";
import { isRecord } from "../../../input/records.ts";
import type { Assets } from "../../assets.ts";
import { type ClientEntity, clientEntityIn } from "../entity/description.ts";
import { newestFirst } from "./definitions.ts";
import { type JsonFile, jsonFilesUnder } from "./files.ts";

export interface Contents<Item> {
  found: Item[];
  damaged: JsonFile[];
}

/** Client entities and attachables, each id once. */
export async function entitiesOf(pack: Assets | undefined): Promise<Contents<ClientEntity>> {
  const files = pack ? [...await jsonFilesUnder(pack, "entity"), ...await jsonFilesUnder(pack, "attachables")] : [];
  const all = files.flatMap(({ json }) => clientEntityIn(json) ?? [])
    .sort((a, b) => newestFirst(a.description, b.description));
  const byId = Map.groupBy(all, ({ description, isAttachable }) => `${isAttachable} ${text(description.identifier)}`);
  return { found: [...byId.values()].map(([newest]) => newest), damaged: files.filter(({ fault }) => fault) };
}

/** The `minecraft:block` of each file of a behaviour pack. */
export async function blocksOf(pack: Assets | undefined): Promise<Contents<Fields>> {
  const files = pack ? await jsonFilesUnder(pack, "blocks") : [];
  return {
    found: files.map(({ json }) => json["minecraft:block"]).filter(isRecord),
    damaged: files.filter(({ fault }) => fault),
  };
}
