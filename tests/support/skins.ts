import { playerLimbs } from "../../core/formats/skin/player.ts";
import { boxNet } from "../../core/model/box_uv.ts";

/** A skin whose inner layer is painted in `ink`. */
export function skinPicture(
  { arms = "wide", scale = 1, height = 64, ink = [200, 90, 40, 255], backdrop = [0, 0, 0, 0] } = {},
) {
  const rects = playerLimbs(arms).flatMap(({ size, uv }) => boxNet(size, uv));
  const isBetween = (value, a, b) => (value - a) * (value - b) < 0;
  const isInked = (u, v) => rects.some(([a, b, c, d]) => isBetween(u, a, c) && isBetween(v, b, d));
  const width = 64 * scale, pixels = new Uint8Array(4 * width * height * scale);
  const texels = Array.from({ length: 64 * 64 }, (_, at) => isInked(at % 64 + 0.5, (at >> 6) + 0.5) ? ink : backdrop);
  for (let at = 0; at < pixels.length / 4; at++) {
    pixels.set(texels[64 * Math.floor(at / width / scale) + Math.floor(at % width / scale)], 4 * at);
  }
  return { width, height: height * scale, pixels };
}
