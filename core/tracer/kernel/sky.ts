/** The sky: a gradient, which scattering alone samples well, or an image, which is also sampled by its brightness. */
import { FAR, SKY_COLUMNS, SKY_ROWS, STAGE_HORIZON, STAGE_NADIR, STAGE_ZENITH } from "../layout.ts";
import { direction } from "./directions.ts";
import { incoming, pickFromCdf } from "./incoming.ts";
import { DIMENSIONS, drawPair, random, SKY_PAIRS } from "./sampler.ts";
import { settings } from "./settings.ts";
import { path } from "./state.ts";
import { abs, acos, atan2, buffers, cos, f32, floor, i32, max, min, sin, sqrt } from "./vocabulary.ts";

/** Reads the image, smoothly, at 0..1 across and down it, in the sampling grid's `cell`. */
function readSkyImage(u: number, v: number, cell: number): void {
  "use gpu";
  const x = u * f32(settings.skyWidth) - 0.5;
  const y = v * f32(settings.skyHeight) - 0.5;
  incoming.r = 0;
  incoming.g = 0;
  incoming.b = 0;
  for (let corner = 0; corner < 4; corner++) {
    const column = i32(floor(x)) + (corner & 1);
    const row = i32(floor(y)) + (corner >> 1);
    const weight = (1 - abs(x - f32(column))) * (1 - abs(y - f32(row))) * settings.skyStrength;
    const at = 3 *
      (min(max(row, 0), settings.skyHeight - 1) * settings.skyWidth + (column + settings.skyWidth) % settings.skyWidth);
    incoming.r += buffers.skyImage[at] * weight;
    incoming.g += buffers.skyImage[at + 1] * weight;
    incoming.b += buffers.skyImage[at + 2] * weight;
  }
  const chance = buffers.stage[settings.skyCdf + cell] - buffers.stage[settings.skyCdf + cell - 1];
  const sine = sqrt(max(1e-8, 1 - direction.y * direction.y));
  incoming.solidAngle = 2 * Math.PI * Math.PI * sine / (SKY_COLUMNS * SKY_ROWS * max(chance, 1e-12));
}

/** Fills `incoming` with the sky's radiance in `direction`. An image's middle column is north. */
export function readSky(): void {
  "use gpu";
  if (settings.skyWidth > 0) {
    const turns = atan2(direction.x, -direction.z) / (2 * Math.PI) + 0.5 + settings.skyTurns;
    const u = min(turns - floor(turns), 0.999999);
    const v = min(acos(max(f32(-1), min(direction.y, f32(1)))) / Math.PI, 0.999999);
    readSkyImage(u, v, i32(v * SKY_ROWS) * SKY_COLUMNS + i32(u * SKY_COLUMNS));
    return;
  }
  const stage = buffers.stage;
  const pole = direction.y < 0 ? STAGE_NADIR : STAGE_ZENITH;
  const low = 1 - abs(direction.y);
  const haze = low * low * low;
  incoming.r = stage[pole] + (stage[STAGE_HORIZON] - stage[pole]) * haze;
  incoming.g = stage[pole + 1] + (stage[STAGE_HORIZON + 1] - stage[pole + 1]) * haze;
  incoming.b = stage[pole + 2] + (stage[STAGE_HORIZON + 2] - stage[pole + 2]) * haze;
}

/** Picks a `direction` of the sky image, and fills `incoming`. */
export function sampleSkyImage(): void {
  "use gpu";
  drawPair(path.depth * DIMENSIONS + SKY_PAIRS);
  const cell = pickFromCdf(settings.skyCdf, SKY_COLUMNS * SKY_ROWS);
  drawPair(path.depth * DIMENSIONS + SKY_PAIRS + 1);
  const column = cell % SKY_COLUMNS;
  const u = (f32(column) + random.u) / SKY_COLUMNS;
  const v = (f32(cell - column) / SKY_COLUMNS + random.v) / SKY_ROWS;
  const azimuth = (u - 0.5 - settings.skyTurns) * 2 * Math.PI;
  const sine = sin(v * Math.PI);
  direction.x = sin(azimuth) * sine;
  direction.y = cos(v * Math.PI);
  direction.z = -cos(azimuth) * sine;
  readSkyImage(u, v, cell);
  incoming.r *= incoming.solidAngle;
  incoming.g *= incoming.solidAngle;
  incoming.b *= incoming.solidAngle;
  incoming.distance = FAR;
}
