/** Files of an earlier run that belonged with those that are now replaced. */
import { basename, dirname } from "node:path";
import { ATLAS_SUFFIX, type ExportPlan } from "../../core/export/mod.ts";
import { LIMITS } from "../../core/input/mod.ts";
import { ownFileAt } from "./own_file.ts";

/** The last frames of a longer clip, or the atlas of a sheet that a plain picture replaces. */
export async function leftovers(plan: ExportPlan, base: string): Promise<string[]> {
  if (plan.format === "frames") return framesPastEnd(plan, base);
  const atlas = base + ATLAS_SUFFIX;
  const isOutdated = !plan.files.includes(ATLAS_SUFFIX) &&
    (await ownFileAt(atlas))?.sheet === basename(base + plan.files[0]);
  return isOutdated ? [atlas] : [];
}

/** Of the ranges or shards of a clip, the one with its last frame clears what follows. */
async function framesPastEnd({ moments, chosen, suffixOf }: ExportPlan, base: string): Promise<string[]> {
  if (chosen.at(-1) !== moments.length - 1) return [];
  const pathOf = (number: number) => base + suffixOf(number);
  const names = new Set([...Deno.readDirSync(dirname(pathOf(1)))].map(({ name }) => name));
  const found = [];
  for (let number = moments.length + 1, isUnbroken = true; number <= LIMITS.frames; number++) {
    const isThere = names.has(basename(pathOf(number)));
    isUnbroken &&= isThere;
    const file = isThere ? await ownFileAt(pathOf(number)) : undefined;
    // The name alone could be a still's, or another clip's: `walk21` is also the first frame of `walk2`.
    if (file?.isUnmarked ? isUnbroken : file?.frameNumber === number) found.push(pathOf(number));
  }
  return found;
}
