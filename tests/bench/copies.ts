/** The memory of a process that renders one model against one that renders a thousand copies. */
import { parseShot, readBbmodel, stageShot } from "../../core/mod.ts";
import { compose } from "../../core/math/matrix.ts";
import { sceneBounds } from "../../core/scene/bounds.ts";
import { testRenderer } from "../support/renderer.ts";
import { groupNode } from "../support/views.ts";
import { MODELS, peakMegabytes } from "./measure.ts";

async function renderCopies(name: string, count: number): Promise<void> {
  const model = await readBbmodel(Deno.readFileSync(`${MODELS}${name}.bbmodel`), { name });
  const job = stageShot(model, parseShot({ size: [512, 512], quality: "draft" }));
  const side = Math.ceil(Math.sqrt(count)), { center, radius } = sceneBounds(job.document)!;
  const copy = (at: number) => {
    const [x, z] = [at % side, Math.floor(at / side)].map((place) => ((place + 0.5) / side - 0.5) * radius * 1.4);
    const matrix = compose([center[0] + x, job.floorY, center[2] + z], [0, 0, 0, 1], [1 / side, 1 / side, 1 / side]);
    return groupNode("copy", job.document.nodes, { matrix });
  };
  using renderer = testRenderer({ threads: navigator.hardwareConcurrency });
  const nodes = Array.from({ length: count }, (_, at) => copy(at));
  await renderer.render({ ...job, document: { nodes } });
}

export async function bench([name] = ["demon-knight"]): Promise<void> {
  for (const count of ["1", "1000"]) {
    const args = ["run", "--no-check", "--allow-all", import.meta.url, name, count];
    const child = new Deno.Command(Deno.execPath(), { args, stdout: "piped", stderr: "piped" }).spawn();
    console.log(`${count} of ${name}: ${await peakMegabytes(child)} MB`);
  }
}

if (import.meta.main) await renderCopies(Deno.args[0], Number(Deno.args[1]));
