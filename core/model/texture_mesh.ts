/** A texture made one unit thick, like a held item. */
import { type Fields, vec3 } from "../input/fields.ts";
import { checkLimit } from "../input/limits.ts";
import type { Vec2, Vec3 } from "../math/vectors.ts";
import type { MeshShape } from "../scene/document.ts";
import type { Picture } from "../scene/picture.ts";
import { Polygons, type Reserve, triangleCounter } from "./polygons.ts";
import type { Texture } from "./textures/texture.ts";

/** A texel gets walls when its alpha is above this. */
const SOLID_ALPHA = 140;

/** A texel's side with nothing solid beyond it. It starts at a corner of the texel grid, and runs down or across. */
interface Wall {
  x: number;
  y: number;
  down: boolean;
  /** 1 where the solid texel is right of it or below it, else -1. */
  inward: number;
}

export function textureMeshShape(saved: Fields, texture: Texture, reserve: Reserve = triangleCounter()): MeshShape {
  const { material, uvSize: [width, height] } = texture;
  const scale = vec3(saved.scale, 1), pivot = vec3(saved.local_pivot);
  const corner = ([u, v]: Vec2, y: number, uv: Vec2 = [u, v]) => ({
    position: [-u * width, y, v * height].map((value, axis) => value * scale[axis] + pivot[axis]) as Vec3,
    uv,
  });
  const polygons = new Polygons();
  polygons.add([corner([1, 0], 0), corner([1, 1], 0), corner([0, 1], 0), corner([0, 0], 0)], material);
  polygons.add([corner([1, 0], -1), corner([0, 0], -1), corner([0, 1], -1), corner([1, 1], -1)], material);

  const picture = material.texture;
  const walls = texture.fault ? [] : findWalls(picture);
  reserve(2 * walls.length);
  const at = (x: number, y: number): Vec2 => [x / picture.width, y / picture.height];
  for (const { x, y, down, inward } of walls) {
    const start = at(x, y), end = down ? at(x, y + 1) : at(x + 1, y);
    const texelCentre = down ? at(x + inward / 2, y + 0.5) : at(x + 0.5, y + inward / 2);
    const rim = [corner(start, -1, texelCentre), corner(end, -1, texelCentre), corner(end, 0, texelCentre)];
    polygons.add([corner(start, 0, texelCentre), ...down === inward < 0 ? rim : rim.reverse()], material);
  }
  return polygons.shape();
}

function findWalls({ width, height, pixels }: Picture): Wall[] {
  const walls: Wall[] = [];
  const solid = (x: number, y: number) =>
    Number(x >= 0 && x < width && y >= 0 && y < height && pixels[4 * (y * width + x) + 3] > SOLID_ALPHA);
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      const fromLeft = solid(x, y) - solid(x - 1, y), fromAbove = solid(x, y) - solid(x, y - 1);
      if (fromLeft) walls.push({ x, y, down: true, inward: fromLeft });
      if (fromAbove) walls.push({ x, y, down: false, inward: fromAbove });
    }
    checkLimit("triangles", 2 * walls.length, "triangles");
  }
  return walls;
}
