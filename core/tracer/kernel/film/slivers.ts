/** Where no path is needed, more camera rays only find parts thinner than a pixel. So they go where one has shown. */
import { std } from "typegpu";
import { CELL, NONE } from "../../layout.ts";
import { buffers, pass } from "../bindings.ts";
import { cornerOf, isOneFace, mayHaveEdge } from "./edges.ts";
import { pixelIndex } from "./film.ts";
import { CONVERGED, SAMPLING } from "./records.ts";

/** In pixels. A sliver that one pixel has found runs on through those that missed it. */
const REACH = 2;

/** Whether a pixel's rays met something that none of its corners did. */
function showsSliver(x: number, y: number): boolean {
  "use gpu";
  const first = cornerOf(x, y, 0);
  for (let corner = 1; corner < 4; corner++) {
    const other = cornerOf(x, y, corner);
    // An edge, which gets its own rays.
    if (other.face !== first.face || other.leaf !== first.leaf) return false;
  }
  if (first.face === NONE) return buffers.film[pixelIndex(x, y)].modelRays > 0;
  return !isOneFace(x, y);
}

/** Stops the pixels of a cell, but for those near a sliver. */
export function seekSlivers(cellX: number, cellY: number): void {
  "use gpu";
  const left = cellX * CELL;
  const top = cellY * CELL;
  const right = std.min(left + CELL, pass.windowWidth);
  const bottom = std.min(top + CELL, pass.windowHeight);
  if (buffers.film[pixelIndex(left, top)].state !== SAMPLING) return;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) buffers.film[pixelIndex(x, y)].state = CONVERGED;
  }
  if (!mayHaveEdge(pixelIndex(left, top))) return;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (!showsSliver(x, y)) continue;
      for (let row = std.max(y - REACH, top); row < std.min(y + REACH + 1, bottom); row++) {
        for (let column = std.max(x - REACH, left); column < std.min(x + REACH + 1, right); column++) {
          buffers.film[pixelIndex(column, row)].state = SAMPLING;
        }
      }
    }
  }
}
