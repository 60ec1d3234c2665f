/** Reads a Java mod or resource pack as its blocks and items. */
import { InputError } from "../../input/errors.ts";
import { type Fields, text } from "../../input/fields.ts";
import { type Warn, Warnings } from "../../input/warnings.ts";
import type { Assets } from "../assets.ts";
import { withGeckoModels } from "../bedrock/gecko_mod.ts";
import { lacksGameFiles, type Pack, type PackEntry, PassedOver, type State } from "../pack.ts";
import { checkState } from "../pack_choice.ts";
import { assemble, type Subject } from "./assembly.ts";
import { blockPieces, blockProperties } from "./block_states.ts";
import { LacksGameModel } from "./inheritance.ts";
import { definitionOfModel, itemPieces, itemProperties } from "./items.ts";
import { Language } from "./language.ts";
import { foldersIn } from "./layout.ts";
import { fullId, JAR_ADVICE, jsonAt, jsonFilesIn, namespacesIn, pathOf, Resources } from "./resources.ts";
import { tintsInCode } from "./tints.ts";

type Kind = "block" | "item";

/** The folder of the files that say which models an id shows. */
const DEFINITIONS = { block: "blockstates", item: "items" };

export async function readJavaPack(assets: Assets, beneath: Assets[], warn: Warn): Promise<Pack> {
  const pack = new JavaPack(await Resources.ofPack(assets, beneath), beneath.length > 0, warn);
  return { entries: await pack.entries(), whyEmpty: `if the pack only repaints the game, ${JAR_ADVICE}` };
}

class JavaPack {
  /** By namespace. It decides only whether a model is drawn, never how, so entries share it. */
  readonly #usedModels = new Map<string, Promise<Set<string>>>();
  #hasAskedForJar = false;
  #language?: Language;

  constructor(
    private readonly resources: Resources,
    private readonly hasAssets: boolean,
    private readonly warn: Warn,
  ) {}

  async entries(): Promise<PackEntry[]> {
    const { own, beneath } = this.resources, entries: PackEntry[][] = [];
    for (const namespace of await namespacesIn(own)) {
      const repaints = await this.#repaints(namespace), found: PackEntry[][] = [];
      for (const kind of ["block", "item"] as const) {
        const idsIn = async (layers: Assets[]) =>
          new Set([
            ...(await jsonFilesIn(layers, namespace, DEFINITIONS[kind])).keys(),
            ...(await jsonFilesIn(layers, namespace, `models/${kind}`)).keys(),
          ]);
        const owned = await idsIn(own),
          repainted = repaints && this.hasAssets ? await idsIn(beneath) : new Set<string>();
        found.push(
          [...owned.union(repainted)].map((name) => this.#entry(`${namespace}:${name}`, kind, owned.has(name))),
        );
      }
      entries.push(await withGeckoModels(found.flat(), own, namespace));
    }
    return entries.flat();
  }

  /** Whether it has textures that the models of the packs beneath it may use. */
  async #repaints(namespace: string): Promise<boolean> {
    const folders = await Promise.all(
      this.resources.own.map((layer) => foldersIn(layer, `assets/${namespace}/textures`)),
    );
    return folders.flat().some((name) => name === "block" || name === "item");
  }

  #entry(id: string, kind: Kind, isOwn: boolean): PackEntry {
    const { resources } = this;
    return {
      id,
      kind,
      title: () => (this.#language ??= new Language(resources)).titleOf(id, kind),
      properties: async () => {
        const { definition } = await this.#definitionOf(id, kind, () => {});
        return !definition ? {} : kind === "block" ? blockProperties(id, definition) : itemProperties(definition);
      },
      open: async (state) => {
        const readsBefore = resources.ownReads, isUnchanged = () => !isOwn && resources.ownReads === readsBefore;
        try {
          const warnings = new Warnings();
          const model = await assemble(resources, await this.#subject(id, kind, warnings.warn, state), warnings);
          if (!isUnchanged()) return model;
        } catch (error) {
          if (error instanceof LacksGameModel) this.#askForJar(error.id);
          if (!isUnchanged() || !(error instanceof InputError) || state) throw error;
        }
        throw new PassedOver("not changed by the pack");
      },
    };
  }

  /** `isBare`: there is only a model of that name, which may be no id's own. */
  async #definitionOf(id: string, kind: Kind, warn: Warn): Promise<{ definition?: Fields; isBare: boolean }> {
    const definition = await this.resources.json(DEFINITIONS[kind], id, warn);
    if (definition || kind === "block") return { definition, isBare: !definition };
    const model = modelOf(id, kind);
    return {
      definition: definitionOfModel(model, await this.resources.json("models", model, warn) ?? {}),
      isBare: true,
    };
  }

  async #subject(id: string, kind: Kind, warn: Warn, state: State = {}): Promise<Subject> {
    const { definition, isBare } = await this.#definitionOf(id, kind, warn), model = modelOf(id, kind);
    if (isBare && (await this.#modelsUsedIn(id.split(":")[0])).has(model)) {
      throw new PassedOver(
        "part of another id",
        "inspect lists the ids and their states, and a model's file can be named",
      );
    }
    if (!definition) checkState(state, {});
    const pieces = !definition
      ? [{ model, tints: tintsInCode(id, {}) }]
      : (kind === "block" ? blockPieces : itemPieces)(id, definition, state);
    return { name: pathOf(id), kind, pieces, mayBeTemplate: isBare };
  }

  /** The models that the namespace's block states and items name, but for an item's own. */
  #modelsUsedIn(namespace: string): Promise<Set<string>> {
    const gather = async () => {
      const used = new Set<string>();
      for (const layer of [...this.resources.own, ...this.resources.beneath]) {
        for (const folder of [...Object.values(DEFINITIONS), "models/item"]) {
          for (const [name, path] of await jsonFilesIn([layer], namespace, folder)) {
            // A file that cannot be read is reported in its turn.
            const file = await jsonAt(path, () => (layer.glance ?? layer.read)(path)).catch(() => undefined) ?? {};
            const named = folder === "models/item"
              ? modelsBehindItem(`${namespace}:item/${name}`, file)
              : modelsNamedIn(file);
            for (const model of named) used.add(model);
          }
        }
      }
      return used;
    };
    if (!this.#usedModels.has(namespace)) this.#usedModels.set(namespace, gather());
    return this.#usedModels.get(namespace)!;
  }

  #askForJar(model: string): void {
    if (!this.#hasAskedForJar) this.warn(lacksGameFiles(`such as the model ${model}`, JAR_ADVICE));
    this.#hasAskedForJar = true;
  }
}

const modelOf = (id: string, kind: Kind): string => id.replace(":", `:${kind}/`);

/** Those that an item's own model overrides itself with, and the block model that it shows. */
function modelsBehindItem(own: string, { overrides, parent }: Fields): string[] {
  const blocks = /(^|:)block\//.test(text(parent)) ? [fullId(text(parent))] : [];
  return [...modelsNamedIn(overrides), ...blocks].filter((model) => model !== own);
}

function modelsNamedIn(json: unknown): string[] {
  return Object.entries(typeof json === "object" ? json ?? {} : {})
    .flatMap(([key, value]) =>
      typeof value !== "string" ? modelsNamedIn(value) : key === "model" || key === "base" ? fullId(value) : []
    );
}
