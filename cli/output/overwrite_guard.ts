/** Keeps a run from writing over its inputs, over its own output, or over a file that the user made and did not name. */
import { dirname, extname, resolve } from "node:path";
import { foldName } from "../../core/export/mod.ts";
import { isArchiveName, textureFiles } from "../../core/formats/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import { readFile, statOf, versionOf } from "../input/files.ts";
import { ownFileAt } from "./leftovers.ts";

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
  model?: string;
  /** What was read, or looked for, by absolute path. */
  sources: string[];
}

export interface Claim {
  /** Throws if someone has saved a file of their own in one of the places since. */
  confirm(): Promise<void>;
  /** Those of `paths` that are no input, texture or output of the run. */
  unused(paths: string[]): Promise<string[]>;
}

/** The same for every path to one file, through links and on a disk that ignores case. */
export function identity(path: string, info: Pick<Deno.FileInfo, "dev" | "ino"> | undefined = statOf(path)): string {
  if (!info) return resolve(path);
  // An id of NTFS has 64 bits, and as a number it is rounded to that of other files.
  return info.ino && Number.isSafeInteger(info.ino) ? `${info.dev}:${info.ino}` : Deno.realPathSync(path);
}

async function texturesOf(models: string[]): Promise<Textures> {
  const textures: Textures = { linked: new Set(), guessed: new Set() };
  for (const model of models.filter((path) => !isArchiveName(path))) {
    textures.guessed.add(identity(`${model.slice(0, model.length - extname(model).length)}.png`));
    // A model that cannot be read is reported in its turn.
    const paths = await Promise.try(() => textureFiles(readFile(model))).catch(() => undefined);
    for (const kind of ["linked", "guessed"] as const) {
      for (const path of paths?.[kind] ?? []) textures[kind].add(identity(resolve(dirname(model), path)));
    }
  }
  return textures;
}

export class OverwriteGuard {
  readonly #models: string[];
  readonly #claimed = new Set<string>();
  #allTextures?: Promise<Textures>;
  /** All the entries of a pack have one path. */
  #latest?: { model?: string; textures: Promise<Textures> };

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
    if (!this.#latest || this.#latest.model !== model) {
      this.#latest = { model, textures: texturesOf(model ? [model] : []) };
    }
    // Even where it is missing: the editor would load the new picture as the texture.
    const { linked } = await this.#latest.textures;
    const objection = async (target: string): Promise<string | undefined> => {
      const info = statOf(target), file = info ? identity(target, info) : resolve(target);
      if (info && !info.isFile) return "it is not an ordinary file";
      if (linked.has(file)) return "the model keeps a texture there";
      if (isRead(file, info !== undefined)) return info ? "it is an input" : "the model looks for a texture there";
      if (!info) return undefined;
      const all = await (this.#allTextures ??= texturesOf(this.#models));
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
        const version = versionOf(target);
        const reason = checked.get(target) === version ? undefined : await objection(target);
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
      const reasons = await Array.fromAsync(paths.values().map((path) => objection(path)));
      return paths.filter((path, index) => !reasons[index] && !this.#claimed.has(placeOf(path)));
    };
    return { confirm, unused };
  }
}

function placeOf(path: string): string {
  return foldName(resolve(path));
}

function refusal(target: string, reason: string): InputError {
  return new InputError(`will not write ${target}: ${reason}; choose another -o`);
}
