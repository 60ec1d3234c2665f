/** Cubes and poly meshes. The game's x runs the other way from ours. */
import { type Fields, fields, list, number, text, vec2, vec3 } from "../../../input/fields.ts";
import { isRecord } from "../../../input/records.ts";
import { wrapDegrees } from "../../../math/angles.ts";
import { cross, dot, subtract, type Vec2, type Vec3 } from "../../../math/vectors.ts";
import { flipped } from "../../../model/animation/game_axes.ts";
import { boxNet, rectFace, wholeUnits } from "../../../model/box_uv.ts";
import { type Corner, Polygons, type Reserve } from "../../../model/polygons.ts";
import { imageUv, type Texture } from "../../../model/textures/texture.ts";
import { BOX_FACES, type BoxShape, type MeshShape } from "../../../scene/document.ts";

export type FaceName = typeof BOX_FACES[number];

/** `instance` is the `material_instance` that a block's face names. */
export type TextureOf = (face?: FaceName, instance?: string) => Texture;

export const readPoint = (saved: unknown): Vec3 => flipped("position", vec3(saved));

export const readRotation = (saved: unknown): Vec3 => flipped("rotation", vec3(saved));

export function cubeCentre(cube: Fields): Vec3 {
  const size = vec3(cube.size);
  return readPoint(vec3(cube.origin).map((start, axis) => start + size[axis] / 2));
}

/** About `pivot`. */
export function cubeShape(cube: Fields, bone: Fields, pivot: Vec3, textureOf: TextureOf): BoxShape {
  const size = vec3(cube.size), centre = subtract(cubeCentre(cube), pivot);
  const inflate = number(cube.inflate ?? bone.inflate);
  const corner = (side: number) => centre.map((middle, axis) => middle + side * (size[axis] / 2 + inflate)) as Vec3;
  const net = boxNet(wholeUnits(size), vec2(cube.uv), (cube.mirror ?? bone.mirror) === true);
  const faces = BOX_FACES.map((name, index) => {
    if (!isRecord(cube.uv)) return rectFace(textureOf(name), net[index]);
    if (!isRecord(cube.uv[name])) return null;
    const { uv, uv_size, uv_rotation, material_instance } = fields(cube.uv[name]);
    const [u, v] = vec2(uv), [width, height] = uv_size ? vec2(uv_size) : faceSize(name, size);
    const rect = name === "up" || name === "down" ? [u + width, v + height, u, v] : [u, v, u + width, v + height];
    return rectFace(textureOf(name, text(material_instance)), rect, wrapDegrees(number(uv_rotation)));
  });
  return { kind: "box", from: corner(-1), to: corner(1), faces };
}

function faceSize(face: FaceName, [x, y, z]: Vec3): Vec2 {
  return face === "up" || face === "down" ? [x, z] : face === "east" || face === "west" ? [z, y] : [x, y];
}

/** About `pivot`. Its v runs from the bottom of the image. */
export function polyMeshShape(mesh: Fields, pivot: Vec3, texture: Texture, reserve: Reserve): MeshShape {
  const [positions, normals, uvs] = [mesh.positions, mesh.normals, mesh.uvs].map(list);
  const [width, height] = texture.uvSize, polygons = new Polygons();
  const cornerOf = (indices: unknown): Corner => {
    const [position, normal, uv] = vec3(indices), [u, v] = vec2(uvs[uv]);
    return {
      position: subtract(readPoint(positions[position]), pivot),
      normal: normals.length > 0 ? readPoint(normals[normal]) : undefined,
      uv: mesh.normalized_uvs ? imageUv(texture, u * width, (1 - v) * height) : imageUv(texture, u, height - v),
    };
  };
  const saved = polygonsOf(mesh.polys, positions.length);
  reserve(saved.reduce((sum: number, polygon) => sum + Math.max(0, distinctCorners(polygon).length - 2), 0));
  for (const polygon of saved) {
    const indices = distinctCorners(polygon);
    if (indices.length < 3) continue;
    const corners = indices.map(cornerOf), [a, b, c] = corners;
    const facing = cross(subtract(b.position, a.position), subtract(c.position, a.position));
    for (const corner of corners) if (corner.normal && !corner.normal.some(Boolean)) corner.normal = facing;
    // Exporters differ in their winding, so the normal says which side is the front.
    polygons.add(a.normal && dot(facing, a.normal) > 0 ? corners : corners.reverse(), texture.material);
  }
  return polygons.shape();
}

/** A triangle among quads repeats a corner. */
function distinctCorners(polygon: unknown): unknown[] {
  return [...new Map(list(polygon).map((corner) => [vec3(corner)[0], corner])).values()];
}

function polygonsOf(polys: unknown, vertices: number): unknown[] {
  if (polys !== "tri_list" && polys !== "quad_list") return list(polys);
  const sides = polys === "tri_list" ? 3 : 4;
  return Array.from(
    { length: Math.floor(vertices / sides) },
    (_, polygon) => Array.from({ length: sides }, (_, corner) => new Array(3).fill(polygon * sides + corner)),
  );
}
