/** The `doctor` command. */
import manifest from "../../package.json" with { type: "json" };
import { doctorReport } from "../../core/doctor/mod.ts";
import { describeFfmpeg } from "../output/ffmpeg.ts";
import { rendererHost } from "../render/renderer.ts";
import { printResult } from "../terminal/terminal.ts";

export async function doctor(): Promise<void> {
  const cores = navigator.hardwareConcurrency;
  const facts = {
    Blockshot: manifest.version,
    Deno: Deno.version.deno,
    // What follows the number can name the machine of a kernel's builder.
    System: `${Deno.build.os} ${Deno.osRelease().match(/^[\d.]*/)![0]}, ${Deno.build.arch}`,
    Cores: String(cores),
    ffmpeg: await describeFfmpeg(),
  };
  for await (const line of doctorReport({ ...rendererHost(cores), facts })) printResult(line);
}
