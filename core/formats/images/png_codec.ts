/** Decodes every colour type and depth of PNG to 8-bit RGBA. */
import * as codec from "@jsquash/png/codec/pkg/squoosh_png.js";
import wasm from "@jsquash/png/codec/pkg/squoosh_png_bg.wasm" with { type: "bytes" };

const { __wbindgen_add_to_stack_pointer: moveStack } = codec.initSync(wasm);
const STACK_TOP = moveStack(0);

export function decode(bytes: Uint8Array): ImageData {
  // A damaged file throws past the codec's frames, and enough of those would use up its stack.
  moveStack(STACK_TOP - moveStack(0));
  return codec.decode(bytes);
}
