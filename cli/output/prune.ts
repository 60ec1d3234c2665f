/** `--prune`: removes what earlier runs made of inputs that are gone. Whatever is in doubt stays. */
import { dirname, join, resolve } from "node:path";
import { entryOfFullId, folded, fullIdOf, type PackEntry, parseEntryChoice } from "../../core/formats/mod.ts";
import type { RenderFlags } from "../flags/options.ts";
import { isFolder, statOf } from "../input/files.ts";
import { isWithin } from "../input/paths.ts";
import { isInShard } from "../render/jobs.ts";
import type { Report } from "../render/report.ts";
import { printNote } from "../terminal/terminal.ts";
import { FileSet } from "./file_set.ts";
import type { OverwriteGuard } from "./overwrite_guard.ts";
import { ownFileAt } from "./own_file.ts";
import { readRecords, type StoredRecord } from "./records.ts";
import { digestOfFiles, stampPath } from "./stamps.ts";

/** What a run has found. */
export interface Survey {
  /** As on the command line. */
  named: string[];
  /** The paths of its inputs. */
  inputs: string[];
  /** All the entries of each pack that was read. */
  packs: Map<string, PackEntry[]>;
  /** The paths that could not be read, or only in part. */
  doubtful: string[];
}

export async function prune(
  folder: string,
  survey: Survey,
  { flags, guard, report }: { flags: RenderFlags; guard: OverwriteGuard; report: Report },
): Promise<void> {
  const records = readRecords(folder), idsOf = new Map<string, Set<string>>();
  for (const [path, entries] of survey.packs) {
    const isWhole = !entries.some(({ isDamaged }) => isDamaged) && !survey.doubtful.some((it) => isWithin(path, it));
    if (isWhole) idsOf.set(resolve(path), new Set(entries.map(fullIdOf)));
    else report.warn({ input: path, warnings: ["some of it cannot be read, so --prune keeps all of its pictures"] });
  }
  const folders = survey.named.filter(isFolder);
  const isGone = ({ input, id, hadAssets }: StoredRecord): boolean => {
    const path = resolve(folder, input), ids = idsOf.get(path);
    if (ids && id !== undefined) return !ids.has(withoutState(id)) && !(hadAssets && !flags.assets);
    return folders.some((named) => isWithin(named, path)) && isMissing(path);
  };
  const gone = new Set(records.filter((record) => isGone(record) && isChosen(record, flags)));
  const pathsOf = ({ files }: StoredRecord) => files.map(({ path }) => join(folder, path));
  const living = new Set(records.filter((record) => !gone.has(record)).flatMap(pathsOf).map(folded));
  const claim = await guard.claim([], { sources: survey.inputs.map((path) => resolve(path)) });

  for (const record of gone) {
    const paths = pathsOf(record), unchanged = [];
    for (const [index, path] of paths.entries()) {
      const isSame = await ownFileAt(path) && digestOfFiles([path]) === record.files[index].digest;
      if (isSame && !living.has(folded(path))) unchanged.push(path);
    }
    const removed = await claim.unused(unchanged);
    // A shot's files go together: an atlas that has been edited still needs its sheet.
    if (removed.length < paths.filter(statOf).length) {
      printNote(`kept ${paths[0]}: its model is gone, but it has been changed or is in use`);
      continue;
    }
    try {
      const hidden = [record.recordPath, stampPath(paths[0])];
      using files = new FileSet();
      files.publish([...removed, ...hidden]);
      for (const path of [...hidden, ...removed]) removeEmptyFolders(dirname(path), folder);
      report.pruned(removed);
    } catch (error) {
      report.fail({ input: paths[0] }, error);
    }
  }
}

const withoutState = (id: string): string => id.split("[")[0];

/** An input that is gone has no place in the list that shards divide, so they divide the records. */
function isChosen({ id = "", recordPath }: StoredRecord, flags: RenderFlags): boolean {
  const entry = entryOfFullId(id);
  const hasId = flags.id?.some((text) => entry && parseEntryChoice(text).matches(entry)) ?? true;
  return hasId && isInShard(parseInt(recordPath.slice(-6), 16), flags.shard);
}

/** Its folder says so. Behind a link that leads nowhere, a drive may only be unplugged. */
function isMissing(path: string): boolean {
  try {
    Deno.lstatSync(path);
    return false;
  } catch (error) {
    return error instanceof Deno.errors.NotFound && (isFolder(dirname(path)) || isMissing(dirname(path)));
  }
}

function removeEmptyFolders(path: string, top: string): void {
  try {
    for (; resolve(path) !== resolve(top) && Deno.lstatSync(path).isDirectory; path = dirname(path)) {
      Deno.removeSync(path);
    }
  } catch {
    // It is not empty.
  }
}
