/**
 * The mark: our name and a checksum of all that comes before it, in a comment that readers pass over. A paint program
 * may copy the comment, but then the checksum no longer fits. Later releases must go on reading these.
 */
import crc32 from "crc-32";
import { SOFTWARE } from "../../shot/formats.ts";
import type { Bytes } from "../encode.ts";
import type { OwnFile } from "../own_files.ts";
import { areSame, ascii, joined, latin1, pngChunk } from "./chunks.ts";

interface Ending {
  /** What closes a file of this kind. The comment goes before it. */
  closer: ArrayLike<number>;
  comment(text: Bytes): ArrayLike<number>[];
}

const ENDINGS = {
  png: { closer: pngChunk("IEND", []), comment: (text) => [pngChunk("tEXt", [], joined([ascii("Checksum\0"), text]))] },
  jpeg: { closer: [0xff, 0xd9], comment: (text) => [[0xff, 0xfe, 0, text.length + 2], text] },
  gif: { closer: [0x3b], comment: (text) => [[0x21, 0xfe, text.length], text, [0]] },
  webp: { closer: [], comment: (text) => [ascii("MARK"), [text.length, 0, 0, 0], text] },
  mp4: { closer: [], comment: (text) => [[0, 0, 0, text.length + 8], ascii("free"), text] },
  // A Void element.
  webm: { closer: [], comment: (text) => [[0xec, 0x80 | text.length], text] },
} satisfies Record<string, Ending>;

export type Container = keyof typeof ENDINGS;

/** A numbered frame says its number this near its end. */
const TEXTS_REACH = 128;

/** `earlier` is the checksum of what came before `bytes`. */
export function checksumOf(bytes: Uint8Array, earlier = 0): number {
  return crc32.buf(bytes, earlier);
}

const hex = (checksum: number): string => (checksum >>> 0).toString(16).padStart(8, "0");

function endingOf({ comment, closer }: Ending, checksum: number): Bytes {
  return joined([...comment(ascii(`${SOFTWARE} ${hex(checksum)}`)), closer]);
}

/** `last` is a whole file, or its last piece after those with the checksum `earlier`. */
export function withMark(container: Container, last: Bytes, earlier = 0): Bytes {
  const ending = ENDINGS[container];
  const body = last.subarray(0, last.length - ending.closer.length);
  return joined([body, endingOf(ending, checksumOf(body, earlier))]);
}

/** Git may change the ends of a page's lines, which is no edit. */
const pageEnding = (text: string): string => `<!-- ${SOFTWARE} ${hex(checksumOf(ascii(text)))} -->\n`;

/** HTML or Markdown, whose lines end in `\n`. */
export function pageWithMark(text: string): Bytes {
  return ascii(text + pageEnding(text));
}

function readPage(file: Bytes): OwnFile | undefined {
  const page = new TextDecoder().decode(file).replaceAll("\r\n", "\n");
  const text = page.slice(0, -pageEnding("").length);
  return page === text + pageEnding(text) ? {} : undefined;
}

interface Atlas {
  meta?: { app?: string; image?: string; checksum?: string };
}

/** Of the values, so that a formatter or another line ending changes nothing. */
function atlasChecksum(atlas: Atlas): string {
  return hex(checksumOf(ascii(JSON.stringify({ ...atlas, meta: { ...atlas.meta, checksum: undefined } }))));
}

export function atlasWithMark(atlas: Atlas): Bytes {
  return ascii(`${JSON.stringify({ ...atlas, meta: { ...atlas.meta, checksum: atlasChecksum(atlas) } }, null, 2)}\n`);
}

function readAtlas(file: Bytes): OwnFile | undefined {
  try {
    const atlas: Atlas = JSON.parse(new TextDecoder().decode(file));
    const { app, image, checksum } = atlas.meta ?? {};
    if (app !== SOFTWARE) return undefined;
    if (checksum === undefined) return { sheet: image, isUnmarked: true };
    return checksum === atlasChecksum(atlas) ? { sheet: image } : undefined;
  } catch {
    return undefined;
  }
}

export function readMark(file: Bytes): OwnFile | undefined {
  if (/^\s*\{/.test(new TextDecoder().decode(file.subarray(0, 16)))) return readAtlas(file);
  const texts = latin1(file.subarray(-TEXTS_REACH));
  if (/-->\r?\n$/.test(texts)) return readPage(file);
  const stated = new RegExp(`^.*${SOFTWARE} ([0-9a-f]{8})`, "s").exec(texts);
  if (!stated) return undefined;
  const checksum = parseInt(stated[1], 16) | 0;
  const ending = Object.values(ENDINGS).map((each) => endingOf(each, checksum))
    .find((ending) => areSame(ending, file.subarray(-ending.length)));
  if (!ending || checksumOf(file.subarray(0, -ending.length)) !== checksum) return undefined;
  // The chunk's length comes first, and says where the digits end.
  const frame = /(.)tEXtFrame\0(\d+)/s.exec(texts);
  return frame ? { frameNumber: Number(frame[2].slice(0, frame[1].charCodeAt(0) - "Frame\0".length)) } : {};
}
