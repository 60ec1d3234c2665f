/** An outline around the model's silhouette. */
import type { Developed } from "../back_end.ts";
import { DEVELOPED_GLOW, DEVELOPED_SIZE } from "../layout.ts";

/** How much of each pixel the outline covers, 0..1. It lies outside the model, up to `width` pixels from it. */
export function outlineCoverage({ rect, data }: Developed, width: number): Float32Array {
  const coverageAt = (x: number, y: number) =>
    (data[(y * rect.width + x) * DEVELOPED_SIZE + DEVELOPED_GLOW] >>> 24) / 255;
  const reach = Math.ceil(width);
  const outline = new Float32Array(rect.width * rect.height);
  for (let y = 0; y < rect.height; y++) {
    for (let x = 0; x < rect.width; x++) {
      const coverage = coverageAt(x, y);
      if (coverage === 0) continue;
      const least = Math.min(
        coverageAt(Math.max(x - 1, 0), y),
        coverageAt(Math.min(x + 1, rect.width - 1), y),
        coverageAt(x, Math.max(y - 1, 0)),
        coverageAt(x, Math.min(y + 1, rect.height - 1)),
      );
      outline[y * rect.width + x] = Math.max(outline[y * rect.width + x], coverage);
      // Only pixels on an edge draw a disc. A half-covered pixel's edge runs through its centre.
      if (least > 0 && coverage - least < 0.25) continue;
      for (let row = Math.max(0, y - reach); row <= Math.min(rect.height - 1, y + reach); row++) {
        for (let column = Math.max(0, x - reach); column <= Math.min(rect.width - 1, x + reach); column++) {
          const inside = width + coverage - Math.sqrt((column - x) ** 2 + (row - y) ** 2);
          const at = row * rect.width + column;
          outline[at] = Math.max(outline[at], Math.min(inside, 1, coverage * 4));
        }
      }
    }
  }
  for (let y = 0; y < rect.height; y++) {
    for (let x = 0; x < rect.width; x++) {
      outline[y * rect.width + x] = Math.max(0, outline[y * rect.width + x] - coverageAt(x, y));
    }
  }
  return outline;
}
