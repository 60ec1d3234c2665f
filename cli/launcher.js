#!/usr/bin/env node
// The `blockshot` command of the npm package: runs the sources on the Deno that was installed with them.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";

const ownFile = (path) => fileURLToPath(new URL(path, import.meta.url));

// This finds the binary even where npm has skipped install scripts. The package's own command passes no signals on.
const deno = createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
// As in the `render` task. Left alone, each thread's young heap keeps growing through a long clip.
const flags = [
  "--quiet",
  "--no-prompt",
  "--no-check",
  "--frozen",
  "--v8-flags=--max-semi-space-size=4",
  "--permission-set=render",
];
const args = ["run", ...flags, "--config", ownFile("../deno.json"), ownFile("main.ts"), ...process.argv.slice(2)];
const child = spawn(deno, args, { stdio: "inherit", env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" } });

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
