/** The GeckoLib and AzureLib models of a Java mod, as entries of its pack. */
import { InputError } from "../../input/errors.ts";
import type { Model } from "../../model/model.ts";
import { type Assets, assetsIn } from "../assets.ts";
import { type PackEntry, PassedOver } from "../pack.ts";
import { fileNameOf, joinPath } from "../paths.ts";
import { geometriesIn } from "./geometry/geometry.ts";
import { filesUnder, readJson } from "./packs/files.ts";

const GEO_NAME = /\.geo\.json$/i;

/** `layers` each hold an `assets` folder. A geometry wins over a block's model, which is only a stand-in for it. */
export async function withGeckoModels(entries: PackEntry[], layers: Assets[], namespace: string): Promise<PackEntry[]> {
  const byId = new Map(entries.map((entry) => [`${entry.kind} ${entry.id}`, entry]));
  for (const pack of layers.map((layer) => assetsIn(layer, `assets/${namespace}`))) {
    const paths = [...await filesUnder(pack, "geo"), ...await filesUnder(pack, "geckolib/models")];
    for (const path of paths.filter((it) => GEO_NAME.test(it))) {
      const name = fileNameOf(path).replace(GEO_NAME, ""), id = `${namespace}:${name}`;
      const kind = /\/(items?|armou?r)\//.test(path) ? "item" : /\/blocks?\//.test(path) ? "block" : "entity";
      const own = byId.get(`${kind} ${id}`), open = () => openGeometry(pack, path, name);
      const orOwn = (error: unknown) => error instanceof PassedOver ? open() : Promise.reject(error);
      const mayHaveIcon = own && kind === "item";
      byId.set(`${kind} ${id}`, mayHaveIcon ? { ...own, open: (it) => own.open(it).catch(orOwn) } : { id, kind, open });
    }
  }
  return [...byId.values()];
}

async function openGeometry(pack: Assets, path: string, name: string): Promise<Model> {
  const { json = {}, fault } = await readJson(pack, path) ?? {}, [geometry] = geometriesIn(json);
  if (!geometry) throw new InputError(fault ?? `${path}: it has no geometry`);
  const place = { fileName: fileNameOf(path), folder: assetsIn(pack, joinPath(path, "..")), pack };
  return await (await import("./lone_geometry.ts")).openLoneGeometry(geometry, name, place);
}
