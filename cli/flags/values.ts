/** Parsers for the values of flags. */
import { InvalidArgumentError } from "commander";

export function refuse(expected: string): never {
  throw new InvalidArgumentError(`Expected ${expected}.`);
}

export function number(text: string): number {
  return text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : refuse("a number, such as 1.5");
}

/** By commas, or by the spaces that PowerShell turns them into. */
function split(list: string): string[] {
  return list.trim().split(/\s*,\s*|\s+/);
}

/** As many numbers as `form` has parts. */
export function numbers(form: string): (text: string) => number[] {
  return (text) => split(text).length === split(form).length ? split(text).map(number) : refuse(form);
}

export function size(text: string): number[] {
  const [, width, height = width] = /^(\d+)(?:\s*[x×, ]\s*(\d+))?$/i.exec(text) ??
    refuse("WIDTHxHEIGHT, such as 512x512");
  return [Number(width), Number(height)];
}

/** A kB is 1000 bytes, which is within the limit of a site that counts 1024. A bare 10 is more likely a slip. */
export function byteSize(text: string): number {
  const [, amount, prefix = "", binary] = /^(\d*\.?\d+)\s*(?:([kmg])(i)?)?b?$/i.exec(text.trim()) ?? [];
  const bytes = Math.floor(Number(amount) * (binary ? 1024 : 1000) ** " kmg".indexOf(prefix.toLowerCase() || " "));
  return bytes >= 1000 ? bytes : refuse("a size of at least 1kB, such as 10MB or 256KiB");
}

export function region(text: string): object {
  const [x, y, width, height] = numbers("X,Y,WIDTH,HEIGHT")(text);
  return { x, y, width, height };
}

const COLOR_WORDS = new Map([["white", "#ffffff"], ["black", "#000000"]]);

/** The `#` is optional, since a shell takes it for a comment. */
export function color(text: string, expected = "a colour, such as ff8800"): string {
  const [, digits] = /^#?((?:[0-9a-f]{3}){1,2})$/i.exec(COLOR_WORDS.get(text) ?? text) ?? refuse(expected);
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

export function background(text: string): string | object {
  if (text === "transparent" || text === "sky") return text;
  const expected = "transparent, sky, a colour such as ff8800, or two colours for a gradient";
  const [top, bottom, ...more] = split(text).map((part) => color(part, expected));
  if (more.length > 0) refuse(expected);
  return bottom ? { type: "gradient", color: top, bottom } : top;
}

export interface TextureAmount {
  /** Every texture when absent. */
  texture?: string;
  amount: number;
}

export function textureAmount(text: string): TextureAmount {
  const equals = text.lastIndexOf("=");
  return { texture: equals < 0 ? undefined : text.slice(0, equals), amount: number(text.slice(equals + 1)) };
}

const MAX_THREADS = 256;

export function threads(text: string): number {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  return count >= 1 && count <= MAX_THREADS ? count : refuse(`a whole number from 1 to ${MAX_THREADS}`);
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

export function shard(text: string): Shard {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  return index >= 1 && index <= count ? { index, count } : refuse("I/N with I from 1 to N, such as 2/8");
}

export interface FrameRange {
  /** From 1, and both included. */
  first: number;
  last: number;
}

export function frameRange(text: string): FrameRange {
  const [, from, dash, to] = /^(\d+)(?:(-)(\d*))?$/.exec(text) ?? [];
  const [first, last] = [Number(from), dash ? Number(to || Infinity) : Number(from)];
  return first >= 1 && first <= last ? { first, last } : refuse("FIRST-LAST, counting from 1, such as 1-24");
}
