/** The models of a project's actors, each read once from the copy that the project keeps. */
import { projectModel } from "../../core/formats/bbmodel/mod.ts";
import { decodePicture } from "../../core/formats/images/mod.ts";
import { skinModel } from "../../core/formats/skin/mod.ts";
import { type Model, withCast } from "../../core/model/mod.ts";
import { embeddedFile, type Shot } from "../../core/shot/mod.ts";
import { messageOf } from "../ui/messages.ts";

export class CastModels {
  /** Why a copy cannot be read, by its data URL. */
  readonly faults = new Map<string, string>();
  readonly #loads = new Map<string, Promise<void>>();
  #models = new Map<string, Model>();
  #latest: { own: Model; models: Map<string, Model>; joined: Model } | undefined;

  constructor(private readonly onLoad: () => void) {}

  /** `own` with the actors that have been read. It starts to read those of `shots` that have not. */
  joined(own: Model, shots: Shot[]): Model {
    const actors = shots.flatMap(({ cast = [] }) => cast);
    if (actors.length === 0 && !this.#latest) return own;
    for (const { model, name = "actor" } of actors) if (model !== undefined) this.load(model, name);
    if (this.#latest?.own !== own || this.#latest.models !== this.#models) {
      this.#latest = { own, models: this.#models, joined: withCast(own, this.#models) };
    }
    return this.#latest.joined;
  }

  /** Never rejects: see `faults`. */
  load(url: string, name: string): Promise<void> {
    if (!this.#loads.has(url)) {
      const keep = (model: Model) => void (this.#models = new Map([...this.#models, [url, model]]));
      this.#loads.set(
        url,
        readCopy(url, name).then(keep, (error) => void this.faults.set(url, messageOf(error))).then(this.onLoad),
      );
    }
    return this.#loads.get(url)!;
  }
}

async function readCopy(url: string, name: string): Promise<Model> {
  const file = embeddedFile(url, name);
  if (file.fileName.endsWith(".png")) return skinModel(name, await decodePicture(file.bytes));
  return projectModel(name, file.json, { read: () => Promise.resolve(undefined) });
}
