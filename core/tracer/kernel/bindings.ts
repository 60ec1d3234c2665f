/** All that the kernel reads and writes beyond its parameters. */
import tgpu, { d } from "typegpu";
import { LIMITS } from "../../input/limits.ts";
import { Corner, FilmPixel, WorkQuad } from "./film/records.ts";
import { Light, Pass, Settings } from "./settings.ts";

export const bindGroup = tgpu.bindGroupLayout({
  settings: { uniform: Settings },
  lights: { uniform: d.arrayOf(Light, LIMITS.lights) },
  // WGSL reserves the word "pass".
  thisPass: { uniform: Pass },
  /** The packed scene, and the same bytes as single words. */
  scene: { storage: d.arrayOf(d.vec4f) },
  sceneWords: { storage: d.arrayOf(d.i32) },
  texels: { storage: d.arrayOf(d.i32) },
  skyImage: { storage: d.arrayOf(d.f32) },
  film: { storage: d.arrayOf(FilmPixel), access: "mutable" },
  corners: { storage: d.arrayOf(Corner), access: "mutable" },
  work: { storage: d.arrayOf(WorkQuad), access: "mutable" },
  developed: { storage: d.arrayOf(d.i32), access: "mutable" },
}).$idx(0);

/** TypeGPU gives a binding's value only while it writes a shader, so each use looks it up anew. */
const late = <Value extends object>(read: () => Value): Value =>
  new Proxy({} as Value, { get: (_, key) => typeof key === "string" ? read()[key as keyof Value] : undefined });

export const buffers = late(() => bindGroup.$);
export const settings = late(() => bindGroup.$.settings);
export const pass = late(() => bindGroup.$.thisPass);
