/** Reads one model, block state file or item definition, with the pack that it is in. */
import { fields } from "../../input/fields.ts";
import type { Model } from "../../model/model.ts";
import type { Assets } from "../assets.ts";
import type { ModelFile } from "../model_file.ts";
import { assemble } from "./assembly.ts";
import { blockPieces } from "./block_states.ts";
import { itemPieces } from "./items.ts";
import { javaFileKind } from "./layout.ts";
import { GAME, namespacesIn, Resources } from "./resources.ts";
import { tintsInCode } from "./tints.ts";

export async function readJavaFile(file: ModelFile, assets: Assets, beneath: Assets[]): Promise<Model> {
  const json = fields(file.json), kind = javaFileKind(json)!, resources = await Resources.aroundFile(assets, beneath);
  const namespace = (await namespacesIn(resources.own)).find((it) => it !== GAME) ?? GAME,
    id = `${namespace}:${file.name}`;
  const pieces = kind === "block"
    ? blockPieces(id, json)
    : kind === "item"
    ? itemPieces(id, json)
    : [{ model: json, tints: tintsInCode(id) }];
  return await assemble(resources, { name: file.name, kind, pieces, mayBeTemplate: kind === "model", beside: assets });
}
