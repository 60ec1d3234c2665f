/** `--sheet contact`: all of a gallery's pictures in one, each with its name. */
import { join } from "node:path";
import { blankPicture, cutPicture, shrunk } from "../../core/export/mod.ts";
import { decodePicture } from "../../core/formats/mod.ts";
import { InputError, LIMITS } from "../../core/input/mod.ts";
import type { Rect } from "../../core/math/mod.ts";
import type { Picture } from "../../core/scene/mod.ts";
import { FORMATS } from "../../core/shot/mod.ts";
import { readFile } from "../input/files.ts";
import { about } from "../terminal/failures.ts";
import { drawText, LINE_HEIGHT, textWidth, wrapped } from "./pixel_text.ts";
import { fittedIn, type Group, type Tile } from "./tiles.ts";

/** The sides that a cell may have. It is the least that holds every picture, or else the most that the sheet can. */
const CELL_SIDES = [256, 192, 128, 96, 64];
const GAP = 12;
const MAX_LABEL_LINES = 3;
const ASPECT = 3 / 2;
const [PAGE, TILE, TEXT] = [[246, 246, 244, 255], [228, 229, 231, 255], [28, 29, 33, 255]];

interface Layout {
  side: number;
  /** Of the labels' font. Headings are a step larger. */
  scale: number;
  width: number;
  height: number;
  headings: { name: string; y: number }[];
  cells: { tile: Tile; x: number; y: number }[];
}

export async function contactSheet(folder: string, all: Group[]): Promise<Picture> {
  // A clip that another run has made may have no preview.
  const groups = all.map(({ name, tiles }) => ({
    name,
    tiles: tiles.filter(({ preview, format }) => preview || FORMATS[format].kind === "still"),
  }));
  const { side, scale, width, height, headings, cells } = chooseLayout(groups);
  const sheet = blankPicture(width, height);
  fill(sheet, { x: 0, y: 0, width, height }, PAGE);
  for (const { name, y } of headings) {
    drawText(sheet, wrapped(name, (width - 2 * GAP) / (scale + 1), 1)[0], [GAP, y], scale + 1, TEXT);
  }
  for (const { tile, x, y } of cells) {
    fill(sheet, { x, y, width: side, height: side }, TILE);
    const picture = await pictureOf(folder, tile, side);
    blend(sheet, picture, x + (side - picture.width >> 1), y + (side - picture.height >> 1));
    wrapped(tile.title, side / scale, MAX_LABEL_LINES).forEach((line, index) => {
      const place = [x + (side - scale * textWidth(line) >> 1), y + side + scale * (3 + index * LINE_HEIGHT)];
      drawText(sheet, line, place, scale, TEXT);
    });
  }
  return sheet;
}

function chooseLayout(groups: Group[]): Layout {
  const tiles = groups.flatMap(({ tiles }) => tiles);
  const largest = tiles.reduce((most, { size }) => Math.max(most, size?.width ?? 0, size?.height ?? 0), 128);
  const first = Math.max(0, CELL_SIDES.findLastIndex((side) => side >= largest));
  const layout = CELL_SIDES.slice(first).values().map((side) => layOut(groups, tiles, side)).find((it) =>
    it.width * it.height <= LIMITS.picturePixels && it.height < LIMITS.pictureSide
  );
  if (layout) return layout;
  throw new InputError(`${tiles.length} pictures are too many for one sheet; choose some with --id, or by folder`);
}

function layOut(groups: Group[], all: Tile[], side: number): Layout {
  const scale = side >= 128 ? 2 : 1;
  const lines = all.reduce(
    (most, { title }) => Math.max(most, wrapped(title, side / scale, MAX_LABEL_LINES).length),
    1,
  );
  const across = side + GAP, down = side + scale * (3 + lines * LINE_HEIGHT) + GAP / 2;
  const longest = groups.reduce((most, { tiles }) => Math.max(most, tiles.length), 1);
  const columns = Math.min(longest, Math.ceil(Math.sqrt(all.length * ASPECT * down / across)));
  const headings: Layout["headings"] = [], cells: Layout["cells"] = [];
  let top = GAP;
  for (const { name, tiles } of groups) {
    if (name) {
      headings.push({ name, y: top });
      top += (scale + 1) * LINE_HEIGHT + GAP / 2;
    }
    tiles.forEach((tile, at) =>
      cells.push({ tile, x: GAP + at % columns * across, y: top + Math.floor(at / columns) * down })
    );
    top += Math.ceil(tiles.length / columns) * down;
  }
  return { side, scale, width: GAP + columns * across, height: top, headings, cells };
}

/** As large as fits in `side`. Pixels are enlarged only by whole steps. */
async function pictureOf(folder: string, { file, preview }: Tile, side: number): Promise<Picture> {
  const path = join(folder, preview?.file ?? file), whole = await about(path, () => decodePicture(readFile(path)));
  const rect = { x: 0, y: 0, width: whole.width / (preview?.frames ?? 1), height: whole.height };
  const upscale = Math.max(1, Math.floor(side / Math.max(rect.width, rect.height)));
  const picture = cutPicture(whole, { rect, upscale, opaque: false });
  return shrunk(picture, fittedIn(picture, side));
}

function fill({ pixels, width: stride }: Picture, { x, y, width, height }: Rect, color: number[]): void {
  const row = Uint8Array.from({ length: 4 * width }, (_, at) => color[at % 4]);
  for (let down = y; down < y + height; down++) pixels.set(row, 4 * (down * stride + x));
}

function blend(sheet: Picture, { width, height, pixels }: Picture, left: number, top: number): void {
  for (let y = 0, from = 0; y < height; y++) {
    for (let x = 0, to = 4 * ((top + y) * sheet.width + left); x < width; x++, from += 4, to += 4) {
      for (let channel = 0; channel < 3; channel++) {
        sheet.pixels[to + channel] += Math.round(
          (pixels[from + channel] - sheet.pixels[to + channel]) * pixels[from + 3] / 255,
        );
      }
    }
  }
}
