/** Bloom: the glow, blurred at every scale by halving and doubling it. */
import type { Size } from "../../math/rectangles.ts";
import type { Developed } from "../back_end.ts";
import { DEVELOPED_GLOW, DEVELOPED_SIZE, MAX_GLOW } from "../layout.ts";

/** Three floats a pixel. */
interface Level extends Size {
  light: Float32Array;
}

/** The coarsest level has about this many pixels across the picture's shorter side. */
const COARSEST_SIDE = 24;

const halvings = ({ width, height }: Size) =>
  Math.max(1, Math.round(Math.log2(Math.min(width, height) / COARSEST_SIDE)));

/** A crop blooms as the whole picture does when it starts on `grid` and has `reach` pixels around it. */
export function bloomFootprint(picture: Size): { grid: number; reach: number } {
  const grid = 2 ** halvings(picture);
  return { grid, reach: 5 * grid };
}

/** Adds `source` to `target`, a level half or twice its size, with a tent filter. Outside the picture is dark. */
function addResampled(source: Level, target: Level, step: number, gain: number): void {
  const radius = Math.max(step, 1);
  for (let y = 0, to = 0; y < target.height; y++) {
    const centreY = (y + 0.5) * step - 0.5;
    const top = Math.max(0, Math.ceil(centreY - radius)),
      bottom = Math.min(source.height - 1, Math.floor(centreY + radius));
    for (let x = 0; x < target.width; x++, to += 3) {
      const centreX = (x + 0.5) * step - 0.5;
      const left = Math.max(0, Math.ceil(centreX - radius)),
        right = Math.min(source.width - 1, Math.floor(centreX + radius));
      let r = 0, g = 0, b = 0;
      for (let row = top; row <= bottom; row++) {
        const rowWeight = (radius - Math.abs(row - centreY)) * gain / radius ** 4;
        for (let column = left, from = (row * source.width + left) * 3; column <= right; column++, from += 3) {
          const weight = rowWeight * (radius - Math.abs(column - centreX));
          r += source.light[from] * weight;
          g += source.light[from + 1] * weight;
          b += source.light[from + 2] * weight;
        }
      }
      target.light[to] += r;
      target.light[to + 1] += g;
      target.light[to + 2] += b;
    }
  }
}

const levelOf = (width: number, height: number): Level => ({
  width,
  height,
  light: new Float32Array(width * height * 3),
});

/** The light that bloom adds to each pixel, three floats each; undefined where nothing glows. */
export function bloomLight({ rect, data }: Developed, picture: Size, strength: number): Float32Array | undefined {
  let full: Level | undefined;
  for (let pixel = 0; pixel < rect.width * rect.height; pixel++) {
    const glow = data[pixel * DEVELOPED_SIZE + DEVELOPED_GLOW];
    if ((glow & 0xffffff) === 0) continue;
    full ??= levelOf(rect.width, rect.height);
    for (let channel = 0; channel < 3; channel++) {
      full.light[pixel * 3 + channel] = ((glow >> channel * 8 & 255) / 255) ** 2 * MAX_GLOW;
    }
  }
  if (!full) return undefined;
  const count = halvings(picture);
  const levels = [full];
  for (let index = 0; index < count; index++) {
    levels.push(levelOf(Math.ceil(levels[index].width / 2), Math.ceil(levels[index].height / 2)));
    addResampled(levels[index], levels[index + 1], 2, 1);
  }
  // Only the coarse levels bloom, so that it is as wide at any size and leaves the texels sharp.
  const blooming = Math.min(count, 3);
  for (let index = count - 1; index >= 0; index--) {
    if (index <= count - blooming) levels[index].light.fill(0);
    addResampled(levels[index + 1], levels[index], 0.5, index === 0 ? strength / blooming : 1);
  }
  return full.light;
}
