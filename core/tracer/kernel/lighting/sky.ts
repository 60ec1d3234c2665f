/** The sky: a gradient, which scattering alone samples well, or an image, which is also sampled by its brightness. */
import { d, std } from "typegpu";
import { FAR, SKY_COLUMNS, SKY_ROWS } from "../../layout.ts";
import { buffers, settings } from "../bindings.ts";
import { chanceOf, chooseFrom, UNDER_ONE } from "../choice.ts";
import { auroraIn } from "./aurora.ts";
import { LightSample } from "./light_sample.ts";

/** `solidAngle` is as in a `LightSample`, and 0 for a gradient. */
const SkyLight = d.struct({ radiance: d.vec3f, solidAngle: d.f32 });
type SkyLight = d.Infer<typeof SkyLight>;

/** Reads the image, smoothly, at 0..1 across and down it. */
function imageRadiance(u: number, v: number): d.v3f {
  "use gpu";
  const x = u * d.f32(settings.skyWidth) - 0.5;
  const y = v * d.f32(settings.skyHeight) - 0.5;
  let sum = d.vec3f();
  for (let corner = 0; corner < 4; corner++) {
    const column = d.i32(std.floor(x)) + (corner & 1);
    const row = d.i32(std.floor(y)) + (corner >> 1);
    const weight = (1 - std.abs(x - d.f32(column))) * (1 - std.abs(y - d.f32(row)));
    const rowStart = std.clamp(row, 0, settings.skyHeight - 1) * settings.skyWidth;
    const at = 3 * (rowStart + (column + settings.skyWidth) % settings.skyWidth);
    sum = sum.add(d.vec3f(buffers.skyImage[at], buffers.skyImage[at + 1], buffers.skyImage[at + 2]).mul(weight));
  }
  return sum.mul(settings.skyStrength);
}

function solidAngleOf(chance: number, direction: d.v3f): number {
  "use gpu";
  const sine = std.sqrt(std.max(1 - direction.y * direction.y, 1e-8));
  return 2 * Math.PI * Math.PI * sine / (SKY_COLUMNS * SKY_ROWS * std.max(chance, 1e-12));
}

/** The image's middle column is north. */
function imageSky(direction: d.v3f): SkyLight {
  "use gpu";
  const turns = std.atan2(direction.x, -direction.z) / (2 * Math.PI) + 0.5 + settings.skyTurns;
  const u = std.min(turns - std.floor(turns), UNDER_ONE);
  const v = std.min(std.acos(std.clamp(direction.y, -1, 1)) / Math.PI, UNDER_ONE);
  const cell = d.i32(v * SKY_ROWS) * SKY_COLUMNS + d.i32(u * SKY_COLUMNS);
  const solidAngle = solidAngleOf(chanceOf(settings.skyCells, cell), direction);
  return SkyLight({ radiance: imageRadiance(u, v), solidAngle });
}

export function gradientSky(direction: d.v3f, zenith: d.v3f): d.v3f {
  "use gpu";
  const pole = std.select(zenith, settings.nadir, direction.y < 0);
  const low = 1 - std.abs(direction.y);
  const cubed = low * low * low;
  if (settings.daySky === 0) return std.mix(pole, settings.horizon, cubed);
  // A day's horizon is a narrower band, and its air glows round the sun.
  const glow = 1 / (1 + 45 * (1 - std.dot(direction, settings.sunDirection)));
  return std.mix(pole, settings.horizon, cubed * cubed * low).add(settings.sunGlow.mul(glow));
}

export function skyIn(direction: d.v3f): SkyLight {
  "use gpu";
  if (settings.skyWidth > 0) return imageSky(direction);
  return SkyLight({ radiance: gradientSky(direction, settings.zenith).add(auroraIn(direction)), solidAngle: 0 });
}

/** One number picks a cell of the image, and a pair the place in it. */
export function sampleSkyImage(random: number, place: d.v2f): LightSample {
  "use gpu";
  const cell = chooseFrom(settings.skyCells, random);
  const column = cell.index % SKY_COLUMNS;
  const u = (d.f32(column) + place.x) / SKY_COLUMNS;
  const v = (d.f32(cell.index - column) / SKY_COLUMNS + place.y) / SKY_ROWS;
  const azimuth = (u - 0.5 - settings.skyTurns) * 2 * Math.PI;
  const sine = std.sin(v * Math.PI);
  const direction = d.vec3f(std.sin(azimuth) * sine, std.cos(v * Math.PI), -std.cos(azimuth) * sine);
  const solidAngle = solidAngleOf(cell.chance, direction);
  return LightSample({ direction, light: imageRadiance(u, v).mul(solidAngle), distance: FAR, solidAngle });
}
