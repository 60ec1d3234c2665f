/** Reads one file of an add-on or a GeckoLib mod, and finds the rest of its model by walking up to its pack. */
import { InputError } from "../../input/errors.ts";
import { type Fields, fields, records, text } from "../../input/fields.ts";
import { isRecord } from "../../input/records.ts";
import { Warnings } from "../../input/warnings.ts";
import { quoted } from "../../input/wording.ts";
import type { Model } from "../../model/model.ts";
import type { Assets } from "../assets.ts";
import type { ModelFile } from "../model_file.ts";
import { geometryIdOf, openBlock } from "./block.ts";
import { clientEntityIn, shortNames } from "./entity/description.ts";
import { openEntity } from "./entity/entity.ts";
import { findGeometry } from "./geometry/find.ts";
import { geometriesIn } from "./geometry/geometry.ts";
import { openLoneGeometry } from "./lone_geometry.ts";
import { Missing } from "./missing.ts";
import { type AddOn, addOnOf, packAbove } from "./packs/add_on.ts";
import { blocksOf, entitiesOf } from "./packs/contents.ts";
import { type Definitions, readDefinitions } from "./packs/definitions.ts";

export async function readBedrockFile(file: ModelFile, folder: Assets, beneath: Assets[]): Promise<Model> {
  const json = fields(file.json), name = file.name.replace(/\.(geo|geometry|entity|attachable|block)$/i, "");
  const entity = clientEntityIn(json), block = json["minecraft:block"], geometries = geometriesIn(json);
  if (!entity && !isRecord(block) && geometries.length === 0) {
    throw new InputError("it has no geometry, client entity, attachable or block");
  }
  const pack = await packAbove(folder), addOn = await addOnOf(pack ?? folder, beneath);
  const definitions = await readDefinitions(addOn, [{ path: file.fileName, json }]);
  if (entity) return await openEntity(entity, definitions, { name });
  if (isRecord(block)) return await openBlock(block, definitions, name);

  const ids = geometries.map(({ id }) => id);
  const user = await openUser(ids, addOn, definitions, name);
  if (user) return user;
  const id = ids.find((it) => it.toLowerCase() === `geometry.${name.toLowerCase()}`) ?? ids[0];
  const warnings = new Warnings(), missing = new Missing(), geometry = findGeometry(id, definitions, missing)!;
  if (ids.length > 1) warnings.warn(`it has ${ids.length} geometries, and ${quoted(id)} is drawn`);
  missing.report(warnings.warn);
  return await openLoneGeometry(geometry, name, { fileName: file.fileName, folder, pack }, warnings);
}

/** The entity or block that has one of these geometries, which knows its textures and animations better than a guess. */
async function openUser(
  ids: string[],
  addOn: AddOn,
  definitions: Definitions,
  name: string,
): Promise<Model | undefined> {
  const wanted = new Set(ids.map((id) => id.toLowerCase()));
  const uses = (await entitiesOf(addOn.resourcePacks[0])).found.flatMap((entity) =>
    [...shortNames(entity.description.geometry)].filter(([, id]) => wanted.has(id.toLowerCase()))
      .map(([geometry]) => ({ entity, geometry }))
  );
  const isNamesake = ({ entity }: typeof uses[number]) => text(entity.description.identifier).endsWith(`:${name}`);
  const rank = (use: typeof uses[number]) => 2 * Number(use.geometry === "default") + Number(isNamesake(use));
  const [use] = uses.sort((a, b) => rank(b) - rank(a));
  if (use) return await openEntity(use.entity, definitions, { name, geometry: use.geometry });

  // Its geometry may be that of one state, or of the block as an item.
  for (const block of addOn.behaviourPacks.length > 0 ? (await blocksOf(addOn.behaviourPacks[0])).found : []) {
    const own = fields(block.components), visual = fields(own["minecraft:item_visual"]);
    const asItem = { "minecraft:geometry": visual.geometry, "minecraft:material_instances": visual.material_instances };
    const components = [own, asItem, ...records(block.permutations).map((it) => fields(it.components))]
      .find((it) => wanted.has(geometryIdOf(it).toLowerCase()));
    if (!components) continue;
    const shown: Fields = components === own
      ? block
      : { ...block, components: { ...own, ...components }, permutations: [] };
    return await openBlock(shown, definitions, name);
  }
}
