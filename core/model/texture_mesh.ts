/** A texture made one unit thick, like a held item. */
import { type Fields, vec3 } from "../input/fields.ts";
import { checkLimit } from "../input/limits.ts";
import type { Vec2, Vec3 } from "../math/vectors.ts";
import type { MeshShape } from "../scene/document.ts";
import type { Picture } from "../scene/picture.ts";
import { type Corner, Polygons, type Reserve, triangleCounter } from "./polygons.ts";
import type { Texture } from "./textures/texture.ts";

/** The editor gives a texel walls when its alpha is above this. */
const EDITOR_SOLID_ALPHA = 140;

export interface ExtrusionRules {
  /** Where a point of the image is, at a `depth` of 0 on the side that shows it mirrored and of 1 on the other. */
  place(u: number, v: number, depth: number): Vec3;
  /** A texel gets walls when its alpha is above this. */
  solidAlpha: number;
  /** The image is a flipbook. The shape shows its first frame, and has the walls of all. */
  frames?: number;
}

/** A texel's side with nothing solid beyond it. It starts at a corner of the texel grid, and runs down or across. */
interface Wall {
  x: number;
  y: number;
  down: boolean;
  /** 1 where the solid texel is right of it or below it, else -1. */
  inward: number;
}

/** The editor's texture mesh. */
export function textureMeshShape(saved: Fields, texture: Texture, reserve: Reserve = triangleCounter()): MeshShape {
  const [width, height] = texture.uvSize, scale = vec3(saved.scale, 1), pivot = vec3(saved.local_pivot);
  const place = (u: number, v: number, depth: number) =>
    [-u * width, -depth, v * height].map((value, axis) => value * scale[axis] + pivot[axis]) as Vec3;
  return extrusion(texture, { place, solidAlpha: EDITOR_SOLID_ALPHA }, reserve);
}

export function extrusion({ material, fault }: Texture, rules: ExtrusionRules, reserve: Reserve): MeshShape {
  const { place, solidAlpha, frames = 1 } = rules;
  const corner = (point: Vec2, depth: number, [u, v]: Vec2 = point): Corner => ({
    position: place(point[0], point[1], depth),
    uv: [u, v / frames],
  });
  const polygons = new Polygons();
  polygons.add([corner([1, 0], 0), corner([1, 1], 0), corner([0, 1], 0), corner([0, 0], 0)], material);
  polygons.add([corner([1, 0], 1), corner([0, 0], 1), corner([0, 1], 1), corner([1, 1], 1)], material);

  const picture = material.texture;
  const walls = fault ? [] : findWalls(picture, solidAlpha, frames);
  reserve(2 * walls.length);
  const at = (x: number, y: number): Vec2 => [x / picture.width, y * frames / picture.height];
  for (const { x, y, down, inward } of walls) {
    const start = at(x, y), end = down ? at(x, y + 1) : at(x + 1, y);
    const texelCentre = down ? at(x + inward / 2, y + 0.5) : at(x + 0.5, y + inward / 2);
    const rim = [corner(start, 1, texelCentre), corner(end, 1, texelCentre), corner(end, 0, texelCentre)];
    polygons.add([corner(start, 0, texelCentre), ...down === inward < 0 ? rim : rim.reverse()], material);
  }
  return polygons.shape();
}

function findWalls({ width, height: imageHeight, pixels }: Picture, solidAlpha: number, frames: number): Wall[] {
  const walls = new Map<number, Wall>(), height = imageHeight / frames;
  const add = (x: number, y: number, down: boolean, inward: number) =>
    walls.set(4 * (y * (width + 1) + x) + (down ? 2 : 0) + (inward > 0 ? 1 : 0), { x, y, down, inward });
  for (let top = 0; top < imageHeight; top += height) {
    const solid = (x: number, y: number) =>
      Number(x >= 0 && x < width && y >= 0 && y < height && pixels[4 * ((top + y) * width + x) + 3] > solidAlpha);
    for (let y = 0; y <= height; y++) {
      for (let x = 0; x <= width; x++) {
        const fromLeft = solid(x, y) - solid(x - 1, y), fromAbove = solid(x, y) - solid(x, y - 1);
        if (fromLeft) add(x, y, true, fromLeft);
        if (fromAbove) add(x, y, false, fromAbove);
      }
      checkLimit("triangles", 2 * walls.size, "triangles");
    }
  }
  return [...walls.values()];
}
