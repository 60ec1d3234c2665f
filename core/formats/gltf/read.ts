/** Reads glTF 2.0, as .gltf or .glb. */
import type { Material } from "@gltf-transform/core";
import { Warnings } from "../../input/warnings.ts";
import { buildModel } from "../../model/definition.ts";
import type { Model } from "../../model/model.ts";
import type { Assets } from "../assets.ts";
import { frontOfMaker } from "../conventions.ts";
import type { ModelFile } from "../model_file.ts";
import { readAnimations } from "./animations.ts";
import { openGltf } from "./document.ts";
import { type GltfMaterial, GltfMaterials } from "./materials.ts";
import { GltfMeshes } from "./meshes.ts";
import { GltfNodes, withDescendants } from "./nodes.ts";

export async function readGltf(file: ModelFile, assets: Assets): Promise<Model> {
  const warnings = new Warnings(), { warn } = warnings;
  const { document, generator, imageAddresses } = await openGltf(file, assets, warn), root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  const tops = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());

  const reader = new GltfMaterials(assets, imageAddresses, warn), materials = new Map<Material | null, GltfMaterial>();
  const meshes = new Set(withDescendants(tops).flatMap((node) => node.getMesh() ?? []));
  const primitives = [...meshes].flatMap((mesh) => mesh.listPrimitives());
  for (const [material, users] of Map.groupBy(primitives, (primitive) => primitive.getMaterial())) {
    materials.set(material, await reader.read(material, users.some((primitive) => primitive.getAttribute("COLOR_0"))));
  }
  const joints = new Set(root.listSkins().flatMap((skin) => skin.listJoints()));
  const nodes = new GltfNodes(new GltfMeshes(materials, warn), joints);
  return buildModel({
    name: file.name,
    roots: nodes.read(tops),
    textures: [...materials.values()].map(({ texture }) => texture),
    animations: readAnimations(root.listAnimations(), nodes.parts),
    front: frontOfMaker(generator),
    warnings,
  });
}
