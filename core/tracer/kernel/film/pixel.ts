/** The passes that start a film and trace its paths. */
import { d, std } from "typegpu";
import { CELL, NO_GROUND, NONE } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import { rootOfBeam } from "../geometry/beam.ts";
import { beamThrough } from "../geometry/camera.ts";
import { drawPixelPair, type Sampler, samplerOf, sequenceOf } from "../sampler.ts";
import { lightOf } from "../transport/path.ts";
import { look, type Sight } from "../transport/sight.ts";
import { addPath, addSight, pixelIndex } from "./film.ts";

/** A hair off centre, so that rays along a texel's edge all fall on the same side of it. */
const CENTRE = 0.5009765625;

/** Finds what the camera rays of a cell can meet. */
export function cullCell(cellX: number, cellY: number): void {
  "use gpu";
  const left = cellX * CELL;
  const top = cellY * CELL;
  let root = settings.root;
  if (settings.focusDistance === 0) {
    root = rootOfBeam(beamThrough(d.f32(pass.windowX + left), d.f32(pass.windowY + top), d.f32(CELL)));
  }
  for (let y = top; y < std.min(top + CELL, pass.windowHeight); y++) {
    for (let x = left; x < std.min(left + CELL, pass.windowWidth); x++) {
      buffers.film[pixelIndex(x, y)].root = root;
    }
  }
}

/** Looks through the sample's place in a pixel of the window. */
export function lookThroughPixel(x: number, y: number, root: number, sampler: Sampler): Sight {
  "use gpu";
  let place = d.vec2f(CENTRE);
  if (settings.antialias !== 0) place = drawPixelPair(sampler);
  return look(d.f32(pass.windowX + x) + place.x, d.f32(pass.windowY + y) + place.y, root, sampler);
}

/** Traces paths until the pixel has `pass.amount`, unless it has converged. */
export function tracePixel(x: number, y: number): void {
  "use gpu";
  const index = pixelIndex(x, y);
  const pixel = buffers.film[index];
  if (pixel.converged !== 0) return;
  if (pixel.root === NONE && settings.ground === NO_GROUND && settings.skyVisible === 0) {
    // Every path would find nothing.
    pixel.paths = pass.amount;
    return;
  }
  const sequence = sequenceOf(pass.windowX + x, pass.windowY + y);
  while (pixel.paths < pass.amount) {
    const sampler = samplerOf(sequence, pixel.paths);
    const sight = lookThroughPixel(x, y, pixel.root, sampler);
    if (pixel.rays === pixel.paths) addSight(index, sight);
    addPath(index, sight, lightOf(sight, sampler));
  }
}
