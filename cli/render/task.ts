/** One shot of a batch, from its plan to its published files. */
import { drain, type ExportPlan, exportWarnings, runExport } from "../../core/export/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import { isClip, isVideo } from "../../core/shot/mod.ts";
import { idleFlagWarnings } from "../flags/idle_flags.ts";
import { Preview, PREVIEW_SUFFIX } from "../gallery/preview.ts";
import { statOf } from "../input/files.ts";
import type { Input } from "../input/inputs.ts";
import type { Sources } from "../input/sources.ts";
import { exportHost } from "../output/export_host.ts";
import { requireFfmpeg } from "../output/ffmpeg.ts";
import { FileSet } from "../output/file_set.ts";
import { leftovers } from "../output/leftovers.ts";
import type { OverwriteGuard } from "../output/overwrite_guard.ts";
import { writeRecord } from "../output/records.ts";
import { stampOf } from "../output/stamps.ts";
import { counted } from "../terminal/terminal.ts";
import { deviceFor } from "./device.ts";
import type { Job, JobContext } from "./jobs.ts";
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

export interface Task {
  input: Input;
  sources: Sources;
  model: Model;
  job: Job;
  plan: ExportPlan;
  onProgress(done: number): void;
}

/** Never rejects. It lists its files after `previous` has, so that they keep the order of the inputs. */
export async function runTask(task: Task, context: BatchContext, previous: Promise<void>): Promise<void> {
  const { input, sources, job, plan, onProgress } = task;
  const { flags, destination, guard, report } = context;
  const preview = Preview.of(plan, flags), previewFile = previewFileOf(task);
  const files = [...plan.files.map((suffix) => job.base + suffix), ...preview ? [previewFile] : []];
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
      await record(task, context, files, preview);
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
    await record(task, context, files, preview);
    report.add({ ...subject(), status: "rendered", files, width, height, frames, gaveUp, device });
  } catch (error) {
    report.fail(subject(), error);
  }
}

const previewFileOf = ({ job, plan }: Task): string => job.base + plan.files[0] + PREVIEW_SUFFIX;

/** Notes what the files were made of, for galleries and `--prune`. */
async function record(
  task: Task,
  { recordsIn, flags }: BatchContext,
  files: string[],
  preview?: Preview,
): Promise<void> {
  if (recordsIn === undefined) return;
  const { input, job, plan: { format, shot: { output } } } = task;
  // The preview of an earlier run is still in its gallery, and goes with the clip.
  const earlier = !preview && isClip(output) && statOf(previewFileOf(task)) ? [previewFileOf(task)] : [];
  await writeRecord(recordsIn, {
    input: input.path,
    id: input.id,
    shot: job.shot,
    hadAssets: Boolean(flags.assets),
    format,
    turns: Boolean(output.turntable),
    previewFrames: preview?.frameCount,
  }, [...files, ...earlier]);
}

/** A model gains warnings as its scenes are read, and they may say why a job failed. */
export function subjectOf(
  { input, model, job }: Pick<Task, "input" | "model" | "job">,
  ownWarnings: string[] = [],
): Pick<Outcome, "input" | "id" | "shot" | "warnings"> {
  return { input: input.path, id: input.id, shot: job.shot, warnings: [...model.warnings, ...ownWarnings] };
}
