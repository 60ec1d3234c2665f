/** The launcher, told that it is on Windows, with a script in place of Deno. */
import assert from "node:assert/strict";
import { ended, lacks, ROOT, Sandbox, until } from "./sandbox.ts";

const ignore = lacks("node");

function launch(box, platform, args) {
  box.write("launcher.mjs", Deno.readFileSync(`${ROOT}/cli/launcher.js`));
  box.write("platform.cjs", `Object.defineProperty(process, "platform", { value: "${platform}" });`);
  box.write("node_modules/deno/install_api.cjs", 'exports.runInstall = () => "./deno.sh";');
  box.write("deno.sh", '#!/bin/sh\necho "$@"; : > started; until [ -e finish ]; do sleep 0.05; done');
  Deno.chmodSync(box.path("deno.sh"), 0o755);
  return box.spawn("node", ["--require", "./platform.cjs", "launcher.mjs", "render", ...args]);
}

Deno.test("the launcher grants all permissions only for a Windows share", { ignore }, async () => {
  using box = new Sandbox({ finish: "" });
  const granted = async (platform, ...args) =>
    (await ended(launch(box, platform, args))).stdout.match(/--(allow|permission)\S*/g).join();
  assert.equal(await granted("win32", "\\\\nas\\art\\a.bbmodel"), "--allow-all");
  assert.equal(await granted("win32", "a.bbmodel", "--output=//wsl$/Debian/out"), "--allow-all");
  assert.equal(await granted("win32", "Z:\\a.bbmodel", "\\\\?\\C:\\b.bbmodel"), "--permission-set=render");
  assert.equal(await granted("linux", "//tmp/a.bbmodel"), "--permission-set=render");
});

Deno.test("on Windows the launcher leaves Ctrl-C to the program", { ignore }, async () => {
  using box = new Sandbox();
  const process = launch(box, "win32", []);
  await until(() => box.has("started"));
  process.kill("SIGINT");
  await new Promise((wake) => setTimeout(wake, 200));
  box.write("finish", "");
  assert.equal((await ended(process)).code, 0);
});
