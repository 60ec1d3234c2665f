/** The English names of blocks and items. */
import { InputError } from "../../input/errors.ts";
import type { Fields } from "../../input/fields.ts";
import { withoutFormatting } from "../pack.ts";
import { jsonAt, namespaceOf, pathOf, type Resources } from "./resources.ts";

export class Language {
  /** By namespace. The files of all the packs are merged, as in the game. */
  readonly #texts = new Map<string, Promise<Fields[]>>();

  constructor(private readonly resources: Resources) {}

  /** A block's item has the block's name. */
  async titleOf(id: string, kind: string): Promise<string | undefined> {
    const namespace = namespaceOf(id), key = `${namespace}.${pathOf(id).replaceAll("/", ".")}`;
    if (!this.#texts.has(namespace)) this.#texts.set(namespace, this.#read(`assets/${namespace}/lang/en_us.json`));
    const files = await this.#texts.get(namespace)!;
    const titles = [kind, "block"].flatMap((prefix) => files.map((texts) => texts[`${prefix}.${key}`]));
    return withoutFormatting(titles.find((title) => typeof title === "string"));
  }

  #read(path: string): Promise<Fields[]> {
    const { own, beneath } = this.resources;
    // Without its names, an entry goes by its id.
    const passOver = (error: unknown) => error instanceof InputError ? undefined : Promise.reject(error);
    return Array.fromAsync(
      [...own, ...beneath],
      async (layer) => await jsonAt(path, () => layer.read(path)).catch(passOver) ?? {},
    );
  }
}
