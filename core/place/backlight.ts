/** Light that wraps round the subject's outline from the sun's side. The traced rim needs a cube's rounded edge. */
import { orbitAngles } from "../camera/orbit.ts";
import { type SceneCamera, viewBasis } from "../camera/scene_camera.ts";
import { lightOf } from "../look/color.ts";
import type { Look } from "../look/look.ts";
import { sinCosDeg } from "../math/angles.ts";
import type { Size } from "../math/rectangles.ts";
import { along, scale, type Vec3 } from "../math/vectors.ts";
import { type MaskedPixels, screened } from "./masked_pixels.ts";
import { ramp } from "./noise.ts";

export interface Backlight {
  /** The corner that it comes from: each is 1 or -1. */
  across: number;
  down: number;
  /** How much of each channel's way to white the very edge goes. */
  color: Vec3;
}

/** How far a firm line and a faint wash reach into the subject, in the picture's shorter sides; and their shares. */
const LINE = { width: 0.008, share: 0.8 }, WASH = { width: 0.05, share: 0.3 };

/** The share of it on the side away from the sun. */
const FAR_SIDE = 0.25;

/** Strongest with the sun behind the subject. It changes sides smoothly in a turntable. */
export function backlightsOf(
  { set, air, surfaces, lights, gamma }: Look,
  camera: SceneCamera,
  isFlying: boolean,
): Backlight[] {
  const sun = lights.find((light) => light.type === "sun");
  if (!set.detailed || surfaces.rim === 0 || !sun) return [];
  const turnDeg = sun.anchor === "camera" ? 0 : orbitAngles(scale(viewBasis(camera).forward, -1)).yawDeg;
  const [sin, cos] = sinCosDeg(sun.yawDeg - turnDeg), light = lightOf(sun.color, gamma), peak = Math.max(...light) || 1;
  const amount = (0.7 - 0.45 * cos) * ramp(0, 1.2, sun.strength * peak);
  // A strong halo is behind the subject too, and tints it. It also comes up from under a flier.
  const glow = scale(lightOf(air.haloColor, gamma), 10 * air.halo ** 5), hue = along(glow, light, 1 / peak);
  const stored = (color: Vec3) => color.map((channel) => Math.sqrt(channel / Math.max(...color, 1))) as Vec3;
  return [-1, 1].flatMap((across) => [
    {
      across,
      down: -1,
      color: scale(stored(hue), amount * (FAR_SIDE + (1 - FAR_SIDE) * ramp(-0.25, 0.25, across * sin))),
    },
    ...isFlying ? [{ across, down: 1, color: scale(stored(glow), 0.3) }] : [],
  ]);
}

const pixelsOf = (width: number, picture: Size) => Math.ceil(width * Math.min(picture.width, picture.height));

export const backlightReach = (picture: Size): number => pixelsOf(WASH.width, picture);

/** For each corner of a pixel, the sum of the subject's share over all that is above it and to its left. */
function summedMask({ rect: { width, height }, data, stride, mask }: MaskedPixels): Uint32Array {
  const row = width + 1, sums = new Uint32Array(row * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0, sum = 0; x < width; x++) {
      sum += data[(y * width + x) * stride + mask] >>> 24;
      sums[(y + 1) * row + x + 1] = sums[y * row + x + 1] + sum;
    }
  }
  return sums;
}

/** Mostly in the paint's own hue, as real light is. Blue light would else turn a red edge grey. */
function tinted(light: Vec3, word: number): Vec3 {
  const paint = [0, 8, 16].map((shift) => (word >> shift & 255) + 24),
    peak = Math.max(...paint),
    most = Math.max(...light);
  return light.map((share, channel) => (0.7 * share + 0.3 * most) * (0.25 + 0.75 * paint[channel] / peak)) as Vec3;
}

/** In place. A pixel gets as much as is open of the squares that lie from it towards the light. */
export function addBacklights(pixels: MaskedPixels, lights: Backlight[], picture: Size): void {
  const { rect: { width, height }, data, stride, color, mask, pane } = pixels,
    row = width + 1,
    sums = summedMask(pixels);
  const openShare = (x: number, y: number, across: number, down: number) => {
    const left = Math.max(Math.min(x, x + across), 0), right = Math.min(Math.max(x, x + across) + 1, width);
    const top = Math.max(Math.min(y, y + down), 0) * row, bottom = Math.min(Math.max(y, y + down) + 1, height) * row;
    // The sums may have wrapped round, which their difference undoes.
    const sum = sums[bottom + right] - sums[bottom + left] - sums[top + right] + sums[top + left] >>> 0;
    return 1 - sum * row / (255 * (right - left) * (bottom - top));
  };
  const line = pixelsOf(LINE.width, picture), wash = backlightReach(picture);
  const amountAt = (x: number, y: number, { across, down }: Backlight) => {
    // The line also goes by the wider square, so that a gap between two parts lets in no light.
    const wide = openShare(x, y, across * wash, down * wash);
    if (wide === 0) return 0;
    // A thin part would be all edge, and lose its colour.
    const body = 1 - 0.95 * ramp(0.4, 0.85, openShare(x, y, -3 * across * line, -3 * down * line));
    return body * wide * (LINE.share * openShare(x, y, across * line, down * line) + WASH.share * wide);
  };
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += stride) {
      // The set shows in the outermost pixels and through glass, and must not be lit.
      const own = ((data[at + mask] >>> 24) / 255) ** 2;
      if (own === 0 || data[at + pane] >>> 24 > 0) continue;
      for (const light of lights) {
        const amount = own * amountAt(x, y, light);
        if (amount > 0) data[at + color] = screened(data[at + color], tinted(light.color, data[at + color]), amount);
      }
    }
  }
}
