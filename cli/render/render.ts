/** The `render` command. */
import { isArchiveName, type PackEntry } from "../../core/formats/mod.ts";
import { withFolderSettings } from "../flags/folder_settings.ts";
import type { RenderFlags } from "../flags/options.ts";
import { readSettings } from "../flags/settings.ts";
import { isFolder } from "../input/files.ts";
import { findInputs, keyOf } from "../input/inputs.ts";
import { holdsMany } from "../input/search.ts";
import { Sources } from "../input/sources.ts";
import { expandWildcards } from "../input/wildcards.ts";
import { destinationOf } from "../output/destination.ts";
import { discardDrafts } from "../output/file_set.ts";
import { OverwriteGuard } from "../output/overwrite_guard.ts";
import { prune } from "../output/prune.ts";
import { UsageError } from "../terminal/failures.ts";
import { printNote } from "../terminal/terminal.ts";
import { renderBatch } from "./batch.ts";
import { isInShard } from "./jobs.ts";
import { lineupOf } from "./lineup.ts";
import { sharedRenderer } from "./renderer.ts";
import { Report } from "./report.ts";
import type { BatchContext } from "./task.ts";

/** By convention, 128 and the signal's number. */
const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143, ...Deno.build.os === "windows" && { SIGBREAK: 149 } };

/** Resolves with the exit code. */
export async function render(args: string[], flags: RenderFlags): Promise<number> {
  const named = expandWildcards(args);
  const destination = destinationOf(flags, !flags.id && !flags.lineup && holdsMany(named));
  const folder = destination.kind === "folder" && !flags.lineup ? destination : undefined;
  const hasGallery = Boolean(flags.index || flags.contact);
  if (flags.prune && !named.some((path) => isFolder(path) || isArchiveName(path))) {
    throw new UsageError("--prune needs a folder or a pack as its input, to see what has gone from it");
  }
  sharedRenderer(flags.threads).warmUp(1);
  leaveNoHalfFiles();
  const sources = flags.watch ? new Map<string, Sources>() : undefined;

  async function run(start: number, settingsSources: Sources): Promise<number> {
    const applySettings = await readSettings(flags, settingsSources);
    const report = new Report(Boolean(flags.json), start, !folder?.contactSheet);
    const packs = new Map<string, PackEntry[]>(), doubtful: string[] = [];
    const warn = (input: string, warning: string) => {
      if (flags.strict) report.fail({ input }, `${warning}, which --strict does not allow`);
      else report.warn({ input, warnings: [warning] });
    };
    const files = await findInputs(named, {
      ...flags,
      wantsOne: destination.kind === "file" && !flags.lineup,
      sources,
      onPackRead: (path, entries) => packs.set(path, entries),
      onUnreadable(input, error) {
        doubtful.push(input);
        report.fail({ input }, error);
      },
      onWarning(input, warning) {
        // Once a pack is read, its warnings are of its models and not of its list of them.
        if (!packs.has(input)) doubtful.push(input);
        warn(input, warning);
      },
      onPassedOver: (name, reason) => report.passOver(name, reason),
    });
    const found = await withFolderSettings(files, named, flags, settingsSources, warn);
    const inputs = flags.lineup ? [lineupOf(found, named.join(", "), report)] : found;
    const isAlone = inputs.length === 1;
    const due = inputs.filter((input, index) =>
      (isAlone || isInShard(index, flags.shard)) && (flags.lineup || !sources?.has(keyOf(input)))
    );
    const paths = [...new Set(found.map(({ path }) => path))];
    const context: BatchContext = {
      flags,
      destination,
      applySettings,
      stems: inputs.map(({ stem }) => stem),
      shard: isAlone ? flags.shard : undefined,
      guard: new OverwriteGuard(paths),
      report,
      settingsSources,
      sources,
      recordsIn: hasGallery || holdsMany(named) ? folder?.path : undefined,
    };
    const writeGallery = folder && hasGallery &&
      await (await import("../gallery/gallery.ts")).planGallery(folder, named, inputs, context);
    await renderBatch(due, context);
    if (writeGallery) await writeGallery().catch((error) => report.fail({ input: named.join(", ") }, error));
    if (folder && flags.prune) await prune(folder.path, { named, inputs: paths, packs, doubtful }, context);
    return report.finish();
  }

  if (!sources) return await run(0, new Sources());
  const { watch } = await import("./watch.ts");
  return watch(named, { sources, run });
}

function leaveNoHalfFiles(): void {
  addEventListener("unload", discardDrafts);
  for (const [signal, code] of Object.entries(SIGNAL_EXITS)) {
    Deno.addSignalListener(signal as Deno.Signal, () => {
      printNote("Stopped");
      Deno.exit(code);
    });
  }
}
