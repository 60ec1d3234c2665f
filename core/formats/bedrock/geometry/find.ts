/** A geometry by its id, as the game has it. */
import { type Fields, records, text } from "../../../input/fields.ts";
import type { Missing } from "../missing.ts";
import type { Definitions } from "../packs/definitions.ts";
import { type Geometry, withInheritance } from "./geometry.ts";

const CAT = { body: 90, tail1: 90, tail2: 90 };

/**
 * The game keeps these bones' bind poses, about x, from older files of its own. Today's files for these ids count on
 * that, and do not state them.
 */
const KEPT_BIND_POSES = new Map<string, Record<string, unknown>>([
  ["geometry.cat", CAT],
  ["geometry.ocelot.v1.8", CAT],
  ["geometry.fox", { body: 90, tail: 80 }],
  ["geometry.llama.v1.8", { body: 90 }],
  ["geometry.parrot", { body: 28 }],
  ["geometry.polarbear", { body: 90 }],
  ["geometry.villager_v2", { brim: -90 }],
]);

/** With all that it inherits. What no pack has is noted in `missing`. */
export function findGeometry(id: string, { geometries }: Definitions, missing: Missing): Geometry | undefined {
  const find = (wanted: string) => missing.find(geometries, wanted), found = find(id);
  const geometry = found && withInheritance(found, find), kept = KEPT_BIND_POSES.get(id);
  if (!geometry || !kept) return geometry;
  const isTurned = (bone: Fields) => bone.bind_pose_rotation || records(bone.cubes).some(({ rotation }) => rotation);
  const posed = (bone: Fields) =>
    isTurned(bone) ? bone : { ...bone, bind_pose_rotation: [kept[text(bone.name)], 0, 0] };
  return { ...geometry, bones: geometry.bones.map(posed) };
}
