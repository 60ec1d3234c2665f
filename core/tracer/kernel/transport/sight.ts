/** What a camera ray sees without tracing any light. */
import { d, std } from "typegpu";
import { SHARP_DEPTH } from "../../../place/set_blur.ts";
import { FACE_FLAGS, NONE, REFRACTS, SHADOW_GROUND } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { intAt } from "../fields.ts";
import { cameraRay, shadowShareAt } from "../geometry/camera.ts";
import { GROUND, Hit, type Ray } from "../geometry/ray.ts";
import { nextSeenFace } from "../geometry/traverse.ts";
import { unshadowedIrradiance } from "../lighting/lights.ts";
import { daySkyIn, discIn } from "../lighting/day_sky.ts";
import { skyIn } from "../lighting/sky.ts";
import type { Sampler } from "../sampler.ts";
import { clarityOf, glassStreaks, shadeBehindGlass, SHOWCASE_GAIN } from "../shading/clear_glass.ts";
import { faceShade } from "../shading/face_shading.ts";
import { roundedNormal } from "../shading/normals.ts";
import { rimLight } from "../shading/rim.ts";
import { sheenLight } from "../shading/sheen.ts";
import { faceSurface, groundSurface, isScenery, letsLightThrough, Surface } from "../shading/surface.ts";
import { colorAt } from "../shading/texels.ts";
import { ease, lengthSquared, meanOf, sumOf } from "../vectors.ts";
import { groundHit, groundPoint, Layer, passLayer, pickedLayer, startWalk } from "./layers.ts";
import { FogSpan, fogSpanOf, veilOf } from "./air.ts";
import { bentRay, skyOnWater } from "./refraction.ts";

/** Light can be reflected round the inside of a cube for ever. */
const MAX_BENDS = 8;
/** So far under 0 that one such ray outweighs all the others of its pixel. */
const SOLID = -1e6;
/** Glass that passes less than this counts as solid. */
const LEAST_CLEARNESS = 0.15;

/** `FilmPixel` explains the fields that it sums. */
export const Sight = d.struct({
  onModel: d.bool,
  /** The model's layer also holds scenery, a day's sky and the air before them, whose edges must stay as sharp. */
  onSubject: d.bool,
  /**
   * For a set's blur, up to 1. Where only glass of the subject is passed, it tells unlike glass apart. Elsewhere on the
   * subject it is `SOLID`, and off it the `farnessOf` what is seen.
   */
  pane: d.f32,
  /** Of the clearest glass that the ray passed. */
  clarity: d.f32,
  coverage: d.f32,
  backdropShare: d.f32,
  unshadowed: d.vec3f,
  glow: d.vec3f,
  drawn: d.vec3f,
  plane: d.vec4f,
  /** Light that needs no path: the sky's, and that of face shading. */
  known: d.vec3f,
  /** The face, if it stopped the ray and is all that it met; the leaf of the scene's tree that holds it; where on it. */
  onlyFace: d.i32,
  leaf: d.i32,
  a: d.f32,
  b: d.f32,
  /** Where a path starts, and the way that it arrives there. */
  layer: Layer,
  direction: d.vec3f,
  /** The part of the known light that is haze and halo. */
  veil: d.vec3f,
  fog: FogSpan,
});
export type Sight = d.Infer<typeof Sight>;

/** A guess at a surface's colour, from lights that cast no shadows. */
function unshadowedColor(surface: Surface, isThin: boolean): d.v3f {
  "use gpu";
  const ambient = std.mix(settings.ambientBelow, settings.ambientAbove, 0.5 + 0.5 * surface.normal.y);
  let direct = unshadowedIrradiance(surface.position, surface.normal, surface.faceNormal, surface.lightCount).mul(
    1 / Math.PI,
  );
  if (isThin) {
    const behind = unshadowedIrradiance(
      surface.position,
      std.neg(surface.normal),
      std.neg(surface.faceNormal),
      surface.lightCount,
    );
    direct = std.mix(direct, behind.mul(1 / Math.PI), settings.translucency);
  }
  return surface.albedo.add(surface.gloss).add(surface.mirror).mul(ambient.add(direct));
}

/** The ground as the camera sees it, melting into the background. A shadow catcher hides nothing. */
function seenGround(ray: Ray, hit: Hit, x: number, y: number): Surface {
  "use gpu";
  const position = groundPoint(ray, hit);
  let opacity = d.f32(1);
  if (settings.groundFade > 0) opacity = ease(1.6 - 1.6 * std.length(position.xz) / settings.groundFade);
  if (settings.ground === SHADOW_GROUND && opacity > 0) opacity *= shadowShareAt(x, y);
  const surface = groundSurface(position, ray.direction, opacity);
  if (settings.ground === SHADOW_GROUND) surface.transmittance = d.vec3f(1);
  return surface;
}

function seenFace(ray: Ray, hit: Hit): Surface {
  "use gpu";
  const surface = faceSurface(ray, hit);
  if (settings.bevel > 0 && sumOf(surface.transmittance) === 0 && !isScenery(hit.face)) {
    surface.normal = roundedNormal(hit, surface.position, surface.faceNormal, surface.normal, ray.direction);
  }
  return surface;
}

function addKnown(sight: d.ref<Sight>, light: d.v3f): void {
  "use gpu";
  sight.$.known = sight.$.known.add(light);
  sight.$.unshadowed = sight.$.unshadowed.add(light);
}

/** Adds a surface's colour, as it shows through the layers before it. */
function addColor(sight: d.ref<Sight>, face: number, surface: Surface, through: d.v3f): void {
  "use gpu";
  sight.$.glow = sight.$.glow.add(through.mul(surface.glow));
  if (settings.faceShading !== 0) addKnown(sight, through.mul(surface.albedo).mul(faceShade(face, surface.normal)));
  else if (sight.$.onModel) {
    sight.$.unshadowed = sight.$.unshadowed.add(through.mul(unshadowedColor(surface, letsLightThrough(face))));
  }
}

/** Adds the air before a hit, and returns the share of its light that is left. */
function addAir(sight: d.ref<Sight>, ray: Ray, hit: Hit, through: d.v3f): d.v3f {
  "use gpu";
  const veil = veilOf(ray, hit.t, hit.face === NONE);
  if (settings.fog > 0) sight.$.fog = fogSpanOf(ray, hit.t);
  const clear = 1 - sight.$.fog.opacity;
  sight.$.veil = through.mul(veil.xyz).mul(clear);
  addKnown(sight, sight.$.veil);
  // The fog's light is smooth across edges and texels, so it is filtered as the backdrop.
  sight.$.backdropShare = sight.$.fog.opacity;
  sight.$.onModel = true;
  return through.mul(veil.w * clear);
}

/** It is in the model's layer, where the filter leaves its edges sharp. The sun and the moon glow, and so bloom. */
function addDaySky(sight: d.ref<Sight>, direction: d.v3f, through: d.v3f): void {
  "use gpu";
  const disc = discIn(direction);
  addKnown(sight, through.mul(daySkyIn(direction)).mul(1 - disc.w).add(1e-6));
  sight.$.glow = sight.$.glow.add(through.mul(disc.xyz));
  sight.$.onModel = true;
}

/** Notes which part of the model the ray is on. */
function noteFace(sight: d.ref<Sight>, hit: Hit, surface: Surface): void {
  "use gpu";
  const isSolid = sumOf(surface.transmittance) === 0;
  if (!sight.$.onModel) {
    sight.$.onlyFace = isSolid ? hit.face : NONE;
    sight.$.a = hit.a;
    sight.$.b = hit.b;
    sight.$.leaf = hit.instance === NONE ? hit.primitive : hit.instance;
  }
  // Behind glass, it is the solid surface whose edges the light follows. On water it is the waves.
  if (!sight.$.onModel || (isSolid && sight.$.onSubject)) {
    sight.$.plane = d.vec4f(surface.normal, std.dot(surface.faceNormal, surface.position));
  }
  sight.$.onModel = true;
  if (!isScenery(hit.face)) sight.$.onSubject = true;
}

function paneOf(through: d.v3f, color: d.v3f): number {
  "use gpu";
  const clearness = meanOf(through);
  if (clearness < LEAST_CLEARNESS) return d.f32(SOLID);
  return 0.6 * clearness + 0.4 * std.sqrt(std.dot(color, d.vec3f(0.3, 0.6, 0.1)));
}

/** As a lens has it: 0 up to the subject's far side, and 1 in the sky. */
function farnessOf(ray: Ray, distance: number): number {
  "use gpu";
  return std.saturate(1 - (SHARP_DEPTH - std.dot(ray.origin, ray.direction)) / distance);
}

/** The ground belongs to the backdrop, unless it is solid and shows through the model, whose texels then colour it. */
function noteGround(sight: d.ref<Sight>, surface: Surface, through: d.v3f): void {
  "use gpu";
  if (settings.ground === SHADOW_GROUND) {
    if (settings.skyVisible === 0) sight.$.backdropShare = surface.presence * meanOf(through);
  } else if (!sight.$.onModel) {
    sight.$.backdropShare = surface.presence;
  }
}

/** Adds what is behind the last layer. */
function addBackground(sight: d.ref<Sight>, direction: d.v3f, through: d.v3f): void {
  "use gpu";
  const open = meanOf(through);
  if (settings.skyVisible !== 0 && open > 0) {
    if (settings.daySky !== 0 && sight.$.backdropShare <= sight.$.fog.opacity) addDaySky(sight, direction, through);
    else addKnown(sight, through.mul(skyIn(direction).radiance));
    if (!sight.$.onModel) sight.$.backdropShare = 1;
  }
  if (sight.$.onModel) sight.$.coverage = settings.skyVisible === 0 ? 1 - open : 1 - sight.$.fog.opacity;
}

/** Looks through a place in the picture, at the part of the tree under `root`. */
export function look(x: number, y: number, root: number, sampler: Sampler): Sight {
  "use gpu";
  let ray = cameraRay(x, y, sampler);
  let ground = groundHit(ray);
  let searched = root;
  let isInAir = settings.hasAir !== 0;
  let bends = 0;
  let clarity = d.f32(0);
  const sight = Sight();
  sight.direction = d.vec3f(ray.direction);
  const walk = startWalk();
  while (true) {
    let hit = Hit(ground);
    if (searched !== NONE) hit = nextSeenFace(ray, searched, walk.passed, ground);
    let surface = Surface();
    if (hit.face > NONE) {
      surface = seenFace(ray, hit);
      noteFace(d.ref(sight), hit, surface);
    }
    if (settings.skyVisible !== 0 && (hit.face === NONE || isScenery(hit.face))) {
      if (!sight.onSubject && bends === 0) sight.pane = farnessOf(ray, hit.t);
      walk.transmittance = walk.transmittance.mul(shadeBehindGlass(clarity));
      clarity = 0;
    }
    // The subject's own glass is passed first, so that the air also shows behind it.
    if (isInAir && (meanOf(surface.transmittance) < 0.1 || isScenery(hit.face))) {
      walk.transmittance = addAir(d.ref(sight), ray, hit, walk.transmittance);
      isInAir = false;
    }
    if (hit.face === NONE) break;
    if (hit.face === GROUND) {
      surface = seenGround(ray, hit, x, y);
      noteGround(d.ref(sight), surface, walk.transmittance);
    } else if (lengthSquared(surface.normal.sub(surface.faceNormal)) * settings.rim > 0) {
      sight.drawn = sight.drawn.add(walk.transmittance.mul(rimLight(hit, surface, ray.direction)));
    }
    if (surface.grazing * settings.glints > 0 && hit.face !== GROUND) {
      sight.drawn = sight.drawn.add(walk.transmittance.mul(sheenLight(surface, ray.direction)));
    }
    if (settings.clarity > 0 && hit.face > NONE && sumOf(surface.transmittance) > 0 && clarity === 0) {
      clarity = clarityOf(intAt(hit.face, FACE_FLAGS), colorAt(hit.face, hit.a, hit.b));
      sight.clarity = std.max(sight.clarity, clarity);
      const streaks = glassStreaks(surface.position, surface.faceNormal, ray.direction);
      sight.drawn = sight.drawn.add(walk.transmittance.mul(streaks).mul(clarity));
      if (settings.skyVisible !== 0) surface.transmittance = surface.transmittance.mul(1 + SHOWCASE_GAIN * clarity);
    }
    const isCatcher = hit.face === GROUND && settings.ground === SHADOW_GROUND;
    if (!isCatcher) addColor(d.ref(sight), hit.face, surface, walk.transmittance);
    const goesOn = passLayer(d.ref(walk), hit, surface, sampler, 0);
    if (walk.picked.face === hit.face) sight.direction = d.vec3f(ray.direction);
    if (hit.face > NONE && !isScenery(hit.face)) sight.pane = paneOf(walk.transmittance, sight.unshadowed);
    if (!goesOn) break;
    if ((intAt(hit.face, FACE_FLAGS) & REFRACTS) !== 0 && bends < MAX_BENDS) {
      if (isScenery(hit.face)) sight.unshadowed = sight.unshadowed.add(skyOnWater(ray, surface));
      ray = bentRay(ray, hit, surface);
      ground = groundHit(ray);
      searched = settings.root;
      bends++;
    }
  }
  addBackground(d.ref(sight), ray.direction, walk.transmittance);
  sight.layer = pickedLayer(walk);
  return sight;
}
