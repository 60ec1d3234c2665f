/** Decodes TGA to 8-bit RGBA. tga-js unpacks and turns the image, but knows only some of the colour formats. */
// @ts-types="./tga_js.d.ts"
import Tga from "tga-js/dist/esm/tga.js";
import { TGA_HEADER_BYTES, TGA_KINDS, TGA_RUN_LENGTH, type TgaHeader, tgaHeader } from "./tga_header.ts";

const FOOTER_BYTES = 26;
/** In the extension area. Its values below 3 say that the alpha bits hold something else. */
const ALPHA_TYPE_AT = 494;

export function decode(bytes: Uint8Array): { width: number; height: number; data: Uint8Array } {
  const header = tgaHeader(bytes)!;
  const { kind, width, height, palette } = header;
  const data = unpacked(bytes, header);
  if (kind === TGA_KINDS.grey) return { width, height, data };

  const isIndexed = kind === TGA_KINDS.indexed, depth = isIndexed ? palette.depth : header.depth;
  if (depth < 15 || depth > 32 || (isIndexed && header.depth !== 8)) throw new RangeError("The colours cannot be read");
  const size = Math.ceil(depth / 8);
  let isAnyOpaque = false;
  for (let at = 0; at < data.length; at += 4) {
    const entry = isIndexed ? palette.at + size * (data[at] - palette.firstIndex) : 0;
    if (size === 2) {
      const packed = isIndexed ? bytes[entry] | bytes[entry + 1] << 8 : data[at] | data[at + 3] << 8;
      for (let channel = 0; channel < 3; channel++) {
        const fiveBits = packed >> 5 * (2 - channel) & 31;
        data[at + channel] = fiveBits << 3 | fiveBits >> 2;
      }
      // As in any alpha channel of the specification, 0 is clear. tga-js and the editor's decoder have it reversed.
      data[at + 3] = 255 * (packed >> 15);
      isAnyOpaque ||= packed >> 15 === 1;
    } else if (isIndexed) {
      for (let channel = 0; channel < 3; channel++) data[at + channel] = bytes[entry + 2 - channel];
      data[at + 3] = size === 4 ? bytes[entry + 3] : 255;
    }
  }
  // Many programs state an alpha bit and never set it.
  const statesAlpha = depth === 32 || (depth === 16 && header.alphaBits > 0 && isAnyOpaque);
  const hasAlpha = (isIndexed && depth === 32) || (statesAlpha && !disownsAlpha(bytes));
  if (!hasAlpha) { for (let at = 3; at < data.length; at += 4) data[at] = 255; }
  return { width, height, data };
}

/** An index or a packed colour is given to the library as grey, so its bytes come back as they are, in red and alpha. */
function unpacked(bytes: Uint8Array, { width, height, depth, pixelsAt }: TgaHeader): Uint8Array {
  const size = Math.ceil(depth / 8);
  const file = new Uint8Array(TGA_HEADER_BYTES + bytes.length - pixelsAt);
  file.set([0, 0, bytes[2] & TGA_RUN_LENGTH | (size > 2 ? TGA_KINDS.color : TGA_KINDS.grey)]);
  file.set([...bytes.subarray(12, 16), 8 * size, bytes[17]], 12);
  file.set(bytes.subarray(pixelsAt), TGA_HEADER_BYTES);
  const tga = new Tga();
  tga.load(file);
  if (tga.imageData.length < width * height * size) throw new RangeError("The file ends too soon");
  return tga.getImageData({ data: new Uint8Array(4 * width * height) }).data;
}

function disownsAlpha(bytes: Uint8Array): boolean {
  const footer = bytes.subarray(-FOOTER_BYTES);
  if (!new TextDecoder().decode(footer).endsWith("TRUEVISION-XFILE.\0")) return false;
  const extension = new DataView(footer.buffer, footer.byteOffset).getUint32(0, true);
  return extension > 0 && bytes[extension + ALPHA_TYPE_AT] < 3;
}
