/** Runs the real command, with the flags and permissions of its task, in a folder of its own. */
import assert from "node:assert/strict";
import { existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { decode } from "fast-png";
import config from "../../deno.json" with { type: "json" };
import { signpost } from "../support/signpost.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** Few pixels and few samples. */
export const QUICK = "--size 32 --samples 2 --device cpu";

/** Whether tests that need `program` must be ignored. In CI they run, and fail. */
export function lacks(program: string): boolean {
  if (Deno.env.get("PATH")!.split(delimiter).some((folder) => existsSync(join(folder, program)))) return false;
  console.warn(`\n!!! ${program} is not on PATH: the tests that need it cannot pass here !!!\n`);
  return Deno.env.get("CI") !== "true";
}

/** The arguments of `deno` that the task of this name runs. */
export function taskArguments(task: string): string[] {
  const words = config.tasks[task as "render"].split(" ").slice(1);
  return words.map((word) => word.replace(/[\w/]+\.(ts|lock)$/, (path) => join(ROOT, path)));
}

export class Sandbox {
  readonly folder = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "blockshot-test-" }));

  /** It starts with `post.bbmodel` in it. */
  constructor(files: Record<string, string | Uint8Array> = {}) {
    for (const [name, data] of Object.entries({ "post.bbmodel": signpost(), ...files })) this.write(name, data);
  }

  path = (name: string) => join(this.folder, name);
  read = (name: string) => Deno.readFileSync(this.path(name));
  json = (name: string) => JSON.parse(Deno.readTextFileSync(this.path(name)));
  has = (name: string) => existsSync(this.path(name));

  picture(name: string) {
    const { width, height, data } = decode(this.read(name));
    return { width, height, pixels: new Uint8Array(data) };
  }

  write(name: string, data: string | Uint8Array) {
    Deno.mkdirSync(dirname(this.path(name)), { recursive: true });
    Deno.writeFileSync(this.path(name), typeof data === "string" ? new TextEncoder().encode(data) : data);
  }

  /** Every file under a folder, hidden ones too, but for the records of what was made. */
  list(name: string): string[] {
    const entries = readdirSync(this.path(name), { recursive: true }) as string[];
    return entries.filter((entry) => !/\.blockshot.made/.test(entry) && statSync(join(this.path(name), entry)).isFile())
      .sort();
  }

  spawn(program: string, args: string[], env: Record<string, string> = {}) {
    return new Deno.Command(program, { args, env, cwd: this.folder, stdin: "null", stdout: "piped", stderr: "piped" })
      .spawn();
  }

  /** `line` is split at its spaces, and starts with the task. */
  start(line: string, env?: Record<string, string>) {
    const [task, ...args] = line.split(" ");
    return this.spawn(Deno.execPath(), [...taskArguments(task), ...args], env);
  }

  run(line: string, env?: Record<string, string>) {
    return ended(this.start(line, env));
  }

  /** Renders quickly, and asserts that it went well. */
  render(line: string) {
    return succeeded(this.start(`render ${QUICK} ${line}`));
  }

  /** Renders with `--watch` while `steps` run. `rounds` waits until it has finished that many. */
  async watch(line: string, steps: (rounds: (count: number) => Promise<void>) => Promise<void>) {
    const process = this.start(`render ${line} --watch ${QUICK}`);
    let log = "";
    const reading = process.stderr.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (text) => void (log += text) }));
    try {
      await steps((count) => until(() => log.split("Watching").length > count));
    } finally {
      process.kill("SIGINT");
      await Promise.all([reading, process.status]);
    }
    return { log, stdout: await new Response(process.stdout).text() };
  }

  [Symbol.dispose]() {
    Deno.removeSync(this.folder, { recursive: true });
  }
}

export async function ended(process: Deno.ChildProcess) {
  const { code, stdout, stderr } = await process.output();
  return { code, bytes: stdout, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

export async function succeeded(process: Deno.ChildProcess) {
  const result = await ended(process);
  assert.equal(result.code, 0, result.stderr);
  return result;
}

export function assertRefused(
  { code, stdout, stderr }: Awaited<ReturnType<typeof ended>>,
  exit: number,
  cause: RegExp,
) {
  assert.match(stderr, cause);
  assert.match(stderr, /^error: .*\n$/, "one line");
  assert.equal(stdout, "");
  assert.equal(code, exit);
}

export async function until(condition: () => boolean) {
  const deadline = Date.now() + 120_000;
  while (!condition()) {
    assert(Date.now() < deadline, `never came true: ${condition}`);
    await new Promise((wake) => setTimeout(wake, 20));
  }
}
