/**
 * Links the TypeScript kernel into one module for V8, where it runs about twice as fast as from its source files. V8
 * folds no constant across modules, and boxes an object's doubles; so this inlines the constants, and gives every
 * register's field a fixed slot in a typed array. The logic is left as it is.
 */
import { transform } from "esbuild";
import { bundle } from "../bundle.ts";

export async function kernelForCpu(): Promise<string> {
  let { code } = await bundle("core/tracer/kernel/mod.ts", { format: "esm", minifySyntax: true });
  const slots = { FLOAT: 0, INT: 0 };
  const ARRAYS = { FLOAT: "F", INT: "I" };
  for (const [declaration, name, fields] of [...code.matchAll(/(\w+) = register\(\{(.*?)\}\)/gs)]) {
    code = code.replace(declaration, `${name} = 0`);
    for (const [, field, value] of fields.matchAll(/(\w+): ([\w.]+)/g)) {
      const type = value === "INT" || value === "0" ? "INT" : "FLOAT";
      code = code.replace(new RegExp(`(?<![\\w.])${name}\\.${field}\\b`, "g"), `${ARRAYS[type]}[${slots[type]++}]`);
    }
  }
  const body = code.replace(/^export \{.*?\};/ms, "").replace(/^var /gm, "const ").replaceAll('"use gpu";', "")
    .replace(/\bf32\(/g, "(");
  // Inside a function the constants stay constants, also where a bundler turns a module's own into variables.
  const linked = `export const kernel = (() => {
    const F = new Float64Array(${slots.FLOAT}), I = new Int32Array(${slots.INT});
    ${body}
    return kernel;
  })();`;
  return (await transform(linked, { minifyWhitespace: true, lineLimit: 200 })).code;
}
