/** What became of each job, told as it happens and summed up at the end. */
import { topicOf } from "../../core/formats/mod.ts";
import { listed } from "../../core/input/mod.ts";
import { causeOf, EXIT, UsageError } from "../terminal/failures.ts";
import { counted, formatSeconds, printJson, printNote, printResult } from "../terminal/terminal.ts";

export interface Outcome {
  input: string;
  /** Of an entry of a pack. */
  id?: string;
  shot?: string;
  status: "rendered" | "skipped" | "failed";
  files: string[];
  width?: number;
  height?: number;
  frames?: number;
  /** To fit in `--max-size`. */
  gaveUp?: string;
  device?: string;
  warnings: string[];
  error?: string;
}

const labelOf = (input: string, id?: string): string => id === undefined ? input : `${input}: ${id}`;

export class Report {
  readonly #outcomes: Outcome[] = [];
  readonly #told = new Set<string>();
  /** Names by reason. */
  readonly #passedOver = new Map<string, string[]>();
  readonly #gallery: string[] = [];
  readonly #pruned: string[] = [];
  readonly #json: boolean;
  readonly #listsShots: boolean;
  readonly #start: number;
  #wrongUsage = false;

  /** `start` is on the clock of `performance.now`. */
  constructor(json: boolean, start: number, listsShots = true) {
    this.#listsShots = listsShots;
    this.#json = json;
    this.#start = start;
  }

  get outcomes(): readonly Outcome[] {
    return this.#outcomes;
  }

  /** Each is told once, however many shots of the input or entries of the pack it applies to. */
  warn({ input, id, warnings }: Pick<Outcome, "input" | "id" | "warnings">): void {
    for (const warning of warnings) {
      const key = `${input}: ${topicOf(warning)}`;
      if (!this.#told.has(key)) printNote(`warning: ${labelOf(input, id)}: ${warning}`);
      this.#told.add(key);
    }
  }

  passOver(name: string, reason: string): void {
    if (!this.#passedOver.has(reason)) this.#passedOver.set(reason, []);
    this.#passedOver.get(reason)!.push(name);
  }

  add(outcome: Outcome): void {
    this.#outcomes.push(outcome);
    this.warn(outcome);
    if (!this.#json && this.#listsShots && outcome.status === "rendered") outcome.files.forEach(printResult);
    if (outcome.gaveUp) printNote(`${outcome.files[0]} is ${outcome.gaveUp}`);
  }

  /** Files that are of the whole run. */
  published(files: string[]): void {
    this.#gallery.push(...files);
    if (!this.#json) files.forEach(printResult);
  }

  pruned(files: string[]): void {
    this.#pruned.push(...files);
    if (files.length > 0) printNote(`removed ${listed(files)}`);
  }

  fail(
    { input, id, shot, warnings = [] }: Pick<Outcome, "input" | "id" | "shot"> & { warnings?: string[] },
    error: unknown,
  ): void {
    this.#wrongUsage ||= error instanceof UsageError;
    this.add({ input, id, shot, status: "failed", files: [], warnings, error: causeOf(error) });
    printNote(`error: ${labelOf(input, id)}${shot === undefined ? "" : ` (shot ${shot})`}: ${causeOf(error)}`);
  }

  /** Prints the summary, and gives the exit code. */
  finish(): number {
    const results = this.#outcomes;
    const [rendered, skipped, failed] = (["rendered", "skipped", "failed"] as const)
      .map((status) => results.filter((outcome) => outcome.status === status).length);
    const seconds = Math.round(performance.now() - this.#start) / 1000;
    const devices = [...new Set(results.flatMap(({ device }) => device ?? []))];
    const passedOver = [...this.#passedOver].map(([reason, names]) => ({ reason, count: names.length, names }));
    const warned = results.filter(({ id, warnings }) => id !== undefined && warnings.length > 0).length;
    const [gallery, pruned] = [this.#gallery, this.#pruned];
    if (this.#json) printJson({ rendered, skipped, failed, passedOver, seconds, devices, results, gallery, pruned });
    const isAlone = results.length === 1 && failed === 1 && passedOver.length === 0;
    if (!isAlone) {
      const parts = [
        `Rendered ${counted(rendered, "shot")} in ${formatSeconds(seconds)}${
          rendered ? ` (${devices.join("; ")})` : ""
        }`,
        skipped && `${skipped} up to date`,
        warned > 1 && `${warned} with warnings (--json lists them)`,
        passedOver.length > 0 &&
        `passed over ${passedOver.map(({ reason, count }) => `${count} (${reason})`).join(", ")}`,
        pruned.length > 0 && `${counted(pruned.length, "file")} removed`,
        failed && `${failed} failed`,
      ];
      printNote(parts.filter(Boolean).join(", "));
    }
    return failed === 0 ? EXIT.done : isAlone && this.#wrongUsage ? EXIT.usage : EXIT.failed;
  }
}
