/** Reading from the disk. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { checkLimit, InputError } from "../../core/input/mod.ts";
import { checkShare } from "./shares.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Throws where there is nothing, or nothing that we may look at. */
export function stat(path: string): Deno.FileInfo {
  checkShare(path);
  return Deno.statSync(path);
}

/** Undefined where there is nothing. It throws for a share, which must not pass for missing. */
export function statToRead(path: string): Deno.FileInfo | undefined {
  checkShare(path);
  try {
    // Most files that are looked for are missing, and an exception costs ten times as much as the look.
    return existsSync(path) ? Deno.statSync(path) : undefined;
  } catch (error) {
    // A path from its author's machine may fail in any way here.
    if (error instanceof Deno.errors.NotCapable) throw error;
  }
}

/** Undefined where `stat` throws. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return statToRead(path);
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory ?? false;
}

/** Only ordinary files are read, so that no path can make us wait on a pipe or drain a device. */
export function readFile(
  path: string,
  limit: "fileBytes" | "archiveBytes" = "fileBytes",
  { isFile, isDirectory, size }: Deno.FileInfo = stat(path),
): Bytes {
  if (!isFile) throw new InputError(isDirectory ? "it is a folder" : "it is not an ordinary file");
  checkLimit(limit, size, "bytes");
  return Deno.readFileSync(path);
}

/** Changes whenever the file is saved, replaced, made or removed. */
export const versionOf = (path: string): string => versionIn(statOf(path));

export function versionIn(info: Deno.FileInfo | undefined): string {
  return `${info?.mtime?.getTime()} ${info?.ctime?.getTime()} ${info?.size} ${info?.ino}`;
}

/** Most runs make no digest, and would start later for importing the module. */
export const digestOf = (data: Uint8Array | string): string =>
  process.getBuiltinModule("node:crypto").createHash("sha256").update(data).digest("hex");

/** The same for every path to one file, through links and on a disk that ignores case. */
export function identity(path: string, info: Pick<Deno.FileInfo, "dev" | "ino"> | undefined = statOf(path)): string {
  if (!info) return resolve(path);
  // An id of NTFS has 64 bits, and as a number it is rounded to that of other files.
  return info.ino && Number.isSafeInteger(info.ino) ? `${info.dev}:${info.ino}` : Deno.realPathSync(path);
}
