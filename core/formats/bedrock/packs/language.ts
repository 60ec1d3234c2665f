/** The English names of blocks, items and entities. */
import { InputError } from "../../../input/errors.ts";
import { decodeText } from "../../../input/text.ts";
import type { Assets } from "../../assets.ts";
import { type PackEntry, withoutFormatting } from "../../pack.ts";
import { pathsInAnyCase } from "./files.ts";

const KEY_STARTS = { block: "tile", item: "item", entity: "entity" };

/** Gives each entry its title. The files are read when the first is asked for, and the first pack wins. */
export function withTitles(entries: PackEntry[], resourcePacks: Assets[]): PackEntry[] {
  let reading: Promise<Map<string, string>> | undefined;
  return entries.map((entry) => ({
    ...entry,
    async title() {
      const texts = await (reading ??= readTexts(resourcePacks));
      const key = `${KEY_STARTS[entry.kind]}.${entry.id.replace(/^minecraft:/, "")}`;
      return withoutFormatting(texts.get(`${key}.name`) ?? texts.get(key));
    },
  }));
}

async function readTexts(packs: Assets[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const pack of packs.toReversed()) {
    const [path] = await pathsInAnyCase(pack, "texts/en_US", /\.lang$/i);
    // Without its names, an entry goes by its id.
    const bytes = path && await Promise.try(() => pack.read(path))
      .catch((error) => error instanceof InputError ? undefined : Promise.reject(error));
    for (const line of bytes ? decodeText(bytes).split("\n") : []) {
      const [key, ...value] = line.split(/\t#|##/)[0].split("=");
      texts.set(key.trim(), value.join("="));
    }
  }
  return texts;
}
