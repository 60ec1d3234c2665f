/** Trimming, enlarging and shrinking finished pictures. */
import { enclose, type Rect, type Size } from "../math/rectangles.ts";
import type { Vec2 } from "../math/vectors.ts";
import type { Picture } from "../scene/picture.ts";

/** Levels by which an opaque background may vary along a row. */
const BACKGROUND_TOLERANCE = 2;

export function blankPicture(width: number, height: number): Picture {
  return { width, height, pixels: new Uint8Array(4 * width * height) };
}

/** A picture's pixels as one number each, red in the lowest byte. */
export function pixelWords({ pixels }: Picture): Uint32Array {
  return new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
}

/** The box round all that is not background: what is not clear or, on an opaque picture, unlike its row's start. */
export function contentRect({ width, height, pixels }: Picture, opaque: boolean): Rect | undefined {
  const differs = (at: number, from: number) => Math.abs(pixels[at] - pixels[from]) > BACKGROUND_TOLERANCE;
  let left = width, right = -1, top = height, bottom = -1;
  for (let y = 0; y < height; y++) {
    const row = 4 * y * width;
    for (let x = 0, at = row; x < width; x++, at += 4) {
      if (opaque ? differs(at, row) || differs(at + 1, row + 1) || differs(at + 2, row + 2) : pixels[at + 3] > 0) {
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = y;
      }
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The box round the pixels in which two pictures of one size differ. */
export function changedRect(before: Picture, after: Picture): Rect | undefined {
  const [a, b] = [pixelWords(before), pixelWords(after)], { width, height } = after;
  let changed: Rect | undefined;
  for (let y = 0, row = 0; y < height; y++, row += width) {
    let left = 0, right = width - 1;
    while (left < width && a[row + left] === b[row + left]) left++;
    while (right > left && a[row + right] === b[row + right]) right--;
    if (left < width) changed = enclose(changed, { x: left, y, width: right - left + 1, height: 1 });
  }
  return changed;
}

export function shifted(rect: Rect, [right, down]: Vec2): Rect {
  return { ...rect, x: rect.x + right, y: rect.y + down };
}

export function padded({ x, y, width, height }: Rect, padding: number): Rect {
  return { x: x - padding, y: y - padding, width: width + 2 * padding, height: height + 2 * padding };
}

/** How a traced picture becomes a written one. */
export interface Cut {
  /** May reach past the picture: there it is clear or, when `opaque`, repeats the edge. */
  rect: Rect;
  upscale: number;
  opaque: boolean;
}

export function cutSize({ rect, upscale }: Cut): Size {
  return { width: rect.width * upscale, height: rect.height * upscale };
}

export function cutPicture(picture: Picture, { rect, upscale, opaque }: Cut): Picture {
  const { width, height } = picture;
  if (upscale === 1 && rect.x === 0 && rect.y === 0 && rect.width === width && rect.height === height) return picture;
  const result = blankPicture(rect.width * upscale, rect.height * upscale);
  const from = pixelWords(picture), to = pixelWords(result);
  for (let y = 0; y < rect.height; y++) {
    const fromY = Math.min(Math.max(rect.y + y, 0), height - 1);
    if (!opaque && fromY !== rect.y + y) continue;
    const row = y * upscale * result.width;
    for (let x = 0; x < rect.width; x++) {
      const fromX = Math.min(Math.max(rect.x + x, 0), width - 1);
      if (!opaque && fromX !== rect.x + x) continue;
      for (let copy = 0; copy < upscale; copy++) to[row + x * upscale + copy] = from[fromY * width + fromX];
    }
    for (let copy = 1; copy < upscale; copy++) to.copyWithin(row + copy * result.width, row, row + result.width);
  }
  return result;
}

/** Each pixel is the mean of the area that it covers, weighted by alpha so that what is clear lends no colour. */
export function shrunk(picture: Picture, { width, height }: Size): Picture {
  if (width === picture.width && height === picture.height) return picture;
  const result = blankPicture(width, height), from = picture.pixels, to = result.pixels;
  const across = picture.width / width, down = picture.height / height;
  for (let y = 0, at = 0; y < height; y++) {
    const top = y * down, bottom = Math.min(top + down, picture.height);
    for (let x = 0; x < width; x++, at += 4) {
      const left = x * across, right = Math.min(left + across, picture.width);
      let red = 0, green = 0, blue = 0, alpha = 0;
      for (let row = Math.floor(top); row < bottom; row++) {
        const tall = Math.min(row + 1, bottom) - Math.max(row, top);
        for (let column = Math.floor(left); column < right; column++) {
          const source = 4 * (row * picture.width + column);
          const weight = tall * (Math.min(column + 1, right) - Math.max(column, left)) * from[source + 3];
          red += weight * from[source];
          green += weight * from[source + 1];
          blue += weight * from[source + 2];
          alpha += weight;
        }
      }
      to[at + 3] = Math.round(alpha / (across * down));
      if (to[at + 3] === 0) continue;
      to[at] = Math.round(red / alpha);
      to[at + 1] = Math.round(green / alpha);
      to[at + 2] = Math.round(blue / alpha);
    }
  }
  return result;
}

/** Rounds each channel to one of fewer levels, which compress better. 0 and 255 stay. */
export function withFewerBits(picture: Picture, bits: number): Picture {
  const step = 255 / (2 ** bits - 1);
  const levels = Uint8Array.from({ length: 256 }, (_, value) => Math.round(Math.round(value / step) * step));
  const pixels = picture.pixels.slice();
  for (let at = 0; at < pixels.length; at++) pixels[at] = levels[pixels[at]];
  return { ...picture, pixels };
}
