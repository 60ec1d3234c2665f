/** Meshes that an armature's bones pull on. */
import { fields, number } from "../../../input/fields.ts";
import { invert, multiply, transformPoint } from "../../../math/matrix.ts";
import { along, type Vec3 } from "../../../math/vectors.ts";
import type { Part } from "../outliner.ts";
import type { Rig } from "../rig.ts";
import type { Vertices } from "./mesh.ts";

const BONES_PER_VERTEX = 4;
/** What a bone counts for against the limit, as its matrices cost far more than a weight. */
const WEIGHTS_PER_BONE = 100;

export interface Skin {
  bones: Part[];
  /** By vertex. `bone` is an index into `bones`, and the weights sum to 1. */
  pulls: Map<string, { bone: number; weight: number }[]>;
}

const bonesUnder = ({ children }: Part): Part[] =>
  children.filter(({ type }) => type === "armature_bone").flatMap((bone) => [bone, ...bonesUnder(bone)]);

export function readSkin(mesh: Part, vertices: Vertices, countWeights: (weights: number) => void): Skin | undefined {
  if (mesh.parent?.type !== "armature") return undefined;
  const bones = bonesUnder(mesh.parent);
  const pulls: Skin["pulls"] = new Map();
  const prefix = `${mesh.uuid.slice(0, 6)}:`;
  bones.forEach(({ saved }, bone) => {
    const weights = fields(saved.vertex_weights);
    const names = Object.keys(weights);
    countWeights(WEIGHTS_PER_BONE + names.length);
    for (const name of names) {
      // Early files name a vertex without its mesh.
      const key = name.startsWith(prefix) ? name.slice(prefix.length) : name;
      const weight = number(weights[name]);
      if (!weight || !vertices.has(key) || key === name && prefix + key in weights) continue;
      if (!pulls.has(key)) pulls.set(key, []);
      pulls.get(key)!.push({ bone, weight });
    }
  });
  for (const [key, all] of pulls) {
    // Of too many, the editor keeps the lightest.
    const kept = all.sort((a, b) => a.weight - b.weight).slice(0, BONES_PER_VERTEX);
    const total = kept.reduce((sum, { weight }) => sum + Math.abs(weight), 0);
    pulls.set(key, kept.map(({ bone, weight }) => ({ bone, weight: weight / total })));
  }
  return { bones, pulls };
}

export function deform(mesh: Part, vertices: Vertices, { bones, pulls }: Skin, rig: Rig, rest: Rig): Vertices {
  const inMesh = (pose: Rig, bone: Part) => multiply(invert(pose.world(mesh)), pose.world(bone));
  const moves = bones.map((bone) => multiply(inMesh(rig, bone), invert(inMesh(rest, bone))));
  const moved = new Map(vertices);
  for (const [key, pull] of pulls) {
    const vertex = vertices.get(key)!;
    moved.set(
      key,
      pull.reduce<Vec3>((sum, { bone, weight }) => along(sum, transformPoint(moves[bone], vertex), weight), [0, 0, 0]),
    );
  }
  return moved;
}
