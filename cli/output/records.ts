/** What each picture in a folder was made from, kept beside them for `--prune` and for galleries. */
import { join } from "node:path";
import * as v from "valibot";
import { FORMAT_NAMES } from "../../core/shot/mod.ts";
import { digestOf, statOf } from "../input/files.ts";
import { pathFrom, staysInside } from "../input/paths.ts";
import { publishFile } from "./file_set.ts";
import { digestOfFiles, HIDDEN_FOLDER } from "./stamps.ts";

/** Paths are from the output folder, with `/`, so that a checkout can move. */
const RecordSchema = v.object({
  input: v.string(),
  id: v.optional(v.string()),
  shot: v.optional(v.string()),
  /** With `--assets`, a pack has the ids that it repaints too. */
  hadAssets: v.boolean(),
  format: v.picklist(FORMAT_NAMES),
  turns: v.boolean(),
  /** The picture comes first. */
  files: v.pipe(
    v.array(v.object({ path: v.pipe(v.string(), v.check(staysInside)), digest: v.string() })),
    v.nonEmpty(),
  ),
  /** How many frames there are in a clip's preview, which is the last file. */
  previewFrames: v.optional(v.number()),
});

export type OutputRecord = v.InferOutput<typeof RecordSchema>;
export type StoredRecord = OutputRecord & { recordPath: string; writtenAt: number };

const recordsFolder = (folder: string): string => join(folder, HIDDEN_FOLDER, "made");

/** One file for each shot, so that shards can write side by side. `input` and `files` are from where the user stands. */
export async function writeRecord(folder: string, made: Omit<OutputRecord, "files">, files: string[]): Promise<void> {
  const record: OutputRecord = {
    ...made,
    input: pathFrom(folder, made.input),
    files: files.map((path) => ({ path: pathFrom(folder, path), digest: digestOfFiles([path]) })),
  };
  await publishFile(
    join(recordsFolder(folder), digestOf(record.files[0].path).slice(0, 24)),
    `${JSON.stringify(record)}\n`,
  );
}

/** The latest come first. One that cannot be read is as good as none. */
export function readRecords(folder: string): StoredRecord[] {
  const holder = recordsFolder(folder);
  const names = statOf(holder)?.isDirectory ? Array.from(Deno.readDirSync(holder), ({ name }) => name) : [];
  return names.filter((name) => !name.startsWith(".")).sort().flatMap((name) => {
    const recordPath = join(holder, name), info = statOf(recordPath);
    try {
      const record = v.parse(RecordSchema, info?.isFile && JSON.parse(Deno.readTextFileSync(recordPath)));
      return { ...record, recordPath, writtenAt: info!.mtime?.getTime() ?? 0 };
    } catch {
      return [];
    }
  }).sort((a, b) => b.writtenAt - a.writtenAt);
}
