/** The meshes of a model whose Forge loader is `obj`. Its materials name the game's textures, not files. */
import { InputError } from "../../input/errors.ts";
import { type Fields, number, text } from "../../input/fields.ts";
import type { Warn } from "../../input/warnings.ts";
import type { Texture } from "../../model/textures/texture.ts";
import type { MeshShape } from "../../scene/document.ts";
import { ModelFile } from "../model_file.ts";
import { mtlMap, type MtlMaterial, mtlNumbers, parseMtl } from "../obj/parse_mtl.ts";
import { parseObj } from "../obj/parse_obj.ts";
import { textOf } from "../obj/statements.ts";
import { joinPath } from "../paths.ts";
import { fileOf, namespaceOf, pathOf, type Resources } from "./resources.ts";

export interface ForgeMaterial {
  /** An id, or a variable that starts with `#`. Without it the material is a plain colour. */
  texture?: string;
  /** Shares of red, green and blue. */
  color?: number[];
  tintIndex: number;
}

export interface NamedMesh {
  /** Of its object and its group, by which a model's `visibility` hides it. */
  names: string[];
  shape: MeshShape;
}

/** `saved` are the model's fields. */
export async function readObjModel(
  resources: Resources,
  saved: Fields,
  textureOf: (material: ForgeMaterial) => Promise<Texture>,
  warn: Warn,
): Promise<NamedMesh[]> {
  const readText = async (id: string) => {
    const path = fileOf("", id, ""), found = await resources.find(path, warn);
    if (!found) throw new InputError(`no pack has its file ${path}`);
    return textOf(new ModelFile(path, found.bytes));
  };
  // The game does not draw lines and points either, so they get no warning.
  const id = text(saved.model), { libraries, meshes } = parseObj(await readText(id), () => {});
  const override = text(saved.mtl_override ?? saved.materialLibraryOverride),
    materials = new Map<string, MtlMaterial>();
  for (const name of override ? [override] : libraries) {
    const library = override || name.includes(":") ? name : `${namespaceOf(id)}:${joinPath(pathOf(id), "..", name)}`;
    for (const entry of parseMtl(await readText(library))) materials.set(...entry);
  }

  const textures = new Map<string, Texture>();
  for (const name of new Set(meshes.flatMap((mesh) => [...new Set(mesh.materials)]))) {
    const material: MtlMaterial = materials.get(name) ?? new Map(), color = mtlNumbers(material, "kd");
    const texture = material.get("texture") ?? mtlMap(material, "map_kd")?.path;
    const tintIndex = number(material.get("forge_tintindex") ?? material.get("neoforge_tintindex"), -1);
    textures.set(name, await textureOf({ texture, color: color.length === 3 ? color : undefined, tintIndex }));
  }
  // Forge counts v from the top of the image, against the format's custom, unless it is told to flip it.
  const isFlipped = (saved.flip_v ?? saved["flip-v"]) === true;
  return meshes.map(({ object, group, materials: names, uvs, ...geometry }) => {
    const frames = (at: number) => textures.get(names[Math.floor(at / 6)])!.flipbook?.frames ?? 1;
    return {
      names: [object?.name, group].flatMap((name) => name || []),
      shape: {
        kind: "mesh",
        ...geometry,
        uvs: uvs.map((value, at) => at % 2 === 0 ? value : (isFlipped ? value : 1 - value) / frames(at)),
        materials: names.map((name) => textures.get(name)!.material),
      },
    };
  });
}
