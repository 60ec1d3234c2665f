/** How pale and how warm a model's paint is on the whole, which a photographer would meter before lighting it. */
import type { PlacedShape } from "./placed_shapes.ts";
import { sampledTriangles } from "./sampled_triangles.ts";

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
  let lightness = 0, warmth = 0, total = 0, clear = 0, surface = 0;
  for (const { area, normal, y: level, uvs, material: { texture } } of sampledTriangles(shapes)) {
    if (normal[1] < -0.9) continue;
    const share = area * Math.max(level - floorY, 1e-6);
    for (const [a, b, c] of SPOTS) {
      const [x, y] = [texture.width, texture.height].map((side, axis) => {
        const place = (a * uvs[axis] + b * uvs[axis + 2] + c * uvs[axis + 4]) / (a + b + c);
        return Math.floor((place - Math.floor(place)) * side);
      });
      const [red, green, blue, alpha] = texture.pixels.subarray(4 * (y * texture.width + x));
      const weight = share * alpha;
      if (!weight) continue;
      surface += share;
      if (alpha < 160) clear += share;
      warmth += weight * (red - blue) / 255;
      lightness += weight * (0.3 * red + 0.59 * green + 0.11 * blue + Math.max(red, green, blue)) / 510;
      total += weight;
    }
  }
  return total > 0 ? { lightness: lightness / total, warmth: warmth / total, clearness: clear / surface } : undefined;
}
