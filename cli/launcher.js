#!/usr/bin/env node
// The `blockshot` command of the npm package: runs the sources on the Deno that was installed with them.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { delimiter, dirname } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const ownFile = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Also where npm has skipped install scripts. The package's own command is not used, as it passes no signals on. */
function findDeno() {
  try {
    return createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  } catch (error) {
    const advice = "install Blockshot from a git URL or a package file, with its optional dependencies";
    console.error(`error: Deno was not installed (${error.message.split("\n")[0]}); ${advice}`);
    process.exit(1);
  }
}

const isWindows = process.platform === "win32";
// Deno opens a network share only with all permissions. The program then keeps to the shares that the user named.
const namesShare = isWindows &&
  [process.cwd(), ...process.argv.slice(2)].some((path) => /^(--[\w-]+=)?[\\/]{2}(?!\?[\\/][a-z]:)/i.test(path));

// As in the `render` task. Left alone, each thread's young heap keeps growing through a long clip.
const flags = [
  "--quiet",
  "--no-prompt",
  "--no-check",
  `--lock=${ownFile("../deno.lock")}`,
  "--frozen",
  "--v8-flags=--max-semi-space-size=4",
  namesShare ? "--allow-all" : `--permission-set=${process.argv[2] === "doctor" ? "doctor" : "render"}`,
];
const args = ["run", ...flags, "--config", ownFile("../deno.json"), ownFile("main.ts"), ...process.argv.slice(2)];
// On Windows the console tells the child itself, and `kill` would end it before it has removed its unfinished files.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) {
  process.on(signal, () => isWindows || child.kill(signal));
}
const deno = findDeno();
// The program starts the GPU's process with the `deno` on PATH.
const PATH = [dirname(deno), process.env.PATH].filter(Boolean).join(delimiter);
const child = spawn(deno, args, { stdio: "inherit", env: { ...process.env, PATH, DENO_NO_UPDATE_CHECK: "1" } });

child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
