/** Files that change together or not at all: each is written under a hidden name, and renamed once all are complete. */
import { dirname, extname, sep } from "node:path";
import { type Bytes, type Sink } from "../../core/export/mod.ts";
import { listed } from "../../core/input/mod.ts";
import { isFolder, statOf } from "../input/files.ts";
import { about, causeOf } from "../terminal/failures.ts";

/** What Windows answers while a player or a virus scanner has a file open. */
const HELD = ["EBUSY", "EPERM", "EACCES"];
/** Between the tries at such a file. */
const WAITS_MS = [10, 30, 100, 300, 600, 1000, 1000];

/** What tests replace, to hold a file or to fail half way. */
export interface Disk {
  rename(from: string, to: string): void;
  wait(milliseconds: number): void;
}

const DISK: Disk = {
  rename: Deno.renameSync,
  wait: (milliseconds) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds),
};

interface Draft {
  path: string;
  target: string;
  stopWriter?(): void;
}

const unfinished = new Set<FileSet>();

/** Removes every unfinished file at once, for a process that is about to end. */
export function discardDrafts(): void {
  for (const files of unfinished) files[Symbol.dispose]();
}

export function writing<T>(target: string, work: () => T | Promise<T>): Promise<T> {
  return about(`cannot write ${target}`, work);
}

const isHeld = (error: unknown): boolean => HELD.includes((error as { code?: string }).code ?? "");

/** Not a real path: that of a mapped drive is a network share, which Deno opens only with all permissions. */
const hiddenBeside = (target: string): string => `${dirname(target)}${sep}.blockshot-${crypto.randomUUID()}.part`;

function emptyFileBeside(target: string): string {
  if (!isFolder(dirname(target))) Deno.mkdirSync(dirname(target), { recursive: true });
  const path = hiddenBeside(target);
  Deno.createSync(path).close();
  return path;
}

/** One text file by itself. */
export async function publishFile(target: string, text: string): Promise<void> {
  using drafts = new FileSet();
  await writing(target, () => Deno.writeTextFileSync(drafts.start(target), text));
  drafts.publish();
}

/** Disposing of it removes what has not been published. */
export class FileSet {
  #drafts: Draft[] = [];
  /** By their targets, the files that proved a place writable. Each becomes its target's draft. */
  readonly #spares = new Map<string, string>();

  constructor(private readonly disk: Disk = DISK) {
    unfinished.add(this);
  }

  /** Gives the path to write to, which holds nothing of the file's name. `stopWriter` runs before that is removed. */
  start(target: string, stopWriter?: () => void): string {
    const path = this.#spares.get(target) ?? emptyFileBeside(target);
    this.#spares.delete(target);
    this.#drafts.push({ path, target, stopWriter });
    return path;
  }

  async create(target: string): Promise<Sink<Bytes>> {
    const path = await writing(target, () => this.start(target));
    return {
      write: (bytes) => writing(target, () => Deno.writeFileSync(path, bytes, { append: true, create: false })),
      close: () => Promise.resolve(),
      abort: () => Promise.resolve(),
    };
  }

  /** Where what has been written for `target` is until it is published. */
  draftOf(target: string): string {
    return this.#drafts.find((draft) => draft.target === target)!.path;
  }

  /** Fails where the file cannot be made, so that no time is spent on it. */
  async checkWritable(target: string): Promise<void> {
    this.#spares.set(target, await writing(target, () => emptyFileBeside(target)));
  }

  /** Puts every file in its place and removes `outdated`, or throws and changes none. No signal can come between. */
  publish(outdated: string[] = []): void {
    // The last rename replaces its file in one step, and needs no way back.
    const replaced = [...outdated, ...this.#drafts.slice(0, -1).map(({ target }) => target)].filter(statOf);
    const setAside = replaced.map((target) => ({ target, from: target, to: hiddenBeside(target) }));
    const moves = [...setAside, ...this.#drafts.map(({ path, target }) => ({ target, from: path, to: target }))];
    for (const [index, move] of moves.entries()) {
      try {
        this.#patiently(() => this.disk.rename(move.from, move.to));
      } catch (cause) {
        for (const { from, to } of moves.slice(0, index).reverse()) this.#patiently(() => this.disk.rename(to, from));
        const kept = isHeld(cause) ? `; the render is kept as ${this.#keepBeside()}` : "";
        throw new Error(`cannot write ${move.target}: ${causeOf(cause)}${kept}`, { cause });
      }
    }
    this.#drafts = [];
    for (const { to } of setAside) this.#remove(to);
  }

  [Symbol.dispose](): void {
    unfinished.delete(this);
    for (const path of this.#spares.values()) this.#remove(path);
    this.#spares.clear();
    for (const { path, stopWriter } of this.#drafts.splice(0)) {
      stopWriter?.();
      this.#remove(path);
    }
  }

  /** Gives the finished files free names, such as `walk.new.gif`, and says where they are. */
  #keepBeside(): string {
    const drafts = this.#drafts.splice(0);
    const named = (target: string, count: number) =>
      `${target.slice(0, -extname(target).length)}.new${count > 1 ? count : ""}${extname(target)}`;
    let count = 1;
    while (drafts.some(({ target }) => statOf(named(target, count)))) count++;
    const paths = drafts.map(({ path, target }) => {
      try {
        this.disk.rename(path, named(target, count));
        return named(target, count);
      } catch {
        return path; // It is the draft that is held.
      }
    });
    return listed(paths);
  }

  #remove(path: string): void {
    try {
      this.#patiently(() => Deno.removeSync(path));
    } catch {
      // A hidden file that stays is no reason to fail a render, or to hide why one failed.
    }
  }

  #patiently(work: () => void): void {
    for (const milliseconds of WAITS_MS) {
      try {
        return work();
      } catch (error) {
        if (!isHeld(error)) throw error;
        this.disk.wait(milliseconds);
      }
    }
    work();
  }
}
