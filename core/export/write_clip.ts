/** Clips, a frame at a time. */
import { clipRect, enclose, type Rect, wholeOf } from "../math/rectangles.ts";
import type { Picture } from "../scene/picture.ts";
import { isVideo } from "../shot/formats.ts";
import { shotRegion, shotSize } from "../shot/shot.ts";
import { clipPieces, type ClipSettings, encodedInOrder, frameTask } from "./clip_encoding.ts";
import type { Bytes, EncodeTask } from "./encode.ts";
import { bestFit } from "./fit.ts";
import { frameMoments, type Framing } from "./framing.ts";
import { cutPicture, cutSize, padded } from "./pixels.ts";
import { type Original, savedPicture, savedSize, savedTiming, type Savings } from "./savings.ts";
import { cutFor, type Session, writeFile, type Written } from "./session.ts";
import { drain } from "./sink.ts";
import { spread } from "./timeline.ts";
import type { TracedPicture } from "./tracing.ts";

/** A palette and a trim need a look at the clip before its first frame is written. These bound what is kept for it. */
const MAX_SCOUTS = 72;
const MAX_SCOUT_PIXELS = 72 * 512 * 512;
const MIN_SCOUTS = 4;
/** Frames that are kept to be encoded again for a size limit. Those past it are traced again. */
const MAX_KEPT_BYTES = 2 ** 30;
/** A clip's size is estimated from this many of its frames. */
const PROBES = 6;

export async function writeClip(session: Session): Promise<Written> {
  const { plan, host, tracing } = session;
  const { format, chosen, fps, files: [file] } = plan, { trim, dither, maxSize } = plan.shot.output;
  const framing = await frameMoments(plan, () => tracing.pause());
  const jobOf = (index: number) => framing.jobAt(plan.moments[index]);

  const scouted = scoutIndices(session);
  tracing.expected = new Set([...scouted, ...chosen]).size;
  const scouts: TracedPicture[] = [], samples: Bytes[] = [];
  for await (const picture of tracing.pictures(scouted, jobOf)) {
    scouts.push(picture);
    if (format === "gif") samples.push(await host.encode({ codec: "gifSample", picture, frames: scouted.length }));
  }
  const sawAll = scouted.length === plan.moments.length;
  const cut = cutFor(session, scouts, trim && !sawAll ? await sweptRect(session, framing) : undefined);
  const original: Original = { format, cut, fps, frames: chosen.length, dither };
  const isLimited = maxSize !== undefined && format !== "frames";

  const kept = new Map<number, Picture>(scouted.map((index, scout) => [index, scouts[scout]]));
  const framesOf = ({ halfRate }: Savings) => chosen.filter((_, at) => !halfRate || at % 2 === 0);
  async function* pictures(savings: Savings, indices = framesOf(savings)): AsyncGenerator<Picture> {
    const rest = tracing.pictures(indices.filter((index) => !kept.has(index)), jobOf);
    for (const index of indices) {
      const traced = kept.get(index) ?? (await rest.next()).value as Picture;
      if (isLimited && kept.size * traced.pixels.length < MAX_KEPT_BYTES) kept.set(index, traced);
      host.onFrame?.(index, () => cutPicture(traced, cut));
      yield savedPicture(original, savings, traced);
      await tracing.pause();
    }
  }
  const palettes = new Map<number | undefined, Bytes>();
  async function settingsFor(savings: Savings): Promise<ClipSettings> {
    const { colors, quality } = savings;
    if (format === "gif" && !palettes.has(colors)) {
      palettes.set(colors, await host.encode({ codec: "gifPalette", samples, colors }));
    }
    return {
      ...savedSize(original, savings),
      ...savedTiming(original, savings),
      format,
      quality,
      alpha: !cut.opaque,
      dither: savings.dither ?? dither,
      palette: palettes.get(colors),
    };
  }
  async function encode(savings: Savings): Promise<Bytes[]> {
    const settings = await settingsFor(savings);
    return isVideo(format)
      ? [await host.encodeVideo(pictures(savings), { ...settings, format })]
      : await Array.fromAsync(clipPieces(settings, pictures(savings), host));
  }
  async function estimate(savings: Savings): Promise<number> {
    const settings = await settingsFor(savings), indices = framesOf(savings);
    let bytes = 0;
    for (const at of spread(PROBES, indices.length - 1)) {
      const [previous, picture] = await Array.fromAsync(pictures(savings, indices.slice(at, at + 2)));
      bytes += (await host.encode(frameTask(settings, picture, at + 1, previous))).length;
    }
    return bytes * indices.length / PROBES;
  }

  if (isLimited) {
    const isWorthEstimating = !isVideo(format) && chosen.length > 2 * PROBES + 1;
    const fit = await bestFit(original, { encode, estimate: isWorthEstimating ? estimate : undefined }, maxSize);
    await drain(fit.pieces, await host.createFile(file));
    const { frames } = savedTiming(original, fit.savings);
    return { ...savedSize(original, fit.savings), frames, gaveUp: fit.gaveUp };
  }
  if (isVideo(format)) {
    await drain(pictures({}), await host.createVideo(file, { format, ...cutSize(cut), fps, alpha: !cut.opaque }));
  } else if (format === "frames") {
    const numbered = (picture: Picture, at: number): EncodeTask => ({
      codec: "png",
      picture,
      frameNumber: chosen[at] + 1,
    });
    let at = 0;
    for await (const png of encodedInOrder(pictures({}), numbered, host)) {
      await writeFile(session, plan.files[at++], png);
    }
  } else {
    await drain(clipPieces(await settingsFor({}), pictures({}), host), await host.createFile(file));
  }
  return cutSize(cut);
}

/** The frames that are traced first. They are spread over the whole clip, so that any part of it is cut alike. */
function scoutIndices({ plan: { shot, format, moments, chosen } }: Session): number[] {
  if (format !== "gif" && !shot.output.trim) return chosen.slice(0, 1);
  const { width, height } = shotRegion(shot) ?? shotSize(shot);
  const affordable = Math.max(MIN_SCOUTS, Math.floor(MAX_SCOUT_PIXELS / (width * height)));
  return spread(Math.min(moments.length, MAX_SCOUTS, affordable), moments.length);
}

/** All that the model covers in any frame, so that a trim cuts nothing from those that were not scouted. */
async function sweptRect({ plan, tracing }: Session, { rectAt }: Framing): Promise<Rect | undefined> {
  let swept: Rect | undefined;
  for (const moment of plan.moments) {
    swept = enclose(swept, rectAt(moment));
    await tracing.pause();
  }
  const region = shotRegion(plan.shot) ?? wholeOf(shotSize(plan.shot));
  const seen = swept && clipRect(padded(swept, Math.ceil(plan.shot.look.finish.outlineWidth)), region);
  return seen && { ...seen, x: seen.x - region.x, y: seen.y - region.y };
}
