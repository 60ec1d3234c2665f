/** Measures of the panel's pictures. */
import { Buffer } from "node:buffer";

const covers = ({ width, height, pixels }, x, y) =>
  x >= 0 && y >= 0 && x < width && y < height && pixels[4 * (y * width + x) + 3] > 127;

const NEIGHBOURS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

function countPixels({ width, height }, holds) {
  let count = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) count += Number(holds(x, y));
  return count;
}

export const coverage = (picture) => countPixels(picture, (x, y) => covers(picture, x, y));

/** How many pixels of `a` are covered, or free, where none within a pixel of that place in `b` is. */
export const strayPixels = (a, b) =>
  countPixels(a, (x, y) => NEIGHBOURS.every(([dx, dy]) => covers(b, x + dx, y + dy) !== covers(a, x, y)));

/** How many opaque pixels have this colour. */
export const pixelsOf = (picture, color) =>
  countPixels(
    picture,
    (x, y) =>
      [...color, 255].every((value, channel) => picture.pixels[4 * (y * picture.width + x) + channel] === value),
  );

/** A failed `deepEqual` would print every byte. */
export const isSame = (a, b) => a.width === b.width && Buffer.compare(a.pixels, b.pixels) === 0;

export const RED = [200, 40, 40], BLUE = [40, 60, 220], GREEN = [0, 255, 0];

export const touchesEdge = (picture) =>
  countPixels(
    picture,
    (x, y) => covers(picture, x, y) && (x % (picture.width - 1) === 0 || y % (picture.height - 1) === 0),
  ) > 0;
