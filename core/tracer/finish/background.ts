/** The colour behind a picture. */
import { storedOf } from "../../look/color.ts";
import type { Size } from "../../math/rectangles.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { Picture } from "../../scene/picture.ts";
import type { Finishing } from "./finish_picture.ts";
import { backdropRect, sampleImage } from "./overlay.ts";

/** Adds `share` of the background at a pixel to `color`, in stored values. */
export type BackgroundPainter = (color: Float64Array, x: number, y: number, share: number) => void;

/** A 4x4 ordered dither, which keeps a gradient from banding. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((step) => (step - 7.5) / 16);

/** How much of the edge's colour a radial background has, by the squared distance from its centre: 1 at a corner. */
export function radialShare(squaredDistance: number): number {
  const nearness = 1 - squaredDistance;
  return 1 - nearness * nearness;
}

/** The background's colour shows through the image's holes. */
function backdropPainter(image: Picture, behind: Vec3, picture: Size): BackgroundPainter {
  const rect = backdropRect(image, picture), sample = new Float64Array(4);
  return (color, x, y, share) => {
    sampleImage(image, rect, x, y, sample);
    for (let channel = 0; channel < 3; channel++) {
      color[channel] += (sample[channel] + behind[channel] * (1 - sample[3])) * share;
    }
  };
}

/** Undefined where there is nothing to paint: the kernel itself draws a sky. */
export function backgroundPainter(
  { background, gamma, shift, backdrop }: Pick<Finishing, "background" | "gamma" | "shift" | "backdrop">,
  { width, height }: Size,
): BackgroundPainter | undefined {
  const { type } = background;
  if (type === "transparent" || type === "sky") return undefined;
  const from = storedOf(background.color, gamma);
  if (type === "image") return backdropPainter(backdrop!, from, { width, height });
  const [right, up] = background.centre === "subject" && shift || [0, 0];
  const to = storedOf({ color: background.color, gradient: background.bottom, radial: background.edge }[type], gamma);
  return (color, x, y, share) => {
    const down = (y + 0.5) / height;
    const way = type === "radial"
      ? radialShare(Math.min(2 * ((down - 0.5 + up / 2) ** 2 + ((x + 0.5) / width - 0.5 - right / 2) ** 2), 1))
      : down;
    const dither = type === "color" ? 0 : DITHER[(y & 3) * 4 + (x & 3)];
    for (let channel = 0; channel < 3; channel++) {
      color[channel] += (from[channel] + (to[channel] - from[channel]) * way + dither) * share;
    }
  };
}
