/** The forms of the kernel that are committed, so that rendering needs no compiler and no build step. */
import { createHash } from "node:crypto";
import { join } from "node:path";
// @ts-types="wgsl_reflect"
import { ArrayInfo, StructInfo, type VariableInfo, WgslReflect } from "wgsl_reflect/wgsl_reflect.module.js";
import { ROOT } from "../bundle.ts";
import { cppOf } from "./cpp.ts";
import { COMPILER_FLAGS, PRELUDE } from "./wasm.ts";
import { kernelWgsl } from "./wgsl.ts";

export const FOLDER = join(ROOT, "core/tracer/generated");
/** The custom section of the WebAssembly that holds the hash of what it was compiled from. */
export const HASH_SECTION = "source_hash";

/** Large functions that have several callers or seldom run. Inlining them too would only slow the start. */
const CALLED = [
  "nearestHit",
  "shadowAlong",
  "look",
  "imageSky",
  "sampleSkyImage",
  "sampleEmitters",
];

const HEADER = `// Generated from core/tracer/kernel by \`deno task kernel\`. Do not edit.
// deno-fmt-ignore-file
`;

/** Sizes and offsets count words. */
function bindingOf({ name, binding, type, access }: VariableInfo, isUniform: boolean): string {
  const item = type instanceof ArrayInfo ? type.format : type;
  const fields = (item instanceof StructInfo ? item.members : []).map((member) =>
    `      ${member.name}: [${member.offset / 4}, "${member.type.name}"],\n`
  );
  const kind = isUniform ? "uniform" : access === "read_write" ? "storage" : "read-only-storage";
  const sizes = `words: ${isUniform ? type.size / 4 : 0}, itemWords: ${item.size / 4}`;
  return `  ${name}: {\n    binding: ${binding}, type: "${kind}", ${sizes},\n    fields: {\n${
    fields.join("")
  }    },\n  },\n`;
}

function interfaceOf(wgsl: string): string {
  const { uniforms, storage, entry } = new WgslReflect(wgsl);
  const bindings = [...uniforms, ...storage].sort((a, b) => a.binding - b.binding)
    .map((variable) => bindingOf(variable, uniforms.includes(variable)));
  const names = entry.compute.map(({ name }) => `"${name.replace("run_", "")}"`);
  return `export const ENTRY_POINTS = [${names.join(", ")}] as const;\n` +
    `export const BINDINGS = {\n${bindings.join("")}} as const;\n`;
}

export interface Generated {
  /** What each file should hold, by its name. */
  texts: Record<string, string>;
  cpp: string;
  /** Of all that the compiler is given. Its output differs between versions, so that is not what tests compare. */
  hash: string;
}

export async function generate(): Promise<Generated> {
  const wgsl = await kernelWgsl();
  const code = cppOf(wgsl, CALLED);
  const prelude = (await Deno.readTextFile(PRELUDE)).replaceAll("\r", "");
  const hash = createHash("sha256").update([code, prelude, ...COMPILER_FLAGS].join("\n")).digest("hex");
  return {
    texts: { "wgsl.ts": `${HEADER}export const WGSL = \`${wgsl}\`;\n`, "interface.ts": HEADER + interfaceOf(wgsl) },
    cpp: `${code}__asm__(".section .custom_section.${HASH_SECTION},\\"\\",@\\n.ascii \\"${hash}\\"");\n`,
    hash,
  };
}
