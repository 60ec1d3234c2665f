/** Whether a job's files are up to date, by content: checkouts and caches do not keep the times of files. */
import { basename, dirname, join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import type { ExportPlan } from "../../core/export/mod.ts";
import { LIMITS } from "../../core/input/mod.ts";
import { digestOf, readFile, type Sources, statOf } from "../input/files.ts";
import { publishFile } from "./file_set.ts";

export const HIDDEN_FOLDER = ".blockshot";

export const stampPath = (file: string): string => join(dirname(file), HIDDEN_FOLDER, `${basename(file)}.sum`);

export interface Stamp {
  isFresh(): Promise<boolean>;
  /** Records the files as they now are. */
  renew(): Promise<void>;
}

const textBytes = (text: string) => new TextEncoder().encode(text);

/** A file that is too large to read counts by its size. */
export async function digestOfFiles(paths: string[]): Promise<string> {
  const digests = [];
  for (const path of paths) {
    const info = statOf(path);
    digests.push(info?.isFile && info.size <= LIMITS.fileBytes ? await digestOf(readFile(path)) : info?.size);
  }
  return digestOf(textBytes(digests.join()));
}

/** It goes by the bytes that the model was made from, so a source that has been saved since leaves it out of date. */
export async function stampOf(
  { shot: { model: _, ...shot }, format, chosen }: ExportPlan,
  sources: Sources,
  targets: string[],
): Promise<Stamp> {
  const path = stampPath(targets[0]);
  const asked = await digestOf(
    textBytes(JSON.stringify([manifest.version, shot, format, chosen, await sources.digests()])),
  );
  const current = async () => `${asked} ${await digestOfFiles(targets)}\n`;
  return {
    isFresh: async () => await Deno.readTextFile(path).catch(() => undefined) === await current(),
    renew: async () => publishFile(path, textBytes(await current())),
  };
}
