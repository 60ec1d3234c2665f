/** What a picture is made from, for `--watch`, `--skip-unchanged` and the guard against writing over it. */
import { resolve } from "node:path";
import { type Bytes, digestOf, readFile, statToRead, versionIn, versionOf } from "./files.ts";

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
    const info = statToRead(path);
    this.note(path, versionIn(info));
    const bytes = info?.isFile ? readFile(path, "fileBytes", info) : undefined;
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
