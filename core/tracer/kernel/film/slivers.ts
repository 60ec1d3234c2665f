/** Once the corners are known, more camera rays only find parts thinner than a pixel. So they go where one has shown. */
import { d, std } from "typegpu";
import { CELL, NONE } from "../../layout.ts";
import { buffers, settings } from "../bindings.ts";
import { cornerOf, cornersAgree, isOneFace, mayHaveEdge, narrowedRoot } from "./edges.ts";
import { pixelIndex, type Square, squareAt } from "./film.ts";
import { BLURRED, CONVERGED, ONE_FACE } from "./records.ts";

/** In pixels. A sliver that one pixel has found runs on through those that missed it. */
const REACH = 4;
/** In pixels: the radius of a blur that hides jagged edges, and of one that also hides the noise of a single path. */
const LEAST_BLUR = 2;
const AMPLE_BLUR = 3.5;

/** Whether a pixel's rays met something that none of its corners did. An edge gets its own rays. */
function showsSliver(x: number, y: number): boolean {
  "use gpu";
  if (!cornersAgree(x, y)) return false;
  if (cornerOf(x, y, 0).face === NONE) return buffers.film[pixelIndex(x, y)].modelRays > 0;
  return !isOneFace(x, y);
}

/** For each of a cell's rows, a bit for each pixel that is near a sliver. */
function nearSlivers(cell: Square): number[] {
  "use gpu";
  const rows = d.arrayOf(d.i32, CELL)();
  for (let y = cell.top; y < cell.bottom; y++) {
    for (let x = cell.left; x < cell.right; x++) {
      if (!showsSliver(x, y)) continue;
      const columns = (2 << 2 * REACH) - 1 << d.u32(x - cell.left) >> REACH;
      for (let row = std.max(y - REACH, cell.top); row < std.min(y + REACH + 1, cell.bottom); row++) {
        rows[row - cell.top] |= columns;
      }
    }
  }
  return rows;
}

function markBlurred(x: number, y: number): void {
  "use gpu";
  const pixel = buffers.film[pixelIndex(x, y)];
  if (settings.farBlur < LEAST_BLUR || pixel.placeRays < d.f32(pixel.rays)) return;
  let farness = pixel.pane / d.f32(pixel.rays);
  for (let corner = 0; corner < 4; corner++) farness = std.min(farness, cornerOf(x, y, corner).farness);
  if (farness * settings.farBlur >= LEAST_BLUR) pixel.state |= BLURRED;
  if (farness * settings.farBlur >= AMPLE_BLUR) pixel.state |= CONVERGED;
}

/** Away from slivers, a cell's pixels search no more than they have met. Where no path is needed, they stop. */
export function seekSlivers(cellX: number, cellY: number): void {
  "use gpu";
  const cell = squareAt(cellX * CELL, cellY * CELL, CELL);
  const hasCorners = mayHaveEdge(pixelIndex(cell.left, cell.top));
  let near = d.arrayOf(d.i32, CELL)();
  if (hasCorners) near = nearSlivers(cell);
  for (let y = cell.top; y < cell.bottom; y++) {
    for (let x = cell.left; x < cell.right; x++) {
      if (hasCorners) markBlurred(x, y);
      if ((near[y - cell.top] >> d.u32(x - cell.left) & 1) !== 0) continue;
      const pixel = buffers.film[pixelIndex(x, y)];
      const showsOneFace = hasCorners && isOneFace(x, y);
      if (hasCorners) pixel.root = narrowedRoot(x, y, showsOneFace);
      if (showsOneFace) pixel.state |= ONE_FACE;
      if (settings.hasOnlySlivers !== 0) pixel.state |= CONVERGED;
    }
  }
}
