/** The steps that need the whole picture: outline, background, bloom, logo and crop. Those that are off are skipped. */
import { storedOf } from "../../look/color.ts";
import type { Look } from "../../look/look.ts";
import { type Rect, type Size, wholeOf } from "../../math/rectangles.ts";
import type { Vec2 } from "../../math/vectors.ts";
import { type Emphasis, emphasise, emphasisOf, emphasisReach } from "../../place/emphasis.ts";
import type { Picture } from "../../scene/picture.ts";
import type { Developed } from "../back_end.ts";
import type { RenderJob } from "../job.ts";
import { CELL, DEVELOPED_COLOR, DEVELOPED_GLOW, DEVELOPED_PATHS, DEVELOPED_SIZE } from "../layout.ts";
import { grown } from "../rects.ts";
import { developReach } from "../schedule.ts";
import { backgroundPainter } from "./background.ts";
import { bloomFootprint, bloomLight } from "./bloom.ts";
import { outlineCoverage } from "./outline.ts";
import { drawLogo, logoRect } from "./overlay.ts";
import { subjectRect } from "./subject.ts";

export interface Overlays {
  backdrop?: Picture;
  logo?: Picture;
}

export interface Finishing extends Pick<Look, "finish" | "background" | "ground" | "gamma"> {
  picture: Size;
  region: Rect;
  /** Where the subject is, as a camera's shift. */
  shift?: Vec2;
  backdrop?: Picture;
  logo?: { image: Picture; rect: Rect };
  emphasis?: Emphasis;
}

/** What a worker needs of the job. The look's data URLs stay behind. */
export function finishingOf(job: RenderJob, overlays: Overlays): Finishing {
  // Buffers are moved to the worker, and the next picture needs these again.
  const { backdrop, logo } = structuredClone(overlays);
  const { look, camera: { shift }, width, height, region = wholeOf(job) } = job, { finish, gamma } = look;
  const background = { ...look.background, image: undefined }, ground = { ...look.ground, image: undefined };
  const placedLogo = logo && { image: logo, rect: logoRect(logo, look.logo, job) };
  const picture = { width, height }, emphasis = emphasisOf(job);
  return { finish, background, ground, gamma, picture, region, shift, backdrop, logo: placedLogo, emphasis };
}

export interface Finished {
  picture: Picture;
  subject?: Rect;
  paths: number;
}

/** What must be traced for the job's region to come out as that crop of the whole picture. */
export function tracedArea(job: RenderJob): Rect {
  const { bloom, outlineWidth } = job.look.finish;
  const { grid, reach } = bloom > 0 ? bloomFootprint(job) : { grid: 1, reach: 0 };
  const filtered = developReach(job) + emphasisReach(emphasisOf(job));
  const margin = Math.max(reach, filtered, outlineWidth > 0 ? Math.ceil(outlineWidth) + 1 : 0);
  return grown(job.region ?? wholeOf(job), margin, Math.max(grid, CELL), wholeOf(job));
}

export function finishPicture(
  developed: Developed,
  { finish, background, ground, gamma, picture, region, shift, backdrop, logo, emphasis }: Finishing,
): Finished {
  const { rect, data } = developed;
  if (emphasis) {
    emphasise({
      rect,
      data,
      stride: DEVELOPED_SIZE,
      color: DEVELOPED_COLOR,
      mask: DEVELOPED_GLOW,
      pane: DEVELOPED_PATHS,
    }, emphasis);
  }
  const outline = finish.outlineWidth > 0 ? outlineCoverage(developed, finish.outlineWidth) : undefined;
  const bloom = finish.bloom > 0 ? bloomLight(developed, picture, finish.bloom) : undefined;
  const outlineColor = storedOf(finish.outlineColor, gamma);
  const paintBackground = backgroundPainter({ background, gamma, shift, backdrop }, picture);

  const pixels = new Uint8ClampedArray(region.width * region.height * 4);
  const words = new Int32Array(pixels.buffer);
  const color = new Float64Array(3);
  let paths = 0;
  for (let y = region.y, out = 0; y < region.y + region.height; y++) {
    for (let x = region.x; x < region.x + region.width; x++, out++) {
      const pixel = (y - rect.y) * rect.width + x - rect.x;
      const word = words[out] = data[pixel * DEVELOPED_SIZE + DEVELOPED_COLOR];
      paths += data[pixel * DEVELOPED_SIZE + DEVELOPED_PATHS] & 0xffffff;
      if (!paintBackground && !outline && !bloom) continue;

      // These blend stored values, premultiplied, as a page does that shows a transparent picture.
      let alpha = (word >>> 24) / 255;
      for (let channel = 0; channel < 3; channel++) color[channel] = (word >> channel * 8 & 255) * alpha;
      if (outline && outline[pixel] > 0) {
        const model = (data[pixel * DEVELOPED_SIZE + DEVELOPED_GLOW] >>> 24) / 255;
        // The outline hides the backdrop's part of the pixel, and none of the model's.
        const hidden = Math.max(0, alpha - model) * outline[pixel] / (1 - model);
        const kept = alpha > 0 ? 1 - hidden / alpha : 0;
        for (let channel = 0; channel < 3; channel++) {
          color[channel] = color[channel] * kept + outlineColor[channel] * outline[pixel];
        }
        alpha += outline[pixel] - hidden;
      }
      if (paintBackground) {
        paintBackground(color, x, y, 1 - alpha);
        alpha = 1;
      }
      if (bloom) {
        let most = 0;
        for (let channel = 0; channel < 3; channel++) {
          const screen = bloom[pixel * 3 + channel] / (1 + bloom[pixel * 3 + channel]);
          color[channel] += (255 - color[channel]) * screen;
          most = Math.max(most, screen);
        }
        alpha += (1 - alpha) * most;
      }
      if (alpha * 255 <= 0.5) continue;
      for (let channel = 0; channel < 3; channel++) pixels[out * 4 + channel] = color[channel] / alpha;
      pixels[out * 4 + 3] = alpha * 255;
    }
  }
  if (logo) drawLogo(pixels, region, logo.image, logo.rect);
  return {
    picture: { width: region.width, height: region.height, pixels: new Uint8Array(pixels.buffer) },
    subject: subjectRect(developed, { background, ground }, region, outline),
    paths,
  };
}
