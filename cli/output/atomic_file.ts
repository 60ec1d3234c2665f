/** Files appear whole or not at all: each is written under a hidden name and renamed when it is complete. */
import { dirname, join } from "node:path";
import type { Bytes, Sink } from "../../core/export/mod.ts";
import { about } from "../terminal/failures.ts";

export interface Draft {
  /** Where to write. It is absolute, and holds nothing of the final name. */
  path: string;
  publish(): Promise<void>;
  discard(): void;
}

const unfinished = new Set<() => void>();

/** Removes every unfinished file at once, for a process that is about to end. */
export function discardDrafts(): void {
  for (const discard of unfinished) discard();
}

/** `stopWriter` runs before the draft is removed. */
export async function startDraft(target: string, stopWriter: () => void): Promise<Draft> {
  await Deno.mkdir(dirname(target), { recursive: true });
  const path = join(await Deno.realPath(dirname(target)), `.blockshot-${crypto.randomUUID()}.part`);
  const discard = () => {
    if (!unfinished.delete(discard)) return;
    stopWriter();
    Deno.removeSync(path);
  };
  Deno.createSync(path).close();
  unfinished.add(discard);
  const publish = () =>
    writing(target, () => {
      Deno.renameSync(path, target);
      unfinished.delete(discard);
    });
  return { path, publish, discard };
}

export function writing<T>(target: string, work: () => T | Promise<T>): Promise<T> {
  return about(`cannot write ${target}`, work);
}

/** Fails where the file cannot be made, so that no time is spent on it. */
export async function checkWritable(target: string): Promise<void> {
  await (await createFile(target)).abort();
}

export function createFile(target: string): Promise<Sink<Bytes>> {
  return writing(target, async () => {
    const draft = await startDraft(target, () => {});
    return {
      write: (bytes) => writing(target, () => Deno.writeFileSync(draft.path, bytes, { append: true, create: false })),
      close: draft.publish,
      abort: () => Promise.resolve(draft.discard()),
    };
  });
}
