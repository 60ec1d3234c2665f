/** Builds the bounding volume hierarchy, by the surface area heuristic over binned centres. One primitive a leaf. */
import { MAX_TREE_DEPTH, NODE_LEFT, NODE_LINKS, NODE_RIGHT, NODE_SIZE } from "../layout.ts";
import type { Words } from "./words.ts";

const BINS = 32;

function empty(box: Float64Array, at = 0): void {
  for (let axis = at; axis < at + 6; axis += 2) {
    box[axis] = Infinity;
    box[axis + 1] = -Infinity;
  }
}

function include(box: Float64Array, at: number, other: Float64Array, from: number): void {
  for (let axis = 0; axis < 6; axis += 2) {
    box[at + axis] = Math.min(box[at + axis], other[from + axis]);
    box[at + axis + 1] = Math.max(box[at + axis + 1], other[from + axis + 1]);
  }
}

function halfArea(box: Float64Array): number {
  const x = box[1] - box[0], y = box[3] - box[2], z = box[5] - box[4];
  return x * y + y * z + z * x;
}

/** Returns the link of the root: 0 for an empty scene. */
export function* writeTree(words: Words, links: number[], primitiveBoxes: number[]): Generator<void, number> {
  const boxes = Float64Array.from(primitiveBoxes);
  const order = Int32Array.from(links.keys());
  const bins = new Float64Array(BINS * 6), counts = new Int32Array(BINS), costsAbove = new Float64Array(BINS);
  const box = new Float64Array(6);
  const centre = (index: number, axis: number) => boxes[index * 6 + axis * 2] + boxes[index * 6 + axis * 2 + 1];

  /** Reorders a range into two, and returns where the second starts. */
  function split(start: number, end: number): number {
    const binCount = Math.min(BINS, 2 * (end - start));
    let best = { cost: Infinity, axis: 0, low: 0, perLength: 0, bin: 0 };
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity, high = -Infinity;
      for (let at = start; at < end; at++) {
        low = Math.min(low, centre(order[at], axis));
        high = Math.max(high, centre(order[at], axis));
      }
      if (high - low < 1e-12) continue;
      const perLength = binCount * 0.999999 / (high - low);
      counts.fill(0);
      for (let bin = 0; bin < binCount; bin++) empty(bins, bin * 6);
      for (let at = start; at < end; at++) {
        const bin = (centre(order[at], axis) - low) * perLength | 0;
        counts[bin]++;
        include(bins, bin * 6, boxes, order[at] * 6);
      }
      empty(box);
      for (let bin = binCount - 1, count = 0; bin > 0; bin--) {
        include(box, 0, bins, bin * 6);
        costsAbove[bin] = halfArea(box) * (count += counts[bin]);
      }
      empty(box);
      for (let bin = 1, count = 0; bin < binCount; bin++) {
        include(box, 0, bins, bin * 6 - 6);
        const cost = halfArea(box) * (count += counts[bin - 1]) + costsAbove[bin];
        if (cost < best.cost) best = { cost, axis, low, perLength, bin };
      }
    }
    if (best.cost === Infinity) return (start + end) >> 1;
    let middle = start;
    for (let at = start; at < end; at++) {
      const index = order[at];
      if (((centre(index, best.axis) - best.low) * best.perLength | 0) >= best.bin) continue;
      order[at] = order[middle];
      order[middle++] = index;
    }
    return middle;
  }

  if (order.length < 2) return order.length === 0 ? 0 : -links[order[0]];
  const root = words.reserve(NODE_SIZE);
  const pending = [{ node: root, start: 0, end: order.length, depth: 1 }];
  for (let range; (range = pending.pop());) {
    const { node, start, end, depth } = range;
    // Halving from here on is what still fits the kernel's stack.
    const mustHalve = depth + Math.log2(end - start) >= MAX_TREE_DEPTH - 1;
    const middle = mustHalve || end - start === 2 ? (start + end) >> 1 : split(start, end);
    for (let side = 0; side < 2; side++) {
      const from = side ? middle : start, to = side ? end : middle;
      empty(box);
      for (let at = from; at < to; at++) include(box, 0, boxes, order[at] * 6);
      const child = to - from === 1 ? -links[order[from]] : words.reserve(NODE_SIZE);
      words.floats.set(box, node + (side ? NODE_RIGHT : NODE_LEFT));
      words.ints[node + NODE_LINKS + side] = child;
      if (child > 0) pending.push({ node: child, start: from, end: to, depth: depth + 1 });
    }
    if (end - start > 32) yield;
  }
  return root;
}
