/** What shows in a time of day's sky: the square sun or moon, stars and block clouds. They light nothing. */
import { d, std } from "typegpu";
import { settings } from "../bindings.ts";
import { chanceOfCell } from "../sampler.ts";
import { ease, unit } from "../vectors.ts";
import { auroraIn } from "./aurora.ts";
import { gradientSky } from "./sky.ts";

/** Half the side of the sun's square, at a distance of 1. */
const SUN_SIZE = 0.042;
/** Against the square's light. */
const AUREOLE = 0.3;
const MOON_TEXELS = 4;
const STAR_CELLS = 230;
/** Clouds are a layer of boxes whose underside is at a height of 1, and which no camera comes nearer to. */
const CLOUD_CELL = 0.33;
const CLOUD_THICKNESS = 0.13;
const CLOUD_STEPS = 6;
/** Sines of heights in the sky. A higher cloud is a slab as large as the subject, just behind its head. */
const LOWEST_CLOUD = 0.035;
const HIGHEST_CLOUD = 0.23;
/** The cosine of the angle from the sun within which there are none. */
const CLEAR_OF_SUN = 0.988;

/** The light of the sun's or the moon's square, and in w whether the ray is on it. */
export function discIn(direction: d.v3f): d.v4f {
  "use gpu";
  const toward = std.dot(direction, settings.sunDirection);
  if (toward < 0.99 || direction.y < 0) return d.vec4f();
  const right = unit(std.cross(settings.sunDirection, d.vec3f(0, 1, 0)));
  const x = std.dot(direction, right) / (toward * SUN_SIZE);
  const y = std.dot(direction, std.cross(right, settings.sunDirection)) / (toward * SUN_SIZE);
  const out = std.max(std.abs(x), std.abs(y));
  if (out > 1) return d.vec4f();
  if (settings.isMoon === 0) return d.vec4f(settings.discColor.mul(out > 0.75 ? 0.6 : d.f32(1)), 1);
  // Faint seas in clumps, and a shaded edge on the left and below.
  const crater = chanceOfCell(std.floor(x * MOON_TEXELS), std.floor(y * MOON_TEXELS), 5);
  const sea = chanceOfCell(std.floor(x * 2 + 0.5), std.floor(y * 2 + 0.5), 3);
  const isShaded = std.min(-x, y) < -0.75 || (out < 0.75 && crater + sea < 0.8);
  return d.vec4f(settings.discColor.mul(isShaded ? 0.62 : d.f32(1)), 1);
}

function starsIn(direction: d.v3f): d.v3f {
  "use gpu";
  if (settings.stars === 0 || direction.y <= 0) return d.vec3f();
  const place = direction.xz.mul(STAR_CELLS / (1 + direction.y));
  const column = std.floor(place.x);
  const row = std.floor(place.y);
  if (chanceOfCell(column, row, 1) > 0.03) return d.vec3f();
  const rank = chanceOfCell(column, row, 2);
  if (std.max(place.x - column, place.y - row) > 0.16 + 0.2 * rank * rank) return d.vec3f();
  return d.vec3f(0.85, 0.9, 1).mul(settings.stars * (0.25 + rank) * ease(direction.y * 6));
}

function hasCloud(column: number, row: number): boolean {
  "use gpu";
  const banks = chanceOfCell(std.floor(column / 4), std.floor(row / 4), 8);
  const lumps = chanceOfCell(std.floor((column + 1) / 3), std.floor((row + 1) / 2), 4);
  if (0.6 * banks + 0.3 * lumps + 0.1 * chanceOfCell(column, row, 6) > 0.14 + 0.5 * settings.clouds) return false;
  const middle = unit(d.vec3f((column + 0.5) * CLOUD_CELL, 1, (row + 0.5) * CLOUD_CELL));
  if (std.dot(middle, settings.cloudGap.xyz) > settings.cloudGap.w * std.length(middle.xz)) return false;
  return middle.y < HIGHEST_CLOUD && std.dot(middle, settings.sunDirection) < CLEAR_OF_SUN;
}

/** A cloud's colour, and in w how much it hides. It walks the cells that the ray crosses within the layer. */
function cloudIn(direction: d.v3f): d.v4f {
  "use gpu";
  if (settings.clouds === 0 || direction.y < LOWEST_CLOUD) return d.vec4f();
  const slope = direction.xz.div(direction.y * CLOUD_CELL).add(1e-9);
  let column = std.floor(slope.x);
  let row = std.floor(slope.y);
  let lit = d.f32(0);
  for (let step = 0; step < CLOUD_STEPS; step++) {
    if (hasCloud(column, row)) {
      const color = std.mix(settings.cloudShade, settings.cloudColor, lit);
      return d.vec4f(color, 0.9 * ease((direction.y - LOWEST_CLOUD) * 9));
    }
    const acrossAt = (column + (slope.x > 0 ? d.f32(1) : d.f32(0))) / slope.x;
    const alongAt = (row + (slope.y > 0 ? d.f32(1) : d.f32(0))) / slope.y;
    if (std.min(acrossAt, alongAt) > 1 + CLOUD_THICKNESS) break;
    if (acrossAt < alongAt) column += std.sign(slope.x);
    else row += std.sign(slope.y);
    // A cloud's side grows brighter towards its top.
    const up = (std.min(acrossAt, alongAt) - 1) / CLOUD_THICKNESS;
    lit = (acrossAt < alongAt ? d.f32(1) : 0.75) * (0.55 + 0.45 * up);
  }
  return d.vec4f();
}

/** The bright air just round the sun or the moon. */
function aureoleIn(direction: d.v3f): d.v3f {
  "use gpu";
  const nearness = 1 / (1 + 260 * (1 - std.dot(direction, settings.sunDirection)));
  return settings.discColor.mul(AUREOLE * nearness * nearness);
}

/** All but the sun's or the moon's square. */
export function daySkyIn(direction: d.v3f): d.v3f {
  "use gpu";
  const cloud = cloudIn(direction);
  const open = gradientSky(direction, settings.seenZenith).add(starsIn(direction)).add(aureoleIn(direction))
    .add(auroraIn(direction));
  const sunGlow = gradientSky(direction, settings.horizon).sub(settings.horizon);
  return std.mix(open, cloud.xyz.add(sunGlow), cloud.w);
}
