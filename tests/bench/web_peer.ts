/** Our GPU path and three-gpu-pathtracer, in one chromium and on one adapter. */
import { gpuCase } from "./generated.ts";
import { bundle } from "../../tools/bundle.ts";
import { openBrowser } from "../support/browser.ts";
import { rounded } from "./measure.ts";

export async function bench(): Promise<void> {
  const worker = await bundle("core/tracer/worker.ts");
  // The peer loads these only for its denoiser and upscaler, which stay off.
  const external = ["oidn-webgpu", "@pmndrs/upscaler"];
  const { code } = await bundle("tests/bench/web_peer_page.ts", {
    external,
    define: { "import.meta.url": "location.href" },
  });
  await using browser = await openBrowser({ flags: ["--enable-unsafe-webgpu"], gpu: true });
  browser.page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  browser.page.on("pageerror", (error) => console.error(error));
  await browser.page.addScriptTag({ content: code });
  const inputs = { workerCode: worker.code, job: await gpuCase() };
  const { device, side, perPixel, ours, theirs } = await browser.page.evaluate((it) => compare(it), inputs);
  console.log(`${device}: ${side}x${side}, ${perPixel} samples a pixel`);
  console.table([{
    "our samples a second": Math.round(ours),
    "three-gpu-pathtracer's": Math.round(theirs),
    ratio: rounded(ours / theirs),
  }]);
}
