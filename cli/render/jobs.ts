/** Which shots of a model are rendered, in which format, and under which names. */
import { basename, join } from "node:path";
import { canPlay, type ExportPlan, planExport, safeName, uniqueNames } from "../../core/export/mod.ts";
import { InputError, quoted } from "../../core/input/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import {
  findStoredShot,
  type FormatName,
  FORMATS,
  formatsFor,
  isClip,
  linedUp,
  overrideShot,
  readStoredShots,
  resolveShot,
  type Shot,
} from "../../core/shot/mod.ts";
import type { RenderFlags } from "../flags/options.ts";
import type { ApplySettings } from "../flags/settings.ts";
import { shotOfFlags } from "../flags/shot_flags.ts";
import type { Shard } from "../flags/values.ts";
import type { Input } from "../input/inputs.ts";
import type { OpenedModel } from "../input/model_file.ts";
import { withoutPaths } from "../input/shot_file.ts";
import { type Destination, formatsNamed } from "../output/destination.ts";
import { UsageError } from "../terminal/failures.ts";

export interface JobContext {
  flags: RenderFlags;
  destination: Destination;
  applySettings: ApplySettings;
  /** Of every input, in every shard. */
  stems: string[];
  /** Where the shards divide one model's work, rather than the models. */
  shard?: Shard;
}

export interface Job {
  /** The stored shot's name. */
  shot?: string;
  /** The path of its files, up to their suffixes. */
  base: string;
  /** Undefined where other shards do all of it. Throws an `InputError` for what cannot be done. */
  plan(): Promise<ExportPlan | undefined>;
}

const CONTACT_CELL: [number, number] = [256, 256];

export function isInShard(index: number, shard: Shard | undefined): boolean {
  return !shard || index % shard.count === shard.index - 1;
}

/** A stored shot that cannot be read is a job too, which fails. */
export function jobsOf(input: Input, opened: OpenedModel, context: JobContext): Job[] {
  const { destination } = context;
  const choices = chooseShots(opened, context.flags);
  if (destination.kind === "file" && choices.length > 1) {
    const names = choices.map(({ name }) => quoted(name)).join(", ");
    throw new UsageError(`it has several shots, so -o FILE needs --shot; choose from ${names}`);
  }
  // A safe name has no dot, so one model's shot cannot take the name of another's.
  const stems = choices[0].name === undefined
    ? [input.stem]
    : uniqueNames(choices.map(({ name }) => `${input.stem}.${safeName(name!, "shot")}`), context.stems);
  return choices.map(({ name, read }, index): Job => {
    const base = destination.kind === "file" ? destination.base : join(destination.path, stems[index]);
    return {
      shot: name,
      base,
      plan: async () =>
        await planJob(opened, opened.picture ?? withoutPaths(read(), opened.model), base, index, context),
    };
  });
}

function chooseShots({ model, picture }: OpenedModel, flags: RenderFlags): { name?: string; read(): Shot }[] {
  const stored = readStoredShots(model.storedShots);
  if (picture) return [{ read: () => picture }];
  if (flags.shot !== undefined) {
    const shot = findStoredShot(stored, flags.shot);
    return [{ name: shot.name, read: () => shot }];
  }
  if (flags.state !== undefined || flags.preset) return [{ read: () => ({}) }];
  if (!stored.writable) throw new InputError(`${stored.problems[0]}; --state or --preset renders it without them`);

  const choices = [
    ...stored.shots.map((shot) => ({ name: shot.name, read: () => shot })),
    ...stored.unreadable.map(({ name, problem }) => ({
      name,
      read(): never {
        throw new InputError(problem);
      },
    })),
  ];
  if (choices.length > 0) return choices;
  model.warnings.push(...stored.problems);
  // Sheets have views of their own, which a camera left lying about should not change.
  const { sheet, directions } = shotOfFlags(flags).output ?? {};
  return [{ read: () => sheet || directions ? {} : { view: stored.view } }];
}

async function planJob(
  opened: OpenedModel,
  stored: Shot,
  base: string,
  index: number,
  context: JobContext,
): Promise<ExportPlan | undefined> {
  const { flags, destination, shard } = context;
  const allowed = destination.kind === "file" ? destination.formats : flags.format && formatsNamed(flags.format);
  const asked = context.applySettings(stored, opened);
  // Pictures that are made only for a contact sheet need be no larger than its cells.
  if (destination.kind === "folder" && destination.contactSheet) asked.size ??= CONTACT_CELL;
  const model = await opened.loadCast(opened.model, asked);
  const shot = withMotion(model, flags.lineup ? linedUp(model, asked) : asked, allowed, flags);
  const format = allowed && formatAmong(allowed, shot);
  const { first = 1, last = Infinity } = flags.range ?? {};
  const planOf = (framesShard?: Shard) =>
    planExport(model, shot, format, {
      name: basename(base),
      suffix: destination.kind === "file" ? destination.suffix : undefined,
      includes: (number) => number >= first && number <= last && isInShard(number - 1, framesShard),
    });

  const whole = planOf();
  if (whole.files.length === 0) {
    throw new InputError(`--range starts at frame ${first}, and the clip has ${whole.moments.length}`);
  }
  if (whole.format !== "frames") return isInShard(index, shard) ? whole : undefined;
  const part = planOf(shard);
  return part.files.length > 0 ? part : undefined;
}

/** A still that is asked for as a clip plays its animation or its flipbooks, or else turns. */
function withMotion(model: Model, shot: Shot, allowed: FormatName[] | undefined, flags: RenderFlags): Shot {
  const { output = {} } = shot;
  const { frames, fps } = shotOfFlags(flags).output ?? {};
  const wantsClip = allowed?.every((format) => FORMATS[format].kind === "clip") || frames || fps || flags.range;
  if (!wantsClip || isClip(output) || output.sheet || flags.still) return shot;
  const plays = output.animate !== false && canPlay(resolveShot(model, shot));
  return overrideShot(shot, { output: plays ? { animate: true } : { turntable: true } });
}

function formatAmong(allowed: FormatName[], shot: Shot): FormatName {
  const fitting = formatsFor(shot);
  const format = allowed.find((format) => fitting.includes(format));
  if (format) return format;
  const extensions = [...new Set(fitting.map((format) => FORMATS[format].extension))].join(", ");
  const [what, hint] = isClip(shot.output)
    ? ["a clip", "; --at SECONDS or --still gives one picture"]
    : ["one picture", ""];
  throw new UsageError(
    `this is ${what}, which ${FORMATS[allowed[0]].label} is not for; choose from ${extensions}${hint}`,
  );
}
