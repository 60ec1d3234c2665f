/** Whole commands against those of another checkout, which `BASELINE_DIR` names, run in turn on the same models. */
import { join, resolve } from "node:path";
import type { Picture } from "../../core/mod.ts";
import { ROOT, Sandbox, succeeded } from "../cli/sandbox.ts";
import { chosenModels, median, medianAndWorst } from "./corpus.ts";
import { errorOf, MODELS, rounded } from "./measure.ts";

/** Wall and CPU seconds, and the peak of memory. It needs Debian's `time`. */
async function measured(box: Sandbox, checkout: string, line: string) {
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

/** Of a checkout's picture, over a strip through its middle. Each has its own default look, and so its own references. */
async function stripError(box: Sandbox, checkout: string, path: string, side: number): Promise<number> {
  const height = side / 8, y = side / 2, common = `${path} --device cpu --size ${side} -o strip.png`;
  await measured(box, checkout, common);
  const pixels = box.picture("strip.png").pixels.subarray(4 * side * y, 4 * side * (y + height));
  const references: Picture[] = [];
  for (const seed of [101, 102]) {
    await measured(box, checkout, `${common} --no-denoise --seed ${seed} --region 0,${y},${side},${height}`);
    references.push(box.picture("strip.png"));
  }
  return errorOf({ width: side, height, pixels }, references);
}

/** Of the first frame of a checkout's transparent GIF, where the model covers a strip through its middle. */
async function gifError(box: Sandbox, checkout: string, path: string, side: number): Promise<number> {
  const height = side / 8, y = side / 2, common = `${path} --device cpu --size ${side} --turntable --frames 4`;
  await measured(box, checkout, `${common} -o spin.gif`);
  await succeeded(box.spawn("ffmpeg", ["-y", "-i", "spin.gif", "-frames:v", "1", "-pix_fmt", "rgba", "spin.png"]));
  const pictures = [box.picture("spin.png").pixels.slice(4 * side * y, 4 * side * (y + height))];
  box.write("bare.json", JSON.stringify({ base: "studio", ground: { type: "none" }, finish: { bloom: 0 } }));
  for (const seed of [101, 102]) {
    const strip = `--look bare.json --no-denoise --seed ${seed} --range 1-1 --region 0,${y},${side},${height}`;
    await measured(box, checkout, `${common} ${strip} -o strip_####.png`);
    pictures.push(box.picture("strip_0001.png").pixels);
  }
  const [gif, ...references] = pictures.map((pixels) => pixels.filter((_, at) => pictures[1][at | 3] === 255))
    .map((pixels) => ({ width: pixels.length / 4, height: 1, pixels }));
  return errorOf(gif, references);
}

export async function bench(wanted = ["5"]): Promise<void> {
  const baseline = Deno.env.get("BASELINE_DIR");
  if (!baseline) return console.warn("NOT RUN, because BASELINE_DIR names no checkout to compare with");
  using box = new Sandbox();
  const checkouts = [resolve(baseline), ROOT], models = chosenModels(wanted);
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
    const rows: Record<string, Record<string, string>> = {}, ratios = [];
    for (const model of models) {
      const path = `${MODELS}${model}.bbmodel`, results = [[], []] as Awaited<ReturnType<typeof measured>>[][];
      for (let run = 0; run < 2 * runs; run++) {
        const line = `${path} --device cpu ${flags(path).replace("#", String(run % 2))}`;
        results[run % 2].push(await measured(box, checkouts[run % 2], line));
      }
      const both = (field: "seconds" | "cpu" | "megabytes") =>
        results.map((all) => median(all.map((each) => each[field])));
      const shown = ([before, now]: number[], digits = 2) => `${rounded(before, digits)} to ${rounded(now, digits)}`;
      const [seconds, cpu] = [both("seconds"), both("cpu")];
      ratios.push(seconds[0] / seconds[1]);
      rows[model] = {
        seconds: shown(seconds),
        "times sooner": ratios.at(-1)!.toFixed(2),
        "less CPU": (cpu[0] / cpu[1]).toFixed(2),
        MB: shown(both("megabytes"), 0),
      };
      if (!error) continue;
      const errors = [];
      for (const checkout of checkouts) errors.push(await error(box, checkout, path, side));
      rows[model].RMSE = shown(errors);
    }
    console.log(`${name}: ${medianAndWorst(ratios)}`);
    console.table(rows);
  }
}
