/** Files that the editor saved compressed. */
import LZUTF8 from "lzutf8";
import { InputError } from "../../input/errors.ts";
import { checkLimit } from "../../input/limits.ts";
import { decodeText } from "../../input/text.ts";

export function unpack(stored: string): string {
  const packed = LZUTF8.decodeStorageBinaryString(stored);
  if (packed.length === 0) throw new InputError("its compressed content is damaged");
  checkLimit("fileBytes", unpackedLength(packed), "bytes once unpacked");
  return decodeText(LZUTF8.decompress(packed, { outputEncoding: "ByteArray" }));
}

/** A back-reference is a UTF-8 lead byte that no continuation byte follows. Its low five bits are its length. */
function unpackedLength(packed: Uint8Array): number {
  let length = 0;
  for (let at = 0; at < packed.length; at++) {
    const byte = packed[at];
    const refersBack = byte >= 0xc0 && packed[at + 1] < 0x80;
    length += refersBack ? byte & 31 : 1;
    if (refersBack) at += byte >= 0xe0 ? 2 : 1;
  }
  return length;
}
