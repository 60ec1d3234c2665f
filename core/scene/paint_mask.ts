/** Where a material is painted, for searches that must stay quick on large textures. */
import type { SceneMaterial } from "./document.ts";
import { isPaintedTexel, paintedPictures } from "./paint.ts";
import type { Picture } from "./picture.ts";

/** The least column and row, then the ones after the greatest. */
export type TexelBox = [left: number, top: number, right: number, bottom: number];

export class PaintMask {
  /** Of the largest of the material's pictures. */
  readonly width: number;
  readonly height: number;
  readonly glowMap: Picture | undefined;
  readonly #pictures: Picture[];
  /** A bit for each texel, made for each row when it is first searched. */
  readonly #rows: Int32Array[] = [];
  #isEmpty: boolean | undefined;

  constructor(material: SceneMaterial) {
    this.#pictures = paintedPictures(material);
    const largest = this.#pictures.reduce((most, next) => next.pixels.length > most.pixels.length ? next : most);
    this.width = largest.width;
    this.height = largest.height;
    this.glowMap = material.glowMap;
  }

  has(x: number, y: number): boolean {
    for (const picture of this.#pictures) {
      const row = Math.floor((y + 0.5) * picture.height / this.height);
      const column = Math.floor((x + 0.5) * picture.width / this.width);
      if (isPaintedTexel(picture, row * picture.width + column)) return true;
    }
    return false;
  }

  isEmpty(): boolean {
    return this.#isEmpty ??= !this.paintedBox([0, 0, this.width, this.height]);
  }

  /** The box round what is painted within a box of the image. */
  paintedBox([left, top, right, bottom]: TexelBox): TexelBox | undefined {
    let minX = right, minY = bottom, maxX = left, maxY = top;
    const first = left >> 5, last = right - 1 >> 5;
    for (let y = top; y < bottom; y++) {
      const row = this.#rows[y] ??= this.#bitsOfRow(y);
      for (let word = first; word <= last; word++) {
        const bits = row[word] & (word === first ? -1 << left % 32 : -1) & (word === last ? -1 >>> -right % 32 : -1);
        if (bits === 0) continue;
        minX = Math.min(minX, 32 * word + 31 - Math.clz32(bits & -bits));
        maxX = Math.max(maxX, 32 * word + 32 - Math.clz32(bits));
        minY = Math.min(minY, y);
        maxY = y + 1;
      }
    }
    return minX < maxX ? [minX, minY, maxX, maxY] : undefined;
  }

  #bitsOfRow(y: number): Int32Array {
    const bits = new Int32Array(Math.ceil(this.width / 32));
    for (let x = 0; x < this.width; x++) if (this.has(x, y)) bits[x >> 5] |= 1 << x % 32;
    return bits;
  }
}
