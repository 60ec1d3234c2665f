/** The `render` command. */
import type { RenderFlags } from "../flags/options.ts";
import { readSettings } from "../flags/settings.ts";
import { Sources } from "../input/files.ts";
import { findInputs, keyOf } from "../input/inputs.ts";
import { holdsMany } from "../input/search.ts";
import { expandWildcards } from "../input/wildcards.ts";
import { parseDestination } from "../output/destination.ts";
import { discardDrafts } from "../output/file_set.ts";
import { OverwriteGuard } from "../output/overwrite_guard.ts";
import { printNote } from "../terminal/terminal.ts";
import { renderBatch } from "./batch.ts";
import { isInShard } from "./jobs.ts";
import { lineupOf } from "./lineup.ts";
import { sharedRenderer } from "./renderer.ts";
import { Report } from "./report.ts";

/** By convention, 128 and the signal's number. */
const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143, ...Deno.build.os === "windows" && { SIGBREAK: 149 } };

/** Resolves with the exit code. */
export async function render(args: string[], flags: RenderFlags): Promise<number> {
  const named = expandWildcards(args);
  const destination = parseDestination(flags.output, flags.format, !flags.id && !flags.lineup && holdsMany(named));
  sharedRenderer(flags.threads).warmUp();
  leaveNoHalfFiles();
  const sources = flags.watch ? new Map<string, Sources>() : undefined;

  async function run(start: number, settingsSources: Sources): Promise<number> {
    const applySettings = await readSettings(flags, settingsSources);
    const report = new Report(Boolean(flags.json), start);
    const found = await findInputs(named, {
      ...flags,
      wantsOne: destination.kind === "file" && !flags.lineup,
      sources,
      onUnreadable: (input, error) => report.fail({ input }, error),
      onWarning(input, warning) {
        if (flags.strict) report.fail({ input }, `${warning}, which --strict does not allow`);
        else report.warn({ input, warnings: [warning] });
      },
      onPassedOver: (name, reason) => report.passOver(name, reason),
    });
    const inputs = flags.lineup ? [lineupOf(found, named.join(", "), report)] : found;
    const isAlone = inputs.length === 1;
    const due = inputs.filter((input, index) =>
      (isAlone || isInShard(index, flags.shard)) && (flags.lineup || !sources?.has(keyOf(input)))
    );
    await renderBatch(due, {
      flags,
      destination,
      applySettings,
      stems: inputs.map(({ stem }) => stem),
      shard: isAlone ? flags.shard : undefined,
      guard: new OverwriteGuard([...new Set(found.map(({ path }) => path))]),
      report,
      settingsSources,
      sources,
    });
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
