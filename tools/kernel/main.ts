/** `deno task kernel`: writes the generated forms of the kernel. */
import { join } from "node:path";
import { FOLDER, generate } from "./generated_files.ts";
import { wasmOf } from "./wasm.ts";

const { texts, cpp } = await generate();
for (const [name, text] of Object.entries(texts)) await Deno.writeTextFile(join(FOLDER, name), text);
await Deno.writeFile(join(FOLDER, "kernel.wasm"), await wasmOf(cpp));
