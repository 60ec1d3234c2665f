/** All that the program prints. Names from files pass through here as text, never as terminal commands. */

/** Controls, line separators and the marks that reorder text. */
export const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const CLEAR_LINE = "\r\x1b[K";
const BAR_CELLS = 20;
const REDRAW_MS = 100;
/** Until then, start-up outweighs tracing and an estimate would mislead. */
const ESTIMATE_AFTER_MS = 700;

function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

let barShown = false;

function clearBar(): void {
  if (barShown) draw("");
  barShown = false;
}

function draw(line: string): void {
  Deno.stderr.writeSync(new TextEncoder().encode(CLEAR_LINE + line));
}

/** A line on stdout. */
export function printResult(line: string): void {
  clearBar();
  console.log("%s", printable(line));
}

/** A line on stderr. */
export function printNote(line: string): void {
  clearBar();
  console.error("%s", printable(line));
}

export function printJson(value: unknown): void {
  clearBar();
  console.log("%s", JSON.stringify(value, null, 2).split("\n").map(printable).join("\n"));
}

export function formatSeconds(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${Math.floor(seconds % 60)} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Shows the share that is done, and the time left. It draws nothing unless stderr is a terminal. */
export function progressBar(): (done: number, label: string) => void {
  if (!Deno.stderr.isTerminal()) return () => {};
  const start = performance.now();
  let drawnAt = -Infinity;
  return (done, label) => {
    const now = performance.now();
    if (barShown && now - drawnAt < REDRAW_MS) return;
    drawnAt = now;
    const bar = "█".repeat(Math.round(done * BAR_CELLS)).padEnd(BAR_CELLS, "░");
    const elapsed = now - start;
    const left = done > 0 && elapsed > ESTIMATE_AFTER_MS
      ? ` ${formatSeconds(elapsed * (1 / done - 1) / 1000)} left`
      : "";
    // With wrapping off, a long label cannot spill onto a line that the next redraw would leave behind.
    draw(`\x1b[?7l${bar} ${String(Math.floor(100 * done)).padStart(3)}%${left}  ${printable(label)}\x1b[?7h`);
    barShown = true;
  };
}
