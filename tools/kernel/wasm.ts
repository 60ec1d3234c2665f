/** Compiles the kernel's C++ to WebAssembly. It needs Debian's `clang`, `lld` and `wasi-libc`. */
import { join } from "node:path";
import { ROOT } from "../bundle.ts";

export const PRELUDE = join(ROOT, "tools/kernel/prelude.h");

export const COMPILER_FLAGS = [
  ...[
    "--target=wasm32-wasi",
    "-std=c++20",
    "-O3",
    "-fdeclspec",
    "-fno-exceptions",
    "-fno-math-errno",
    "-fno-strict-aliasing",
  ],
  ...["-msimd128", "-mnontrapping-fptoint", "-mbulk-memory", "-msign-ext", "-ffp-contract=off"],
  ...["-fno-vectorize", "-fno-slp-vectorize", "-fvisibility=hidden", "-Wno-parentheses-equality", "-nostdlib"],
  "-Wl,--no-entry,--export-dynamic,--strip-debug",
];

export async function wasmOf(cpp: string): Promise<Uint8Array> {
  const folder = await Deno.makeTempDir();
  try {
    await Deno.writeTextFile(join(folder, "kernel.cpp"), cpp);
    await Deno.copyFile(PRELUDE, join(folder, "prelude.h"));
    const args = [...COMPILER_FLAGS, "kernel.cpp", "-L/usr/lib/wasm32-wasi", "-lc", "-o", "kernel.wasm"];
    const { success } = await new Deno.Command("clang++", { args, cwd: folder }).spawn().status;
    if (!success) throw new Error("clang could not compile the kernel");
    return await Deno.readFile(join(folder, "kernel.wasm"));
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
