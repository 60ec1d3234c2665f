/** A TGA has no signature, so it is told by the values that its header can have. */

export const TGA_HEADER_BYTES = 18;
/** An image's kind is the low bits of its type. */
export const TGA_KINDS = { indexed: 1, color: 2, grey: 3 } as const;
export const TGA_RUN_LENGTH = 8;

const DEPTHS = [8, 15, 16, 24, 32];

export interface TgaHeader {
  type: "tga";
  kind: number;
  width: number;
  height: number;
  /** In bits, like the palette's. */
  depth: number;
  alphaBits: number;
  palette: { at: number; firstIndex: number; depth: number };
  pixelsAt: number;
}

export function tgaHeader(bytes: Uint8Array): TgaHeader | undefined {
  const [idLength, hasPalette, imageType] = bytes, kind = imageType & ~TGA_RUN_LENGTH, depth = bytes[16];
  const isKnownKind = kind >= TGA_KINDS.indexed && kind <= TGA_KINDS.grey;
  if (bytes.length < TGA_HEADER_BYTES || hasPalette > 1 || !isKnownKind || !DEPTHS.includes(depth)) return undefined;
  const wordAt = (at: number) => bytes[at] | bytes[at + 1] << 8;
  const palette = { at: TGA_HEADER_BYTES + idLength, firstIndex: wordAt(3), depth: hasPalette * bytes[7] };
  const pixelsAt = palette.at + wordAt(5) * Math.ceil(palette.depth / 8);
  return {
    type: "tga",
    kind,
    width: wordAt(12),
    height: wordAt(14),
    depth,
    alphaBits: bytes[17] & 15,
    palette,
    pixelsAt,
  };
}
