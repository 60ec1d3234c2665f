/** Rays that fan out from behind the subject over a finished picture, and so lead the eye to it. */
import { projectToPixel } from "../camera/pixels.ts";
import { type SceneCamera, viewBasis } from "../camera/scene_camera.ts";
import { storedOf } from "../look/color.ts";
import type { Look } from "../look/look.ts";
import type { Size } from "../math/rectangles.ts";
import { along, scale, type Vec2, type Vec3 } from "../math/vectors.ts";
import type { SceneBounds } from "../scene/bounds.ts";
import { type MaskedPixels, screened } from "./masked_pixels.ts";
import { ramp } from "./noise.ts";
import { fanOf } from "./ray_fan.ts";

export interface Glory {
  /** In pixels: where the rays start, and the subject's radius. */
  source: Vec2;
  radius: number;
  strength: number;
  /** As stored, from 0 to 1. */
  color: Vec3;
}

/** Of the subject's height: the rays start this far over its middle, behind a figure's chest. */
const RISE = 0.15;
/** In the picture's heights. In a close-up the rays would else be one wash. */
const MOST_RADIUS = 0.55;

/** A staff has its `head` far from its middle. */
export function gloryOf(
  { air, gamma }: Look,
  camera: SceneCamera,
  bounds: SceneBounds,
  size: Size,
  head?: Vec3,
): Glory | undefined {
  if (air.glory === 0) return undefined;
  const centre = head ?? along(bounds.center, [0, 1, 0], RISE * (bounds.max[1] - bounds.min[1]));
  const middle = projectToPixel(camera, size, centre);
  const edge = projectToPixel(camera, size, along(centre, viewBasis(camera).up, bounds.radius));
  if (!middle || !edge) return undefined;
  return {
    source: [middle.x, middle.y],
    radius: Math.min(Math.hypot(edge.x - middle.x, edge.y - middle.y), MOST_RADIUS * size.height) || 1,
    strength: air.glory,
    color: scale(storedOf(air.gloryColor, gamma), 1 / 255),
  };
}

const RAYS = 40;
/** The share of them that shows through the subject's glass. */
const THROUGH_GLASS = 0.3;
/** How much darker the set is, far from the subject. */
const DIMMING = 0.3;

/** In place. They lie behind the subject and the ground that it stands on. */
export function addGlory({ rect, data, stride, color, mask, pane }: MaskedPixels, glory: Glory): void {
  const { source, radius, strength } = glory, rayAt = fanOf(RAYS, 43, [0.4, 0.7]);
  for (let y = 0, at = 0; y < rect.height; y++) {
    for (let x = 0; x < rect.width; x++, at += stride) {
      const own = (data[at + mask] >>> 24) / 255, depth = (data[at + pane] >>> 24) / 255;
      if (own === 1 && depth === 0) continue;
      const behind = own === 0 ? ramp(0, 0.35, depth) : own === 1 ? THROUGH_GLASS : 1 - own;
      const across = (rect.x + x + 0.5 - source[0]) / radius, down = (rect.y + y + 0.5 - source[1]) / radius;
      // Where they meet, which may show between two claws, there is only a glow.
      const spread = across * across + down * down, ray = rayAt(across, down) * ramp(0.02, 0.5, spread);
      const amount = strength * behind * (0.75 * Math.exp(-1.6 * spread) + 0.6 * ray / (1 + 0.9 * spread) ** 2);
      const kept = 1 - DIMMING * strength * (1 - own) * ramp(0.8, 3, spread);
      // Light alone would turn every colour towards white, so some of it is paint.
      let word = data[at + color] & 0xff000000;
      for (let channel = 0; channel < 3; channel++) {
        const byte = (data[at + color] >> 8 * channel & 255) * kept;
        word |= byte + (255 * glory.color[channel] - byte) * 0.6 * amount + 0.5 << 8 * channel;
      }
      data[at + color] = screened(word, glory.color, 0.4 * amount);
    }
  }
}
