/** Every file ends with a mark, so that a later run can tell what it may replace. The code is loaded on first use. */
import type { VideoFormat } from "../shot/formats.ts";
import type { Container } from "./codecs/marks.ts";
import type { Bytes } from "./encode.ts";

export interface OwnFile {
  /** Made by version 0.1, which left no checksum and no frame number. */
  isUnmarked?: boolean;
  /** Of a numbered PNG. */
  frameNumber?: number;
  /** The picture that an atlas describes. */
  sheet?: string;
}

const marks = () => import("./codecs/marks.ts");

export async function marked(container: Container, file: Bytes): Promise<Bytes> {
  return (await marks()).withMark(container, file);
}

/** Passes on the `count` pieces of a file, with the mark in the last. */
export async function* markedPieces(
  container: Container,
  pieces: AsyncIterable<Bytes> | Iterable<Bytes>,
  count: number,
): AsyncGenerator<Bytes> {
  const { checksumOf, withMark } = await marks();
  let checksum = 0;
  for await (const piece of pieces) {
    yield --count === 0 ? withMark(container, piece, checksum) : piece;
    checksum = checksumOf(piece, checksum);
  }
}

/** What to append to a finished video. */
export async function videoMark(format: VideoFormat, file: AsyncIterable<Bytes> | Iterable<Bytes>): Promise<Bytes> {
  const { checksumOf, withMark } = await marks();
  let checksum = 0;
  for await (const piece of file) checksum = checksumOf(piece, checksum);
  return withMark(format, new Uint8Array(), checksum);
}

export async function markedPage(text: string): Promise<Bytes> {
  return (await marks()).pageWithMark(text);
}

export async function markedAtlas(atlas: object): Promise<Bytes> {
  return (await marks()).atlasWithMark(atlas);
}

/** Certain, where `recognizeOwnFile` also guesses at the files of version 0.1. */
export async function hasMark(file: Bytes): Promise<boolean> {
  return (await marks()).readMark(file) !== undefined;
}

/** Undefined for a file that Blockshot did not make, and for one that has been edited since. */
export async function recognizeOwnFile(file: Bytes): Promise<OwnFile | undefined> {
  const own = (await marks()).readMark(file);
  if (own) return own;
  return await (await import("./codecs/unmarked.ts")).isUnmarkedOutput(file) ? { isUnmarked: true } : undefined;
}
