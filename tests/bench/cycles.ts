/** Blender Cycles and our whole command side by side: the time to a picture that is as clean as Cycles' own. */
import { join } from "node:path";
import type { Picture } from "../../core/mod.ts";
import { ROOT, Sandbox, succeeded } from "../cli/sandbox.ts";
import { blockRmse, readPicture } from "../support/pictures.ts";
import { chosenModels, medianAndWorst } from "./corpus.ts";
import { errorOf, milliseconds, MODELS, rounded, SHARED } from "./measure.ts";

const SIDE = 512, CYCLES_SAMPLES = 128;

/** Cycles takes a minute a model, so its results are kept. Delete this to measure them again, as on another machine. */
const KEPT = join(ROOT, "renders/cycles.json");

/** Each list is of more and more samples, and is followed until a picture is as clean as Cycles'. */
const LADDERS = {
  raw: [["draft", "standard", "final"], [32, 64, 128, 256, 512]],
  denoised: [["draft", "standard", "final"], [4, 8, 16, 32, 64, 128]],
};

interface Result {
  seconds: number;
  error: number;
}

async function blenderBuild(box: Sandbox): Promise<string> {
  const script = "import bpy, _cycles as c; print('BUILD Blender', bpy.app.version_string + ',', " +
    "'Embree:', str(c.with_embree) + ',', 'denoiser:', c.with_openimagedenoise)";
  const { stdout } = await succeeded(box.spawn("blender", ["-b", "--factory-startup", "--python-expr", script]));
  return /^BUILD (.*)/m.exec(stdout)![1];
}

async function cycles(box: Sandbox, model: string): Promise<Result> {
  const runs = [];
  for (const seed of [1, 2]) {
    const files = [`${MODELS}${model}.bbmodel`, `${MODELS}${model}.truth.json.gz`, "cycles.png"];
    const numbers = [SIDE, CYCLES_SAMPLES, seed].map(String);
    const script = ["-b", "--factory-startup", "-P", `${SHARED}peers/cycles.py`];
    const { stdout } = await succeeded(box.spawn("blender", [...script, "--", ...files, ...numbers]));
    const seconds = Number(/CYCLES_SECONDS (\S+)/.exec(stdout)![1]);
    runs.push({ seconds, picture: await readPicture(box.path("cycles.png")) });
  }
  const [one, two] = runs;
  return { seconds: Math.min(one.seconds, two.seconds), error: blockRmse(one.picture, two.picture) / Math.SQRT2 };
}

async function keptCycles(box: Sandbox, model: string): Promise<Result> {
  const kept = await Deno.readTextFile(KEPT).then(JSON.parse, () => ({}));
  kept[model] ??= await cycles(box, model);
  await Deno.mkdir(join(KEPT, ".."), { recursive: true });
  await Deno.writeTextFile(KEPT, JSON.stringify(kept, null, 2));
  return kept[model];
}

/**
 * The seconds to reach `error`, on the line in log-log between the last step that is noisier and the first that is not.
 * Infinite where no step does, or where that would take longer than `limit`.
 */
async function secondsTo(error: number, steps: (() => Promise<Result>)[], limit: number): Promise<number> {
  let noisier: Result | undefined;
  for (const step of steps) {
    const result = await step();
    if (result.error <= error) {
      if (!noisier) return result.seconds;
      const way = Math.log(noisier.error / error) / Math.log(noisier.error / result.error);
      return noisier.seconds * (result.seconds / noisier.seconds) ** way;
    }
    // Error falls no faster than one over the time.
    if (result.seconds * result.error / error > limit) break;
    noisier = result;
  }
  return Infinity;
}

export async function bench(wanted = ["5"]): Promise<void> {
  using box = new Sandbox();
  const plain = JSON.parse(Deno.readTextFileSync(`${SHARED}peers/plain.shot.json`));
  box.write("raw.json", JSON.stringify(plain));
  box.write("denoised.json", JSON.stringify({ ...plain, denoise: true }));
  console.log(await blenderBuild(box));
  await box.render("post.bbmodel -o warm.png");

  const rows: Record<string, Record<string, number>> = {};
  for (const model of chosenModels(wanted)) {
    const theirs = await keptCycles(box, model);
    const render = async (flags: string) => {
      const line = `render ${MODELS}${model}.bbmodel --device cpu -o out.png ${flags}`;
      return { seconds: await milliseconds(() => succeeded(box.start(line))) / 1000, picture: box.picture("out.png") };
    };
    const references: Picture[] = [];
    for (const seed of [101, 102]) references.push((await render(`--state raw.json --seed ${seed}`)).picture);
    const row = rows[model] = {
      "Cycles, s": rounded(theirs.seconds, 1),
      "its RMSE": rounded(theirs.error),
    } as typeof rows[string];
    for (const [kind, ladders] of Object.entries(LADDERS)) {
      let seconds = Infinity;
      for (const ladder of ladders) {
        const steps = ladder.map((effort) => async () => {
          const flag = typeof effort === "number" ? "--samples" : "--quality";
          const { seconds, picture } = await render(`--state ${kind}.json ${flag} ${effort}`);
          return { seconds, error: errorOf(picture, references) };
        });
        seconds = Math.min(seconds, await secondsTo(theirs.error, steps, seconds));
      }
      row[`${kind}, s`] = rounded(seconds);
      row[`${kind}, times sooner`] = rounded(theirs.seconds / seconds, 1);
    }
    console.log(model, row);
  }
  console.table(rows);
  for (const kind of Object.keys(LADDERS)) {
    console.log(`${kind}: ${medianAndWorst(Object.values(rows).map((row) => row[`${kind}, times sooner`]))}`);
  }
}
