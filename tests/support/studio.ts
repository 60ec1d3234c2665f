/** Small scenes for the tracer's tests, and ways to measure their pictures. */
import { parseShot, stageShot } from "../../core/mod.ts";
import { ScenePacker } from "../../core/tracer/prepare/scene_packer.ts";
import { testRenderer } from "./renderer.ts";
import { cubeNode, modelOf } from "./views.ts";

/** A material of one row of texels, each `[r, g, b, a]`. */
export function paint(texels, fields = {}) {
  const row = Array.isArray(texels[0]) ? texels : [texels];
  const texture = { width: row.length, height: 1, pixels: Uint8Array.from(row.flat()) };
  return { name: "paint", texture, wrap: "clamp", mode: "default", doubleSided: true, ...fields };
}

export const WHITE = [255, 255, 255, 255];
export const RED = [255, 0, 0, 255];
export const BLUE = [0, 0, 255, 255];

export const box = (from, to, material = paint(WHITE), fields = {}) => ({
  ...cubeNode("box", from, to, material),
  ...fields,
});

/** A square sheet at a height, `reach` to each side of the y axis. */
export const sheet = (y, reach, material, fields) => box([-reach, y, -reach], [reach, y, reach], material, fields);

/** Straight down from `y` on a square `side` wide, with +x to the right. */
export const fromAbove = (side, y = 50) => ({
  position: [0, y, 0],
  target: [0, y - 1, 0],
  up: [0, 0, -1],
  projection: { kind: "orthographic", height: side },
  near: 1e-3,
  far: 1000,
});

/** A look whose pixels are light itself, so that a test can read physics off them. */
export const linear = (look) => ({ gamma: "none", ...look });

export const jobOf = (nodes, shot) =>
  stageShot(modelOf(nodes), parseShot({ size: [16, 16], samples: 64, denoise: false, ...shot }));

export async function shoot(nodes, shot) {
  using renderer = testRenderer({ threads: 1 });
  return (await renderer.render(jobOf(nodes, shot))).picture;
}

export const pixelAt = ({ width, pixels }, x, y) => [...pixels.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];

/** The mean of each channel, 0..1. */
export const meanOf = ({ pixels }) =>
  [0, 1, 2, 3].map((channel) =>
    pixels.reduce((sum, value, at) => at % 4 === channel ? sum + value : sum, 0) / pixels.length * 4 / 255
  );

export const colorsIn = ({ pixels }) =>
  [...new Set(Array.from({ length: pixels.length / 4 }, (_, at) => pixels.subarray(4 * at, 4 * at + 4).join()))].sort();

/** A job's packed scene, from a packer that may have packed others. */
export function packed(job, packer = new ScenePacker()) {
  const packing = packer.pack(job);
  let step = packing.next();
  while (!step.done) step = packing.next();
  return step.value;
}

/** Numbers in 0..1 that are the same on every run. */
export function seededRandom(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** A data URL of a Radiance image, from a function of the column and row. */
export function hdrUrl(width, height, radianceAt) {
  const bytes = [...new TextEncoder().encode(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${height} +X ${width}\n`)];
  for (let y = 0; y < height; y++) {
    const row = Array.from({ length: width }, (_, x) => {
      const light = radianceAt(x, y), exponent = Math.floor(Math.log2(Math.max(...light, 1e-30))) + 1;
      return [...light.map((value) => Math.floor(value * 2 ** (8 - exponent))), exponent + 128];
    });
    bytes.push(2, 2, width >> 8, width & 255);
    for (let channel = 0; channel < 4; channel++) for (const pixel of row) bytes.push(1, pixel[channel]);
  }
  return `data:image/vnd.radiance;base64,${Uint8Array.from(bytes).toBase64()}`;
}
