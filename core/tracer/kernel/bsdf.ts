/** How a surface scatters light: a Lambert lobe, a GGX lobe and a mirror. */
import { direction, normalizeDirection, tiltDirection } from "./directions.ts";
import { random } from "./sampler.ts";
import { settings } from "./settings.ts";
import { segment, surface } from "./state.ts";
import { f32, FLOAT, max, min, register, sqrt } from "./vocabulary.ts";

/** The BSDF times the cosine, and the density with which `sampleBsdf` picks the direction. */
export const scattering = register({ r: FLOAT, g: FLOAT, b: FLOAT, pdf: FLOAT });
const chance = register({ matt: FLOAT, gloss: FLOAT, mirror: FLOAT });

// What `sampleBsdf` picked.
export const ABSORBED = 0;
export const MATT = 1;
const GLOSS = 2;
const MIRROR = 3;

function viewCosine(): number {
  "use gpu";
  return max(1e-4, -(surface.nx * segment.dx + surface.ny * segment.dy + surface.nz * segment.dz));
}

/** Decides how often each lobe is sampled. Call it once a surface, before the other functions. */
export function weighLobes(): void {
  "use gpu";
  chance.matt = f32(settings.indirect);
  chance.gloss = 0;
  chance.mirror = 0;
  if (surface.grazing + surface.mirror === 0) return;
  const matt = chance.matt * (surface.r + surface.g + surface.b);
  const slant = 1 - viewCosine();
  const gloss = surface.grazing === 0
    ? f32(0)
    : surface.glossR + surface.glossG + surface.glossB + surface.grazing * slant * slant * slant * slant;
  const total = matt + gloss + surface.mirror * 3;
  chance.matt = matt / total;
  chance.gloss = gloss / total;
  chance.mirror = surface.mirror * 3 / total;
}

function addGloss(cosine: number): void {
  "use gpu";
  const view = viewCosine();
  const x = direction.x - segment.dx;
  const y = direction.y - segment.dy;
  const z = direction.z - segment.dz;
  const length = sqrt(x * x + y * y + z * z) + 1e-12;
  // The half vector's sine comes from a cross product: 1 - cosine² has no digits left on a smooth surface.
  const crossX = (y * surface.nz - z * surface.ny) / length;
  const crossY = (z * surface.nx - x * surface.nz) / length;
  const crossZ = (x * surface.ny - y * surface.nx) / length;
  const sineSquared = crossX * crossX + crossY * crossY + crossZ * crossZ;
  const alphaSquared = surface.alpha * surface.alpha;
  const spread = sineSquared + alphaSquared * (1 - sineSquared);
  const facets = alphaSquared / (Math.PI * spread * spread);
  const viewMask = sqrt(alphaSquared + (1 - alphaSquared) * view * view);
  const lightMask = sqrt(alphaSquared + (1 - alphaSquared) * cosine * cosine);
  const lobe = facets * cosine * 0.5 / (cosine * viewMask + view * lightMask);
  const slant = max(f32(0), 1 - length * 0.5);
  const fresnel = slant * slant * slant * slant * slant;
  scattering.r += lobe * (surface.glossR + (surface.grazing - surface.glossR) * fresnel);
  scattering.g += lobe * (surface.glossG + (surface.grazing - surface.glossG) * fresnel);
  scattering.b += lobe * (surface.glossB + (surface.grazing - surface.glossB) * fresnel);
  scattering.pdf += chance.gloss * facets * 0.5 / (view + viewMask);
}

/** Fills `scattering` for light from `direction`. False where that lies under the surface. */
export function evaluateBsdf(): boolean {
  "use gpu";
  const cosine = surface.nx * direction.x + surface.ny * direction.y + surface.nz * direction.z;
  const faceCosine = surface.faceX * direction.x + surface.faceY * direction.y + surface.faceZ * direction.z;
  if (min(cosine, faceCosine) <= 0) return false;
  const lambert = cosine * (1 / Math.PI);
  scattering.r = surface.r * lambert;
  scattering.g = surface.g * lambert;
  scattering.b = surface.b * lambert;
  scattering.pdf = chance.matt * lambert;
  if (surface.grazing > 0) addGloss(cosine);
  return true;
}

/** Reflects the path about `direction`. */
function reflect(): void {
  "use gpu";
  const twice = 2 * (direction.x * segment.dx + direction.y * segment.dy + direction.z * segment.dz);
  direction.x = segment.dx - direction.x * twice;
  direction.y = segment.dy - direction.y * twice;
  direction.z = segment.dz - direction.z * twice;
}

function scaleAcrossNormal(): void {
  "use gpu";
  const along = (direction.x * surface.nx + direction.y * surface.ny + direction.z * surface.nz) * (1 - surface.alpha);
  direction.x = direction.x * surface.alpha + surface.nx * along;
  direction.y = direction.y * surface.alpha + surface.ny * along;
  direction.z = direction.z * surface.alpha + surface.nz * along;
  normalizeDirection();
}

/** Picks one of the facets that the path can see, by spherical caps (Dupuy and Benyoub 2023). */
function pickFacet(): void {
  "use gpu";
  direction.x = -segment.dx;
  direction.y = -segment.dy;
  direction.z = -segment.dz;
  scaleAcrossNormal();
  const x = direction.x;
  const y = direction.y;
  const z = direction.z;
  direction.cosine = 1 - random.u * (1 + x * surface.nx + y * surface.ny + z * surface.nz);
  aimAlongNormal();
  tiltDirection();
  direction.x += x;
  direction.y += y;
  direction.z += z;
  scaleAcrossNormal();
}

function aimAlongNormal(): void {
  "use gpu";
  direction.x = surface.nx;
  direction.y = surface.ny;
  direction.z = surface.nz;
}

/** Picks a direction with a density in proportion to its cosine. */
export function pickMattDirection(): void {
  "use gpu";
  aimAlongNormal();
  direction.cosine = sqrt(1 - random.u);
  tiltDirection();
}

/** Picks `direction` with the last random pair, and leaves its weight and density in `scattering`. */
export function sampleBsdf(): number {
  "use gpu";
  let lobe = MATT;
  if (random.u < chance.mirror) {
    aimAlongNormal();
    reflect();
    scattering.r = surface.mirror / chance.mirror;
    scattering.g = scattering.r;
    scattering.b = scattering.r;
    scattering.pdf = 0;
    return MIRROR;
  } else if (random.u < chance.mirror + chance.gloss) {
    lobe = GLOSS;
    random.u = (random.u - chance.mirror) / chance.gloss;
    pickFacet();
    reflect();
  } else if (chance.matt > 0) {
    random.u = min((random.u - chance.mirror - chance.gloss) / chance.matt, 0.9999999);
    pickMattDirection();
  } else {
    return ABSORBED;
  }
  if (!evaluateBsdf()) return ABSORBED;
  const perPdf = 1 / scattering.pdf;
  scattering.r *= perPdf;
  scattering.g *= perPdf;
  scattering.b *= perPdf;
  return lobe;
}
