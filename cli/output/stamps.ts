/** Whether a job's files are up to date, by content: checkouts and caches do not keep the times of files. */
import { basename, dirname, join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import type { ExportPlan } from "../../core/export/mod.ts";
import { LIMITS } from "../../core/input/mod.ts";
import { digestOf, statOf } from "../input/files.ts";
import type { Sources } from "../input/sources.ts";
import { publishFile } from "./file_set.ts";

export const HIDDEN_FOLDER = ".blockshot";

export const stampPath = (file: string): string => join(dirname(file), HIDDEN_FOLDER, `${basename(file)}.sum`);

export interface Stamp {
  isFresh(): Promise<boolean>;
  /** Records the files as they now are. */
  renew(): Promise<void>;
}

/** A file that is too large to read counts by its size. */
export function digestOfFiles(paths: string[]): string {
  const digests = paths.map((path) => {
    const info = statOf(path);
    return info?.isFile && info.size <= LIMITS.fileBytes ? digestOf(Deno.readFileSync(path)) : info?.size;
  });
  return digestOf(digests.join());
}

/** It goes by the bytes that the model was made from, so a source that has been saved since leaves it out of date. */
export function stampOf(
  { shot: { model: _, ...shot }, format, chosen }: ExportPlan,
  sources: Sources,
  targets: string[],
): Stamp {
  const path = stampPath(targets[0]);
  const asked = digestOf(JSON.stringify([manifest.version, shot, format, chosen, sources.digests()]));
  const current = () => `${asked} ${digestOfFiles(targets)}\n`;
  return {
    isFresh: async () => await Deno.readTextFile(path).catch(() => undefined) === current(),
    renew: () => publishFile(path, current()),
  };
}
