/** How an armature's bones pull on a mesh. */
import { type Fields, fields, number } from "../../../input/fields.ts";
import { limitCounter } from "../../../input/limits.ts";
import type { Part } from "../../../model/part.ts";
import { BONES_PER_CORNER } from "../../../model/skinning.ts";
import { cornerKeys, type Mesh } from "./mesh.ts";

/** What a bone counts for against the limit, as its matrices cost far more than a weight. */
const WEIGHTS_PER_BONE = 100;

const bonesUnder = ({ children }: Part): Part[] =>
  children.filter(({ kind }) => kind === "bone").flatMap((bone) => [bone, ...bonesUnder(bone)]);

/** Gives a skin to each of `meshes`, whose parents are their armatures. `elements` has every part. */
export function bindSkins(meshes: Map<Part, Mesh>, elements: Map<Part, Fields>): void {
  const countWeights = limitCounter("boneWeights", "bone weights");
  for (const [part, mesh] of meshes) {
    const bones = bonesUnder(part.parent!);
    const boneWeights = bones.map((bone) => fields(elements.get(bone)!.vertex_weights));
    for (const weights of boneWeights) countWeights(WEIGHTS_PER_BONE + Object.keys(weights).length);
    const pulls = pullsByVertex(boneWeights, `${part.id.slice(0, 6)}:`), corners = cornerKeys(mesh);
    const boneIndices = new Uint32Array(BONES_PER_CORNER * corners.length),
      weights = new Float64Array(boneIndices.length);
    corners.forEach((key, corner) =>
      pulls.get(key)?.forEach(({ bone, weight }, pull) => {
        boneIndices[BONES_PER_CORNER * corner + pull] = bone;
        weights[BONES_PER_CORNER * corner + pull] = weight;
      })
    );
    part.skin = { bones, boneIndices, weights };
  }
}

/** The weights of a vertex sum to 1. A bone names the vertex with the mesh's `prefix`. */
function pullsByVertex(boneWeights: Fields[], prefix: string): Map<string, { bone: number; weight: number }[]> {
  const pulls: ReturnType<typeof pullsByVertex> = new Map();
  boneWeights.forEach((weights, bone) => {
    for (const name of Object.keys(weights)) {
      // Early files name a vertex without its mesh.
      const key = name.startsWith(prefix) ? name.slice(prefix.length) : name;
      const weight = number(weights[name]);
      if (!weight || key === name && prefix + key in weights) continue;
      if (!pulls.has(key)) pulls.set(key, []);
      pulls.get(key)!.push({ bone, weight });
    }
  });
  for (const [key, all] of pulls) {
    // Of too many, the editor keeps the lightest.
    const kept = all.sort((a, b) => a.weight - b.weight).slice(0, BONES_PER_CORNER);
    const total = kept.reduce((sum, { weight }) => sum + Math.abs(weight), 0);
    pulls.set(key, kept.map(({ bone, weight }) => ({ bone, weight: weight / total })));
  }
  return pulls;
}
