/** Turns the TypeScript kernel into the module that holds its WGSL. */
import { join } from "node:path";
import typegpu from "unplugin-typegpu/esbuild";
import { bundle, ROOT } from "../bundle.ts";

export async function kernelForGpu(): Promise<string> {
  const { code } = await bundle("tools/kernel/resolve_wgsl.ts", {
    format: "esm",
    plugins: [typegpu({ include: /kernel[\\/]\w+\.ts$/ }), {
      name: "gpu-vocabulary",
      setup: (build) =>
        build.onResolve(
          { filter: /^\.\/vocabulary\.ts$/ },
          () => ({ path: join(ROOT, "tools/kernel/gpu_vocabulary.ts") }),
        ),
    }],
  });
  // TypeGPU only warns where it converts a number silently, which V8 would not do: the pictures would differ.
  const { warn } = console;
  const warnings: string[] = [];
  console.warn = (...parts) => warnings.push(parts.join(" "));
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const { constants, wgsl } = await import(url).finally(() => console.warn = warn);
  if (warnings.length > 0) throw new Error(`the kernel does not turn into WGSL cleanly:\n${warnings.join("\n")}`);
  return [
    ...Object.entries(constants).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;`),
    `export const WGSL = \`${wgsl}\`;\n`,
  ].join("\n");
}
