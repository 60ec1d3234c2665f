/** Puts a pixel's layers together and makes its bytes. */
import { d, std } from "typegpu";
import { DEVELOPED_COLOR, DEVELOPED_GLOW, DEVELOPED_PATHS, DEVELOPED_SIZE, MAX_GLOW } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import { largestOf } from "../vectors.ts";
import { quadIndex } from "./quads.ts";
import { backdropIsShadow, pixelIndex } from "./film.ts";
import { BACKDROP_LAYER, MODEL_LAYER } from "./records.ts";
import { toneMapped } from "./tone.ts";

/** A hair over a half, so that a value exactly between two levels goes up however its sum was rounded. */
const ROUNDING = 0.502;

function packBytes(color: d.v3f, alpha: number): number {
  "use gpu";
  const bytes = d.vec4i(std.saturate(d.vec4f(color, alpha)).mul(255).add(ROUNDING));
  return bytes.x | (bytes.y << 8) | (bytes.z << 16) | (bytes.w << 24);
}

/** `light` is premultiplied by `alpha`. A caught shadow adds black beside it. */
function packColor(light: d.v3f, alpha: number, shadow: number): number {
  "use gpu";
  const total = std.min(alpha + shadow, 1);
  if (total * 255 < 0.5) return 0;
  if (alpha <= 0) return packBytes(d.vec3f(), total);
  return packBytes(toneMapped(light.div(alpha)).mul(std.min(alpha / total, 1)), total);
}

function ratioAt(x: number, y: number, layer: number): d.v3f {
  "use gpu";
  const signal = buffers.work[quadIndex(x, y)].layers[layer].signals[pass.source];
  return d.vec3f(signal.x[x & 3], signal.y[x & 3], signal.z[x & 3]);
}

export function developPixel(x: number, y: number): void {
  "use gpu";
  const index = pixelIndex(x, y);
  const pixel = buffers.film[index];
  const perRay = 1 / d.f32(std.max(pixel.rays, 1));
  const coverage = pixel.coverage * perRay;
  const glow = pixel.glow.mul(perRay);
  let light = glow.add(pixel.drawn.mul(perRay));
  let alpha = coverage;
  let shadow = d.f32(0);
  if (pixel.modelRays > 0) {
    light = light.add(ratioAt(x, y, MODEL_LAYER).mul(pixel.unshadowed).mul(perRay));
  }
  if (pixel.backdropShare > 0) {
    const share = pixel.backdropShare * perRay;
    const backdrop = ratioAt(x, y, BACKDROP_LAYER).mul(share);
    if (backdropIsShadow()) {
      shadow = backdrop.x;
    } else {
      light = light.add(backdrop);
      alpha += share;
    }
  }

  // Glow and reflections in the open have no coverage of their own. They get as much as shows them, of their rays.
  const peak = largestOf(light);
  if (peak > alpha * MAX_GLOW) {
    alpha = std.max(alpha, std.min(settings.srgb === 0 ? peak : std.sqrt(peak), pixel.modelRays * perRay));
  }
  const isInPlace = pixel.placeRays > 0 || settings.fog > 0;
  const subject = isInPlace ? (pixel.modelRays - pixel.placeRays) * perRay : coverage;
  const out = index * DEVELOPED_SIZE;
  buffers.developed[out + DEVELOPED_COLOR] = packColor(light, alpha, shadow);
  buffers.developed[out + DEVELOPED_GLOW] = packBytes(std.sqrt(glow.mul(1 / MAX_GLOW)), subject);
  buffers.developed[out + DEVELOPED_PATHS] = pixel.paths | packBytes(d.vec3f(), pixel.pane * perRay);
}
