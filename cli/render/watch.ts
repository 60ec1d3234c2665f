/** `--watch`: renders again what a saved file changes. */
import { versionOf } from "../input/files.ts";
import { pathOfKey } from "../input/inputs.ts";
import { search } from "../input/search.ts";
import { Sources } from "../input/sources.ts";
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
  /** What `run` has read for each input, by its key. It renders the inputs that are not here. */
  sources: Map<string, Sources>;
  run(start: number, settingsSources: Sources): Promise<unknown>;
}

/** Ends only with the process. Each file is held against what was read of it, so a save during a render counts. */
export async function watch(args: string[], { sources, run }: Watched): Promise<never> {
  const listModels = () => search(args).then(({ files, packs }) => [...files, ...packs]);
  let known = new Set<string>(), due = new Set<string>();
  while (true) {
    let models = await listModels();
    due = due.union(new Set(models).difference(known));
    known = new Set(models);
    const settings = new Sources();
    for (const key of sources.keys()) if (due.has(key) || due.has(pathOfKey(key))) sources.delete(key);
    await run(performance.now(), settings)
      .catch((error) => printNote(`error: ${causeOf(error)}`));
    printNote("Watching for changes; Ctrl-C stops");

    for (let look = 1, last = "";; look++) {
      await new Promise((wake) => setTimeout(wake, LOOK_EVERY_MS));
      if (look % LIST_EVERY_LOOKS === 0) models = await listModels();
      // A model that goes and comes back is new.
      known = known.intersection(new Set(models));
      const ofSettings = settings.changes();
      const changed = [...new Set([...models, ...sources.keys()])].map((path) => ({
        path,
        changes: [...ofSettings, ...sources.get(path)?.changes() ?? (known.has(path) ? [] : [versionOf(path)])],
      })).filter(({ changes }) => changes.length > 0);
      const now = JSON.stringify(changed);
      due = new Set(changed.map(({ path }) => path));
      if (due.size > 0 && now === last) break;
      last = now;
    }
  }
}
