/** Renders a list of inputs, going on past those that fail. */
import { PassedOver } from "../../core/formats/mod.ts";
import { type Input, keyOf } from "../input/inputs.ts";
import { Sources } from "../input/sources.ts";
import { progressBar } from "../terminal/terminal.ts";
import { jobsOf } from "./jobs.ts";
import { type BatchContext, runTask, subjectOf, type Task } from "./task.ts";

/** An icon is traced in less time than the next takes to load, so it takes several in hand to keep the workers busy. */
const ICON_PIXELS = 256 * 256, ICONS_IN_HAND = 12;

export async function renderBatch(inputs: Input[], context: BatchContext): Promise<void> {
  const running: Promise<void>[] = [];
  const leave = async (count: number) => {
    while (running.length > count) await running.shift();
  };
  for await (const task of tasksOf(inputs, context)) {
    // A still is loaded and queued while those before are traced. Clips would evict each other's scenes.
    const { pictureCount, shot: { size: [width, height] } } = task.plan;
    const inHand = pictureCount > 1 ? 1 : width * height <= ICON_PIXELS ? ICONS_IN_HAND : 2;
    await leave(inHand - 1);
    const previous = running.at(-1) ?? Promise.resolve();
    running.push(runTask(task, context, previous).then(() => previous));
    await leave(inHand - 1);
  }
  await leave(0);
}

async function* tasksOf(inputs: Input[], context: BatchContext): AsyncGenerator<Task> {
  const { report } = context;
  const showProgress = progressBar();
  for (const [inputIndex, input] of inputs.entries()) {
    const sources = new Sources({ keepsDigests: context.flags.skipUnchanged });
    context.sources?.set(keyOf(input), sources);
    try {
      const opened = await input.open(sources), { model } = opened;
      const jobs = jobsOf(input, opened, context);
      for (const [jobIndex, job] of jobs.entries()) {
        const onProgress = (done: number) =>
          showProgress((inputIndex + (jobIndex + done) / jobs.length) / inputs.length, input.id ?? input.path);
        try {
          const plan = await job.plan();
          if (plan) yield { input, sources, model, job, plan, onProgress };
        } catch (error) {
          report.fail(subjectOf({ input, model, job }), error);
        }
      }
    } catch (error) {
      if (error instanceof PassedOver && !input.isAskedFor) report.passOver(input.id ?? input.path, error.reason);
      else report.fail({ input: input.path, id: input.id }, error);
    }
  }
}
