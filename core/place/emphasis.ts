/** Makes a set give way to the subject in a finished picture: its distance goes out of focus, and its corners dark. */
import { depthOf } from "../camera/pixels.ts";
import { rayBasis } from "../camera/rays.ts";
import { type SceneCamera, viewBasis } from "../camera/scene_camera.ts";
import type { Look } from "../look/look.ts";
import type { Size } from "../math/rectangles.ts";
import type { Vec2 } from "../math/vectors.ts";
import { addBacklights, type Backlight, backlightReach, backlightsOf } from "./backlight.ts";
import { framingOfSet } from "./framing.ts";
import { addGlory, type Glory, gloryOf } from "./glory.ts";
import type { MaskedPixels } from "./masked_pixels.ts";
import { ramp } from "./noise.ts";
import type { SetPlan, Subject } from "./plan.ts";
import { blurSet, type SetBlur, SHARP_DEPTH } from "./set_blur.ts";
import { addSunbeams, type Sunbeams, sunbeamsOf } from "./sunbeams.ts";

export interface Emphasis extends SetBlur {
  picture: Size;
  sunbeams?: Sunbeams;
  glory?: Glory;
  backlights: Backlight[];
  vignette: number;
  centre: Vec2;
}

/** The radius at a `blur` of 1, in the picture's shorter sides. */
const FULL_BLUR = 0.012;

type Staged = Subject & Size & { look: Look; camera: SceneCamera; set?: SetPlan };

/** A camera with a lens has its own depth of field. */
export function emphasisOf({ look, camera, set, bounds, floorY, width, height }: Staged): Emphasis | undefined {
  const blur = camera.lens ? 0 : look.set.blur, { vignette } = look.set;
  if (!set || set.isCutOut || blur + vignette + look.air.sunbeams + look.air.glory === 0) return undefined;
  const { direction, directionX, directionY } = rayBasis(camera, width / height);
  // From above there is no distance and no sky, so the ground itself must give way.
  const steepness = framingOfSet(look.set).floats ? 0 : ramp(0.33, 0.52, -viewBasis(camera).forward[1]);
  const sharpDepth = Math.max(depthOf(camera, bounds.center), 0) + SHARP_DEPTH * (1 - steepness) * bounds.radius;
  const perDrop = sharpDepth / (floorY - camera.position[1]);
  return {
    picture: { width, height },
    hasDepth: set.isDetailed,
    sideBlur: steepness,
    cornerBlur: set.isDetailed ? 1 : 0,
    sunbeams: sunbeamsOf(look, camera, width / height),
    glory: gloryOf(look, camera, bounds, { width, height }, set.rubble?.head.center),
    backlights: backlightsOf(look, camera, set.isFlying),
    onset: 1 + 2 * steepness,
    radius: (1 + steepness) * blur * FULL_BLUR * Math.min(width, height),
    nearness: [direction[1] * perDrop, directionX[1] * perDrop, directionY[1] * perDrop],
    vignette: 1 - (1 - vignette) ** (1 + 1.5 * steepness),
    centre: camera.shift ?? [0, 0],
  };
}

/** How many pixels a crop needs round it, to come out as in the whole picture. */
export const emphasisReach = (emphasis?: Emphasis): number =>
  Math.max(
    Math.ceil(emphasis?.radius ?? 0) + Number(emphasis?.hasDepth ?? 0),
    emphasis?.backlights.length ? backlightReach(emphasis.picture) : 0,
  );

/** In place. */
export function emphasise(pixels: MaskedPixels, emphasis: Emphasis): void {
  const { picture } = emphasis;
  if (emphasis.radius > 0) blurSet(pixels, emphasis, picture, emphasis.centre);
  if (emphasis.glory) addGlory(pixels, emphasis.glory);
  if (emphasis.vignette > 0) darkenCorners(pixels, emphasis);
  if (emphasis.backlights.length > 0) addBacklights(pixels, emphasis.backlights, picture);
  if (emphasis.sunbeams) addSunbeams(pixels, emphasis.sunbeams, picture);
}

/** Red goes first and blue last, so that the corners turn cool and not grey. */
const VIGNETTE_SHARES = [1, 0.92, 0.74];

function darkenCorners(
  { rect, data, stride, color, mask }: MaskedPixels,
  { vignette, centre, picture }: Emphasis,
): void {
  const stepX = 2 / picture.width, stepY = -2 / picture.height;
  const left = (rect.x + 0.5) * stepX - 1, top = (rect.y + 0.5) * stepY + 1;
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
