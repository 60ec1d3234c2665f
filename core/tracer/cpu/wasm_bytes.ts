/** The kernel's WebAssembly. Workers are sent it, so that the plugin's bundle holds it once. */
import bytes from "../generated/kernel.wasm" with { type: "bytes" };

export const WASM_BYTES = bytes as Uint8Array<ArrayBuffer>;
