/** Builds a four-wide bounding volume hierarchy, by the surface area heuristic over binned centres. */
import { MAX_TREE_DEPTH, NODE_BOXES, NODE_LINKS, NODE_SIZE } from "../layout.ts";
import type { Leaves } from "./leaves.ts";
import type { Words } from "./words.ts";

export interface Tree {
  root: number;
  /** Low x, high x, low y, ... */
  box: Float64Array;
}

/** Some leaves, as a stretch of their order, and the box around them. */
interface Range {
  start: number;
  end: number;
  box: Float64Array;
}

const BINS = 16;
/** The ends of an empty box. No ray meets it, and none overflows on it. */
const NOWHERE = 1e12;

function empty(box: Float64Array, at = 0): Float64Array {
  for (let end = at; end < at + 6; end += 2) {
    box[end] = NOWHERE;
    box[end + 1] = -NOWHERE;
  }
  return box;
}

function include(box: Float64Array, at: number, other: Float64Array, from: number): void {
  for (let end = 0; end < 6; end += 2) {
    box[at + end] = Math.min(box[at + end], other[from + end]);
    box[at + end + 1] = Math.max(box[at + end + 1], other[from + end + 1]);
  }
}

function halfArea(box: Float64Array): number {
  const x = box[1] - box[0], y = box[3] - box[2], z = box[5] - box[4];
  return x * y + y * z + z * x;
}

/** In proportion to the chance that a ray meets a box. */
export type BoxChance = (box: Float64Array) => number;

/** Fitted by timing sets: how large a box round the subject half of all rays meet. */
const HALF_MET_AREA = 300;

/** In a set, most rays start or end near the subject, which is the unit sphere. By area alone it would lie deepest. */
export const nearSubject: BoxChance = (box) => {
  const x = Math.max(box[0], -box[1], 0), y = Math.max(box[2], -box[3], 0), z = Math.max(box[4], -box[5], 0);
  const area = halfArea(box);
  return area / (area + HALF_MET_AREA * (1 + x * x + y * y + z * z));
};

const countOf = ({ start, end }: Range) => end - start;

/** Sorts leaves into ranges. */
class Splitter {
  readonly #bins = new Float64Array(BINS * 6);
  readonly #counts = new Int32Array(BINS);
  readonly #costsAbove = new Float64Array(BINS);
  readonly #box = new Float64Array(6);

  constructor(private readonly boxes: Float64Array, readonly order: Int32Array, private readonly chanceOf: BoxChance) {}

  range(start: number, end: number): Range {
    const box = empty(new Float64Array(6));
    for (let at = start; at < end; at++) include(box, 0, this.boxes, this.order[at] * 6);
    return { start, end, box };
  }

  /** Into at most four, the largest first each time. With `evenly`, each gets a quarter of the leaves. */
  children(whole: Range, evenly: boolean): Range[] {
    const ranges = [whole];
    const sizeOf = (range: Range) => countOf(range) < 2 ? -1 : evenly ? countOf(range) : this.chanceOf(range.box);
    while (ranges.length < Math.min(4, countOf(whole))) {
      const largest = ranges.reduce((most, range) => sizeOf(range) > sizeOf(most) ? range : most);
      const { start, end } = largest;
      if (evenly) this.#sort(largest);
      const middle = evenly || countOf(whole) <= 4 || end - start === 2 ? start + end >> 1 : this.#split(start, end);
      ranges.splice(ranges.indexOf(largest), 1, this.range(start, middle), this.range(middle, end));
    }
    return ranges;
  }

  /** Along the range's longest side. */
  #sort({ start, end, box }: Range): void {
    const sides = [0, 2, 4].map((low) => box[low + 1] - box[low]), low = 2 * sides.indexOf(Math.max(...sides));
    this.order.subarray(start, end).sort((a, b) => this.boxes[a * 6 + low] - this.boxes[b * 6 + low]);
  }

  #centre(at: number, axis: number): number {
    const ends = this.order[at] * 6 + axis * 2;
    return this.boxes[ends] + this.boxes[ends + 1];
  }

  /** Reorders a range into two, and returns where the second starts. */
  #split(start: number, end: number): number {
    const { boxes, order } = this, bins = this.#bins, counts = this.#counts, box = this.#box;
    const binCount = Math.min(BINS, 2 * (end - start));
    let best = { cost: Infinity, axis: 0, low: 0, perLength: 0, bin: 0 };
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity, high = -Infinity;
      for (let at = start; at < end; at++) {
        low = Math.min(low, this.#centre(at, axis));
        high = Math.max(high, this.#centre(at, axis));
      }
      if (high - low < 1e-12) continue;
      const perLength = binCount * 0.999999 / (high - low);
      counts.fill(0);
      for (let bin = 0; bin < binCount; bin++) empty(bins, bin * 6);
      for (let at = start; at < end; at++) {
        const bin = (this.#centre(at, axis) - low) * perLength | 0;
        counts[bin]++;
        include(bins, bin * 6, boxes, order[at] * 6);
      }
      empty(box);
      for (let bin = binCount - 1, count = 0; bin > 0; bin--) {
        include(box, 0, bins, bin * 6);
        this.#costsAbove[bin] = this.chanceOf(box) * (count += counts[bin]);
      }
      empty(box);
      for (let bin = 1, count = 0; bin < binCount; bin++) {
        include(box, 0, bins, bin * 6 - 6);
        const cost = this.chanceOf(box) * (count += counts[bin - 1]) + this.#costsAbove[bin];
        if (cost < best.cost) best = { cost, axis, low, perLength, bin };
      }
    }
    if (best.cost === Infinity) return start + end >> 1;
    let middle = start;
    for (let at = start; at < end; at++) {
      if (((this.#centre(at, best.axis) - best.low) * best.perLength | 0) >= best.bin) continue;
      const index = order[at];
      order[at] = order[middle];
      order[middle++] = index;
    }
    return middle;
  }
}

/** The root is always a node, also over one leaf or none. */
export function* writeTree(words: Words, leaves: Leaves, chanceOf: BoxChance = halfArea): Generator<void, Tree> {
  const splitter = new Splitter(Float64Array.from(leaves.boxes), leaves.unburied(), chanceOf);
  const whole = splitter.range(0, splitter.order.length), absent = splitter.range(0, 0);
  const root = words.add(NODE_SIZE);
  const pending = [{ node: root, range: whole, depth: 1 }];
  for (let next; (next = pending.pop());) {
    const { node, range, depth } = next;
    // Even quarters from here on are what still fits the kernel's stack.
    const children = splitter.children(range, depth + Math.log2(countOf(range)) / 2 >= MAX_TREE_DEPTH);
    for (let place = 0; place < 4; place++) {
      const child = children[place] ?? absent;
      for (let end = 0; end < 6; end++) words.setFloat(node, NODE_BOXES + 4 * end + place, child.box[end]);
      if (countOf(child) === 0) continue;
      const link = countOf(child) === 1 ? -leaves.links[splitter.order[child.start]] : words.add(NODE_SIZE);
      words.setInt(node, NODE_LINKS + place, link);
      if (link > 0) pending.push({ node: link, range: child, depth: depth + 1 });
    }
    if (countOf(range) > 32) yield;
  }
  return { root, box: whole.box };
}
