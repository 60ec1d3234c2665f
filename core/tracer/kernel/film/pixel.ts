/** The passes that start a film and trace its paths. */
import { d, std } from "typegpu";
import { CELL, NONE } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import { meetsGround, rootOfBeam } from "../geometry/beam.ts";
import { beamThrough } from "../geometry/camera.ts";
import { placeInPixel } from "../lattice.ts";
import { samplerOf, sequenceOf } from "../sampler.ts";
import { fogLight } from "../transport/air.ts";
import { lightOf } from "../transport/path.ts";
import { look } from "../transport/sight.ts";
import { addPath, addSight, isMixed, pixelIndex, squareAt } from "./film.ts";
import { CONVERGED } from "./records.ts";

/** A hair off centre, so that rays along a texel's edge or a quad's diagonal all fall on the same side of it. */
const CENTRE_X = 0.5 + 1 / 1024;
const CENTRE_Y = 0.5 + 4 / 1024;
const MAX_PATHS_A_RAY = 8;
const MAX_EDGE_RAYS_A_PATH = 4;

/** Finds what the camera rays of a cell can meet. */
export function cullCell(cellX: number, cellY: number): void {
  "use gpu";
  const cell = squareAt(cellX * CELL, cellY * CELL, CELL);
  let root = settings.root;
  let isBlank = false;
  if (settings.focusDistance === 0) {
    const beam = beamThrough(d.f32(pass.windowX + cell.left), d.f32(pass.windowY + cell.top), d.f32(CELL));
    root = rootOfBeam(beam);
    isBlank = root === NONE && settings.skyVisible === 0 && !meetsGround(beam);
  }
  // Clouds and air are in the model's layer, and need its passes.
  if (root === NONE && settings.daySky + settings.hasAir > 0) root = settings.root;
  for (let y = cell.top; y < cell.bottom; y++) {
    for (let x = cell.left; x < cell.right; x++) {
      buffers.film[pixelIndex(x, y)].root = root;
      buffers.film[pixelIndex(x, y)].state = isBlank ? CONVERGED : 0;
    }
  }
}

/** How many paths can start from one camera ray: several once the pixel is known to show one face, or no model. */
function pathsPerRay(index: number): number {
  "use gpu";
  const pixel = buffers.film[index];
  if (isMixed(index) || pixel.paths < settings.sharedRaysFrom) return 1;
  return std.clamp(pixel.paths, 1, MAX_PATHS_A_RAY);
}

/** Traces paths until the pixel has `pass.amount`, unless it has converged. */
export function tracePixel(x: number, y: number): void {
  "use gpu";
  const index = pixelIndex(x, y);
  const pixel = buffers.film[index];
  if ((pixel.state & CONVERGED) !== 0) return;
  const runBits = pixel.root === NONE ? settings.firstBackdropRunBits : settings.firstRunBits;
  const sequence = sequenceOf(pass.windowX + x, pass.windowY + y, runBits);
  const perRay = pathsPerRay(index);
  // A few more rays would only spoil the evenness of the many that an edge has had.
  const addsSights = pixel.rays <= pixel.pathRays * (perRay === 1 ? MAX_EDGE_RAYS_A_PATH : 1);
  while (pixel.paths < pass.amount) {
    let sampler = samplerOf(sequence, pixel.paths);
    let place = d.vec2f(CENTRE_X, CENTRE_Y);
    if (settings.antialias !== 0) place = placeInPixel(pass.windowX + x, pass.windowY + y, pixel.pathRays);
    const sight = look(d.f32(pass.windowX + x) + place.x, d.f32(pass.windowY + y) + place.y, pixel.root, sampler);
    if (addsSights) addSight(index, sight);
    pixel.pathRays++;
    const end = std.min(pixel.paths + perRay, pass.amount);
    while (true) {
      let fog = d.vec3f();
      if (sight.fog.opacity > 0) fog = fogLight(sight.fog, sampler);
      addPath(index, sight, lightOf(sight, sampler), fog);
      if (pixel.paths === end) break;
      sampler = samplerOf(sequence, pixel.paths);
    }
  }
}
