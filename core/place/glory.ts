/** Rays that fan out from behind the subject over a finished picture, and so lead the eye to it. */
import { projectToPixel } from "../camera/pixels.ts";
import { type SceneCamera, viewBasis } from "../camera/scene_camera.ts";
import { storedOf } from "../look/color.ts";
import type { Look } from "../look/look.ts";
import type { Size } from "../math/rectangles.ts";
import { along, type Vec2, type Vec3 } from "../math/vectors.ts";
import type { SceneBounds } from "../scene/bounds.ts";
import { type MaskedPixels, screened } from "./masked_pixels.ts";
import { noiseAt, ramp } from "./noise.ts";

export interface Glory {
  /** In pixels: the subject's middle, and its radius. */
  source: Vec2;
  radius: number;
  strength: number;
  color: Vec3;
}

export function gloryOf(
  { air, gamma }: Look,
  camera: SceneCamera,
  bounds: SceneBounds,
  picture: Size,
): Glory | undefined {
  const centre = along(bounds.center, [0, 1, 0], 0.15 * (bounds.max[1] - bounds.min[1]));
  const middle = projectToPixel(camera, picture, centre);
  const edge = projectToPixel(camera, picture, along(centre, viewBasis(camera).up, bounds.radius));
  if (air.glory === 0 || !middle || !edge) return undefined;
  const radius = Math.min(Math.hypot(edge.x - middle.x, edge.y - middle.y), 0.55 * picture.height);
  return {
    source: [middle.x, middle.y],
    radius,
    strength: air.glory,
    color: storedOf(air.gloryColor, gamma).map((byte) => byte / 255) as Vec3,
  };
}

const RAYS = 40, ANGLES = 4096;

export function addGlory({ rect, data, stride, color, mask, pane }: MaskedPixels, glory: Glory): void {
  const { source, radius, strength } = glory;
  const fan = Float32Array.from({ length: ANGLES + 1 }, (_, at) => {
    const along = at * RAYS / ANGLES;
    return ramp(0.4, 0.7, 0.75 * noiseAt(along, 0, 43, RAYS) + 0.25 * noiseAt(3 * along, 0, 44, 3 * RAYS));
  });
  for (let y = 0, at = 0; y < rect.height; y++) {
    for (let x = 0; x < rect.width; x++, at += stride) {
      const own = (data[at + mask] >>> 24) / 255, depth = (data[at + pane] >>> 24) / 255;
      const across = (rect.x + x + 0.5 - source[0]) / radius, down = (rect.y + y + 0.5 - source[1]) / radius;
      const spread = across * across + down * down;
      const ray = fan[Math.round((Math.atan2(down, across) / (2 * Math.PI) + 0.5) * ANGLES)];
      const behind = own > 0 ? (depth > 0 && own === 1 ? 0.3 : 1 - own) : ramp(0, 0.35, depth);
      const amount = strength * behind *
        (0.75 * Math.exp(-1.6 * spread) + 0.6 * ray * ramp(0.02, 0.5, spread) / (1 + 0.9 * spread) ** 2);
      const dim = 1 - 0.3 * strength * (1 - own) * ramp(0.8, 3, spread);
      let word = data[at + color] & 0xff000000;
      for (let channel = 0; channel < 3; channel++) {
        const byte = (data[at + color] >> 8 * channel & 255) * dim;
        word |= byte + (255 * glory.color[channel] - byte) * Math.min(0.6 * amount, 1) + 0.5 << 8 * channel;
      }
      data[at + color] = screened(word, glory.color, 0.4 * amount);
    }
  }
}
