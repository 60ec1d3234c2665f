/** Makes a set give way to the subject in a finished picture: its distance goes out of focus, and its corners dark. */
import { depthOf } from "../camera/pixels.ts";
import { rayBasis } from "../camera/rays.ts";
import { type SceneCamera, viewBasis } from "../camera/scene_camera.ts";
import type { Look } from "../look/look.ts";
import type { Size } from "../math/rectangles.ts";
import type { Vec2, Vec3 } from "../math/vectors.ts";
import { addBacklight, type Backlight, backlightOf, backlightReach } from "./backlight.ts";
import { framingOfSet } from "./framing.ts";
import type { MaskedPixels } from "./masked_pixels.ts";
import { ramp } from "./noise.ts";
import type { SetPlan, Subject } from "./plan.ts";
import { addSunbeams, type Sunbeams, sunbeamsOf } from "./sunbeams.ts";

export interface Emphasis {
  picture: Size;
  /** Of the farthest blur, in pixels. */
  radius: number;
  /** The depth at which the blur starts over the floor's depth, as `a + b x + c y` in normalised device coordinates. */
  nearness: Vec3;
  /** How many times sooner than in a lens the blur is full. */
  onset: number;
  /** The least share of it at the picture's sides. */
  sideBlur: number;
  /** The share of it in the lower corners, where a foreground is too near to be sharp. */
  cornerBlur: number;
  sunbeams?: Sunbeams;
  backlight?: Backlight;
  vignette: number;
  centre: Vec2;
}

/** The radius at a `blur` of 1, in the picture's shorter sides. */
const FULL_BLUR = 0.012;
/** The blur starts this many radii behind the subject's middle. */
const SHARP_DEPTH = 0.8;
/** Where the blur of the sides starts and is full, in halves of the picture's shorter side. */
const SIDES: Vec2 = [0.7, 1.1];
/** The same for the corners, in halves of its width. */
const CORNERS: Vec2 = [0.6, 0.95];

type Staged = Subject & Size & { look: Look; camera: SceneCamera; set?: SetPlan };

/** A camera with a lens has its own depth of field. */
export function emphasisOf({ look, camera, set, bounds, floorY, width, height }: Staged): Emphasis | undefined {
  const blur = camera.lens ? 0 : look.set.blur, { vignette } = look.set;
  if (!set || set.isCutOut || blur + vignette + look.air.sunbeams === 0) return undefined;
  const { direction, directionX, directionY } = rayBasis(camera, width / height);
  // From above there is no distance and no sky, so the ground itself must give way.
  const steepness = framingOfSet(look.set).floats ? 0 : ramp(0.33, 0.52, -viewBasis(camera).forward[1]);
  const sharpDepth = Math.max(depthOf(camera, bounds.center), 0) + SHARP_DEPTH * (1 - steepness) * bounds.radius;
  const perDrop = sharpDepth / (floorY - camera.position[1]);
  return {
    picture: { width, height },
    sideBlur: steepness,
    cornerBlur: set.isDetailed ? 1 : 0,
    sunbeams: sunbeamsOf(look, camera, width / height),
    backlight: backlightOf(look, camera),
    onset: 1 + 2 * steepness,
    radius: (1 + steepness) * blur * FULL_BLUR * Math.min(width, height),
    nearness: [direction[1] * perDrop, directionX[1] * perDrop, directionY[1] * perDrop],
    vignette: 1 - (1 - vignette) ** (1 + 1.5 * steepness),
    centre: camera.shift ?? [0, 0],
  };
}

/** How many pixels a crop needs round it, to come out as in the whole picture. */
export const emphasisReach = (emphasis?: Emphasis): number =>
  Math.max(Math.ceil(emphasis?.radius ?? 0), emphasis?.backlight ? backlightReach(emphasis.picture) : 0);

/**
 * In place. A pixel that shows the subject is left out, unless that is only glass: see `blurPanes`. Depth is taken to be the
 * floor's, which needs no more rays and leaves no grain, as a traced lens would.
 */
export function emphasise(pixels: MaskedPixels, emphasis: Emphasis): void {
  const { rect } = pixels, { picture, radius, onset, nearness: [level, perX, perY] } = emphasis;
  const stepX = 2 / picture.width, stepY = -2 / picture.height;
  const left = (rect.x + 0.5) * stepX - 1, top = (rect.y + 0.5) * stepY + 1;
  if (radius > 0) {
    const sides = Float64Array.from({ length: rect.width }, (_, x) => {
      const across = (rect.x + x + 0.5) * stepX - 1 - emphasis.centre[0];
      return emphasis.sideBlur * ramp(...SIDES, Math.abs(across) * Math.max(picture.width / picture.height, 1));
    });
    const corners = Float64Array.from(
      { length: rect.width },
      (_, x) => emphasis.cornerBlur * ramp(...CORNERS, Math.abs((rect.x + x + 0.5) * stepX - 1 - emphasis.centre[0])),
    );
    const radiusAt = (x: number, y: number) => {
      const farness = 1 - level - perX * ((rect.x + x + 0.5) * stepX - 1) - perY * ((rect.y + y + 0.5) * stepY + 1);
      return radius * Math.max(Math.min(onset * farness, 1), sides[x], corners[x]);
    };
    const sums = new Float64Array(4 * (Math.max(rect.width, rect.height) + 1));
    const line = new Int32Array(Math.max(rect.width, rect.height));
    for (let y = 0; y < rect.height; y++) {
      blurLine(pixels, y * rect.width, 1, rect.width, sums, (x) => radiusAt(x, y));
      blurPanes(pixels, y * rect.width, 1, rect.width, line, (x) => radiusAt(x, y));
    }
    for (let x = 0; x < rect.width; x++) {
      blurLine(pixels, x, rect.width, rect.height, sums, (y) => radiusAt(x, y));
      blurPanes(pixels, x, rect.width, rect.height, line, (y) => radiusAt(x, y));
    }
  }
  if (emphasis.vignette > 0) darkenCorners(pixels, emphasis, [left, top], [stepX, stepY]);
  if (emphasis.backlight) addBacklight(pixels, emphasis.backlight, picture);
  if (emphasis.sunbeams) addSunbeams(pixels, emphasis.sunbeams, picture);
}

/** A box filter over squared bytes, which are near enough to light for highlights to spread as they do in a lens. */
function blurLine(
  { data, stride, color, mask }: MaskedPixels,
  first: number,
  step: number,
  count: number,
  sums: Float64Array,
  radiusAt: (index: number) => number,
): void {
  for (let index = 0; index < count; index++) {
    const at = (first + index * step) * stride, word = data[at + color], weight = data[at + mask] >>> 24 === 0 ? 1 : 0;
    for (let channel = 0; channel < 3; channel++) {
      const byte = word >> channel * 8 & 255;
      sums[4 * index + 4 + channel] = sums[4 * index + channel] + weight * byte * byte;
    }
    sums[4 * index + 7] = sums[4 * index + 3] + weight;
  }
  for (let index = 0; index < count; index++) {
    const at = (first + index * step) * stride, radius = radiusAt(index);
    if (radius <= 0 || data[at + mask] >>> 24 > 0) continue;
    // Between the boxes of the whole radii on either side.
    const whole = Math.floor(radius), wide = radius - whole, narrow = 1 - wide;
    const from = 4 * Math.max(index - whole, 0), to = 4 * Math.min(index + whole + 1, count);
    const before = Math.max(from - 4, 0), after = Math.min(to + 4, 4 * count);
    const perWeight = 1 / (narrow * (sums[to + 3] - sums[from + 3]) + wide * (sums[after + 3] - sums[before + 3]));
    let word = data[at + color] & 0xff000000;
    for (let channel = 0; channel < 3; channel++) {
      const sum = narrow * (sums[to + channel] - sums[from + channel]) +
        wide * (sums[after + channel] - sums[before + channel]);
      word |= Math.sqrt(sum * perWeight) + 0.5 << channel * 8;
    }
    data[at + color] = word;
  }
}

/** Panes that differ by no more than this are the same glass. */
const LIKE_PANE = 3;

/** The same filter for what shows through glass. Only pixels behind like glass mix, so its texels and edges stay sharp. */
function blurPanes(
  { data, stride, color, pane }: MaskedPixels,
  first: number,
  step: number,
  count: number,
  line: Int32Array,
  radiusAt: (index: number) => number,
): void {
  for (let index = 0; index < count; index++) {
    const at = (first + index * step) * stride;
    line[index] = data[at + pane] & 0xff000000 | data[at + color] & 0xffffff;
  }
  for (let index = 0; index < count; index++) {
    const own = line[index] >>> 24, radius = own && radiusAt(index);
    if (radius <= 0) continue;
    const reach = Math.ceil(radius), at = (first + index * step) * stride + color;
    let red = 0, green = 0, blue = 0, total = 0;
    for (let other = Math.max(index - reach, 0); other <= Math.min(index + reach, count - 1); other++) {
      const word = line[other];
      if (Math.abs((word >>> 24) - own) > LIKE_PANE) continue;
      const weight = Math.min(radius + 1 - Math.abs(other - index), 1);
      red += weight * (word & 255) ** 2;
      green += weight * (word >> 8 & 255) ** 2;
      blue += weight * (word >> 16 & 255) ** 2;
      total += weight;
    }
    const byteOf = (sum: number) => Math.sqrt(sum / total) + 0.5;
    data[at] = data[at] & 0xff000000 | byteOf(red) | byteOf(green) << 8 | byteOf(blue) << 16;
  }
}

/** Red goes first and blue last, so that the corners turn cool and not grey. */
const VIGNETTE_SHARES = [1, 0.92, 0.74];

function darkenCorners(
  { rect, data, stride, color, mask }: MaskedPixels,
  { vignette, centre }: Emphasis,
  [left, top]: Vec2,
  [stepX, stepY]: Vec2,
): void {
  for (let y = 0, at = 0; y < rect.height; y++) {
    // Its middle is above the subject's, since a sky shows it more than the ground does.
    const up = top + y * stepY - centre[1] - 0.2;
    for (let x = 0; x < rect.width; x++, at += stride) {
      const across = left + x * stepX - centre[0], spread = 0.6 * (across * across + up * up);
      // The sun, the moon and flames stay bright.
      const green = (data[at + color] >> 8 & 255) / 255,
        spared = Math.max((data[at + mask] >>> 24) / 255, 5 * green - 4);
      const darkness = vignette * spread * spread / (0.5 + spread * spread) * (1 - spared);
      let word = data[at + color] & 0xff000000;
      for (let channel = 0; channel < 3; channel++) {
        word |= (data[at + color] >> channel * 8 & 255) * (1 - darkness * VIGNETTE_SHARES[channel]) + 0.5 <<
          channel * 8;
      }
      data[at + color] = word;
    }
  }
}
