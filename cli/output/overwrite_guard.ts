/** Keeps a run from writing over its inputs, over its own output, or over a file that the user made and did not name. */
import { basename, dirname, resolve } from "node:path";
import { folded, isArchiveName, ModelFile, readerOf } from "../../core/formats/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { TexturePaths } from "../../core/model/mod.ts";
import { identity, readFile, statOf, versionIn } from "../input/files.ts";
import { withoutFileExtension } from "../input/paths.ts";
import { ownFileAt } from "./own_file.ts";

/** By identity. */
interface Textures {
  linked: Set<string>;
  guessed: Set<string>;
}

/** Why files are written. */
export interface Purpose {
  /** The one file that the user named in full, and so may be anyone's. */
  named?: string;
  /** Absent for files that are of a whole run. */
  model?: { path: string; texturePaths?: TexturePaths };
  /** What was read, or looked for, by absolute path. */
  sources: string[];
}

export interface Claim {
  /** Throws if someone has saved a file of their own in one of the places since. */
  confirm(): Promise<void>;
  /** Those of `paths` that are no input, texture or output of the run. */
  unused(paths: string[]): Promise<string[]>;
}

async function texturePathsAt(path: string): Promise<TexturePaths | undefined> {
  if (isArchiveName(path)) return undefined;
  try {
    const file = new ModelFile(basename(path), readFile(path));
    return await readerOf(file).texturePaths?.(file);
  } catch {
    // A model that cannot be read is reported in its turn.
  }
}

const identitiesOf = (model: string, paths: string[] = []): string[] =>
  paths.map((path) => identity(resolve(dirname(model), path)));

export class OverwriteGuard {
  readonly #models: string[];
  readonly #claimed = new Set<string>();
  #allTextures?: Promise<Textures>;
  /** Of the models that the run has opened, by their paths. */
  readonly #known = new Map<string, TexturePaths | undefined>();

  /** `models` are all the inputs, of other shards too. */
  constructor(models: string[]) {
    this.#models = models;
  }

  /** Throws unless all of `targets` may be written. */
  async claim(targets: string[], { named, model, sources }: Purpose): Promise<Claim> {
    let read: Set<string> | undefined;
    // Only a file that is there can have another path, so a new one needs no look at the sources.
    const isRead = (file: string, isThere: boolean) =>
      isThere ? (read ??= new Set(sources.map((path) => identity(path)))).has(file) : sources.includes(file);
    if (model) this.#known.set(model.path, model.texturePaths);
    // Even where it is missing: the editor would load the new picture as the texture.
    const linked = new Set(model && identitiesOf(model.path, model.texturePaths?.linked));
    const objection = async (target: string, info: Deno.FileInfo | undefined): Promise<string | undefined> => {
      const file = info ? identity(target, info) : resolve(target);
      if (info && !info.isFile) return "it is not an ordinary file";
      if (linked.has(file)) return "the model keeps a texture there";
      if (isRead(file, info !== undefined)) return info ? "it is an input" : "the model looks for a texture there";
      if (!info) return undefined;
      const all = await (this.#allTextures ??= this.#readTextures());
      const mayBeTexture = all.guessed.has(file);
      const isFree = async () => (target === named && !mayBeTexture) || await ownFileAt(target) !== undefined;
      if (!all.linked.has(file) && await isFree()) return undefined;
      return all.linked.has(file) || mayBeTexture
        ? "it may be a model's texture"
        : "Blockshot did not make it, or it has been edited since";
    };
    const checked = new Map<string, string>();
    const confirm = async () => {
      for (const target of targets) {
        const info = statOf(target), version = versionIn(info);
        const reason = checked.get(target) === version ? undefined : await objection(target, info);
        if (reason) throw refusal(target, reason);
        checked.set(target, version);
      }
    };

    await confirm();
    for (const target of targets) {
      if (this.#claimed.has(placeOf(target))) throw refusal(target, "another output has that name");
      this.#claimed.add(placeOf(target));
    }
    const unused = async (paths: string[]) => {
      const reasons = await Array.fromAsync(paths.values().map((path) => objection(path, statOf(path))));
      return paths.filter((path, index) => !reasons[index] && !this.#claimed.has(placeOf(path)));
    };
    return { confirm, unused };
  }

  /** Only once a file is in the way, since it opens the models that have not had their turn. */
  async #readTextures(): Promise<Textures> {
    const textures: Textures = { linked: new Set(), guessed: new Set() };
    for (const model of this.#models) {
      if (!isArchiveName(model)) textures.guessed.add(identity(`${withoutFileExtension(model)}.png`));
      const paths = this.#known.has(model) ? this.#known.get(model) : await texturePathsAt(model);
      for (const kind of ["linked", "guessed"] as const) {
        for (const file of identitiesOf(model, paths?.[kind])) textures[kind].add(file);
      }
    }
    return textures;
  }
}

function placeOf(path: string): string {
  return folded(resolve(path));
}

function refusal(target: string, reason: string): InputError {
  return new InputError(`will not write ${target}: ${reason}; choose another -o`);
}
