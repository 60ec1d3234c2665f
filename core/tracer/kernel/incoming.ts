/** Adds light to a path. Light that was sampled and light that was hit share it by the power heuristic. */
import { evaluateBsdf, scattering } from "./bsdf.ts";
import { ray } from "./intersect.ts";
import { random } from "./sampler.ts";
import { settings } from "./settings.ts";
import { surfaceSees } from "./shadow.ts";
import { path, radiance, segment } from "./state.ts";
import { buffers, f32, FLOAT, max, min, register } from "./vocabulary.ts";

/** Light on its way to the path, from `direction`. */
export const incoming = register({
  r: FLOAT,
  g: FLOAT,
  b: FLOAT,
  distance: FLOAT,
  /** One over the density with which sampling the light picks this direction; 0 for a point. */
  solidAngle: FLOAT,
});

/** The most that one bounce may add. Anything brighter is a firefly. */
const MAX_BOUNCED = 4;

function addIncoming(bounced: boolean): void {
  "use gpu";
  const r = path.r * incoming.r;
  const g = path.g * incoming.g;
  const b = path.b * incoming.b;
  const scale = bounced ? min(f32(1), MAX_BOUNCED / (max(r, max(g, b)) * settings.exposure + 1e-20)) : f32(1);
  radiance.r += r * scale;
  radiance.g += g * scale;
  radiance.b += b * scale;
}

/** Adds sampled light, given as radiance over density, if it reaches the surface. */
export function addSampledLight(): void {
  "use gpu";
  if (!evaluateBsdf()) return;
  ray.reach = incoming.distance;
  if (!surfaceSees()) return;
  const odds = scattering.pdf * incoming.solidAngle;
  const weight = 1 / (1 + odds * odds);
  incoming.r *= scattering.r * ray.r * weight;
  incoming.g *= scattering.g * ray.g * weight;
  incoming.b *= scattering.b * ray.b * weight;
  addIncoming(path.depth > 0);
}

/** Adds radiance that the segment ran into and that no light sampling can find. */
export function addUnsampledLight(): void {
  "use gpu";
  incoming.r *= segment.r;
  incoming.g *= segment.g;
  incoming.b *= segment.b;
  addIncoming(path.depth > 1);
}

/** Adds radiance that the segment ran into, less the share that light sampling brings. */
export function addHitLight(): void {
  "use gpu";
  const odds = min(segment.pdf * incoming.solidAngle, 1e6);
  const weight = odds * odds / (1 + odds * odds);
  incoming.r *= weight;
  incoming.g *= weight;
  incoming.b *= weight;
  addUnsampledLight();
}

/** Picks from a cumulative distribution in the stage with `random.u`. */
export function pickFromCdf(cdf: number, count: number): number {
  "use gpu";
  let low = 0;
  let high = count - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (buffers.stage[cdf + middle] > random.u) high = middle;
    else low = middle + 1;
  }
  return low;
}
