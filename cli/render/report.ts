/** What became of each job, told as it happens and summed up at the end. */
import { causeOf, EXIT, UsageError } from "../terminal/failures.ts";
import { counted, formatSeconds, printJson, printNote, printResult } from "../terminal/terminal.ts";

export interface Outcome {
  input: string;
  shot?: string;
  status: "rendered" | "skipped" | "failed";
  files: string[];
  width?: number;
  height?: number;
  frames?: number;
  device?: string;
  warnings: string[];
  error?: string;
}

export class Report {
  readonly #outcomes: Outcome[] = [];
  readonly #told = new Set<string>();
  readonly #json: boolean;
  readonly #start: number;
  #wrongUsage = false;

  /** `start` is on the clock of `performance.now`. */
  constructor(json: boolean, start: number) {
    this.#json = json;
    this.#start = start;
  }

  /** Each is told once, however many shots of the input it applies to. */
  warn(input: string, warnings: string[]): void {
    for (const line of warnings.map((warning) => `warning: ${input}: ${warning}`)) {
      if (!this.#told.has(line)) printNote(line);
      this.#told.add(line);
    }
  }

  add(outcome: Outcome): void {
    this.#outcomes.push(outcome);
    this.warn(outcome.input, outcome.warnings);
    if (!this.#json && outcome.status === "rendered") outcome.files.forEach(printResult);
  }

  fail(
    { input, shot, warnings = [] }: Pick<Outcome, "input" | "shot"> & { warnings?: string[] },
    error: unknown,
  ): void {
    this.#wrongUsage ||= error instanceof UsageError;
    this.add({ input, shot, status: "failed", files: [], warnings, error: causeOf(error) });
    printNote(`error: ${input}${shot === undefined ? "" : ` (shot ${shot})`}: ${causeOf(error)}`);
  }

  /** Prints the summary, and gives the exit code. */
  finish(): number {
    const results = this.#outcomes;
    const [rendered, skipped, failed] = (["rendered", "skipped", "failed"] as const)
      .map((status) => results.filter((outcome) => outcome.status === status).length);
    const seconds = Math.round(performance.now() - this.#start) / 1000;
    const devices = [...new Set(results.flatMap(({ device }) => device ?? []))];
    if (this.#json) printJson({ rendered, skipped, failed, seconds, devices, results });
    const isAlone = results.length === 1 && failed === 1;
    if (!isAlone) {
      const parts = [
        `Rendered ${counted(rendered, "shot")} in ${formatSeconds(seconds)}${
          rendered ? ` (${devices.join("; ")})` : ""
        }`,
        skipped && `${skipped} up to date`,
        failed && `${failed} failed`,
      ];
      printNote(parts.filter(Boolean).join(", "));
    }
    return failed === 0 ? EXIT.done : isAlone && this.#wrongUsage ? EXIT.usage : EXIT.failed;
  }
}
