/** Reading from the disk. */
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import { checkLimit, InputError } from "../../core/input/mod.ts";
import { checkShare } from "./shares.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** Throws where there is nothing, or nothing that we may look at. */
export function stat(path: string): Deno.FileInfo {
  checkShare(path);
  return Deno.statSync(path);
}

/** Most files that are looked for are missing, and an exception costs ten times as much as the look. */
function statIfThere(path: string): Deno.FileInfo | undefined {
  checkShare(path);
  return existsSync(path) ? Deno.statSync(path) : undefined;
}

/** Undefined where `stat` throws. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return statIfThere(path);
  } catch {
    return undefined;
  }
}

export const withoutFileExtension = (path: string): string => path.slice(0, path.length - extname(path).length);

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory ?? false;
}

/** Only ordinary files are read, so that no path can make us wait on a pipe or drain a device. */
export function readFile(path: string, limit: "fileBytes" | "archiveBytes" = "fileBytes"): Bytes {
  return readStatted(path, stat(path), limit);
}

function readStatted(
  path: string,
  { isFile, isDirectory, size }: Deno.FileInfo,
  limit: "fileBytes" | "archiveBytes",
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

export const digestOf = (data: Uint8Array | string): string => createHash("sha256").update(data).digest("hex");

/** Reads the files that a picture is made from, and remembers each as it was at that moment, missing ones too. */
export class Sources {
  /** By absolute path. */
  readonly #versions = new Map<string, string>();
  readonly #digests: string[] | undefined;
  #whole: string | undefined;

  /** Digests take time, so they are made only where `digests` will be asked for. */
  constructor({ keepsDigests = false } = {}) {
    this.#digests = keepsDigests ? [] : undefined;
  }

  /** Absolute. */
  get paths(): string[] {
    return [...this.#versions.keys()];
  }

  read(path: string): Bytes {
    this.note(path);
    const bytes = readFile(path);
    this.count(bytes);
    return bytes;
  }

  /** Undefined where there is no such file. One that is there and cannot be read throws. */
  readIfThere(path: string): Bytes | undefined {
    let info: Deno.FileInfo | undefined;
    try {
      info = statIfThere(path);
    } catch (error) {
      // A path from its author's machine may fail in any way here, but a share must not pass for missing.
      if (error instanceof InputError || error instanceof Deno.errors.NotCapable) throw error;
    }
    this.note(path, versionIn(info));
    const bytes = info?.isFile ? readStatted(path, info, "fileBytes") : undefined;
    this.count(bytes);
    return bytes;
  }

  /** Counts what came from inside a file or from a flag, or its absence, among the digests. */
  count(data: Uint8Array | string | undefined): void {
    this.#digests?.push(data ? digestOf(data) : "missing");
  }

  /** Counts all that `others` have read by now among the digests. */
  dependOn(others: Sources): void {
    this.#digests?.push(others.#whole ??= digestOf(others.digests().join()));
  }

  /** Of the bytes that each read gave, whatever is on the disk by now. */
  digests(): readonly string[] {
    return this.#digests!;
  }

  /** A line for each file that is no longer as it was read. It changes again with each further save. */
  changes(): string[] {
    return [...this.#versions].flatMap(([path, version]) => {
      const now = versionOf(path);
      return now === version ? [] : `${path} ${now}`;
    });
  }

  /** Before the read, so that a save during it counts as a change. */
  note(path: string, version?: string): void {
    const absolute = resolve(path);
    if (!this.#versions.has(absolute)) this.#versions.set(absolute, version ?? versionOf(absolute));
  }
}
