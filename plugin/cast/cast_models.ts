/** The models of a project's actors, each read once from the copy that the project keeps. */
import { projectModel } from "../../core/formats/bbmodel/mod.ts";
import { decodePicture } from "../../core/formats/images/mod.ts";
import { skinModel } from "../../core/formats/skin/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import { type Model, withCast } from "../../core/model/mod.ts";
import { type Actor, embeddedFile, type Shot } from "../../core/shot/mod.ts";
import { messageOf } from "../ui/messages.ts";

interface Copy {
  reading: Promise<void>;
  model?: Model;
  /** Why it cannot be read. */
  fault?: string;
}

export class CastModels {
  /** By data URL. */
  readonly #copies = new Map<string, Copy>();
  #latest: { own: Model; joined: Model } | undefined;

  constructor(private readonly onLoad: () => void) {}

  /** `own` with the actors that have been read. It starts to read those of `shots` that have not. */
  joined(own: Model, shots: Shot[]): Model {
    const actors = copiedActors(shots);
    if (actors.length === 0) return own;
    for (const { model, name = "actor" } of actors) this.#copyAt(model!, name);
    if (this.#latest?.own !== own) {
      const models = [...this.#copies].flatMap(([url, { model }]) => model ? [[url, model] as const] : []);
      this.#latest = { own, joined: withCast(own, new Map(models)) };
    }
    return this.#latest.joined;
  }

  /** Lets go of every other model. An actor that undo brings back is read again. */
  keepOnly(shots: Shot[]): void {
    const held = new Set(copiedActors(shots).map(({ model }) => model));
    for (const url of this.#copies.keys()) {
      if (held.has(url)) continue;
      this.#copies.delete(url);
      this.#latest = undefined;
    }
  }

  /** Throws an `InputError` where the copy cannot be read. */
  async check(url: string, name: string): Promise<void> {
    const copy = this.#copyAt(url, name);
    await copy.reading;
    if (copy.fault !== undefined) throw new InputError(copy.fault);
  }

  faultOf(url: string): string | undefined {
    return this.#copies.get(url)?.fault;
  }

  isReading(shot: Shot): boolean {
    const copies = copiedActors([shot]).map(({ model }) => this.#copies.get(model!));
    return copies.some((copy) => copy && !copy.model && copy.fault === undefined);
  }

  #copyAt(url: string, name: string): Copy {
    if (!this.#copies.has(url)) {
      const keep = (model: Model) => {
        copy.model = model;
        this.#latest = undefined;
      };
      const copy: Copy = {
        reading: readCopy(url, name).then(keep, (error) => void (copy.fault = messageOf(error))).then(this.onLoad),
      };
      this.#copies.set(url, copy);
    }
    return this.#copies.get(url)!;
  }
}

const copiedActors = (shots: Shot[]): Actor[] =>
  shots.flatMap(({ cast = [] }) => cast).filter(({ model }) => model !== undefined);

async function readCopy(url: string, name: string): Promise<Model> {
  const file = embeddedFile(url, name);
  if (file.fileName.endsWith(".png")) return skinModel(name, await decodePicture(file.bytes));
  return projectModel(name, file.json, { read: () => Promise.resolve(undefined) });
}
