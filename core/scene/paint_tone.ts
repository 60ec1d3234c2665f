/** How pale and how warm a model's paint is on the whole, which a photographer would meter before lighting it. */
import { length, type Vec3 } from "../math/vectors.ts";
import { appendPlacedPoints } from "./bounds.ts";
import type { PlacedShape } from "./placed_shapes.ts";
import { shapeTriangles, triangleNormal } from "./shape_corners.ts";

/** Of a larger mesh, about this many triangles are read. */
const MOST_TRIANGLES = 500;
/** Where a triangle is read, by the weights of its corners. */
const SPOTS = [[7, 1, 1], [1, 7, 1], [1, 1, 7], [4, 4, 1], [4, 1, 4], [1, 4, 4], [1, 1, 1]];

export interface PaintTone {
  /** From 0 for black to 1 for white: between the luma and the brightest channel. */
  lightness: number;
  /** Red less blue, from -1 to 1. */
  warmth: number;
  /** The share of its surface that is more clear than not. */
  clearness: number;
}

/** Texels count by their area and their height, since the top is what stands against the sky. Undersides do not count. */
export function toneOf(shapes: PlacedShape[], floorY: number): PaintTone | undefined {
  const normal: Vec3 = [0, 0, 0];
  let lightness = 0, warmth = 0, total = 0, clear = 0, surface = 0;
  for (const { shape, matrix } of shapes) {
    if (shape.kind !== "box" && shape.kind !== "mesh") continue;
    const { positions, uvs, materials } = shapeTriangles(shape), step = Math.ceil(materials.length / MOST_TRIANGLES);
    for (let triangle = 0; triangle < materials.length; triangle += step) {
      const corners: number[] = [];
      appendPlacedPoints(corners, Array.from({ length: 9 }, (_, at) => positions[9 * triangle + at]), matrix);
      const area = length(triangleNormal(normal, corners, 0));
      if (normal[1] < -0.9 * area) continue;
      const { texture } = materials[triangle];
      const height = Math.max((corners[1] + corners[4] + corners[7]) / 3 - floorY, 1e-6);
      for (const [a, b, c] of SPOTS) {
        const [x, y] = [texture.width, texture.height].map((side, axis) => {
          const at = 6 * triangle + axis, place = (a * uvs[at] + b * uvs[at + 2] + c * uvs[at + 4]) / (a + b + c);
          return Math.floor((place - Math.floor(place)) * side);
        });
        const [red, green, blue, alpha] = texture.pixels.subarray(4 * (y * texture.width + x));
        const weight = area * step * height * alpha;
        if (!weight) continue;
        surface += weight / alpha;
        if (alpha < 160) clear += weight / alpha;
        warmth += weight * (red - blue) / 255;
        lightness += weight * (0.3 * red + 0.59 * green + 0.11 * blue + Math.max(red, green, blue)) / 510;
        total += weight;
      }
    }
  }
  return total > 0 ? { lightness: lightness / total, warmth: warmth / total, clearness: clear / surface } : undefined;
}
