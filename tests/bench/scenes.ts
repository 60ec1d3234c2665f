/** A scene of many models against one that fills the same frame, and what it costs to move an actor. */
import { emptyModel, loadCast, readBbmodel, stageShot } from "../../core/mod.ts";
import { linedUp } from "../../core/shot/cast/lineup.ts";
import { testRenderer } from "../support/renderer.ts";
import { MODELS, rounded, timed } from "./measure.ts";

const PICTURE = { size: [960, 540], view: { from: "default", margin: 0 } };
const open = (name) => readBbmodel(Deno.readFileSync(`${MODELS}${name}`), { name });

export async function bench() {
  using renderer = testRenderer({ threads: navigator.hardwareConcurrency });
  const names = [...Deno.readDirSync(MODELS)].map(({ name }) => name).filter((name) => name.endsWith(".bbmodel"))
    .sort();
  const cast = names.filter((_, index) => index % 2 === 0).map((model) => ({ model }));
  const host = await loadCast(emptyModel("scene"), { cast }, open), shot = linedUp(host, { ...PICTURE, cast });
  const trace = async (job) => {
    const { pixels } = (await renderer.render(job, { device: "cpu" })).picture;
    const covered = rounded(pixels.filter((alpha, at) => at % 4 === 3 && alpha === 255).length / (pixels.length / 4));
    return { ms: await timed(3, () => renderer.render(job, { device: "cpu" })), covered };
  };
  console.log(`${cast.length} models`, await trace(stageShot(host, shot)));
  const alone = [];
  for (const { model } of cast) alone.push(await trace(stageShot(host.cast.get(model), PICTURE)));
  alone.sort((a, b) => a.ms - b.ms);
  console.log("each alone", { least: alone[0], median: alone[alone.length >> 1], most: alone.at(-1) });

  let x = 0;
  const moved = () => ({
    ...shot,
    size: [16, 9],
    samples: 1,
    cast: shot.cast.with(0, { ...shot.cast[0], position: [x++, 0, 0] }),
  });
  console.log(
    "ms to stage and prepare after a move",
    await timed(21, () => renderer.render(stageShot(host, moved()), { device: "cpu" })),
  );
}
