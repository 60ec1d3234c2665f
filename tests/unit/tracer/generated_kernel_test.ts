import assert from "node:assert/strict";
import { join } from "node:path";
import { BINDINGS } from "../../../core/tracer/generated/interface.ts";
import { FOLDER, generate, HASH_SECTION } from "../../../tools/kernel/generated_files.ts";

const module = new WebAssembly.Module(Deno.readFileSync(join(FOLDER, "kernel.wasm")));

Deno.test("the kernel turns into WGSL, and its generated forms are fresh", async () => {
  const { texts, hash } = await generate();
  for (const [name, text] of Object.entries(texts)) {
    assert.ok(await Deno.readTextFile(join(FOLDER, name)) === text, `${name} is stale: run \`deno task kernel\``);
  }
  const [compiledFrom] = WebAssembly.Module.customSections(module, HASH_SECTION);
  assert.equal(new TextDecoder().decode(compiledFrom), hash, "kernel.wasm is stale: run `deno task kernel`");
});

Deno.test("the WebAssembly imports nothing, so no machine's maths can change its bytes", () => {
  assert.deepEqual(WebAssembly.Module.imports(module), []);
});

Deno.test("the WGSL's bindings fit WebGPU's default limits", () => {
  const uniforms = Object.values(BINDINGS).filter(({ type }) => type === "uniform").length;
  assert.ok(uniforms <= 12 && Object.keys(BINDINGS).length - uniforms <= 8);
});
