/** Labels in a pixel font. It has the letters of ASCII: accents are dropped, and any other letter is a `?`. */
import font from "js-pixel-fonts/data/seven-plus.json" with { type: "json" };
import type { Picture } from "../../core/scene/mod.ts";

type Glyph = { offset: number; pixels: number[][] };
const GLYPHS: Record<string, Glyph | undefined> = font.glyphs;

/** In the font's own pixels, with the tails of letters and a gap. */
export const LINE_HEIGHT = 10;

const glyphsOf = (text: string): Glyph[] =>
  Array.from(text.normalize("NFKD").replace(/\p{M}/gu, ""), (letter) => GLYPHS[letter] ?? GLYPHS["?"]!);

const advanceOf = ({ pixels }: Glyph): number => Math.max(...pixels.map(({ length }) => length)) + 1;

export const textWidth = (text: string): number => glyphsOf(text).reduce((sum, glyph) => sum + advanceOf(glyph), -1);

/** At most `count` lines of `width`, broken after words where that can be. What is left over becomes `...`. */
export function wrapped(text: string, width: number, count: number): string[] {
  const letters = [...text.trim()];
  const fitting = (ending: string) => {
    let end = 1;
    while (end < letters.length && textWidth(letters.slice(0, end + 1).join("") + ending) <= width) end++;
    return end;
  };
  const end = fitting("");
  if (end >= letters.length) return [letters.join("")];
  if (count === 1) return [`${letters.slice(0, fitting("...")).join("")}...`];
  const cut =
    letters.findLastIndex((letter, at) => at <= end && letter === " " || at < end && /[_/-]/.test(letter)) + 1 || end;
  return [letters.slice(0, cut).join("").trim(), ...wrapped(letters.slice(cut).join(""), width, count - 1)];
}

export function drawText(picture: Picture, text: string, [left, top]: number[], scale: number, color: number[]): void {
  for (const glyph of glyphsOf(text)) {
    for (let y = 0; y < glyph.pixels.length * scale; y++) {
      const row = glyph.pixels[Math.floor(y / scale)], start = (top + glyph.offset * scale + y) * picture.width + left;
      for (let x = 0; x < row.length * scale; x++) {
        if (row[Math.floor(x / scale)]) picture.pixels.set(color, 4 * (start + x));
      }
    }
    left += advanceOf(glyph) * scale;
  }
}
