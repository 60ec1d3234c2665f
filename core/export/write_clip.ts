/** Clips, a frame at a time. */
import { clipRect, type Rect, type Size, wholeOf } from "../math/rectangles.ts";
import type { Picture } from "../scene/picture.ts";
import { isVideo } from "../shot/formats.ts";
import { shotRegion, shotSize } from "../shot/shot.ts";
import type { Bytes, ClipFrame, EncodeTask } from "./encode.ts";
import { frameMoments, type Framing } from "./framing.ts";
import { markedPieces } from "./own_files.ts";
import { cutPicture, cutSize, enclose, padded } from "./pixels.ts";
import { cutFor, type Session, writePicture } from "./session.ts";
import { drain } from "./sink.ts";

/** A palette and a trim need a look at the clip before its first frame is written. These bound what is kept for it. */
const MAX_SCOUTS = 72;
const MAX_SCOUT_PIXELS = 72 * 512 * 512;
const MIN_SCOUTS = 4;

export async function writeClip(session: Session): Promise<Size> {
  const { plan, host, tracing } = session;
  const { format, chosen, fps } = plan;
  const framing = await frameMoments(plan, () => tracing.pause());
  const jobOf = (index: number) => framing.jobAt(plan.moments[index]);

  const scouted = scoutIndices(session);
  tracing.expected = new Set([...scouted, ...chosen]).size;
  const scouts = await Array.fromAsync(tracing.pictures(scouted, jobOf));
  const sawAll = scouted.length === plan.moments.length;
  const cut = cutFor(session, scouts, plan.shot.output.trim && !sawAll ? await sweptRect(session, framing) : undefined);

  async function* frames(): AsyncGenerator<Picture> {
    const rest = tracing.pictures(chosen.filter((index) => !scouted.includes(index)), jobOf);
    for (const index of chosen) {
      yield cutPicture(scouts[scouted.indexOf(index)] ?? (await rest.next()).value as Picture, cut);
      await tracing.pause();
    }
  }
  async function* pieces(taskOf: (frame: ClipFrame) => EncodeTask): AsyncGenerator<Bytes> {
    let index = 0;
    for await (const picture of frames()) {
      yield host.encode(taskOf({ picture, index: index++, count: chosen.length, fps }));
    }
  }

  const [file] = plan.files;
  if (isVideo(format)) {
    await drain(frames(), await host.createVideo(file, { format, ...cutSize(cut), fps, alpha: !cut.opaque }));
  } else if (format === "gif") {
    const palette = await host.encode({ codec: "gifPalette", pictures: scouts });
    const { dither } = plan.shot.output;
    const gif = pieces((frame) => ({ codec: "gifFrame", ...frame, palette, dither }));
    await drain(markedPieces("gif", gif, chosen.length), await host.createFile(file));
  } else if (format === "apng") {
    const apng = pieces((frame) => ({ codec: "apngFrame", ...frame }));
    await drain(markedPieces("png", apng, chosen.length), await host.createFile(file));
  } else {
    let index = 0;
    for await (const picture of frames()) await writePicture(session, plan.files[index], picture, chosen[index++] + 1);
  }
  return cutSize(cut);
}

/** The frames that are traced first. They are spread over the whole clip, so that any part of it is cut alike. */
function scoutIndices({ plan: { shot, format, moments, chosen } }: Session): number[] {
  if (format !== "gif" && !shot.output.trim) return chosen.slice(0, 1);
  const { width, height } = shotRegion(shot) ?? shotSize(shot);
  const affordable = Math.max(MIN_SCOUTS, Math.floor(MAX_SCOUT_PIXELS / (width * height)));
  const count = Math.min(moments.length, MAX_SCOUTS, affordable);
  return Array.from({ length: count }, (_, scout) => Math.floor(scout * moments.length / count));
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
