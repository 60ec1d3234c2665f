/** Picks models from the whole corpus by a seed, so that no benchmark has favourites. */
import { seededRandom } from "../support/studio.ts";
import { MODELS, rounded } from "./measure.ts";

/** `wanted` is the names of models, or how many to draw by `BENCH_SEED`. A larger draw starts with a smaller one's. */
export function chosenModels(wanted: string[], fits: (path: string) => boolean = () => true): string[] {
  if (!/^\d+$/.test(wanted[0])) return wanted.filter((name) => fits(`${MODELS}${name}.bbmodel`));
  const random = seededRandom(Math.imul(Number(Deno.env.get("BENCH_SEED") ?? 1), 0x9e3779b1));
  const files = [...Deno.readDirSync(MODELS)].map(({ name }) => name).filter((name) => name.endsWith(".bbmodel"))
    .sort();
  return files.map((file) => ({ file, place: random() })).sort((a, b) => a.place - b.place)
    .filter(({ file }) => fits(MODELS + file)).slice(0, Number(wanted[0])).map(({ file }) =>
      file.replace(".bbmodel", "")
    );
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length - 1 >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Of speed-ups, where the least is the worst. */
export const medianAndWorst = (ratios: number[]): string =>
  `median ${rounded(median(ratios), 1)}, worst ${rounded(Math.min(...ratios), 1)}, of ${ratios.length}`;
