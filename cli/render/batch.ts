/** Renders a list of inputs, going on past those that fail. */
import { drain, type ExportPlan, exportWarnings, runExport } from "../../core/export/mod.ts";
import { PassedOver } from "../../core/formats/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import { isClip, isVideo } from "../../core/shot/mod.ts";
import { idleFlagWarnings } from "../flags/idle_flags.ts";
import { Preview, PREVIEW_SUFFIX } from "../gallery/preview.ts";
import { statOf } from "../input/files.ts";
import { type Input, keyOf } from "../input/inputs.ts";
import { Sources } from "../input/sources.ts";
import { exportHost } from "../output/export_host.ts";
import { requireFfmpeg } from "../output/ffmpeg.ts";
import { FileSet } from "../output/file_set.ts";
import { leftovers } from "../output/leftovers.ts";
import type { OverwriteGuard } from "../output/overwrite_guard.ts";
import { writeRecord } from "../output/records.ts";
import { stampOf } from "../output/stamps.ts";
import { counted, progressBar } from "../terminal/terminal.ts";
import { deviceFor } from "./device.ts";
import { type Job, type JobContext, jobsOf } from "./jobs.ts";
import type { Outcome, Report } from "./report.ts";

export interface BatchContext extends JobContext {
  guard: OverwriteGuard;
  report: Report;
  settingsSources: Sources;
  /** The output folder, if it keeps records of what is made. */
  recordsIn?: string;
  /** Gains what is read for each input, by its key. Only a watch has it. */
  sources?: Map<string, Sources>;
}

interface Task {
  input: Input;
  sources: Sources;
  model: Model;
  job: Job;
  plan: ExportPlan;
  onProgress(done: number): void;
}

/** An icon is traced in less time than the next takes to load, so it takes several in hand to keep the workers busy. */
const ICON_PIXELS = 256 * 256, ICONS_IN_HAND = 8;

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

/** Never rejects. It lists its files after `previous` has, so that they keep the order of the inputs. */
async function runTask(task: Task, context: BatchContext, previous: Promise<void>): Promise<void> {
  const { input, sources, job, plan, onProgress } = task;
  const { flags, destination, guard, report } = context;
  const preview = Preview.of(plan, flags), previewFile = job.base + plan.files[0] + PREVIEW_SUFFIX;
  const files = [...plan.files.map((suffix) => job.base + suffix), ...preview ? [previewFile] : []];
  const record = () =>
    context.recordsIn !== undefined && writeRecord(context.recordsIn, {
      input: input.path,
      id: input.id,
      shot: job.shot,
      hadAssets: Boolean(flags.assets),
      format: plan.format,
      turns: Boolean(plan.shot.output.turntable),
      previewFrames: preview?.frameCount,
      // The preview of an earlier run is still in its gallery, and goes with the clip.
    }, preview || !isClip(plan.shot.output) || !statOf(previewFile) ? files : [...files, previewFile]);
  const named = destination.kind === "file" && plan.format !== "frames" ? files[0] : undefined;
  let ownWarnings: string[] = [];
  const subject = () => subjectOf(task, ownWarnings);
  const heed = (found: string[]) => {
    ownWarnings = found;
    const { warnings } = subject();
    report.warn(subject());
    if (flags.strict && warnings.length > 0) {
      throw new InputError(`${counted(warnings.length, "warning")}, which --strict does not allow`);
    }
  };
  try {
    const read = [...sources.paths, ...context.settingsSources.paths];
    const model = { path: input.path, texturePaths: task.model.texturePaths };
    const claim = await guard.claim(files, { named, model, sources: read });
    const idleFlags = idleFlagWarnings(flags, plan);
    heed([...idleFlags, ...exportWarnings(plan)]);
    const stamp = flags.skipUnchanged ? stampOf(plan, sources, files) : undefined;
    if (await stamp?.isFresh()) {
      await record();
      return report.add({ ...subject(), status: "skipped", files });
    }
    if (isVideo(plan.format)) await requireFfmpeg(plan.format);
    using drafts = new FileSet();
    await drafts.checkWritable(files[0]);

    const options = { device: deviceFor(plan, flags.device), onProgress };
    using host = exportHost(plan, job.base, drafts);
    const { width, height, frames = plan.chosen.length, gaveUp, device, warnings } = await runExport(
      plan,
      { ...host, onFrame: preview?.onFrame },
      options,
    );
    if (preview) await drain([await preview.encode()], await drafts.create(previewFile));
    await previous;
    heed([...idleFlags, ...warnings]);
    const outdated = await claim.unused(await leftovers(plan, job.base));
    await claim.confirm();
    drafts.publish(outdated);
    await stamp?.renew();
    await record();
    report.add({ ...subject(), status: "rendered", files, width, height, frames, gaveUp, device });
  } catch (error) {
    report.fail(subject(), error);
  }
}

/** A model gains warnings as its scenes are read, and they may say why a job failed. */
function subjectOf(
  { input, model, job }: Pick<Task, "input" | "model" | "job">,
  ownWarnings: string[] = [],
): Pick<Outcome, "input" | "id" | "shot" | "warnings"> {
  return { input: input.path, id: input.id, shot: job.shot, warnings: [...model.warnings, ...ownWarnings] };
}
