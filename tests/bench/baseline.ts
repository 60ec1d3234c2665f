/** Whole commands against those of another checkout, which `BASELINE_DIR` names, run in turn on the same models. */
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Picture } from "../../core/mod.ts";
import { ROOT, Sandbox, succeeded } from "../cli/sandbox.ts";
import { chosenModels, median, medianAndWorst } from "./corpus.ts";
import { errorOf, MODELS, rounded } from "./measure.ts";

/** Wall and CPU seconds, and the peak of memory. */
type Measure = Record<"seconds" | "cpu" | "megabytes", number>;

/** It needs Debian's `time`. */
async function measured(box: Sandbox, checkout: string, line: string): Promise<Measure> {
  const command = [Deno.execPath(), "task", "--quiet", "--config", join(checkout, "deno.json"), "render"];
  const start = performance.now();
  const { stderr } = await succeeded(
    box.spawn("/usr/bin/time", ["-f", "%U %S %M", ...command, ...line.split(" ")], { INIT_CWD: box.folder }),
  );
  const [user, system, kilobytes] = stderr.trim().split("\n").at(-1)!.split(" ").map(Number);
  return { seconds: (performance.now() - start) / 1000, cpu: user + system, megabytes: kilobytes / 1024 };
}

function animationOf(path: string): string | undefined {
  const { animations = [] } = JSON.parse(Deno.readTextFileSync(path));
  return animations.find(({ name, length }: { name: string; length: number }) => length > 0 && /^[\w.]+$/.test(name))
    ?.name;
}

/** A checkout, and the look that it is given. Without one it takes its own default. */
interface Entrant {
  checkout: string;
  look?: object;
}

function lookFlag(box: Sandbox, look: object | undefined): string {
  if (!look) return "";
  box.write("look.json", JSON.stringify(look));
  return " --look look.json";
}

/** The baseline's GIFs are not dithered, so in its look ours are not either. */
const ditherFlag = (look: object | undefined) => look ? " --no-dither" : "";

/** Of a picture, over a strip through its middle. Each entrant has its own view, and so its own references. */
async function stripError(box: Sandbox, { checkout, look }: Entrant, path: string, side: number): Promise<number> {
  const height = side / 8, y = side / 2;
  const common = `${path} --device cpu --size ${side} -o strip.png${lookFlag(box, look)}`;
  await measured(box, checkout, common);
  const pixels = box.picture("strip.png").pixels.subarray(4 * side * y, 4 * side * (y + height));
  const references: Picture[] = [];
  for (const seed of [101, 102]) {
    await measured(box, checkout, `${common} --no-denoise --seed ${seed} --region 0,${y},${side},${height}`);
    references.push(box.picture("strip.png"));
  }
  return errorOf({ width: side, height, pixels }, references);
}

/** Of the first frame of a transparent GIF, where the model covers a strip through its middle. */
async function gifError(box: Sandbox, { checkout, look }: Entrant, path: string, side: number): Promise<number> {
  const height = side / 8, y = side / 2, common = `${path} --device cpu --size ${side} --turntable --frames 4`;
  await measured(box, checkout, `${common} -o spin.gif${lookFlag(box, look)}${ditherFlag(look)}`);
  await succeeded(box.spawn("ffmpeg", ["-y", "-i", "spin.gif", "-frames:v", "1", "-pix_fmt", "rgba", "spin.png"]));
  const pictures = [box.picture("spin.png").pixels.slice(4 * side * y, 4 * side * (y + height))];
  const { ground, finish } = { ground: {}, finish: {}, ...look };
  const bare = { ...look ?? { base: "studio" }, ground: { ...ground, type: "none" }, finish: { ...finish, bloom: 0 } };
  for (const seed of [101, 102]) {
    const strip = `--no-denoise --seed ${seed} --range 1-1 --region 0,${y},${side},${height}`;
    await measured(box, checkout, `${common} ${strip} -o strip_####.png${lookFlag(box, bare)}`);
    pictures.push(box.picture("strip_0001.png").pixels);
  }
  const [gif, ...references] = pictures.map((pixels) => pixels.filter((_, at) => pictures[1][at | 3] === 255))
    .map((pixels) => ({ width: pixels.length / 4, height: 1, pixels }));
  return errorOf(gif, references);
}

/** A checkout's default look, spelled out. */
async function defaultLookOf(checkout: string): Promise<object> {
  const core = JSON.stringify(pathToFileURL(join(checkout, "core/mod.ts")));
  const script = `console.log(JSON.stringify((await import(${core})).resolveLook("studio")))`;
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["eval", script], cwd: checkout }).output();
  return JSON.parse(new TextDecoder().decode(stdout));
}

export async function bench(wanted = ["5"]): Promise<void> {
  const baseline = Deno.env.get("BASELINE_DIR");
  if (!baseline) return console.warn("NOT RUN, because BASELINE_DIR names no checkout to compare with");
  using box = new Sandbox();
  const checkouts = [resolve(baseline), ROOT], models = chosenModels(wanted);
  // Looks differ in noise, so errors are compared in one look: the baseline's. Today's own is timed beside it.
  const entrants: Entrant[] = [
    { checkout: checkouts[0] },
    { checkout: ROOT, look: await defaultLookOf(checkouts[0]) },
    { checkout: ROOT },
  ];
  const fewer = (names: string[]) => names.slice(0, Math.ceil(models.length / 2));
  const cases = [
    { name: "default picture", models, runs: 3, side: 1024, error: stripError, flags: () => "-o out#.png" },
    { name: "cold 64x64 icon", models, runs: 3, flags: () => "--preset icon --size 64 -o icon#.png" },
    {
      name: "turntable, 12 PNGs of 512x512",
      models: fewer(models),
      runs: 1,
      side: 512,
      error: stripError,
      flags: () => "--turntable --frames 12 --size 512 -o turn#_####.png",
    },
    {
      name: "turntable, the same as a GIF",
      models: fewer(models),
      runs: 1,
      side: 512,
      error: gifError,
      flags: () => "--turntable --frames 12 --size 512 -o turn#.gif",
    },
    {
      name: "animation, the same as a GIF",
      models: fewer(chosenModels(wanted, (path) => animationOf(path) !== undefined)),
      runs: 1,
      flags: (path: string) => `--animation ${animationOf(path)} --frames 12 --size 512 -o clip#.gif`,
    },
  ];
  // The first run of a checkout fills Deno's caches.
  for (const checkout of checkouts) {
    await measured(box, checkout, "post.bbmodel --size 16 --turntable --frames 2 -o warm.gif");
  }

  for (const { name, models, runs, side, error, flags } of cases) {
    const rows: Record<string, Record<string, string>> = {}, ratios: number[][] = [];
    for (const model of models) {
      const path = `${MODELS}${model}.bbmodel`, results = entrants.map(() => [] as Measure[]);
      for (let run = 0; run < runs; run++) {
        for (const [index, { checkout, look }] of entrants.entries()) {
          const line = `${path} --device cpu ${flags(path).replace("#", String(index))}${ditherFlag(look)}`;
          results[index].push(
            await measured(box, checkout, line + (line.includes("--preset") ? "" : lookFlag(box, look))),
          );
        }
      }
      const medians = (field: keyof Measure) => results.map((all) => median(all.map((each) => each[field])));
      const gains = ([before, ...now]: number[]) => now.map((value) => before / value);
      const shown = (values: number[], digits = 2) => values.map((value) => rounded(value, digits)).join(", ");
      ratios.push(gains(medians("seconds")));
      rows[model] = {
        seconds: shown(medians("seconds")),
        "times sooner": shown(ratios.at(-1)!),
        "less CPU": shown(gains(medians("cpu"))),
        MB: shown(medians("megabytes"), 0),
      };
      if (!error) continue;
      const errors = [];
      for (const entrant of entrants) errors.push(await error(box, entrant, path, side));
      rows[model].RMSE = shown(errors);
    }
    const [same, own] = [0, 1].map((column) => medianAndWorst(ratios.map((row) => row[column])));
    console.log(`${name}. In the baseline's look: ${same}. In today's: ${own}`);
    console.table(rows);
  }
}
