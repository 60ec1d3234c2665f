/** Decodes every colour type and depth of PNG to 8-bit RGBA. */
import { initSync } from "npm:@jsquash/png@3.1.1/codec/pkg/squoosh_png.js";
import wasm from "npm:@jsquash/png@3.1.1/codec/pkg/squoosh_png_bg.wasm" with { type: "bytes" };

initSync(wasm);

export { decode } from "npm:@jsquash/png@3.1.1/codec/pkg/squoosh_png.js";
