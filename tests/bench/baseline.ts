/** Whole commands against those of another checkout, which `BASELINE_DIR` names, run in turn on the same models. */
import { join, resolve } from "node:path";
import type { Picture } from "../../core/mod.ts";
import { ROOT, Sandbox, succeeded } from "../cli/sandbox.ts";
import { blockRmse } from "../support/pictures.ts";
import { chosenModels, median, medianAndWorst } from "./corpus.ts";
import { MODELS, rounded } from "./measure.ts";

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

/** A tenth of the default picture, through its middle. */
const STRIP = { y: 464, height: 96 };

function stripOf({ width, pixels }: Picture): Picture {
  return {
    width,
    height: STRIP.height,
    pixels: pixels.subarray(4 * width * STRIP.y, 4 * width * (STRIP.y + STRIP.height)),
  };
}

export async function bench(wanted = ["5"]): Promise<void> {
  const baseline = Deno.env.get("BASELINE_DIR");
  if (!baseline) return console.warn("NOT RUN, because BASELINE_DIR names no checkout to compare with");
  using box = new Sandbox();
  const checkouts = [resolve(baseline), ROOT], models = chosenModels(wanted);
  const fewer = (names: string[]) => names.slice(0, Math.ceil(models.length / 2));
  const cases = [
    { name: "default picture", models, runs: 1, flags: () => "-o out#.png" },
    { name: "cold 64x64 icon", models, runs: 3, flags: () => "--preset icon --size 64 -o icon#.png" },
    {
      name: "turntable, 12 frames of 512x512",
      models: fewer(models),
      runs: 1,
      flags: () => "--turntable --frames 12 --size 512 -o turn#.gif",
    },
    {
      name: "animation, 12 frames of 512x512",
      models: fewer(chosenModels(wanted, (path) => animationOf(path) !== undefined)),
      runs: 1,
      flags: (path: string) => `--animation ${animationOf(path)} --frames 12 --size 512 -o clip#.gif`,
    },
  ];
  // The first run of a checkout fills Deno's caches.
  for (const checkout of checkouts) {
    await measured(box, checkout, "post.bbmodel --size 16 --turntable --frames 2 -o warm.gif");
  }

  for (const { name, models, runs, flags } of cases) {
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
      if (name !== cases[0].name) continue;
      const region = `0,${STRIP.y},1024,${STRIP.height}`;
      const errors = [];
      // Each against its own converged picture, since the default look and view may differ.
      for (const [at, checkout] of checkouts.entries()) {
        await measured(box, checkout, `${path} --device cpu --no-denoise --seed 7 --region ${region} -o reference.png`);
        errors.push(blockRmse(stripOf(box.picture(`out${at}.png`)), box.picture("reference.png")));
      }
      rows[model].RMSE = shown(errors);
    }
    console.log(`${name}: ${medianAndWorst(ratios)}`);
    console.table(rows);
  }
}
