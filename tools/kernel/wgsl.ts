/** Turns the TypeScript kernel into WGSL, with TypeGPU. */
import { stop } from "esbuild";
import typegpu from "unplugin-typegpu/esbuild";
import { bundle } from "../bundle.ts";

export async function kernelWgsl(): Promise<string> {
  const plugins = [typegpu({ include: /[\\/](tracer|tools)[\\/]kernel[\\/].+\.ts$/ })];
  const { code } = await bundle("tools/kernel/resolve_wgsl.ts", { format: "esm", plugins }).finally(stop);
  // TypeGPU only warns where it converts a number silently, which is how `let sum = 0` comes to drop fractions.
  const { warn } = console;
  const warnings: string[] = [];
  console.warn = (...parts) => warnings.push(parts.join(" "));
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const { wgsl } = await import(url).finally(() => console.warn = warn);
  if (warnings.length > 0) throw new Error(`the kernel does not turn into WGSL cleanly:\n${warnings.join("\n")}`);
  return wgsl;
}
