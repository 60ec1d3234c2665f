/** Mapping a window onto a viewport, and clipping to it. */
import type { Vec2 } from "./vectors.ts";

/** From the top left. A negative height means that y runs up. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Size = Pick<Rect, "width" | "height">;

/** The whole picture in normalised device coordinates. */
export const NDC_WINDOW: Rect = { x: -1, y: 1, width: 2, height: -2 };

export const wholeOf = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

/** Where a point of `window` lands when that is laid over `viewport`. Swap the two for the inverse. */
export function windowToViewport([x, y]: Vec2, window: Rect, viewport: Rect): Vec2 {
  return [
    viewport.x + (x - window.x) / window.width * viewport.width,
    viewport.y + (y - window.y) / window.height * viewport.height,
  ];
}

/** The part of `rect` that is inside `clip`, both in pixels, if there is any. */
export function clipRect(rect: Rect, clip: Rect): Rect | undefined {
  const x = Math.max(rect.x, clip.x);
  const y = Math.max(rect.y, clip.y);
  const width = Math.min(rect.x + rect.width, clip.x + clip.width) - x;
  const height = Math.min(rect.y + rect.height, clip.y + clip.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function enclose(a: Rect | undefined, b: Rect | undefined): Rect | undefined {
  if (!a || !b) return a ?? b;
  const x = Math.min(a.x, b.x), y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}
