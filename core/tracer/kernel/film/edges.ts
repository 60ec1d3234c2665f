/** Gives pixels with an edge in them more camera rays, which cost far less than paths. */
import { d, std } from "typegpu";
import { LIFT, NONE, SHADOW_GROUND } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import { samplerOf, sequenceOf } from "../sampler.ts";
import { look } from "../transport/sight.ts";
import { largestOf } from "../vectors.ts";
import { addSight, pixelIndex } from "./film.ts";
import { lookThroughPixel } from "./pixel.ts";
import { Corner } from "./records.ts";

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

/** Looks through the top left corner of a pixel, for all four pixels that share it. */
export function traceCorner(x: number, y: number): void {
  "use gpu";
  const root = buffers.film[pixelIndex(std.min(x, pass.windowWidth - 1), std.min(y, pass.windowHeight - 1))].root;
  const sampler = samplerOf(sequenceOf(pass.windowX + x, pass.windowY + y), 0);
  const sight = look(d.f32(pass.windowX + x), d.f32(pass.windowY + y), root, sampler);
  const color = std.select(d.vec3f(), sight.unshadowed.add(sight.glow), sight.onModel);
  buffers.corners[cornerIndex(x, y)] = Corner({
    appearance: appearanceOf(color, sight.coverage, sight.backdropShare),
    face: sight.onlyFace,
    leaf: sight.leaf,
    planeOffset: sight.plane.w,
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
    const appearance = buffers.corners[cornerIndex(x + (corner & 1), y + (corner >> 1))].appearance;
    gaps = std.max(gaps, std.abs(appearance.sub(mean)));
  }
  return std.max(largestOf(gaps.xyz), gaps.w);
}

/** Whether every ray so far met the same solid face, so that only its texels are left to resolve. */
function isOneFace(x: number, y: number): boolean {
  "use gpu";
  const first = buffers.corners[cornerIndex(x, y)];
  if (first.face === NONE || settings.focusDistance > 0) return false;
  for (let corner = 1; corner < 4; corner++) {
    const other = buffers.corners[cornerIndex(x + (corner & 1), y + (corner >> 1))];
    if (other.face !== first.face || other.leaf !== first.leaf) return false;
  }
  const pixel = buffers.film[pixelIndex(x, y)];
  return std.abs(pixel.plane.w / d.f32(pixel.rays) - first.planeOffset) < LIFT;
}

export function refineEdges(x: number, y: number): void {
  "use gpu";
  const index = pixelIndex(x, y);
  const pixel = buffers.film[index];
  if (pixel.rays === 0) return;
  const wanted = contrastIn(x, y) * settings.raysPerContrast;
  let end = 1;
  while (d.f32(end) < wanted && end < settings.maxRays) end *= 2;
  if (end <= pixel.rays) return;
  let root = pixel.root;
  if (isOneFace(x, y)) root = -buffers.corners[cornerIndex(x, y)].leaf;
  const sequence = sequenceOf(pass.windowX + x, pass.windowY + y);
  while (pixel.rays < end) addSight(index, lookThroughPixel(x, y, root, samplerOf(sequence, pixel.rays)));
}
