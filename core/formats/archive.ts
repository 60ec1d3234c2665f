/** A .zip, .jar, .mcpack or .mcaddon as `Assets`. A file of it is unpacked only when it is read, and never to a disk. */
import crc32 from "crc-32";
import { Inflate, inflateSync } from "fflate";
import { InputError } from "../input/errors.ts";
import { checkLimit } from "../input/limits.ts";
import type { Warn } from "../input/warnings.ts";
import { listed, quoted } from "../input/wording.ts";
import { type Assets, memoryAssets } from "./assets.ts";
import { joinPath } from "./paths.ts";

interface Member {
  name: string;
  isEncrypted: boolean;
  method: number;
  checksum: number;
  packedSize: number;
  size: number;
  headerAt: number;
}

const SIGNATURES = { end: 0x06054b50, end64Locator: 0x07064b50, member: 0x02014b50 };
const METHODS = { stored: 0, deflated: 8 };
const END_BYTES = 22, MAX_COMMENT_BYTES = 0xffff, MEMBER_BYTES = 46, HEADER_BYTES = 30, LOCATOR_BYTES = 20;
/** A field with this value has its real one in the Zip64 extra field. */
const IN_ZIP64 = 0xffffffff;
/** Unpacks to 16 MB at most, so a file that understates its size is stopped early. */
const CHUNK_BYTES = 2 ** 14;

/** Throws an `InputError` for what is no archive. Files whose paths lead out of it are left out, with a warning. */
export function archiveAssets(bytes: Uint8Array, warn: Warn = () => {}): Assets {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const files = new Map<string, () => Uint8Array>(), strays: string[] = [];
  for (const member of orDamaged(() => membersOf(bytes, view))) {
    checkLimit("archivePath", member.name.length, "characters in a path");
    const path = joinPath(member.name);
    if (/^(\/|\.\.(\/|$)|[a-z]:)/i.test(path)) strays.push(member.name);
    else if (!member.name.endsWith("/")) files.set(path, () => orDamaged(() => unpack(member, bytes, view)));
  }
  if (strays.length > 0) warn(`left out ${listed(strays.map(quoted))}: the path leads outside the archive`);
  return memoryAssets(files);
}

function orDamaged<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof InputError ? cause : new InputError("the archive is damaged", { cause });
  }
}

/** The library's own reader goes through the whole directory for each file, which is too slow for the game's jar. */
function membersOf(bytes: Uint8Array, view: DataView): Member[] {
  const [u16, u32] = [(at: number) => view.getUint16(at, true), (at: number) => view.getUint32(at, true)];
  const u64 = (at: number) => Number(view.getBigUint64(at, true));
  const earliest = Math.max(0, bytes.length - END_BYTES - MAX_COMMENT_BYTES);
  let end = bytes.length - END_BYTES;
  while (end >= earliest && u32(end) !== SIGNATURES.end) end--;
  if (end < earliest) throw new InputError("it is not a zip archive, or it is cut short");

  const isZip64 = end >= LOCATOR_BYTES && u32(end - LOCATOR_BYTES) === SIGNATURES.end64Locator;
  let [count, at] = isZip64 ? [u64(u64(end - 12) + 32), u64(u64(end - 12) + 48)] : [u16(end + 10), u32(end + 16)];
  checkLimit("archiveFiles", count, "files in an archive");
  const decoder = new TextDecoder(), members: Member[] = [];
  for (; count > 0; count--) {
    if (u32(at) !== SIGNATURES.member) throw new RangeError("not a member");
    const extrasAt = at + MEMBER_BYTES + u16(at + 28), commentAt = extrasAt + u16(at + 30);
    let zip64At = extrasAt;
    while (zip64At + 4 <= commentAt && u16(zip64At) !== 1) zip64At += 4 + u16(zip64At + 2);
    let wide = 0;
    const [size, packedSize, headerAt] = [u32(at + 24), u32(at + 20), u32(at + 42)]
      .map((value) => value === IN_ZIP64 ? u64(zip64At + 4 + 8 * wide++) : value);
    // PowerShell writes backslashes.
    const name = decoder.decode(bytes.subarray(at + MEMBER_BYTES, extrasAt)).replaceAll("\\", "/");
    const [isEncrypted, method, checksum] = [(u16(at + 8) & 1) === 1, u16(at + 10), view.getInt32(at + 16, true)];
    members.push({ name, isEncrypted, method, checksum, packedSize, size, headerAt });
    at = commentAt + u16(at + 32);
  }
  return members;
}

function unpack(member: Member, bytes: Uint8Array, view: DataView): Uint8Array {
  const { method, headerAt, size } = member;
  if (member.isEncrypted) throw new InputError("it needs a password; unpack the archive first");
  if (method !== METHODS.stored && method !== METHODS.deflated) {
    throw new InputError("it is not compressed with Deflate; unpack the archive first");
  }
  checkLimit("fileBytes", size, "bytes once unpacked");
  const start = headerAt + HEADER_BYTES + view.getUint16(headerAt + 26, true) + view.getUint16(headerAt + 28, true);
  const packed = bytes.subarray(start, start + member.packedSize);
  const unpacked = method === METHODS.stored ? packed.slice() : inflated(packed, size);
  if (crc32.buf(unpacked) !== member.checksum) throw new RangeError("wrong checksum");
  return unpacked;
}

/** Stops within one chunk of where there is more than `size`. */
function inflated(packed: Uint8Array, size: number): Uint8Array {
  const unpacked = new Uint8Array(size);
  // A stream takes far more memory than a small file does.
  if (packed.length <= CHUNK_BYTES) return size > 0 ? inflateSync(packed, { out: unpacked }) : unpacked;
  let filled = 0;
  const stream = new Inflate((chunk) => {
    unpacked.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
    stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
  }
  return unpacked;
}
