/**
 * Icons of a whole Java mod, and of ten copies of it. Where BLOCK_MODEL_RENDERER_DIR names a checkout of
 * block-model-renderer, its browser build makes the same icons, which ours are held against.
 */
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { COMMON_PARENTS } from "../../core/formats/java/common_parents.ts";
import { fileOf } from "../../core/formats/java/resources.ts";
import { bundle } from "../../tools/bundle.ts";
import { Sandbox, succeeded } from "../cli/sandbox.ts";
import { openBrowser } from "../support/browser.ts";
import { decodeImage } from "../support/pictures.ts";
import { milliseconds, peakMegabytes, rounded, SHARED } from "./measure.ts";

const SIDE = 64, COPIES = 10, RUNS = 3;
const ICONS = `--preset icon --size ${SIDE}`;

/**
 * Chromium's own rasteriser rounds corners to a sixteenth of a pixel, which moves an edge that is near a row's centres to
 * their other side. Mesa's, which needs a display such as xvfb-run's, keeps a 256th, as graphics cards do.
 */
const SYSTEM_GL = { gpu: true, flags: ["--use-gl=angle", "--use-angle=gl-egl", "--ignore-gpu-blocklist"] };

/** It takes the folder of another pack. */
export async function bench([folder] = [`${SHARED}packs/farmers-delight`]): Promise<void> {
  const files = filesOf(folder), peer = Deno.env.get("BLOCK_MODEL_RENDERER_DIR");
  using box = new Sandbox();
  for (const [path, bytes] of Object.entries(files)) box.write(`one/${path}`, bytes);
  const one = await timeRuns(box, "one", RUNS);
  if (peer) await compare(box, files, peer, one.seconds);
  else console.log("BLOCK_MODEL_RENDERER_DIR is not set, so there is no comparison");

  const namespace = Object.keys(files)[0].split("/")[1];
  if (namespace === "minecraft") return console.table([one]);
  for (let copy = 0; copy < COPIES; copy++) {
    const renamed = (text: string) => text.replaceAll(namespace, namespace + copy);
    for (const [path, bytes] of Object.entries(files)) {
      box.write(`ten/${renamed(path)}`, path.endsWith(".json") ? renamed(new TextDecoder().decode(bytes)) : bytes);
    }
  }
  console.table([one, await timeRuns(box, "ten", 1)]);
}

/** By their paths from `assets` on. */
function filesOf(folder: string): Record<string, Uint8Array> {
  const paths = (readdirSync(folder, { recursive: true }) as string[]).filter((path) => /assets\/.*\.\w+$/.test(path));
  return Object.fromEntries(
    paths.map((path) => [path.slice(path.indexOf("assets/")), Deno.readFileSync(join(folder, path))]),
  );
}

/** Of the whole process. */
async function timeRuns(box: Sandbox, pack: string, runs: number) {
  const times = [];
  let megabytes = 0;
  for (let run = 0; run < runs; run++) {
    const render = async () => megabytes = await peakMegabytes(box.start(`render ${pack} ${ICONS} -o ${pack}${run}`));
    times.push(await milliseconds(render) / 1000);
  }
  const icons = box.list(`${pack}0`).length, seconds = times.sort((a, b) => a - b)[runs >> 1];
  return {
    icons,
    seconds: rounded(seconds),
    "a second": Math.round(icons / seconds),
    slowest: rounded(times.at(-1)!),
    megabytes,
  };
}

async function compare(box: Sandbox, files: Record<string, Uint8Array>, peer: string, ourSeconds: number) {
  const { entries } = JSON.parse((await succeeded(box.start("inspect one --json"))).stdout);
  const icons = entries.filter(({ passedOver, error }) => !passedOver && !error).map(({ id, properties }) => {
    const [, namespace, kind, name] = /^(.*?):(.*?)\/(.*)/.exec(id)!;
    const state = Object.fromEntries(Object.entries(properties).map(([property, [value]]) => [property, value]));
    return { id: `${namespace}:${name}`, kind, state, path: `${namespace}/${kind}/${name}.png` };
  }).filter(({ id, kind }) => kind === "item" || fileOf("blockstates", id, ".json") in files);
  // The peer has no parents of its own.
  const parents = [...COMMON_PARENTS].map((
    [id, model],
  ) => [fileOf("models", id, ".json"), new TextEncoder().encode(JSON.stringify(model))]);
  const pack = zipSync({ ...Object.fromEntries(parents), ...files }).toBase64();
  const { code } = await bundle("tests/bench/icons_page.ts");
  box.write("site/index.html", "<!doctype html>");
  for (const name of ["src", "assets.zip"]) cpSync(join(peer, name), box.path(`site/${name}`), { recursive: true });
  await using browser = await openBrowser({ root: box.path("site"), ...Deno.env.has("DISPLAY") && SYSTEM_GL });
  await browser.page.addScriptTag({ content: code });
  const theirs = await browser.page.evaluate((it) => renderWithPeer(it), { pack, icons, side: SIDE });
  console.log(
    `The peer: ${icons.length} icons in ${rounded(theirs.seconds)} s, ${
      rounded(theirs.seconds / ourSeconds)
    } times ours`,
  );

  // The peer looks once through each pixel's centre.
  await succeeded(box.start(`render one ${ICONS} --no-antialias -o aliased`));
  for (const folder of ["one0", "aliased"]) {
    const rows = [];
    for (const [index, { path }] of icons.entries()) {
      const expected = await decodeImage(Uint8Array.fromBase64(theirs.files[index]));
      rows.push({ path, ...likeness((await decodeImage(box.read(`${folder}/${path}`))).pixels, expected.pixels) });
    }
    console.log(folder === "aliased" ? "With --no-antialias" : "As they come");
    console.table((["overlap", "levels apart"] as const).map((measure) => {
      const worstFirst = rows.toSorted((a, b) => (measure === "overlap" ? 1 : -1) * (a[measure] - b[measure]));
      const worst = worstFirst.slice(0, 3).map((row) =>
        `${rounded(row[measure], 3)} ${row.path.split("/").slice(1).join("/")}`
      );
      return { measure, median: rounded(worstFirst[rows.length >> 1][measure], 3), worst: worst.join(", ") };
    }));
  }
}

/** Of the pixels that are at least half covered: their overlap, and the mean gap in colour where both have them. */
function likeness(ours: Uint8Array, theirs: Uint8Array) {
  let both = 0, either = 0, gaps = 0;
  for (let at = 0; at < ours.length; at += 4) {
    const covered = [ours, theirs].filter((pixels) => pixels[at + 3] >= 128).length;
    if (covered > 0) either++;
    if (covered < 2) continue;
    both++;
    for (let channel = 0; channel < 3; channel++) gaps += Math.abs(ours[at + channel] - theirs[at + channel]) / 3;
  }
  return { overlap: either ? both / either : 1, "levels apart": gaps / Math.max(1, both) };
}
