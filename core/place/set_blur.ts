/** Puts a set out of focus in a finished picture. That needs no more rays and leaves no grain, as a traced lens would. */
import type { Size } from "../math/rectangles.ts";
import type { Vec2, Vec3 } from "../math/vectors.ts";
import type { MaskedPixels } from "./masked_pixels.ts";
import { ramp } from "./noise.ts";

export interface SetBlur {
  /** Of the farthest blur, in pixels. */
  radius: number;
  /** The depth at which the blur starts over the floor's depth, as `a + b x + c y` in normalised device coordinates. */
  nearness: Vec3;
  /** The set has its true depth, and only what is behind glass goes by the floor. */
  hasDepth: boolean;
  /** How many times sooner than in a lens the blur is full. */
  onset: number;
  /** The least share of it at the picture's sides. */
  sideBlur: number;
  /** The share of it in the lower corners, where a foreground is too near to be sharp. */
  cornerBlur: number;
}

/** The blur starts this many radii behind the subject's middle. */
export const SHARP_DEPTH = 0.8;
/** Where the blur of the sides starts and is full, in halves of the picture's shorter side. */
const SIDES: Vec2 = [0.7, 1.1];
/** The same for the corners, in halves of its width. */
const CORNERS: Vec2 = [0.72, 1];

/** Of a pixel off the subject. One with a near thing's edge in it counts as near, which keeps that edge smooth. */
function farnessAt({ rect: { width, height }, data, stride, mask, pane }: MaskedPixels, x: number, y: number): number {
  const at = (y * width + x) * stride, own = data[at + pane] >>> 24;
  const beside = (isInside: boolean, by: number) =>
    isInside && data[at + by * stride + mask] >>> 24 === 0 ? data[at + by * stride + pane] >>> 24 : own;
  return Math.min(
    own,
    beside(x > 0, -1),
    beside(x < width - 1, 1),
    beside(y > 0, -width),
    beside(y < height - 1, width),
  ) / 255;
}

function radiiOf(pixels: MaskedPixels, blur: SetBlur, picture: Size, centre: Vec2): Float32Array {
  const { rect, data, stride, mask } = pixels, { hasDepth, radius, onset, nearness: [level, perX, perY] } = blur;
  const acrossAt = (x: number) => 2 * (rect.x + x + 0.5) / picture.width - 1;
  const least = Float64Array.from({ length: rect.width }, (_, x) => {
    const aside = Math.abs(acrossAt(x) - centre[0]), wideness = Math.max(picture.width / picture.height, 1);
    return Math.max(blur.sideBlur * ramp(...SIDES, aside * wideness), blur.cornerBlur * ramp(...CORNERS, aside));
  });
  const radii = new Float32Array(rect.width * rect.height);
  for (let y = 0, pixel = 0; y < rect.height; y++) {
    const up = 1 - 2 * (rect.y + y + 0.5) / picture.height;
    for (let x = 0; x < rect.width; x++, pixel++) {
      const isKnown = hasDepth && data[pixel * stride + mask] >>> 24 === 0;
      const farness = isKnown ? farnessAt(pixels, x, y) : 1 - level - perX * acrossAt(x) - perY * up;
      radii[pixel] = radius * Math.max(Math.min(onset * farness, 1), least[x]);
    }
  }
  return radii;
}

/** In place. A pixel that shows the subject is left out, unless that is only glass: see `blurPanes`. */
export function blurSet(pixels: MaskedPixels, blur: SetBlur, picture: Size, centre: Vec2): void {
  const { width, height } = pixels.rect, radii = radiiOf(pixels, blur, picture, centre);
  const sums = new Float64Array(4 * (Math.max(width, height) + 1)), line = new Int32Array(Math.max(width, height));
  const blurAlong = (first: number, step: number, count: number) => {
    blurLine(pixels, first, step, count, sums, radii, blur.hasDepth);
    blurPanes(pixels, first, step, count, line, radii);
  };
  for (let y = 0; y < height; y++) blurAlong(y * width, 1, width);
  for (let x = 0; x < width; x++) blurAlong(x, width, height);
}

/** A box filter over squared bytes, which are near enough to light for highlights to spread as they do in a lens. */
function blurLine(
  { data, stride, color, mask }: MaskedPixels,
  first: number,
  step: number,
  count: number,
  sums: Float64Array,
  radii: Float32Array,
  hasDepth: boolean,
): void {
  for (let index = 0; index < count; index++) {
    const at = (first + index * step) * stride, word = data[at + color];
    // What is sharp must not spread into the distance behind it. Whole numbers keep a crop's sums exact.
    const weight = data[at + mask] >>> 24 > 0 ? 0 : hasDepth ? 1 + Math.round(4 * radii[first + index * step] ** 2) : 1;
    for (let channel = 0; channel < 3; channel++) {
      const byte = word >> channel * 8 & 255;
      sums[4 * index + 4 + channel] = sums[4 * index + channel] + weight * byte * byte;
    }
    sums[4 * index + 7] = sums[4 * index + 3] + weight;
  }
  for (let index = 0; index < count; index++) {
    const at = (first + index * step) * stride, radius = radii[first + index * step];
    if (radius <= 0 || data[at + mask] >>> 24 > 0) continue;
    // Between the boxes of the whole radii on either side.
    const whole = Math.floor(radius), wide = radius - whole, narrow = 1 - wide;
    const from = 4 * Math.max(index - whole, 0), to = 4 * Math.min(index + whole + 1, count);
    const before = Math.max(from - 4, 0), after = Math.min(to + 4, 4 * count);
    const perWeight = 1 / (narrow * (sums[to + 3] - sums[from + 3]) + wide * (sums[after + 3] - sums[before + 3]));
    let word = data[at + color] & 0xff000000;
    for (let channel = 0; channel < 3; channel++) {
      const sum = narrow * (sums[to + channel] - sums[from + channel]) +
        wide * (sums[after + channel] - sums[before + channel]);
      word |= Math.sqrt(sum * perWeight) + 0.5 << channel * 8;
    }
    data[at + color] = word;
  }
}

/** Panes that differ by no more than this are the same glass. */
const LIKE_PANE = 3;

/** The same filter for what shows through glass. Only pixels behind like glass mix, so its texels and edges stay sharp. */
function blurPanes(
  { data, stride, color, mask, pane }: MaskedPixels,
  first: number,
  step: number,
  count: number,
  line: Int32Array,
  radii: Float32Array,
): void {
  for (let index = 0; index < count; index++) {
    const at = (first + index * step) * stride;
    line[index] = data[at + mask] >>> 24 && data[at + pane] & 0xff000000 | data[at + color] & 0xffffff;
  }
  for (let index = 0; index < count; index++) {
    const own = line[index] >>> 24, radius = own && radii[first + index * step];
    if (radius <= 0) continue;
    const reach = Math.ceil(radius), at = (first + index * step) * stride + color;
    let red = 0, green = 0, blue = 0, total = 0;
    for (let other = Math.max(index - reach, 0); other <= Math.min(index + reach, count - 1); other++) {
      const word = line[other];
      if (Math.abs((word >>> 24) - own) > LIKE_PANE) continue;
      const weight = Math.min(radius + 1 - Math.abs(other - index), 1);
      red += weight * (word & 255) ** 2;
      green += weight * (word >> 8 & 255) ** 2;
      blue += weight * (word >> 16 & 255) ** 2;
      total += weight;
    }
    const byteOf = (sum: number) => Math.sqrt(sum / total) + 0.5;
    data[at] = data[at] & 0xff000000 | byteOf(red) | byteOf(green) << 8 | byteOf(blue) << 16;
  }
}
