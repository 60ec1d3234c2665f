/** Tells the files of version 0.1, which had no mark, by what its encoders did and other programs do not. */
import { openImage } from "../../formats/images/image.ts";
import { LIMITS } from "../../input/limits.ts";
import { SOFTWARE } from "../../shot/formats.ts";
import type { Bytes } from "../encode.ts";
import { areSame, ascii, latin1 } from "./chunks.ts";
import { pngEnd } from "./png.ts";

/** Far enough to pass the index of the longest MP4. */
const VIDEO_HEAD_BYTES = 2 ** 18;

/** How a file starts, and the test for its kind. A test may throw on a file that ends too soon. */
const KINDS: [start: RegExp, isOurs: (file: Bytes) => boolean | Promise<boolean>][] = [
  [/^.PNG/s, isOurPng],
  [/^.{6}JFIF/s, isOurJpeg],
  [/^RIFF.{4}WEBPVP8L/s, isOurWebp],
  [/^GIF89a/, isOurGif],
  [/^.{4}ftypisom/s, isOurMp4],
  [/^.E.{22}webm/s, isOurWebm],
];

export function isUnmarkedOutput(file: Bytes): Promise<boolean> {
  const [, isOurs] = KINDS.find(([start]) => start.test(latin1(file.subarray(0, 32)))) ?? [];
  // One that has a mark and comes here has been edited.
  const hasMark = latin1(file.subarray(-64)).includes(`${SOFTWARE} `);
  return Promise.try(() => !hasMark && isOurs !== undefined && isOurs(file)).catch(() => false);
}

const viewOf = (file: Bytes): DataView => new DataView(file.buffer, file.byteOffset, file.length);

function decoded(file: Bytes) {
  const image = openImage(file);
  if (image.pixelCount > LIMITS.picturePixels) throw new RangeError("We make none so large");
  return image.decode();
}

/** It names us, but paint programs copy that. So a still must also come out of 0.1's encoder as it is. */
async function isOurPng(file: Bytes): Promise<boolean> {
  const end = pngEnd();
  if (!areSame(end, file.subarray(-end.length))) return false;
  let types = "";
  for (let at = 8; at < file.length; at += 12 + viewOf(file).getUint32(at)) {
    types += latin1(file.subarray(at + 4, at + 8));
  }
  if (/^IHDRacTLfcTLIDAT(fcTLfdAT)*tEXtIEND$/.test(types)) return true;
  const { width, height, pixels: data } = await decoded(file), { encode } = await import("fast-png");
  return areSame(file, encode({ width, height, data, text: { Software: SOFTWARE } }, { zlib: { level: 3 } }));
}

/** All before the scan is the same in each of ours, but for the size: the segments, their order and their tables. */
async function isOurJpeg(file: Bytes): Promise<boolean> {
  const SIZE_AT = 159, SCAN_AT = 607;
  const ours = (await import("./jpeg.ts")).encodeJpeg({ width: 1, height: 1, pixels: new Uint8Array(4) });
  ours.set(file.subarray(SIZE_AT, SIZE_AT + 4), SIZE_AT);
  return areSame(ours.subarray(0, SCAN_AT), file.subarray(0, SCAN_AT));
}

/** It is lossless, so it encodes to the same bytes again. */
async function isOurWebp(file: Bytes): Promise<boolean> {
  return areSame(file, await (await import("./webp.ts")).encodeWebp(await decoded(file)));
}

/** One palette, which starts with black and ends with clear, and nothing but whole frames that each clear the last. */
function isOurGif(file: Bytes): boolean {
  const has = (at: number, ...bytes: number[]) => bytes.every((byte, index) => file[at + index] === byte);
  const paletteEnd = 13 + 3 * (2 << (file[10] & 7));
  const loop = [0x21, 0xff, 11, ...ascii("NETSCAPE2.0"), 3, 1, 0, 0, 0];
  if (file[10] >> 3 !== 0x1e || !has(11, 0, 0, 0, 0, 0) || !has(paletteEnd, ...loop)) return false;
  let at = paletteEnd + loop.length;
  const clear = file[at + 6];
  if (clear === 0 || file.subarray(13 + 3 * clear, paletteEnd).some(Boolean)) return false;
  const frame = [clear, 0, 0x2c, 0, 0, 0, 0, ...file.subarray(6, 10), 0, 8];
  while (has(at, 0x21, 0xf9, 4, 9) && has(at + 6, ...frame)) {
    for (at += 6 + frame.length; file[at] > 0;) at += 1 + file[at];
    at++;
  }
  return at === file.length - 1 && has(at, 0x3b);
}

const hasAll = (file: Bytes, parts: (string | RegExp)[]): boolean => {
  const head = Array.from(file.subarray(0, VIDEO_HEAD_BYTES), (byte) => String.fromCharCode(byte)).join("");
  return parts.every((part) => typeof part === "string" ? head.includes(part) : part.test(head));
};

/** One track with the index first, no version of ffmpeg, BT.709 with the sRGB curve, and our settings of x264. */
function isOurMp4(file: Bytes): boolean {
  const layout = /^.{36}moov(?!.*(?:SoundHandler|Lavf\d)).*?mdat/s;
  return hasAll(file, [layout, "Lavc libx264", "colrnclx\0\x01\0\x0d\0\x01\0", " subme=6 ", " crf=16.0 "]);
}

/** The same for VP9, where the file says nothing of the settings. */
function isOurWebm(file: Bytes): boolean {
  const muxer = "\x4d\x80\x84Lavf\x57\x41\x84Lavf", bt709 = "\x55\xb1\x81\x01", srgb = "\x55\xba\x81\x0d";
  return hasAll(file, [muxer, "Lavc libvpx-vp9", bt709, srgb, /^(?!.*A_(?:OPUS|VORBIS))/s]);
}
