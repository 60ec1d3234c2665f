/** Decodes TGA to 8-bit RGBA. tga-js unpacks and turns the image, but knows only some of the colour formats. */
// @ts-types="./tga_js.d.ts"
import Tga from "tga-js/dist/esm/tga.js";

const ALPHA_BITS = 0b1111;
const FOOTER_BYTES = 26;
/** In the extension area. Its values below 3 say that the alpha bits hold something else. */
const ALPHA_TYPE_AT = 494;

class AnyTga extends Tga {
  /** The library's own check refuses most palettes, and 15 bits, which are stored as 16. */
  override _checkHeader(): void {
    const { header } = this;
    if (header.pixelDepth === 15 || header.colorMapDepth === 15) header.flags &= ~ALPHA_BITS;
    if (header.pixelDepth === 15) header.pixelDepth = 16;
    if (header.colorMapDepth === 15) header.colorMapDepth = 16;
    const isPaletteRead = header.pixelDepth === 8 && [16, 24, 32].includes(header.colorMapDepth);
    if (header.hasColorMap ? !isPaletteRead : header.colorMapType) throw new RangeError("The palette cannot be read");
  }
}

export function decode(bytes: Uint8Array): { width: number; height: number; data: Uint8Array } {
  const tga = new AnyTga();
  tga.load(bytes);
  const { width, height, pixelDepth, isGreyColor } = tga.header;
  if (tga.imageData.length < width * height * pixelDepth / 8) throw new RangeError("The file ends too soon");
  if (!isGreyColor) {
    tga.imageData = widened(tga, disownsAlpha(bytes));
    tga.header.pixelDepth = 32;
  }
  return tga.getImageData({ width, height, data: new Uint8Array(4 * width * height) });
}

/** The stored pixels as blue, green, red and alpha, with alpha as Blockbench takes it. */
function widened({ header, imageData, palette }: Tga, isAlphaDisowned: boolean): Uint8Array {
  const colors = palette ?? imageData, size = (palette ? header.colorMapDepth : header.pixelDepth) / 8;
  if (size === 1) throw new RangeError("The palette is missing");
  const hasAlpha = size === 4
    ? palette !== undefined || !isAlphaDisowned
    : (header.flags & ALPHA_BITS) > 0 && !isAlphaDisowned;
  const wide = new Uint8Array(4 * header.width * header.height);
  for (let pixel = 0; 4 * pixel < wide.length; pixel++) {
    const at = size * (palette ? imageData[pixel] : pixel), packed = colors[at] | colors[at + 1] << 8;
    for (let channel = 0; channel < 3; channel++) {
      const fiveBits = packed >> 5 * channel & 31;
      wide[4 * pixel + channel] = size === 2 ? fiveBits << 3 | fiveBits >> 2 : colors[at + channel];
    }
    const alpha = size === 4 ? colors[at + 3] : size === 2 && packed >> 15 ? 0 : 255;
    wide[4 * pixel + 3] = hasAlpha ? alpha : 255;
  }
  return wide;
}

function disownsAlpha(bytes: Uint8Array): boolean {
  const footer = bytes.subarray(-FOOTER_BYTES);
  if (!new TextDecoder().decode(footer).endsWith("TRUEVISION-XFILE.\0")) return false;
  const extension = new DataView(footer.buffer, footer.byteOffset).getUint32(0, true);
  return extension > 0 && bytes[extension + ALPHA_TYPE_AT] < 3;
}
