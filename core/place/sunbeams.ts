/** Rays that fan out from the key light over a finished picture. Traced fog would cost several times the picture. */
import { orbitAngles, orbitDirection } from "../camera/orbit.ts";
import { type SceneCamera, viewBasis, viewWindow } from "../camera/scene_camera.ts";
import { lightOf } from "../look/color.ts";
import type { Look } from "../look/look.ts";
import { clamp } from "../math/numbers.ts";
import type { Size } from "../math/rectangles.ts";
import { dot, scale, type Vec2, type Vec3 } from "../math/vectors.ts";
import { type MaskedPixels, screened } from "./masked_pixels.ts";
import { ramp } from "./noise.ts";
import { fanOf } from "./ray_fan.ts";

export interface Sunbeams {
  /** In normalised device coordinates. */
  source: Vec2;
  /** How much of each channel's way to white they go at the source. */
  color: Vec3;
}

/** A sun that is out of the picture shines in from just outside it. */
const FARTHEST: Vec2 = [0.95, 1.25];
/** Sunlit air is warmer than the sun. */
const WARMTH: Vec3 = [1, 0.98, 0.5];

/** The irradiance of a key light that has none, such as the moon, and of one that has them in full. */
const FAINT: Vec2 = [1.3, 3];

/** Only a key light that is a sun has them. */
export function sunbeamsOf(
  { air, lights: [key], gamma }: Look,
  camera: SceneCamera,
  aspect: number,
): Sunbeams | undefined {
  if (air.sunbeams === 0 || key?.type !== "sun") return undefined;
  const { right, up, forward } = viewBasis(camera), { halfWidth, halfHeight, shift } = viewWindow(camera, aspect);
  const turnDeg = key.anchor === "camera" ? orbitAngles(scale(forward, -1)).yawDeg : 0;
  const toSun = orbitDirection(key.yawDeg + turnDeg, key.pitchDeg),
    ahead = dot(toSun, forward),
    depth = Math.max(ahead, 0.3);
  // As the sun goes behind the viewer the source rises out of the picture, so that a turntable shows no jump.
  const x = dot(toSun, right) / depth / halfWidth + shift[0];
  const y = dot(toSun, up) / depth / halfHeight + shift[1] + 3 * ramp(0.75, 0.2, ahead);
  const light = lightOf(key.color, gamma), peak = Math.max(...light) || 1;
  const amount = air.sunbeams * ramp(...FAINT, key.strength * peak);
  return {
    source: [clamp(x, -FARTHEST[0], FARTHEST[0]), Math.min(y, FARTHEST[1])],
    color: light.map((channel, index) => amount * WARMTH[index] * (channel / peak) ** 0.4) as Vec3,
  };
}

const BEAMS = 56;
/** The subject is nearer than most of the air, and takes this share of them. */
const ON_SUBJECT = 0.15;

/** In place. */
export function addSunbeams({ rect, data, stride, color, mask }: MaskedPixels, beams: Sunbeams, picture: Size): void {
  const beamAt = fanOf(BEAMS, 41, [0.35, 0.85]);
  const sourceX = (beams.source[0] + 1) / 2 * picture.width, sourceY = (1 - beams.source[1]) / 2 * picture.height;
  const perPixel = 1 / Math.sqrt(picture.width * picture.height);
  for (let y = 0, at = 0; y < rect.height; y++) {
    for (let x = 0; x < rect.width; x++, at += stride) {
      const across = (rect.x + x + 0.5 - sourceX) * perPixel, down = (rect.y + y + 0.5 - sourceY) * perPixel;
      const spread = across * across + down * down;
      const beam = beamAt(across, down);
      const glare = 1 / (1 + 9 * spread), reach = 1 / (1 + 1.6 * spread);
      const amount = (glare * glare + 0.5 * beam * reach * reach * (1 - glare * glare)) *
        (1 - (1 - ON_SUBJECT) * (data[at + mask] >>> 24) / 255);
      data[at + color] = screened(data[at + color], beams.color, amount);
    }
  }
}
