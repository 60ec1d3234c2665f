/** From the bytes of a file to its text. */
import { checkLimit } from "./limits.ts";

export const LFS_MARK = "version https://";
export const LFS_FAULT = "it is a Git LFS pointer; run `git lfs pull`";

export function decodeText(bytes: Uint8Array): string {
  checkLimit("fileBytes", bytes.length, "bytes");
  const mark = bytes[0] << 8 | bytes[1];
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}
