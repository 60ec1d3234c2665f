/** What the writers of stills, sheets and clips share. */
import { enclose, type Rect, type Size, wholeOf } from "../math/rectangles.ts";
import type { Picture } from "../scene/picture.ts";
import type { Bytes, Encode } from "./encode.ts";
import { encodeStill } from "./fit.ts";
import type { ExportHost } from "./host.ts";
import { contentRect, type Cut, cutSize, padded } from "./pixels.ts";
import { checkOutputSize, type ExportPlan } from "./plan.ts";
import { savedSize } from "./savings.ts";
import { drain } from "./sink.ts";
import type { TracedPicture, Tracing } from "./tracing.ts";

export interface Session {
  plan: ExportPlan;
  host: ExportHost;
  tracing: Tracing;
}

export interface Written extends Size {
  /** Where a size limit may have left fewer than were planned. */
  frames?: number;
  /** What the file lost to fit in the shot's `maxSize`. */
  gaveUp?: string;
}

/** One cut for all of `pictures`. When trimming, it keeps their content and `alsoKept`. */
export function cutFor({ plan, tracing }: Session, pictures: TracedPicture[], alsoKept?: Rect): Cut {
  const { trim, padding, upscale } = plan.shot.output;
  const { background, ground } = plan.shot.look;
  const opaque = background.type !== "transparent";
  // Against an even backdrop the pixels show what is content, bloom included. Elsewhere only the tracer knows.
  const isEven = ["transparent", "color", "gradient"].includes(background.type) &&
    ["none", "shadow"].includes(ground.type);
  const content = trim &&
    pictures.map((picture) => isEven ? contentRect(picture, opaque) : picture.subject).reduce(enclose, alsoKept);
  const rect = content ? padded(content, padding) : wholeOf(pictures[0]);
  if (plan.format === "mp4" && upscale % 2 === 1 && (rect.width % 2 === 1 || rect.height % 2 === 1)) {
    rect.width += rect.width % 2;
    rect.height += rect.height % 2;
    const size = `${rect.width * upscale}x${rect.height * upscale}`;
    if (!trim) tracing.warnings.add(`players need an MP4's sides to be even, so this one is ${size}`);
  }
  const cut = { rect, upscale, opaque };
  checkOutputSize(cutSize(cut), plan.format);
  return cut;
}

export async function writeFile({ host }: Session, suffix: string, bytes: Bytes): Promise<void> {
  await drain([bytes], await host.createFile(suffix));
}

/** A still or a sheet, in the plan's format and within its size. */
export async function writePicture(session: Session, traced: Picture, cut: Cut): Promise<Written> {
  const { plan: { format, files, shot }, host, tracing } = session;
  const original = { format, cut, keepsSize: shot.output.sheet === "sprites" };
  const encode: Encode = (task) => host.encode(task).finally(() => tracing.pause());
  const { pieces, savings, gaveUp } = await encodeStill(original, traced, encode, shot.output.maxSize);
  await drain(pieces, await host.createFile(files[0]));
  return { ...savedSize(original, savings), gaveUp };
}
