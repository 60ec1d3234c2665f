/** The two forms of the kernel that are committed, so that rendering needs no build step. */
import { join } from "node:path";
import { stop } from "esbuild";
import { ROOT } from "../bundle.ts";
import { kernelForCpu } from "./for_cpu.ts";
import { kernelForGpu } from "./for_gpu.ts";

const HEADER = `// Generated from core/tracer/kernel by \`deno task kernel\`. Do not edit.
// deno-fmt-ignore-file
// deno-lint-ignore-file
`;

/** What each file should hold, by its path. */
export async function generatedFiles(): Promise<Map<string, string>> {
  try {
    return new Map([
      [join(ROOT, "core/tracer/cpu/kernel.generated.js"), HEADER + await kernelForCpu()],
      [join(ROOT, "core/tracer/gpu/kernel.generated.ts"), HEADER + await kernelForGpu()],
    ]);
  } finally {
    await stop();
  }
}

if (import.meta.main) { for (const [path, text] of await generatedFiles()) await Deno.writeTextFile(path, text); }
