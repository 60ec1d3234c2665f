/** Video through the ffmpeg on PATH. */
import { type Bytes, drain, type Sink, videoMark, type VideoSettings } from "../../core/export/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Picture } from "../../core/scene/mod.ts";
import { FORMATS, type VideoFormat } from "../../core/shot/mod.ts";
import { FileSet, writing } from "./file_set.ts";

/** `crf` is the rate factor at a quality of 100, and at one of 0. */
const CODECS: Record<VideoFormat, { encoder: string; crf: [number, number]; options: string }> = {
  mp4: { encoder: "libx264", crf: [16, 41], options: "-preset fast -movflags +faststart" },
  webm: { encoder: "libvpx-vp9", crf: [20, 63], options: "-b:v 0 -cpu-used 4 -row-mt 1" },
};

/**
 * Said outright, or players guess the colour space from the picture's size and shift the colours. It is set on the
 * frames, since ffmpeg 7.1 and later go by those and ignore the output options.
 */
const COLOR = "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int," +
  "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv";

/** Deno lets a program run only ffmpeg when the variables that inject libraries are withheld. */
function ffmpeg(args: string[], options: Deno.CommandOptions = {}): Deno.Command {
  const env = { PATH: Deno.env.get("PATH") ?? "" };
  return new Deno.Command("ffmpeg", { args: ["-v", "error", ...args], clearEnv: true, env, ...options });
}

let encoderList: Promise<string | undefined> | undefined;

async function listEncoders(): Promise<string | undefined> {
  try {
    return new TextDecoder().decode((await ffmpeg(["-encoders"]).output()).stdout);
  } catch {
    return undefined;
  }
}

/** Its version, and the formats that it can write. */
export async function describeFfmpeg(): Promise<string> {
  const encoders = await listEncoders();
  if (encoders === undefined) return "not found";
  const banner = new TextDecoder().decode((await ffmpeg(["-version"]).output()).stdout);
  const formats = Object.entries(CODECS).map(([format, { encoder }]) =>
    `${encoders.includes(` ${encoder} `) ? "with" : "without"} ${FORMATS[format as VideoFormat].label}`
  );
  return [banner.match(/version (\S+)/)?.[1] ?? "found", ...formats].join(", ");
}

/** Fails, before anything is traced, where the format cannot be written. */
export async function requireFfmpeg(format: VideoFormat): Promise<void> {
  const encoders = await (encoderList ??= listEncoders());
  const { encoder } = CODECS[format];
  if (encoders?.includes(` ${encoder} `)) return;
  const lack = encoders === undefined ? "ffmpeg, which is not on PATH" : `an ffmpeg with ${encoder}, which yours lacks`;
  throw new InputError(`${FORMATS[format].label} needs ${lack}; .gif, .apng and numbered PNGs work without it`);
}

/** It is made in a draft of `target`, since ffmpeg must seek in its file. */
export async function encodeVideo(
  target: string,
  frames: AsyncIterable<Picture>,
  settings: VideoSettings,
): Promise<Bytes> {
  using drafts = new FileSet();
  await drain(frames, await createVideo(target, settings, drafts));
  return Deno.readFileSync(drafts.draftOf(target));
}

export function createVideo(target: string, settings: VideoSettings, drafts: FileSet): Promise<Sink<Picture>> {
  const { format, width, height, fps, alpha, quality = 100 } = settings;
  const { encoder, crf: [best, worst], options } = CODECS[format];
  const crf = Math.round(worst + (best - worst) * quality / 100);
  const args = `-f rawvideo -pix_fmt rgba -video_size ${width}x${height} -framerate ${fps} -i pipe:0 ${COLOR} ` +
    `-c:v ${encoder} -crf ${crf} ${options} -pix_fmt ${alpha ? "yuva420p" : "yuv420p"} ` +
    `-fflags +bitexact -f ${format} -y`;

  return writing(target, () => {
    let running = false;
    // Asked politely, ffmpeg would finish the file, and so make the discarded draft anew.
    const stop = () => running && process.kill("SIGKILL");
    const draft = drafts.start(target, stop);
    const process = ffmpeg([...args.split(" "), `file:${draft}`], {
      stdin: "piped",
      stdout: "null",
      stderr: "piped",
    }).spawn();
    running = true;
    const input = process.stdin.getWriter();
    const ended = process.output().finally(() => running = false);
    const checkEnd = async () => {
      const { success, code, stderr } = await ended;
      const complaint = new TextDecoder().decode(stderr).trim().split("\n")[0];
      // It exits with 0 after some failed writes, and at this log level says nothing unless it has failed.
      if (!success || complaint) throw new Error(`ffmpeg failed: ${complaint || `exit code ${code}`}`);
    };
    return {
      write: ({ pixels }) =>
        writing(target, () => input.write(pixels).catch((error) => checkEnd().then(() => Promise.reject(error)))),
      close: () =>
        writing(target, async () => {
          await input.close().finally(checkEnd);
          Deno.writeFileSync(draft, await videoMark(format, Deno.openSync(draft).readable), { append: true });
        }),
      // Windows does not remove a file while its writer lives.
      async abort() {
        stop();
        await ended;
      },
    };
  });
}
