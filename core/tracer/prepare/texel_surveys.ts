/** What the texels in a rectangle hold, at a cost that does not grow with the number of faces that show them. */
import type { TexelRect } from "./face_texels.ts";

export interface Survey {
  /** 0..255, and 0 where there is a hole. */
  leastAlpha: number;
  /** The texels that are no holes; absent where all are. */
  painted?: TexelRect;
}

/** Larger rectangles take the survey of their whole texture, which bounds the work on meshes with long thin faces. */
const MAX_SURVEYED_TEXELS = 128 * 128;
/** Smaller ones are quicker to read again than to look up. */
const MIN_REMEMBERED_TEXELS = 64;

const areaOf = ([left, top, right, bottom]: TexelRect) => (right - left + 1) * (bottom - top + 1);

/** Only a repeating texture's rectangle can leave its image. */
const leaves = (rect: TexelRect, width: number, height: number) =>
  rect[0] < 0 || rect[1] < 0 || rect[2] >= width || rect[3] >= height;

export class TexelSurveys {
  readonly #known = new Map<string, Survey>();

  constructor(private readonly colors: Int32Array, private readonly width: number, private readonly height: number) {}

  of(rect: TexelRect): Survey {
    const { width, height } = this;
    if (areaOf(rect) > MAX_SURVEYED_TEXELS || leaves(rect, width, height)) rect = [0, 0, width - 1, height - 1];
    if (areaOf(rect) < MIN_REMEMBERED_TEXELS) return this.#survey(rect);
    const key = rect.join();
    if (!this.#known.has(key)) this.#known.set(key, this.#survey(rect));
    return this.#known.get(key)!;
  }

  #survey(rect: TexelRect): Survey {
    const { colors, width } = this;
    let leastAlpha = 255, left = width, top = -1, right = 0, bottom = 0;
    for (let y = rect[1]; y <= rect[3]; y++) {
      for (let x = rect[0]; x <= rect[2]; x++) {
        const alpha = colors[y * width + x] >>> 24;
        if (alpha < leastAlpha) leastAlpha = alpha;
        if (alpha === 0) continue;
        if (x < left) left = x;
        if (x > right) right = x;
        if (top < 0) top = y;
        bottom = y;
      }
    }
    return { leastAlpha, painted: top < 0 ? undefined : [left, top, right, bottom] };
  }
}

/** A larger plane is summed in square blocks of texels. */
const MAX_BLOCKS = 512 * 512;
/** Light is summed in whole steps, so that a dark rectangle comes to exactly 0. */
const STEPS = 4096;

/** A summed-area table of a plane's light times its alpha, over the three channels. */
export class LightSums {
  readonly #shift: number;
  readonly #stride: number;
  readonly #sums: Float64Array;

  constructor(plane: Int32Array, private readonly width: number, private readonly height: number, light: Float32Array) {
    const shift = this.#shift = Math.max(0, Math.ceil(Math.log2(width * height / MAX_BLOCKS) / 2));
    const stride = this.#stride = (width - 1 >> shift) + 2;
    const sums = this.#sums = new Float64Array(stride * ((height - 1 >> shift) + 2));
    for (let y = 0, texel = 0; y < height; y++) {
      for (let x = 0, row = ((y >> shift) + 1) * stride + 1; x < width; x++) {
        const word = plane[texel++];
        const sum = light[word & 255] + light[word >> 8 & 255] + light[word >> 16 & 255];
        sums[row + (x >> shift)] += Math.ceil(sum * (word >>> 24) * (STEPS / 255));
      }
    }
    for (let at = stride; at < sums.length; at++) {
      if (at % stride > 0) sums[at] += sums[at - 1] + sums[at - stride] - sums[at - stride - 1];
    }
  }

  /** Above 0 if any texel of the rectangle has light. */
  meanIn(rect: TexelRect): number {
    const { width, height } = this, shift = this.#shift, sums = this.#sums;
    if (leaves(rect, width, height)) rect = [0, 0, width - 1, height - 1];
    const left = rect[0] >> shift, right = (rect[2] >> shift) + 1;
    const top = rect[1] >> shift, bottom = (rect[3] >> shift) + 1;
    const above = top * this.#stride, below = bottom * this.#stride;
    const sum = sums[below + right] - sums[below + left] - sums[above + right] + sums[above + left];
    return sum / (STEPS * (right - left) * (bottom - top) * 4 ** shift);
  }
}
