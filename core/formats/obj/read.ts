/** Reads Wavefront OBJ files, with their MTL. */
import { InputError } from "../../input/errors.ts";
import { checkLimit } from "../../input/limits.ts";
import { numberingRepeats } from "../../input/names.ts";
import { Warnings } from "../../input/warnings.ts";
import { turnedBoxOf } from "../../model/box_recovery.ts";
import { buildModel } from "../../model/definition.ts";
import type { Model } from "../../model/model.ts";
import { newPart, type Part } from "../../model/part.ts";
import type { Texture } from "../../model/textures/texture.ts";
import type { MeshShape, SceneMaterial } from "../../scene/document.ts";
import type { Assets } from "../assets.ts";
import { frontOfMaker, isBlockbench } from "../conventions.ts";
import type { ModelFile } from "../model_file.ts";
import { type ObjMaterial, ObjMaterials } from "./materials.ts";
import { type ObjMesh, parseObj } from "./parse_obj.ts";
import { textOf } from "./statements.ts";

export async function readObj(file: ModelFile, assets: Assets): Promise<Model> {
  const warnings = new Warnings(), { libraries, meshes } = parseObj(textOf(file), warnings.warn);
  if (meshes.length === 0) throw new InputError("the OBJ file has no faces");
  const names = new Set<string>();
  for (const mesh of meshes) for (const name of mesh.materials) names.add(name);
  checkLimit("textures", names.size, "materials");

  const reader = new ObjMaterials(assets, warnings.warn), materials = new Map<string, ObjMaterial>();
  for (const library of libraries.length > 0 ? libraries : [""]) await reader.addLibrary(library, `${file.name}.mtl`);
  const hasColors = meshes.some(({ colors }) => colors);
  for (const name of names) materials.set(name, await reader.read(name, hasColors));
  const maker = /^\s*#.*/.exec(file.text)?.[0] ?? "",
    roots = partsOf(meshes, file.name, (mesh) => shapeOf(mesh, materials));
  const textures = [...materials.values()].map(({ texture }) => texture);
  if (isBlockbench(maker)) textures.push(...restoreOutlines(roots, textures));
  return buildModel({ name: file.name, roots, textures, front: frontOfMaker(maker), warnings });
}

/**
 * OBJ does not say which faces are one-sided. An artist turns a cube inside out to make an outline or a glow, which would
 * else hide what it holds. Returns the one-sided textures that such cubes now have.
 */
function restoreOutlines(parts: Part[], textures: Texture[]): Texture[] {
  const oneSided = new Map<SceneMaterial, Texture>();
  for (const { shape } of parts) {
    if (shape?.kind !== "box" || !shape.from.every((start, axis) => start > shape.to[axis])) continue;
    for (const face of shape.faces.filter((face) => face !== null)) {
      const { material } = face;
      if (!oneSided.has(material)) {
        const texture = textures.find((texture) => texture.material === material)!;
        oneSided.set(material, {
          ...texture,
          id: `${texture.id} inside`,
          material: { ...material, doubleSided: false },
        });
      }
      face.material = oneSided.get(material)!.material;
    }
  }
  return [...oneSided.values()];
}

/** An object is one element, or a group of them where it has groups. */
function partsOf(meshes: ObjMesh[], unnamed: string, shapeOf: (mesh: ObjMesh) => MeshShape): Part[] {
  const uniqueId = numberingRepeats();
  const part = (name: string, mesh?: MeshShape, parent?: Part) => {
    const box = mesh && turnedBoxOf(mesh);
    return newPart({ id: uniqueId(name), name, shape: box?.shape ?? mesh, restMatrix: box?.matrix }, parent);
  };
  return [...Map.groupBy(meshes, ({ object }) => object)].flatMap(([object, own]) => {
    const name = object?.name || unnamed;
    const parent = object && own.some(({ group }) => group) ? part(name) : undefined;
    const elements = own.map((mesh) => part(mesh.group ?? name, shapeOf(mesh), parent));
    return parent ?? elements;
  });
}

function shapeOf(
  { positions, uvs, normals, colors, materials: names }: ObjMesh,
  known: Map<string, ObjMaterial>,
): MeshShape {
  const materials = names.map((name, triangle) => {
    const { texture, moveUv } = known.get(name)!;
    for (let at = 6 * triangle; moveUv && at < 6 * triangle + 6; at += 2) {
      [uvs[at], uvs[at + 1]] = moveUv(uvs[at], uvs[at + 1]);
    }
    return texture.material;
  });
  return { kind: "mesh", positions, uvs, normals, colors, materials };
}
