/** The `render` command. */
import type { RenderFlags } from "../flags/options.ts";
import { readSettings } from "../flags/settings.ts";
import { isFolder } from "../input/files.ts";
import { findInputs, type Input } from "../input/inputs.ts";
import { discardDrafts } from "../output/atomic_file.ts";
import { parseDestination } from "../output/destination.ts";
import { OverwriteGuard } from "../output/overwrite_guard.ts";
import { printNote } from "../terminal/terminal.ts";
import { renderBatch } from "./batch.ts";
import { isInShard } from "./jobs.ts";
import { sharedRenderer } from "./renderer.ts";
import { Report } from "./report.ts";

/** By convention, 128 and the signal's number. */
const SIGNAL_EXITS = Deno.build.os === "windows" ? { SIGINT: 130 } : { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** Resolves with the exit code. */
export async function render(args: string[], flags: RenderFlags): Promise<number> {
  const destination = parseDestination(flags.output, flags.format, args.length > 1 || isFolder(args[0]));
  sharedRenderer(flags.threads).warmUp();
  leaveNoHalfFiles();
  const settingsSources = new Set<string>();
  const sources = new Map<string, Set<string>>();

  async function run(start: number, isDue: (input: Input) => boolean): Promise<number> {
    const applySettings = await readSettings(flags, settingsSources);
    const inputs = findInputs(args);
    const report = new Report(Boolean(flags.json), start);
    const isAlone = inputs.length === 1;
    await renderBatch(inputs.filter((input, index) => (isAlone || isInShard(index, flags.shard)) && isDue(input)), {
      flags,
      destination,
      applySettings,
      stems: inputs.map(({ stem }) => stem),
      shard: isAlone ? flags.shard : undefined,
      guard: new OverwriteGuard(inputs.map(({ path }) => path)),
      report,
      settingsSources,
      sources,
    });
    return report.finish();
  }

  if (!flags.watch) return await run(0, () => true);
  const { watch } = await import("./watch.ts");
  return watch(args, { settingsSources, sources, run });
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
