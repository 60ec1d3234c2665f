/** Land from a height for each place, as few boxes: cells grow with distance, and like neighbours are merged. */
import { clamp } from "../math/numbers.ts";
import type { SceneNode } from "../scene/document.ts";
import { type Block, box } from "./blocks.ts";

export interface Column {
  height: number;
  block: Block;
}

/** Undefined where there is no land. */
export type ColumnAt = (x: number, z: number) => Column | undefined;

/** From the middle of a ring to its edge, in its own cells. Each ring's cells are twice as wide as the last one's. */
const RING_CELLS = 24;

/** Its cells are half a block wide, so that a bank can follow the outline of a small subject. */
const FIRST_RING = -1;
const MAX_RINGS = 12;

/** The same for all cells of a block. */
export const inWholeBlocks = (columnAt: ColumnAt): ColumnAt => (x, z) => columnAt(middleOfBlock(x), middleOfBlock(z));

export const middleOfBlock = (place: number): number => Math.floor(place) + 0.5;

/** The column of the cell that holds a place. */
export function columnUnder(columnAt: ColumnAt, x: number, z: number): Column | undefined {
  const cell = 2 ** Math.max(FIRST_RING, Math.ceil(Math.log2(Math.max(Math.abs(x), Math.abs(z)) / RING_CELLS)));
  return columnAt((Math.floor(x / cell) + 0.5) * cell, (Math.floor(z / cell) + 0.5) * cell);
}

/** Out to `reach` at least. `base` is the height that columns stand on or, for a ceiling, hang from. */
export function* terrain(columnAt: ColumnAt, reach: number, base: number): Iterable<SceneNode> {
  const rings = clamp(Math.ceil(Math.log2(reach / RING_CELLS)) + 1, 1, MAX_RINGS);
  for (let ring = FIRST_RING; ring < rings; ring++) yield* ringOf(columnAt, 2 ** ring, base);
}

function ringOf(columnAt: ColumnAt, cell: number, base: number): SceneNode[] {
  const side = 2 * RING_CELLS, edge = (index: number) => (index - RING_CELLS) * cell;
  const open = Array.from({ length: side * side }, (_, at) => {
    const x = edge(at % side + 0.5), z = edge(Math.floor(at / side) + 0.5);
    return cell > 2 ** FIRST_RING && Math.max(Math.abs(x), Math.abs(z)) < RING_CELLS * cell / 2
      ? undefined
      : columnAt(x, z);
  });
  const boxes: SceneNode[] = [];
  open.forEach((column, at) => {
    if (!column) return;
    const left = at % side, top = Math.floor(at / side), { height, block } = column;
    const isLike = (other?: Column) => other?.height === height && other.block === block;
    let right = left + 1, bottom = top + 1;
    while (right < side && isLike(open[top * side + right])) right++;
    while (bottom < side && open.slice(bottom * side + left, bottom * side + right).every(isLike)) bottom++;
    for (let row = top; row < bottom; row++) open.fill(undefined, row * side + left, row * side + right);
    const low = Math.min(base, height), high = Math.max(base, height);
    boxes.push(box([edge(left), low, edge(top)], [edge(right), high, edge(bottom)], block));
  });
  return boxes;
}
