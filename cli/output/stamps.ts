/** Whether a job's files are up to date, by content: checkouts and caches do not keep the times of files. */
import { basename, dirname, join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { drain, type ExportPlan } from "../../core/export/mod.ts";
import { LIMITS } from "../../core/input/mod.ts";
import { readFile, statOf } from "../input/files.ts";
import { createFile } from "./atomic_file.ts";

const STAMP_FOLDER = ".blockshot";

export interface Stamp {
  isFresh(): Promise<boolean>;
  /** Records the files as they now are. */
  renew(): Promise<void>;
}

async function hash(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).toHex();
}

const textBytes = (text: string) => new TextEncoder().encode(text);

/** A file that is too large to read counts by its size. */
async function hashFiles(paths: string[]): Promise<string> {
  const hashes = [];
  for (const path of paths) {
    const info = statOf(path);
    hashes.push(info?.isFile && info.size <= LIMITS.fileBytes ? await hash(readFile(path)) : info?.size);
  }
  return hash(textBytes(hashes.join()));
}

/** Take it before rendering, so that a source that is saved meanwhile leaves the files out of date. */
export async function stampOf(
  { shot, format, chosen }: ExportPlan,
  sources: string[],
  targets: string[],
): Promise<Stamp> {
  const path = join(dirname(targets[0]), STAMP_FOLDER, `${basename(targets[0])}.sum`);
  const asked = await hash(
    textBytes(JSON.stringify([manifest.version, shot, format, chosen, await hashFiles(sources)])),
  );
  const current = async () => `${asked} ${await hashFiles(targets)}\n`;
  return {
    isFresh: async () => statOf(path) !== undefined && Deno.readTextFileSync(path) === await current(),
    renew: async () => drain([textBytes(await current())], await createFile(path)),
  };
}
