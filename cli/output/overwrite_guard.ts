/** Keeps a run from writing over its inputs, or over its own output. */
import { dirname, extname, resolve } from "node:path";
import { ATLAS_SUFFIX, foldName, SOFTWARE } from "../../core/export/mod.ts";
import { textureFiles } from "../../core/formats/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import { readFile, statOf } from "../input/files.ts";
import { isScene } from "../input/model_file.ts";

/** By identity. */
interface Textures {
  linked: Set<string>;
  guessed: Set<string>;
}

/** Our PNGs and atlases name their maker near their end. */
const SIGNATURES = [`tEXtSoftware\0${SOFTWARE}`, `"app": "${SOFTWARE}"`];
const SIGNATURE_REACH = 1024;

/** The same for every path to one file, through links and on a disk that ignores case. */
function identity(path: string): string {
  const info = statOf(path);
  if (!info) return resolve(path);
  return info.ino ? `${info.dev}:${info.ino}` : Deno.realPathSync(path);
}

async function texturesOf(models: string[]): Promise<Textures> {
  const textures: Textures = { linked: new Set(), guessed: new Set() };
  for (const model of models.filter((path) => !isScene(path))) {
    textures.guessed.add(identity(`${model.slice(0, model.length - extname(model).length)}.png`));
    // A model that cannot be read is reported in its turn.
    const paths = await Promise.try(() => textureFiles(readFile(model))).catch(() => undefined);
    for (const kind of ["linked", "guessed"] as const) {
      for (const path of paths?.[kind] ?? []) textures[kind].add(identity(resolve(dirname(model), path)));
    }
  }
  return textures;
}

function isOurs(path: string): boolean {
  const end = new TextDecoder("latin1").decode(readFile(path).subarray(-SIGNATURE_REACH));
  return SIGNATURES.some((signature) => end.includes(signature));
}

export class OverwriteGuard {
  readonly #models: string[];
  readonly #claimed = new Set<string>();
  #allTextures?: Promise<Textures>;

  /** `models` are all the inputs, of other shards too. */
  constructor(models: string[]) {
    this.#models = models;
  }

  /** Throws unless all of `targets` may be written. `sources` were read, or looked for, to make them from `model`. */
  async claim(targets: string[], model: string, sources: string[]): Promise<void> {
    const read = new Set(sources.map(identity));
    // Even where it is missing: the editor would load the new picture as the texture.
    const { linked } = await texturesOf([model]);
    for (const target of targets) {
      const refuse = (reason: string) => new InputError(`will not write ${target}: ${reason}; choose another -o`);
      const [info, file] = [statOf(target), identity(target)];
      if (info && !info.isFile) throw refuse("it is not an ordinary file");
      if (linked.has(file)) throw refuse("the model keeps a texture there");
      if (read.has(file)) throw refuse(info ? "it is an input" : "the model looks for a texture there");
      // Nobody named the atlas, and a model exported for the game is often the JSON file of that name.
      if (info && target.endsWith(ATLAS_SUFFIX) && !isOurs(target)) throw refuse("it is not an atlas of ours");
      if (info && await this.#isATexture(target, file)) throw refuse("it may be a model's texture");
      const claim = foldName(resolve(target));
      if (this.#claimed.has(claim)) throw refuse("another output has that name");
      this.#claimed.add(claim);
    }
  }

  async #isATexture(target: string, file: string): Promise<boolean> {
    const { linked, guessed } = await (this.#allTextures ??= texturesOf(this.#models));
    return linked.has(file) || (guessed.has(file) && !isOurs(target));
  }
}
