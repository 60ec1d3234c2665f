/** Images in the plane of the picture: a backdrop behind it, and a logo over it. */
import type { Look } from "../../look/look.ts";
import type { Rect, Size } from "../../math/rectangles.ts";
import type { Picture } from "../../scene/picture.ts";

/** The room between a logo and the picture's edge, as a share of its shorter side. */
const LOGO_MARGIN = 0.04;

function scaledInto(image: Size, factor: number, room: Rect, across: number, down: number): Rect {
  const width = Math.max(1, Math.round(image.width * factor)), height = Math.max(1, Math.round(image.height * factor));
  const x = Math.round(room.x + (room.width - width) * across), y = Math.round(room.y + (room.height - height) * down);
  return { x, y, width, height };
}

/** Centred, and just large enough to cover the picture. */
export function backdropRect(image: Size, { width, height }: Size): Rect {
  return scaledInto(
    image,
    Math.max(width / image.width, height / image.height),
    { x: 0, y: 0, width, height },
    0.5,
    0.5,
  );
}

export function logoRect(image: Size, { place, size }: Look["logo"], { width, height }: Size): Rect {
  const margin = Math.min(LOGO_MARGIN, (1 - size) / 2) * Math.min(width, height);
  const room = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
  const side = (low: string, high: string) => place.includes(low) ? 0 : place.includes(high) ? 1 : 0.5;
  const factor = size * Math.min(width / image.width, height / image.height);
  return scaledInto(image, factor, room, side("left", "right"), side("top", "bottom"));
}

/**
 * Sets `color` to the mean of what a pixel covers of an image that fills `rect`: stored values times alpha, then alpha
 * from 0 to 1. Enlarged pixel art therefore stays sharp.
 */
export function sampleImage(
  { width, height, pixels }: Picture,
  rect: Rect,
  x: number,
  y: number,
  color: Float64Array,
): void {
  color.fill(0);
  const stepX = width / rect.width, stepY = height / rect.height;
  const left = (x - rect.x) * stepX, top = (y - rect.y) * stepY;
  for (let row = Math.max(0, Math.floor(top)); row < Math.min(top + stepY, height); row++) {
    const rowShare = (Math.min(row + 1, top + stepY) - Math.max(row, top)) / (stepX * stepY);
    for (let column = Math.max(0, Math.floor(left)); column < Math.min(left + stepX, width); column++) {
      const at = 4 * (row * width + column);
      const share = rowShare * (Math.min(column + 1, left + stepX) - Math.max(column, left)) * pixels[at + 3] / 255;
      for (let channel = 0; channel < 3; channel++) color[channel] += pixels[at + channel] * share;
      color[3] += share;
    }
  }
}

/** Lays `image` over `pixels`, which hold `region` of the picture. */
export function drawLogo(pixels: Uint8ClampedArray, region: Rect, image: Picture, rect: Rect): void {
  const color = new Float64Array(4);
  for (let y = Math.max(rect.y, region.y); y < Math.min(rect.y + rect.height, region.y + region.height); y++) {
    for (let x = Math.max(rect.x, region.x); x < Math.min(rect.x + rect.width, region.x + region.width); x++) {
      sampleImage(image, rect, x, y, color);
      if (color[3] === 0) continue;
      const at = 4 * ((y - region.y) * region.width + x - region.x);
      const under = pixels[at + 3] / 255 * (1 - color[3]), alpha = color[3] + under;
      for (let channel = 0; channel < 3; channel++) {
        pixels[at + channel] = (color[channel] + pixels[at + channel] * under) / alpha;
      }
      pixels[at + 3] = 255 * alpha;
    }
  }
}
