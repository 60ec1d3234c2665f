/** Gives pixels with an edge in them more camera rays, which cost far less than paths. */
import { d, std } from "typegpu";
import { FACE_FLAGS, GLOWS, LIFT, NONE, SHADOW_GROUND, SHINES, SOLID_GROUND } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import { intAt } from "../fields.ts";
import { drawPixelPair, latticePoint, samplerOf, sequenceOf } from "../sampler.ts";
import { albedoOf } from "../shading/surface.ts";
import { colorAt } from "../shading/texels.ts";
import { look } from "../transport/sight.ts";
import { largestOf, lengthSquared } from "../vectors.ts";
import { addSight, clearSights, nearestPixel, pixelIndex } from "./film.ts";
import { Corner } from "./records.ts";

/** Corners whose normals are no farther apart than this, squared, are lit alike. */
const SAME_NORMAL = 1e-4;

/** A colour roughly as the eye sees it, with what tells the model, the ground and the background apart in w. */
function appearanceOf(color: d.v3f, coverage: number, backdropShare: number): d.v4f {
  "use gpu";
  const ground = settings.ground === SHADOW_GROUND ? d.f32(0) : backdropShare;
  return d.vec4f(std.sqrt(color), 0.6 * coverage - 0.2 * ground);
}

function cornerIndex(x: number, y: number): number {
  "use gpu";
  return y * (pass.windowWidth + 1) + x;
}

/** 0 to 3: the pixel's top left, top right, bottom left and bottom right. */
function cornerOf(x: number, y: number, corner: number): Corner {
  "use gpu";
  return Corner(buffers.corners[cornerIndex(x + (corner & 1), y + (corner >> 1))]);
}

/** Away from the model, the only edge is the horizon of an endless ground. */
function mayHaveEdge(index: number): boolean {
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
  const color = std.select(d.vec3f(), sight.unshadowed.add(sight.glow), sight.onModel);
  buffers.corners[cornerIndex(x, y)] = Corner({
    appearance: appearanceOf(color, sight.coverage, sight.backdropShare),
    face: sight.onlyFace,
    leaf: sight.leaf,
    a: sight.a,
    b: sight.b,
    plane: sight.plane,
    shade: sight.unshadowed.div(sight.layer.surface.albedo.add(1e-30)),
  });
}

/** How far the corners are from the pixel's mean. An edge through it, however short, parts one corner from the rest. */
function contrastIn(x: number, y: number): number {
  "use gpu";
  const pixel = buffers.film[pixelIndex(x, y)];
  const perRay = 1 / d.f32(pixel.rays);
  const color = pixel.unshadowed.add(pixel.glow).mul(perRay);
  const mean = appearanceOf(color, pixel.coverage * perRay, pixel.backdropShare * perRay);
  let gaps = d.vec4f();
  for (let corner = 0; corner < 4; corner++) {
    const appearance = cornerOf(x, y, corner).appearance;
    gaps = std.max(gaps, std.abs(appearance.sub(mean)));
  }
  return std.max(largestOf(gaps.xyz), gaps.w);
}

/** Whether every ray so far met the same solid face, so that only its texels are left to resolve. */
function isOneFace(x: number, y: number): boolean {
  "use gpu";
  const first = cornerOf(x, y, 0);
  if (first.face === NONE || settings.focusDistance > 0) return false;
  for (let corner = 1; corner < 4; corner++) {
    const other = cornerOf(x, y, corner);
    if (other.face !== first.face || other.leaf !== first.leaf) return false;
  }
  const pixel = buffers.film[pixelIndex(x, y)];
  return std.abs(pixel.plane.w / d.f32(pixel.rays) - first.plane.w) < LIFT;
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

/** Reads the texels between the corners of an evenly shaded pixel, which takes no rays. */
function resolveTexels(x: number, y: number, count: number, shift: d.v2f): void {
  "use gpu";
  const first = cornerOf(x, y, 0);
  const across = d.vec2f(cornerOf(x, y, 1).a - first.a, cornerOf(x, y, 1).b - first.b);
  const down = d.vec2f(cornerOf(x, y, 2).a - first.a, cornerOf(x, y, 2).b - first.b);
  let sum = d.vec3f();
  for (let index = 0; index < count; index++) {
    const place = latticePoint(index, count, shift);
    const point = d.vec2f(first.a, first.b).add(across.mul(place.x)).add(down.mul(place.y));
    sum = sum.add(albedoOf(colorAt(first.face, point.x, point.y)));
  }
  const pixel = buffers.film[pixelIndex(x, y)];
  pixel.rays = count;
  pixel.modelRays = d.f32(count);
  pixel.coverage = d.f32(count);
  pixel.plane = first.plane.mul(d.f32(count));
  pixel.unshadowed = sum.mul(first.shade.add(cornerOf(x, y, 3).shade)).mul(0.5);
}

export function refineEdges(x: number, y: number): void {
  "use gpu";
  const index = pixelIndex(x, y);
  if (!mayHaveEdge(index)) return;
  const pixel = buffers.film[index];
  const oneFace = isOneFace(x, y);
  if (oneFace) pixel.root = -cornerOf(x, y, 0).leaf;
  const contrast = contrastIn(x, y);
  const count = std.min(d.i32(contrast * settings.raysPerContrast), settings.maxRays);
  const sequence = sequenceOf(pass.windowX + x, pass.windowY + y, settings.firstRunBits);
  const shift = drawPixelPair(sequence, 0);
  if (oneFace && count * 2 > pixel.rays && isEvenlyShaded(x, y)) {
    resolveTexels(x, y, std.min(count * 2, settings.maxRays), shift);
  } else if (count > pixel.rays) {
    // The lattice is more even by itself than with the first few rays among it.
    clearSights(index);
    for (let ray = 0; ray < count; ray++) {
      const place = latticePoint(ray, count, shift).add(d.vec2f(d.f32(pass.windowX + x), d.f32(pass.windowY + y)));
      addSight(index, look(place.x, place.y, pixel.root, samplerOf(sequence, ray)));
    }
  }
}
