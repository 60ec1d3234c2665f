/** `--watch`: renders again what a saved file changes. */
import { resolve } from "node:path";
import { statOf } from "../input/files.ts";
import { findInputs, type Input } from "../input/inputs.ts";
import { causeOf } from "../terminal/failures.ts";
import { printNote } from "../terminal/terminal.ts";

/**
 * Looking is surer than being told: editors save by renaming, a missing texture's folder may not exist yet, and shared
 * drives send no events. A change counts once it has held for one look, so a file is not read half saved.
 */
const LOOK_EVERY_MS = 250;
/** Walking folders for new models costs more. */
const LIST_EVERY_LOOKS = 4;

export interface Watched {
  /** Both are filled by `run`. */
  settingsSources: Set<string>;
  sources: Map<string, Set<string>>;
  run(start: number, isDue: (input: Input) => boolean): Promise<unknown>;
}

function versionOf(path: string): string {
  const info = statOf(path);
  return `${info?.mtime?.getTime()} ${info?.size} ${info?.ino}`;
}

/** Ends only with the process. */
export async function watch(args: string[], { settingsSources, sources, run }: Watched): Promise<never> {
  const listModels = () =>
    Promise.try(findInputs, args).then((inputs) => inputs.map(({ path }) => resolve(path)), () => []);
  let models = await listModels();
  const versions = () => {
    const paths = [...models, ...settingsSources, ...[...sources.values()].flatMap((paths) => [...paths])];
    return new Map(paths.map((path) => [path, versionOf(path)]));
  };
  let isDue = (_: Input) => true;
  while (true) {
    const before = versions();
    await run(performance.now(), isDue).catch((error) => printNote(`error: ${causeOf(error)}`));
    const rendered = new Map([...versions(), ...before]);
    printNote("Watching for changes; Ctrl-C stops");

    let changed: string[] = [];
    for (let look = 1, last = rendered, settled = false; changed.length === 0 || !settled; look++) {
      await new Promise((wake) => setTimeout(wake, LOOK_EVERY_MS));
      if (look % LIST_EVERY_LOOKS === 0) models = await listModels();
      const now = versions();
      changed = [...now.keys()].filter((path) => now.get(path) !== rendered.get(path));
      settled = changed.every((path) => now.get(path) === last.get(path));
      last = now;
    }
    isDue = ({ path }) =>
      changed.some((file) => file === resolve(path) || settingsSources.has(file) || sources.get(path)?.has(file));
  }
}
