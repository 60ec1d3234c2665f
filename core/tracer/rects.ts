/** Cutting a picture into pieces, and putting them together again. */
import { clipRect, type Rect } from "../math/rectangles.ts";

/** A rectangle of the picture with its data, row by row. */
export interface Patch {
  rect: Rect;
  data: Int32Array<ArrayBuffer>;
}

/** Covers `area` with rectangles of at most the given size, row by row. */
export function tilesOf(area: Rect, width: number, height: number = width): Rect[] {
  const tiles: Rect[] = [];
  for (let y = area.y; y < area.y + area.height; y += height) {
    for (let x = area.x; x < area.x + area.width; x += width) tiles.push(clipRect({ x, y, width, height }, area)!);
  }
  return tiles;
}

/** `rect` grown by `margin` and on to multiples of `grid`, but kept inside `limit`. */
export function grown(rect: Rect, margin: number, grid: number, limit: Rect): Rect {
  const down = (value: number) => Math.floor((value - margin) / grid) * grid;
  const up = (value: number) => Math.ceil((value + margin) / grid) * grid;
  const x = down(rect.x), y = down(rect.y);
  return clipRect({ x, y, width: up(rect.x + rect.width) - x, height: up(rect.y + rect.height) - y }, limit)!;
}

/** Copies what two patches share, or only its part `within`. */
export function copyPatch(from: Patch, to: Patch, within = to.rect): void {
  const shared = clipRect(from.rect, within);
  if (!shared) return;
  const words = from.data.length / (from.rect.width * from.rect.height);
  const start = ({ rect }: Patch, y: number) => ((y - rect.y) * rect.width + shared.x - rect.x) * words;
  for (let y = shared.y; y < shared.y + shared.height; y++) {
    to.data.set(from.data.subarray(start(from, y), start(from, y) + shared.width * words), start(to, y));
  }
}
