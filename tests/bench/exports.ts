/** Whole runs of the command: start-up, a batch, clips and their memory. And each encoder by itself. */
import { createVideo } from "../../cli/output/ffmpeg.ts";
import { FileSet } from "../../cli/output/file_set.ts";
import { encode, type EncodeTask } from "../../core/export/encode.ts";
import { drain } from "../../core/export/sink.ts";
import { Sandbox, succeeded } from "../cli/sandbox.ts";
import { MODELS, peakMegabytes, timed } from "./measure.ts";

const KNIGHT = `${MODELS}demon-knight.bbmodel --device cpu`;

export async function bench(): Promise<void> {
  using box = new Sandbox();
  const render = (runs: number, line: string) => timed(runs, () => succeeded(box.start(`render ${line}`)));
  const rows: Record<string, string> = {};

  for (const look of ["--preset icon", "--look studio"]) {
    rows[`64x64 dragon, ${look}`] = `${await render(7, `${MODELS}dragon.bbmodel ${look} --size 64`)} ms`;
    rows[`39 models at 128x128, ${look}`] = `${await render(1, `${MODELS} ${look} --size 128`)} ms`;
  }

  // A turntable's frames are stills of one scene. The difference of two lengths leaves start-up out.
  const frameMs = async (motion: string) => {
    const clip = (frames: number) =>
      render(1, `${KNIGHT} ${motion} --size 256 --distance 1.5 --frames ${frames} -o f##.png`);
    return Math.round((await clip(20) - await clip(4)) / 16);
  };
  const [still, posed] = [
    await frameMs("--animation walk --at 0.2 --turntable"),
    await frameMs("--animation walk --turntable"),
  ];
  rows["256x256 frame, posed anew against still"] = `${posed} ms / ${still} ms = ${(posed / still).toFixed(2)}`;

  for (const extension of ["gif", "apng"]) {
    const peak = (frames: number) =>
      peakMegabytes(
        box.start(
          `render ${KNIGHT} --animation walk --size 128 --samples 2 --frames ${frames} --fps 24 -o a.${extension}`,
        ),
      );
    rows[`peak memory, 100 and 1,000 frames of ${extension}`] = `${await peak(100)} MB, ${await peak(1000)} MB`;
  }

  await succeeded(box.start(`render ${MODELS}dragon.bbmodel --quality draft -o dragon.png`));
  const picture = box.picture("dragon.png");
  const frame = { picture, index: 1, count: 3, fps: 24 };
  const samples = [await encode({ codec: "gifSample", picture, frames: 1 })];
  const palette = await encode({ codec: "gifPalette", samples });
  const tasks: Record<string, EncodeTask> = {
    "PNG": { codec: "png", picture },
    "JPEG": { codec: "jpeg", picture },
    "WebP": { codec: "webp", picture },
    "APNG frame": { codec: "apngFrame", ...frame },
    "GIF palette": { codec: "gifPalette", samples },
    "GIF frame": { codec: "gifFrame", ...frame, palette, dither: false },
    "GIF frame, dithered": { codec: "gifFrame", ...frame, palette, dither: true },
  };
  for (const [name, task] of Object.entries(tasks)) {
    rows[`1024x1024 ${name}`] = `${await timed(3, () => encode(task))} ms, ${
      Math.round((await encode(task)).length / 1000)
    } kB`;
  }
  for (const format of ["mp4", "webm"] as const) {
    const milliseconds = await timed(1, async () => {
      using drafts = new FileSet();
      const video = await createVideo(box.path(`a.${format}`), {
        format,
        width: 1024,
        height: 1024,
        fps: 24,
        alpha: format === "webm",
      }, drafts);
      await drain(Array(24).fill(picture), video);
    });
    rows[`1024x1024 ${format} frame, unmoving`] = `${Math.round(milliseconds / 24)} ms`;
  }
  console.table(rows);
}
