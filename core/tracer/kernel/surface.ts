/** Turns a hit into the surface to shade. */
import {
  ADDITIVE,
  FACE_FLAGS,
  FACE_MATERIAL,
  FACE_NORMAL,
  MATERIAL_COAT,
  MATERIAL_FLAGS,
  MATERIAL_METAL,
  MATERIAL_MIRROR,
  MATERIAL_ROUGHNESS,
  MATERIAL_TO_FINISH,
  MATERIAL_TO_GLOW,
  PRIMITIVE_KIND,
  SHADOW_GROUND,
  SMOOTH,
  SPHERE,
  STAGE_GROUND_COLOR,
  STAGE_PAINT,
} from "../layout.ts";
import { direction } from "./directions.ts";
import { CAMERA_RAY, hit } from "./intersect.ts";
import { mapNormal, smoothNormal, sphereNormal } from "./normals.ts";
import { settings } from "./settings.ts";
import { GROUND, path, segment, surface } from "./state.ts";
import { byteOf, color, opacityOf, readColor, readGlow, spot, texelAt, turnIntoFilter } from "./texels.ts";
import { buffers, f32, FLOAT, max, min, register, sqrt } from "./vocabulary.ts";

/** Darker than any stored colour but black. Light can then always be divided by the colour that it fell on. */
const MIN_ALBEDO = 2e-5;
const COAT_REFLECTANCE = 0.04;
const GLASS_ROUGHNESS = 0.08;
/** Denser texels are paint that an artist's brush left not quite opaque. */
const MAX_GLASS_OPACITY = 0.9;

const finish = register({ opacity: FLOAT, metal: FLOAT, roughness: FLOAT, coat: FLOAT });

/** Gives the matt surface a glossy lobe, and takes from the rest what that reflects. */
function polish(): void {
  "use gpu";
  const alpha = finish.roughness * finish.roughness;
  const coat = finish.coat * (1 - finish.metal);
  surface.alpha = max(alpha, path.minAlpha);
  surface.glossR = surface.r * finish.metal + coat * COAT_REFLECTANCE;
  surface.glossG = surface.g * finish.metal + coat * COAT_REFLECTANCE;
  surface.glossB = surface.b * finish.metal + coat * COAT_REFLECTANCE;
  surface.grazing = finish.metal * finish.opacity + coat;
  const slant = 1 + min(f32(0), surface.nx * segment.dx + surface.ny * segment.dy + surface.nz * segment.dz);
  const fresnel = slant * slant * slant * slant * slant * (1 - finish.roughness * 0.8);
  const under = 1 - coat * (COAT_REFLECTANCE + (1 - COAT_REFLECTANCE) * fresnel);
  // GGX leaves out light that bounces between its facets. On metal, this fit of it returns as matt light.
  const lost = alpha * (0.535 - 0.311 * alpha + (1 - slant) * (-0.404 + alpha * (1.885 - 0.944 * alpha)));
  const matt = (1 - finish.metal) * under + finish.metal * lost;
  surface.r *= matt;
  surface.g *= matt;
  surface.b *= matt;
  surface.passR *= under;
  surface.passG *= under;
  surface.passB *= under;
}

function faceThePath(): void {
  "use gpu";
  const side = direction.x * segment.dx + direction.y * segment.dy + direction.z * segment.dz > 0 ? f32(-1) : f32(1);
  surface.faceX = direction.x * side;
  surface.faceY = direction.y * side;
  surface.faceZ = direction.z * side;
  surface.nx = surface.faceX;
  surface.ny = surface.faceY;
  surface.nz = surface.faceZ;
}

function loadGround(): void {
  "use gpu";
  surface.y = settings.groundY;
  direction.x = 0;
  direction.y = 1;
  direction.z = 0;
  faceThePath();
  let opacity = f32(1);
  if (segment.kind === CAMERA_RAY) {
    if (settings.groundFade > 0) {
      const near = max(
        f32(0),
        min(f32(1), 1.6 - 1.6 * sqrt(surface.x * surface.x + surface.z * surface.z) / settings.groundFade),
      );
      opacity = near * near * (3 - 2 * near);
    }
    if (settings.ground === SHADOW_GROUND) opacity *= segment.shadowShare;
  }
  const clear = segment.kind === CAMERA_RAY && settings.ground === SHADOW_GROUND ? f32(1) : 1 - opacity;
  surface.passR = clear;
  surface.passG = clear;
  surface.passB = clear;
  surface.r = buffers.stage[STAGE_GROUND_COLOR] * opacity;
  surface.g = buffers.stage[STAGE_GROUND_COLOR + 1] * opacity;
  surface.b = buffers.stage[STAGE_GROUND_COLOR + 2] * opacity;
  surface.presence = opacity;
  if (settings.groundCoat > 0 && opacity > 0) {
    finish.opacity = opacity;
    finish.metal = 0;
    finish.roughness = settings.groundRoughness;
    finish.coat = opacity;
    polish();
    // A showroom floor reflects far more than a varnish does.
    surface.glossR = settings.groundCoat * opacity;
    surface.glossG = surface.glossR;
    surface.glossB = surface.glossR;
    surface.passR = clear;
    surface.passG = clear;
    surface.passB = clear;
  }
}

function loadFace(): void {
  "use gpu";
  const floats = buffers.floats;
  const ints = buffers.ints;
  const face = hit.face;
  const kind = ints[hit.primitive + PRIMITIVE_KIND];
  direction.x = floats[face + FACE_NORMAL];
  direction.y = floats[face + FACE_NORMAL + 1];
  direction.z = floats[face + FACE_NORMAL + 2];
  if (kind === SPHERE) sphereNormal();
  faceThePath();
  if ((ints[face + FACE_FLAGS] & SMOOTH) !== 0) smoothNormal();

  // The texel's colour, and what it lets through.
  const material = ints[face + FACE_MATERIAL];
  spot.a = hit.a;
  spot.b = hit.b;
  const texel = texelAt(face);
  readColor(texel);
  const additive = (ints[material + MATERIAL_FLAGS] & ADDITIVE) !== 0;
  const opacity = opacityOf(material);
  const glass = settings.glass !== 0 && !additive && opacity < MAX_GLASS_OPACITY;
  if (settings.painted !== 0) {
    color.r = buffers.stage[STAGE_PAINT];
    color.g = buffers.stage[STAGE_PAINT + 1];
    color.b = buffers.stage[STAGE_PAINT + 2];
  }
  surface.r = color.r;
  surface.g = color.g;
  surface.b = color.b;
  surface.presence = glass ? opacity + 0.15 : opacity;
  surface.passR = 0;
  surface.passG = 0;
  surface.passB = 0;
  if (opacity < 1) {
    turnIntoFilter(material);
    surface.passR = color.r;
    surface.passG = color.g;
    surface.passB = color.b;
  }

  // A texel reflects less the more it glows, so it keeps its painted colour in any light.
  surface.mirror = floats[material + MATERIAL_MIRROR] * opacity;
  let matt = opacity - surface.mirror;
  if (ints[material + MATERIAL_TO_GLOW] !== 0) {
    const share = additive ? f32(1) : color.alpha;
    readGlow(material, texel);
    surface.glows = color.alpha > 0 ? 1 : 0;
    surface.glowR = color.r * share;
    surface.glowG = color.g * share;
    surface.glowB = color.b * share;
    matt *= 1 - color.alpha;
  }
  surface.r = max(surface.r * matt, MIN_ALBEDO);
  surface.g = max(surface.g * matt, MIN_ALBEDO);
  surface.b = max(surface.b * matt, MIN_ALBEDO);
  if (settings.faceShading !== 0) return;

  const toFinish = ints[material + MATERIAL_TO_FINISH];
  const coat = floats[material + MATERIAL_COAT];
  if (coat > 0 || glass) {
    finish.opacity = opacity;
    finish.coat = glass ? f32(1) : coat * matt;
    finish.metal = floats[material + MATERIAL_METAL];
    finish.roughness = glass ? GLASS_ROUGHNESS : floats[material + MATERIAL_ROUGHNESS];
    if (toFinish !== 0) {
      const word = buffers.texels[texel + toFinish];
      finish.metal = f32(byteOf(word, 0)) / 255;
      finish.roughness = f32(byteOf(word, 1)) / 255;
      if (byteOf(word, 2) !== 128 || byteOf(word, 3) !== 128) mapNormal(word);
    }
    polish();
  }
}

export function loadSurface(): void {
  "use gpu";
  surface.x = segment.x + segment.dx * hit.t;
  surface.y = segment.y + segment.dy * hit.t;
  surface.z = segment.z + segment.dz * hit.t;
  surface.grazing = 0;
  surface.mirror = 0;
  surface.glows = 0;
  if (hit.face === GROUND) loadGround();
  else loadFace();
}
