/** What lies between the camera and the first surface: haze, a halo and fog. Lengths are in the subject's radii. */
import { d, std } from "typegpu";
import { settings } from "../bindings.ts";
import { pointAlong, Ray } from "../geometry/ray.ts";
import { shadowFrom } from "../lighting/direct.ts";
import { sampleLights } from "../lighting/lights.ts";
import { gradientSky } from "../lighting/sky.ts";
import { DIMENSIONS, drawPair, OCCLUSION_PAIRS, type Sampler } from "../sampler.ts";
import { ease, lengthSquared, unit } from "../vectors.ts";

/** Nearer to the subject than this there is no haze. */
const CLEAR_REACH = 2;
/** Fog fills a sphere of this radius round the subject. */
const FOG_REACH = 6;
/** Henyey and Greenstein's g: fog scatters more light onwards than back. */
const FOG_FORWARDNESS = 0.35;

/** The light that haze and the halo add before a point of the ray, and in w the share of its own that is left. */
export function veilOf(ray: Ray, distance: number, isSky: boolean): d.v4f {
  "use gpu";
  let veil = d.vec4f(0, 0, 0, 1);
  if (settings.haze > 0 && !isSky) {
    const depth = std.length(pointAlong(ray, distance)) - CLEAR_REACH;
    if (depth > 0) {
      // It sets in slowly, and far hills keep a little of their shape however thick it is.
      const thickness = settings.haze * depth;
      const left = 1 / (1 + thickness * thickness / (thickness + 0.6));
      const level = unit(d.vec3f(ray.direction.x, 0.05 + 0.5 * std.max(ray.direction.y, 0), ray.direction.z));
      let color = gradientSky(level, settings.seenZenith);
      if (settings.skyWidth > 0) color = d.vec3f(settings.ambientAbove);
      veil = d.vec4f(color.mul(1 - left), left);
    }
  }
  if (settings.halo === 0) return veil;
  const nearest = -std.dot(ray.origin, ray.direction);
  const falloff = 1 / (1 + 0.9 * lengthSquared(pointAlong(ray, nearest)));
  const share = settings.halo * falloff * falloff * falloff * ease((distance - nearest - 1) * 0.12);
  return veil.mul(1 - share).add(d.vec4f(settings.haloColor.mul(share), 0));
}

/** The stretch of a camera ray that is in the fog. */
export const FogSpan = d.struct({ start: d.vec3f, direction: d.vec3f, opacity: d.f32, length: d.f32 });
export type FogSpan = d.Infer<typeof FogSpan>;

export function fogSpanOf(ray: Ray, distance: number): FogSpan {
  "use gpu";
  const nearest = -std.dot(ray.origin, ray.direction);
  const half = std.sqrt(std.max(FOG_REACH * FOG_REACH - lengthSquared(pointAlong(ray, nearest)), 0));
  const enter = std.max(nearest - half, 0);
  const length = std.max(std.min(nearest + half, distance) - enter, 0);
  const opacity = 1 - std.exp(-settings.fog * length);
  return FogSpan({ start: pointAlong(ray, enter), direction: ray.direction, opacity, length });
}

function phaseOf(cosine: number): number {
  "use gpu";
  const spread = 1 + FOG_FORWARDNESS * FOG_FORWARDNESS - 2 * FOG_FORWARDNESS * cosine;
  return (1 - FOG_FORWARDNESS * FOG_FORWARDNESS) / (4 * Math.PI * spread * std.sqrt(spread));
}

/** A sample of the light that the fog scatters once towards the camera. The horizon stands in for the sky. */
export function fogLight(span: FogSpan, sampler: Sampler): d.v3f {
  "use gpu";
  // Occlusion is only measured at the first vertex, which leaves these pairs free.
  const along = drawPair(sampler, DIMENSIONS + OCCLUSION_PAIRS).x * span.length;
  const position = span.start.add(span.direction.mul(along));
  const sample = sampleLights(
    position,
    d.vec3f(),
    settings.sharedLightCount,
    drawPair(sampler, DIMENSIONS + OCCLUSION_PAIRS + 1),
  );
  const ambient = settings.horizon.mul(span.opacity);
  if (sample.distance === 0) return ambient;
  const scattered = settings.fog * span.length * std.exp(-settings.fog * along) *
    phaseOf(std.dot(sample.direction, span.direction));
  const arriving = sample.light.mul(
    shadowFrom(Ray({ origin: position, direction: sample.direction }), sample.distance).transmittance,
  );
  return ambient.add(arriving.mul(scattered));
}
