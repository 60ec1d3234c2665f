/** Gives pixels with an edge in them more camera rays, which cost far less than paths. */
import { d, std } from "typegpu";
import {
  EDGE_RAYS_A_PASS,
  FACE_FLAGS,
  GLOWS,
  LIFT,
  NONE,
  OPAQUE,
  SHADOW_GROUND,
  SHINES,
  SOLID_GROUND,
} from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import { intAt } from "../fields.ts";
import { goldenPoint, type PixelSequence, type Sampler, samplerOf, sequenceOf } from "../sampler.ts";
import { albedoOf } from "../shading/surface.ts";
import { colorAt } from "../shading/texels.ts";
import { look, type Sight } from "../transport/sight.ts";
import { largestOf, lengthSquared } from "../vectors.ts";
import { addSight, clearSights, nearestPixel, pixelIndex, worthOf } from "./film.ts";
import { BLURRED, Corner } from "./records.ts";

/** Corners whose normals are no farther apart than this, squared, are lit alike. */
const SAME_NORMAL = 1e-4;
/** In pixels. What lies nearer than this to a pixel's border is under one level of it. */
const INSET = 1 / 256;
/** Reading a texel costs so much less than a ray that its edges are given this many times their contrast. */
const TEXEL_WORTH = 8;
/** Scenery and sky get this share of the rays that the subject would. */
const PLACE_WORTH = 0.3;

/** A colour roughly as the eye sees it, with what tells the model, the ground and the background apart in w. */
function appearanceOf(color: d.v3f, coverage: number, backdropShare: number): d.v4f {
  "use gpu";
  const ground = settings.ground === SHADOW_GROUND ? d.f32(0) : backdropShare;
  return d.vec4f(std.sqrt(color), 0.6 * coverage - 0.2 * ground);
}

function appearanceOfSight(sight: Sight): d.v4f {
  "use gpu";
  const color = std.select(d.vec3f(), sight.unshadowed.add(sight.glow).add(sight.drawn), sight.onModel);
  return appearanceOf(color, sight.coverage, sight.backdropShare);
}

function contrastOf(one: d.v4f, other: d.v4f): number {
  "use gpu";
  const gaps = std.abs(one.sub(other));
  return std.max(largestOf(gaps.xyz), gaps.w);
}

function cornerIndex(x: number, y: number): number {
  "use gpu";
  return y * (pass.windowWidth + 1) + x;
}

/** 0 to 3: the pixel's top left, top right, bottom left and bottom right. */
export function cornerOf(x: number, y: number, corner: number): Corner {
  "use gpu";
  return Corner(buffers.corners[cornerIndex(x + (corner & 1), y + (corner >> 1))]);
}

/** Away from the model, the only edge is the horizon of an endless ground. */
export function mayHaveEdge(index: number): boolean {
  "use gpu";
  return buffers.film[index].root !== NONE ||
    (settings.ground === SOLID_GROUND && settings.groundFade === 0 && settings.skyVisible === 0);
}

/** Looks through the top left corner of a pixel, for all four pixels that share it. */
export function traceCorner(x: number, y: number): void {
  "use gpu";
  const isWanted = mayHaveEdge(nearestPixel(x, y)) || mayHaveEdge(nearestPixel(x - 1, y - 1)) ||
    mayHaveEdge(nearestPixel(x - 1, y)) ||
    mayHaveEdge(nearestPixel(x, y - 1));
  if (!isWanted) return;
  const sampler = samplerOf(sequenceOf(pass.windowX + x, pass.windowY + y, settings.firstRunBits), 0);
  const sight = look(d.f32(pass.windowX + x), d.f32(pass.windowY + y), buffers.film[nearestPixel(x, y)].root, sampler);
  buffers.corners[cornerIndex(x, y)] = Corner({
    appearance: appearanceOfSight(sight),
    face: sight.onlyFace,
    leaf: sight.leaf,
    a: sight.a,
    b: sight.b,
    farness: sight.onSubject ? d.f32(0) : sight.pane,
    plane: sight.plane,
    veil: sight.veil,
    shade: sight.unshadowed.sub(sight.veil).div(sight.layer.surface.albedo.add(1e-30)),
  });
}

function meanAppearance(x: number, y: number): d.v4f {
  "use gpu";
  const pixel = buffers.film[pixelIndex(x, y)];
  const perRay = 1 / d.f32(pixel.rays);
  const color = pixel.unshadowed.add(pixel.glow).add(pixel.drawn).mul(perRay);
  return appearanceOf(color, pixel.coverage * perRay, pixel.backdropShare * perRay);
}

/** How far the corners are from the pixel's mean. An edge through it, however short, parts one corner from the rest. */
function contrastIn(x: number, y: number): number {
  "use gpu";
  const mean = meanAppearance(x, y);
  let contrast = d.f32(0);
  for (let corner = 0; corner < 4; corner++) {
    contrast = std.max(contrast, contrastOf(cornerOf(x, y, corner).appearance, mean));
  }
  return contrast;
}

/** The same, from just inside the corners. Pixel art often has its edges exactly between pixels, and not in them. */
function contrastInside(x: number, y: number, sampler: Sampler): number {
  "use gpu";
  const mean = meanAppearance(x, y);
  let contrast = d.f32(0);
  for (let corner = 0; corner < 4; corner++) {
    if (contrastOf(cornerOf(x, y, corner).appearance, mean) <= contrast * 1.2 + 0.01) continue;
    const across = d.f32(pass.windowX + x) + ((corner & 1) === 0 ? INSET : 1 - INSET);
    const down = d.f32(pass.windowY + y) + (corner < 2 ? INSET : 1 - INSET);
    const sight = look(across, down, buffers.film[pixelIndex(x, y)].root, sampler);
    contrast = std.max(contrast, contrastOf(appearanceOfSight(sight), mean));
  }
  return contrast;
}

/** Whether a pixel's four corners show the same face, or all show none. */
export function cornersAgree(x: number, y: number): boolean {
  "use gpu";
  const first = cornerOf(x, y, 0);
  for (let corner = 1; corner < 4; corner++) {
    const other = cornerOf(x, y, corner);
    if (other.face !== first.face || other.leaf !== first.leaf) return false;
  }
  return true;
}

/** Whether every ray so far met the same face, so that only its texels are left to resolve. */
export function isOneFace(x: number, y: number): boolean {
  "use gpu";
  const first = cornerOf(x, y, 0);
  if (first.face === NONE || settings.focusDistance > 0 || !cornersAgree(x, y)) return false;
  const pixel = buffers.film[pixelIndex(x, y)];
  return std.abs(pixel.plane.w / (d.f32(pixel.rays) - pixel.backdropShare) - first.plane.w) < LIFT;
}

/** All that a pixel's later rays need search, if what its rays have met so far is all that it shows. */
export function narrowedRoot(x: number, y: number, showsOneFace: boolean): number {
  "use gpu";
  const pixel = buffers.film[pixelIndex(x, y)];
  const first = cornerOf(x, y, 0);
  if (showsOneFace && (intAt(first.face, FACE_FLAGS) & OPAQUE) !== 0) return -first.leaf;
  const isEmpty = pixel.modelRays === 0 && first.leaf === NONE && settings.focusDistance === 0 && cornersAgree(x, y);
  return isEmpty ? NONE : pixel.root;
}

/** Whether the texel's colour is all that changes across a pixel that shows one face. */
function isEvenlyShaded(x: number, y: number): boolean {
  "use gpu";
  const first = cornerOf(x, y, 0);
  let turns = d.f32(0);
  for (let corner = 1; corner < 4; corner++) {
    turns += lengthSquared(cornerOf(x, y, corner).plane.xyz.sub(first.plane.xyz));
  }
  return turns < SAME_NORMAL && (intAt(first.face, FACE_FLAGS) & (GLOWS | SHINES)) === 0;
}

/** Reads the texels between the corners of an evenly shaded pixel, which takes no rays. False if any is not opaque. */
function resolveTexels(x: number, y: number, count: number, sequence: PixelSequence): boolean {
  "use gpu";
  const first = cornerOf(x, y, 0);
  const across = d.vec2f(cornerOf(x, y, 1).a - first.a, cornerOf(x, y, 1).b - first.b);
  const down = d.vec2f(cornerOf(x, y, 2).a - first.a, cornerOf(x, y, 2).b - first.b);
  let sum = d.vec3f();
  for (let index = 0; index < count; index++) {
    const place = goldenPoint(sequence, index, count);
    const point = d.vec2f(first.a, first.b).add(across.mul(place.x)).add(down.mul(place.y));
    const texel = colorAt(first.face, point.x, point.y);
    if (texel.w < 0.9999) return false;
    sum = sum.add(albedoOf(texel));
  }
  const pixel = buffers.film[pixelIndex(x, y)];
  const growth = d.f32(count) / d.f32(pixel.rays);
  pixel.rays = count;
  pixel.modelRays = d.f32(count);
  pixel.placeRays = pixel.placeRays > 0 ? d.f32(count) : d.f32(0);
  pixel.pane = pixel.pane * growth;
  pixel.backdropShare = pixel.backdropShare * growth;
  pixel.coverage = d.f32(count) - pixel.backdropShare;
  pixel.plane = first.plane.mul(pixel.coverage);
  pixel.unshadowed = sum.mul(first.shade.add(cornerOf(x, y, 3).shade)).mul(0.5).add(first.veil.mul(d.f32(count)));
  return true;
}

/** An edge's error falls faster than noise does, so twice the contrast is worth less than twice the rays. */
function raysFor(contrast: number): number {
  "use gpu";
  return std.min(d.i32(std.sqrt(contrast * std.sqrt(contrast)) * settings.raysPerContrast), settings.maxRays);
}

function planEdgeRays(x: number, y: number): void {
  "use gpu";
  const index = pixelIndex(x, y);
  const pixel = buffers.film[index];
  if (!mayHaveEdge(index) || (pixel.state & BLURRED) !== 0) return;
  const showsOneFace = isOneFace(x, y);
  if (pixel.root > 0) pixel.root = narrowedRoot(x, y, showsOneFace);
  const worth = worthOf(index, PLACE_WORTH);
  const contrast = worth * contrastIn(x, y);
  if (raysFor(2 * contrast) <= pixel.rays) return;
  const sequence = sequenceOf(pass.windowX + x, pass.windowY + y, settings.firstRunBits);
  if (showsOneFace && isEvenlyShaded(x, y) && resolveTexels(x, y, raysFor(TEXEL_WORTH * contrast), sequence)) return;

  let count = raysFor(contrast);
  if (count > 4 * pixel.rays) count = raysFor(worth * contrastInside(x, y, samplerOf(sequence, 0)));
  if (count <= pixel.rays) return;
  // The lattice is more even by itself than with the first few rays among it.
  clearSights(index);
  pixel.edgeRays = count;
}

/** Adds rays until an edge has `pass.amount`, or all that it needs. The first such pass finds the edges. */
export function refineEdges(x: number, y: number): void {
  "use gpu";
  if (pass.amount <= EDGE_RAYS_A_PASS) planEdgeRays(x, y);
  const index = pixelIndex(x, y);
  const pixel = buffers.film[index];
  const end = std.min(pixel.edgeRays, pass.amount);
  if (pixel.rays >= end) return;
  const sequence = sequenceOf(pass.windowX + x, pass.windowY + y, settings.firstRunBits);
  for (let ray = pixel.rays; ray < end; ray++) {
    const place = goldenPoint(sequence, ray, pixel.edgeRays).add(
      d.vec2f(d.f32(pass.windowX + x), d.f32(pass.windowY + y)),
    );
    addSight(index, look(place.x, place.y, pixel.root, samplerOf(sequence, ray)));
  }
}
