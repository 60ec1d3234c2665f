/** How a surface scatters light: a Lambert lobe, a GGX lobe and a mirror. */
import { d, std } from "typegpu";
import { settings } from "../bindings.ts";
import { UNDER_ONE } from "../choice.ts";
import { cosineDirection, tilted } from "../directions.ts";
import { lengthSquared, sumOf, unit } from "../vectors.ts";
import { Surface } from "./surface.ts";

/** A surface as a path meets it, with how often each lobe is sampled. */
export const Bsdf = d.struct({
  surface: Surface,
  /** The way that the path was going. */
  arriving: d.vec3f,
  alpha: d.f32,
  mattChance: d.f32,
  glossChance: d.f32,
  mirrorChance: d.f32,
});
export type Bsdf = d.Infer<typeof Bsdf>;

/** The BSDF times the cosine, and the density with which `sampleBsdf` picks the direction. */
const Scattering = d.struct({ value: d.vec3f, pdf: d.f32 });
type Scattering = d.Infer<typeof Scattering>;

export const ABSORBED = 0;
export const MATT = 1;
const GLOSS = 2;
const MIRROR = 3;

/** `weight` is the scattering over its density. `pdf` is 0 off a mirror. */
const BsdfSample = d.struct({ direction: d.vec3f, weight: d.vec3f, pdf: d.f32, lobe: d.i32 });
type BsdfSample = d.Infer<typeof BsdfSample>;

function viewCosine(bsdf: Bsdf): number {
  "use gpu";
  return std.max(-std.dot(bsdf.surface.normal, bsdf.arriving), 1e-4);
}

/** The glossy lobe is made at least as rough as `minAlpha`. */
export function bsdfOf(surface: Surface, arriving: d.v3f, minAlpha: number): Bsdf {
  "use gpu";
  const alpha = std.max(surface.alpha, minAlpha);
  const bsdf = Bsdf({
    surface,
    arriving,
    alpha,
    mattChance: d.f32(settings.indirect),
    glossChance: 0,
    mirrorChance: 0,
  });
  if (surface.grazing + surface.mirror === 0) return bsdf;
  const matt = bsdf.mattChance * sumOf(surface.albedo);
  const slant = 1 - viewCosine(bsdf);
  const gloss = sumOf(surface.gloss) + surface.grazing * slant * slant * slant * slant;
  const total = matt + gloss + surface.mirror * 3;
  bsdf.mattChance = matt / total;
  bsdf.glossChance = gloss / total;
  bsdf.mirrorChance = surface.mirror * 3 / total;
  return bsdf;
}

function glossScattering(bsdf: Bsdf, direction: d.v3f, cosine: number): Scattering {
  "use gpu";
  const surface = bsdf.surface;
  const view = viewCosine(bsdf);
  const half = direction.sub(bsdf.arriving);
  const length = std.length(half) + 1e-12;
  // The half vector's sine comes from a cross product: 1 - cosine² has no digits left on a smooth surface.
  const sineSquared = lengthSquared(std.cross(half, surface.normal)) / (length * length);
  const alphaSquared = bsdf.alpha * bsdf.alpha;
  const spread = sineSquared + alphaSquared * (1 - sineSquared);
  const facets = alphaSquared / (Math.PI * spread * spread);
  const viewMask = std.sqrt(alphaSquared + (1 - alphaSquared) * view * view);
  const lightMask = std.sqrt(alphaSquared + (1 - alphaSquared) * cosine * cosine);
  const lobe = facets * cosine * 0.5 / (cosine * viewMask + view * lightMask);
  const slant = std.max(1 - length * 0.5, 0);
  const fresnel = slant * slant * slant * slant * slant;
  return Scattering({
    value: std.mix(surface.gloss, d.vec3f(surface.grazing), fresnel).mul(lobe),
    pdf: bsdf.glossChance * facets * 0.5 / (view + viewMask),
  });
}

export function isAbove(surface: Surface, direction: d.v3f): boolean {
  "use gpu";
  return std.min(std.dot(surface.normal, direction), std.dot(surface.faceNormal, direction)) > 0;
}

/** For light from `direction`, which must be above the surface. */
export function evaluateBsdf(bsdf: Bsdf, direction: d.v3f): Scattering {
  "use gpu";
  const cosine = std.dot(bsdf.surface.normal, direction);
  const lambert = cosine * (1 / Math.PI);
  const matt = Scattering({ value: bsdf.surface.albedo.mul(lambert), pdf: bsdf.mattChance * lambert });
  if (bsdf.surface.grazing === 0) return matt;
  const gloss = glossScattering(bsdf, direction, cosine);
  return Scattering({ value: matt.value.add(gloss.value), pdf: matt.pdf + gloss.pdf });
}

function scaledAcrossNormal(bsdf: Bsdf, direction: d.v3f): d.v3f {
  "use gpu";
  const normal = bsdf.surface.normal;
  return unit(direction.mul(bsdf.alpha).add(normal.mul(std.dot(direction, normal) * (1 - bsdf.alpha))));
}

/** One of the facets that the path can see, by spherical caps (Dupuy and Benyoub 2023). */
function sampleFacet(bsdf: Bsdf, random: d.v2f): d.v3f {
  "use gpu";
  const normal = bsdf.surface.normal;
  const view = scaledAcrossNormal(bsdf, std.neg(bsdf.arriving));
  return scaledAcrossNormal(bsdf, tilted(normal, random.x * (1 + std.dot(view, normal)), random.y).add(view));
}

/** About how wide an angle a lobe scatters into. */
export function widthOf(bsdf: Bsdf, lobe: number): number {
  "use gpu";
  return lobe === MATT ? d.f32(1) : lobe === GLOSS ? std.min(4 * bsdf.alpha + 0.1, 1) : d.f32(0);
}

export function sampleBsdf(bsdf: Bsdf, random: d.v2f): BsdfSample {
  "use gpu";
  const surface = bsdf.surface;
  if (random.x < bsdf.mirrorChance) {
    const weight = d.vec3f(surface.mirror / bsdf.mirrorChance);
    return BsdfSample({ direction: std.reflect(bsdf.arriving, surface.normal), weight, pdf: 0, lobe: MIRROR });
  }
  const left = random.x - bsdf.mirrorChance;
  const sample = BsdfSample();
  if (left < bsdf.glossChance) {
    sample.lobe = GLOSS;
    sample.direction = std.reflect(bsdf.arriving, sampleFacet(bsdf, d.vec2f(left / bsdf.glossChance, random.y)));
  } else if (bsdf.mattChance > 0) {
    sample.lobe = MATT;
    const stretched = std.min((left - bsdf.glossChance) / bsdf.mattChance, UNDER_ONE);
    sample.direction = cosineDirection(surface.normal, d.vec2f(stretched, random.y));
  }
  if (!isAbove(surface, sample.direction)) return BsdfSample();
  const scattering = evaluateBsdf(bsdf, sample.direction);
  sample.weight = scattering.value.mul(1 / scattering.pdf);
  sample.pdf = scattering.pdf;
  return sample;
}
