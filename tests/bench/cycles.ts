/** Blender Cycles and our command side by side: samples a second, and the time to equal quality. */
import type { Picture } from "../../core/mod.ts";
import { Sandbox, succeeded } from "../cli/sandbox.ts";
import { blockRmse, readPicture } from "../support/pictures.ts";
import { milliseconds, MODELS, rounded, SHARED, timed } from "./measure.ts";

const SIDE = 512, CYCLES_SAMPLES = 128, REFERENCE_SAMPLES = 192;

/** Tried in turn after `standard`, until one is as clean as Cycles or takes longer than a `standard` that was. */
const SAMPLE_COUNTS = { raw: [48, 64, 96, 128, 256], denoised: [8, 16, 32, 64] };

/** The RMSE against the converged picture. The two references' own noise is independent, so it drops out. */
function errorOf({ pixels }: Picture, [one, two]: Picture[]): number {
  let sum = 0;
  for (let at = 0; at < pixels.length; at++) sum += (pixels[at] - one.pixels[at]) * (pixels[at] - two.pixels[at]);
  return Math.sqrt(sum / (pixels.length * 3 / 4));
}

async function blenderBuild(box: Sandbox): Promise<string> {
  const script = "import bpy, _cycles as c; print('BUILD Blender', bpy.app.version_string + ',', " +
    "'Embree:', str(c.with_embree) + ',', 'denoiser:', c.with_openimagedenoise)";
  const { stdout } = await succeeded(box.spawn("blender", ["-b", "--factory-startup", "--python-expr", script]));
  return /^BUILD (.*)/m.exec(stdout)![1];
}

async function cycles(box: Sandbox, model: string): Promise<{ seconds: number; error: number }> {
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

export async function bench(models = ["dragon", "motorbike", "goblin", "demon-knight", "feather-wings", "lamp"]) {
  using box = new Sandbox();
  const plain = JSON.parse(Deno.readTextFileSync(`${SHARED}peers/plain.shot.json`));
  box.write("raw.json", JSON.stringify(plain));
  box.write("denoised.json", JSON.stringify({ ...plain, denoise: true }));
  console.log(await blenderBuild(box));

  for (const model of models) {
    const render = (flags: string) =>
      succeeded(box.start(`render ${MODELS}${model}.bbmodel --device cpu -o out.png ${flags}`));
    const theirs = await cycles(box, model);
    const row = (ms: number, note: string, error?: number) => ({
      note,
      seconds: rounded(ms / 1000),
      RMSE: error ? rounded(error) : "",
      "times sooner": rounded(1000 * theirs.seconds / ms, 1),
    });
    const rows = { [`Cycles, ${model}`]: row(1000 * theirs.seconds, `${CYCLES_SAMPLES} samples`, theirs.error) };

    const exact = `--state raw.json --samples ${CYCLES_SAMPLES}`;
    const allThreads = await milliseconds(() => render(exact));
    rows["as many samples"] = row(allThreads, `${CYCLES_SAMPLES} samples`);
    if (model === models[0]) {
      const oneThread = await milliseconds(() => render(`${exact} --threads 1`));
      rows["on one thread"] = row(oneThread, `${rounded(oneThread / allThreads)} times as long`);
    }

    const references = [];
    for (const seed of [101, 102]) {
      await render(`--state raw.json --samples ${REFERENCE_SAMPLES} --seed ${seed}`);
      references.push(box.picture("out.png"));
    }
    for (const [kind, counts] of Object.entries(SAMPLE_COUNTS)) {
      const attempt = async (effort: string) => {
        const run = () => render(`--state ${kind}.json ${effort}`);
        const ms = kind === "raw" ? await milliseconds(run) : await timed(3, run);
        const error = errorOf(box.picture("out.png"), references), isClean = error <= theirs.error;
        rows[`${kind}, ${effort}`] = row(ms, isClean ? "as clean" : "noisier", error);
        return { ms, isClean };
      };
      const standard = await attempt("--quality standard");
      for (const samples of counts) {
        if (standard.isClean && allThreads * samples / CYCLES_SAMPLES > standard.ms) break;
        if ((await attempt(`--samples ${samples}`)).isClean) break;
      }
    }
    rows["the default command"] = row(await milliseconds(() => render("--look studio")), "1024x1024");
    console.table(rows);
  }
}
