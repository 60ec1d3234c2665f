/** The pictures that are made here, and not read from a file. */
import { channelsOf } from "../../math/srgb.ts";
import type { Picture } from "../../scene/picture.ts";

type Rgba = number[];

function paint(width: number, height: number, colourAt: (x: number, y: number) => Rgba): Picture {
  const pixels = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels.set(colourAt(x, y), 4 * (y * width + x));
  }
  return { width, height, pixels: new Uint8Array(pixels.buffer) };
}

export const solidPicture = (rgba: Rgba): Picture => paint(1, 1, () => rgba);

/** Loud on purpose: nobody should take it for the model's own. */
export const missingPicture = (): Picture =>
  paint(32, 32, (x, y) => (x ^ y) & 1 ? [248, 0, 248, 255] : [24, 24, 24, 255]);

/** The colours that the editor's ten markers have. */
const MARKERS = [0xa2ebff, 0xfff899, 0xf1bb75, 0xff9b97, 0xc5a6e8, 0xa6c8ff, 0x7bffa3, 0xbdffa6, 0xffa5d5, 0xe0e9fb];
export const MARKER_COUNT = MARKERS.length;

/** A raised tile in a marker's colour, as bright as the editor shows it. */
export function markerPicture(marker: number): Picture {
  const channels = channelsOf(MARKERS[marker]);
  const shadeAt = (x: number, y: number) => Math.min(x, y) === 0 ? 1 : Math.max(x, y) === 15 ? 0.816 : 0.906;
  return paint(16, 16, (x, y) => [...channels.map((value) => value * shadeAt(x, y)), 255]);
}

export function withGreenFlipped(picture: Picture): Picture {
  return { ...picture, pixels: picture.pixels.map((value, index) => index % 4 === 1 ? 255 - value : value) };
}

/** Stacks pictures from the bottom up. As in the editor, colour stays multiplied by alpha. */
export function stack(layers: Picture[]): Picture {
  const { width, height } = layers.reduce((a, b) => b.width * b.height > a.width * a.height ? b : a);
  return paint(width, height, (x, y) => {
    const result = [0, 0, 0, 0];
    for (const layer of layers) {
      const row = Math.floor((y + 0.5) * layer.height / height), column = Math.floor((x + 0.5) * layer.width / width);
      const at = 4 * (row * layer.width + column);
      const alpha = layer.pixels[at + 3] / 255;
      for (let channel = 0; channel < 4; channel++) {
        result[channel] += alpha * ((channel < 3 ? layer.pixels[at + channel] : 255) - result[channel]);
      }
    }
    return result[3] < 0.05 * 255 ? [0, 0, 0, 0] : result;
  });
}
