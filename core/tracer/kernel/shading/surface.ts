/** Turns a hit into the surface to shade. */
import { d, std } from "typegpu";
import {
  ADDITIVE,
  FACE_FLAGS,
  FACE_MATERIAL,
  GLOWS,
  MATERIAL_COAT,
  MATERIAL_METAL,
  MATERIAL_MIRROR,
  MATERIAL_ROUGHNESS,
  MATERIAL_TO_PBR,
  MAX_GLASS_OPACITY,
  OPAQUE,
  SCENERY,
  SHINES,
  SMOOTH,
  THIN,
} from "../../layout.ts";
import { settings } from "../bindings.ts";
import { floatAt, intAt } from "../fields.ts";
import { type Hit, pointAlong, type Ray } from "../geometry/ray.ts";
import { meanOf } from "../vectors.ts";
import { clarityOf } from "./clear_glass.ts";
import { faceNormalOf, isOnEdge, mappedNormal, smoothNormal } from "./normals.ts";
import { colorAt, glowAt, opacityOf, pbrAt, transmittanceOf } from "./texels.ts";

/** A point being shaded. Its lobes are already scaled by its opacity. */
export const Surface = d.struct({
  position: d.vec3f,
  /** The geometry's own normal, on the side that the path came from. */
  faceNormal: d.vec3f,
  /** The shading normal. */
  normal: d.vec3f,
  /** Of the matt lobe. */
  albedo: d.vec3f,
  /** The glossy lobe's reflectance head on and at a grazing angle, and GGX's roughness parameter. */
  gloss: d.vec3f,
  grazing: d.f32,
  alpha: d.f32,
  mirror: d.f32,
  /** How much it deserves to be the layer that is lit. */
  presence: d.f32,
  /** How many of the lights reach it. */
  lightCount: d.i32,
  glow: d.vec3f,
  transmittance: d.vec3f,
});
export type Surface = d.Infer<typeof Surface>;

/** Darker than any stored colour but black. Light can then always be divided by the colour that it fell on. */
const MIN_ALBEDO = 2e-5;
const COAT_REFLECTANCE = 0.04;
const GLASS_ROUGHNESS = 0.08;
const EDGE_ALPHA = 0.9;

const Polish = d.struct({ opacity: d.f32, metal: d.f32, roughness: d.f32, coat: d.f32 });
type Polish = d.Infer<typeof Polish>;

/** `face` may be the ground. */
export function isScenery(face: number): boolean {
  "use gpu";
  return face > 0 && (intAt(face, FACE_FLAGS) & SCENERY) !== 0;
}

export function letsLightThrough(face: number): boolean {
  "use gpu";
  return settings.translucency > 0 && face > 0 && (intAt(face, FACE_FLAGS) & THIN) !== 0;
}

function mattSurface(position: d.v3f, normal: d.v3f, albedo: d.v3f, opacity: number): Surface {
  "use gpu";
  return Surface({
    position,
    faceNormal: normal,
    normal,
    albedo,
    gloss: d.vec3f(),
    grazing: 0,
    alpha: 0,
    mirror: 0,
    presence: opacity,
    lightCount: settings.sharedLightCount,
    glow: d.vec3f(),
    transmittance: d.vec3f(),
  });
}

/** Gives a matt surface a glossy lobe, and takes from the rest what that reflects. */
function polished(matt: Surface, polish: Polish, direction: d.v3f): Surface {
  "use gpu";
  const alpha = polish.roughness * polish.roughness;
  const coat = polish.coat * (1 - polish.metal);
  const slant = 1 + std.min(std.dot(matt.normal, direction), 0);
  const fresnel = slant * slant * slant * slant * slant * (1 - polish.roughness * 0.8);
  const under = 1 - coat * (COAT_REFLECTANCE + (1 - COAT_REFLECTANCE) * fresnel);
  // GGX leaves out light that bounces between its facets. On metal, this fit of it returns as matt light.
  const lost = alpha * (0.535 - 0.311 * alpha + (1 - slant) * (-0.404 + alpha * (1.885 - 0.944 * alpha)));
  const surface = Surface(matt);
  surface.alpha = alpha;
  surface.gloss = matt.albedo.mul(polish.metal).add(coat * COAT_REFLECTANCE);
  surface.grazing = polish.metal * polish.opacity + coat;
  surface.albedo = matt.albedo.mul((1 - polish.metal) * under + polish.metal * lost);
  surface.transmittance = matt.transmittance.mul(under);
  return surface;
}

/** Where the ray meets the ground, of which `opacity` is left after its fade. */
export function groundSurface(position: d.v3f, direction: d.v3f, opacity: number): Surface {
  "use gpu";
  let surface = mattSurface(position, d.vec3f(0, 1, 0), settings.groundColor.mul(opacity), opacity);
  if (settings.groundCoat > 0 && opacity > 0) {
    const polish = Polish({ opacity, metal: 0, roughness: settings.groundRoughness, coat: opacity });
    surface = polished(surface, polish, direction);
    // A showroom floor reflects far more than a varnish does.
    surface.gloss = d.vec3f(settings.groundCoat * opacity);
  }
  surface.transmittance = d.vec3f(1 - opacity);
  return surface;
}

/** Adds the material's coat, or a pane's reflection, with what its maps say at the hit. */
function coated(matt: Surface, hit: Hit, polish: Polish, direction: d.v3f): Surface {
  "use gpu";
  const surface = Surface(matt);
  const mapped = Polish(polish);
  const toPbr = intAt(intAt(hit.face, FACE_MATERIAL), MATERIAL_TO_PBR);
  if (toPbr !== 0) {
    const bytes = pbrAt(hit.face, hit.a, hit.b, toPbr);
    mapped.metal = bytes.x / 255;
    mapped.roughness = bytes.y / 255;
    if (bytes.z !== 128 || bytes.w !== 128) {
      surface.normal = mappedNormal(hit, matt.normal, (bytes.z - 128) / 127, (bytes.w - 128) / 127, direction);
    }
  }
  return polished(surface, mapped, direction);
}

/** The colour of a matt, opaque texel. */
export function albedoOf(texel: d.v4f): d.v3f {
  "use gpu";
  return std.max(std.select(texel.xyz, settings.paint, settings.painted !== 0), d.vec3f(MIN_ALBEDO));
}

export function faceSurface(ray: Ray, hit: Hit): Surface {
  "use gpu";
  const flags = intAt(hit.face, FACE_FLAGS);
  const position = pointAlong(ray, hit.t);
  const texel = colorAt(hit.face, hit.a, hit.b);
  let color = albedoOf(texel);
  const faceNormal = faceNormalOf(hit, position, ray.direction);
  const surface = mattSurface(position, faceNormal, color, d.f32(1));
  if ((flags & SCENERY) === 0) surface.lightCount = settings.lightCount;
  if ((flags & SMOOTH) !== 0) surface.normal = smoothNormal(hit, faceNormal, ray.direction);
  if ((flags & (GLOWS | SHINES)) === 0 && ((flags & OPAQUE) !== 0 || texel.w === 1) && (flags & ADDITIVE) === 0) {
    return surface;
  }

  const material = intAt(hit.face, FACE_MATERIAL);
  let alpha = (flags & OPAQUE) === 0 ? texel.w : d.f32(1);
  const glass = settings.glass !== 0 && (flags & ADDITIVE) === 0 && opacityOf(flags, alpha) < MAX_GLASS_OPACITY;
  let clarity = d.f32(0);
  if (glass) clarity = clarityOf(flags, texel);
  alpha *= 1 - 0.7 * clarity;
  // A glass cube's edges are denser, or a pale one would vanish against the sky.
  if (glass && settings.glints > 0 && (flags & (THIN | GLOWS | SCENERY)) === 0) {
    if (isOnEdge(hit)) {
      alpha = std.max(alpha, std.min((1 + 2 * settings.glints) * (1 + 1.1 * clarity) * alpha, EDGE_ALPHA));
      // A white edge would vanish against a white page, so where no sky shows the palest go a cool grey.
      const greyness = settings.skyVisible === 0 ? settings.glints : d.f32(0);
      color = color.mul(d.vec3f(1).sub(d.vec3f(0.5, 0.4, 0.32).mul(greyness * meanOf(color))));
    }
  }
  const opacity = opacityOf(flags, alpha);
  surface.presence = glass ? opacity + 0.15 * (1 - clarity) : opacity;
  if (opacity < 1) surface.transmittance = transmittanceOf(flags, d.vec4f(color, alpha));
  surface.mirror = floatAt(material, MATERIAL_MIRROR) * opacity;
  let matt = opacity - surface.mirror;
  if ((flags & GLOWS) !== 0) {
    // A texel reflects less the more it glows, so it keeps its painted colour in any light.
    const glow = glowAt(hit.face, hit.a, hit.b, texel);
    surface.glow = glow.xyz;
    matt *= 1 - glow.w;
  }
  surface.albedo = std.max(color.mul(matt), d.vec3f(MIN_ALBEDO));

  const coat = floatAt(material, MATERIAL_COAT);
  if (settings.faceShading !== 0 || (coat === 0 && !glass)) return surface;
  const roughness = floatAt(material, MATERIAL_ROUGHNESS);
  const polish = Polish({
    opacity,
    metal: floatAt(material, MATERIAL_METAL),
    roughness: glass ? GLASS_ROUGHNESS : roughness,
    coat: glass ? 1 - clarity : coat * matt,
  });
  return coated(surface, hit, polish, ray.direction);
}
