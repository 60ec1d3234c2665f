/** Installs the committed project with npm, away from the checkout, and renders with the command that it gives. */
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import manifest from "../../package.json" with { type: "json" };
import { assertRefused, ended, QUICK, ROOT, Sandbox, succeeded } from "../cli/sandbox.ts";

async function assertInstalls(box: Sandbox, source: string, npmFlags: string[]) {
  await succeeded(box.spawn("npm", ["install", "--global", "--prefix", box.path("prefix"), ...npmFlags, source]));
  const blockshot = (line: string) =>
    box.spawn(box.path("prefix/bin/blockshot"), line.split(" "), { DENO_DIR: box.path("cache") });
  assert.equal((await succeeded(blockshot("--version"))).stdout, `${manifest.version}\n`);
  await succeeded(blockshot(`render post.bbmodel ${QUICK} -o installed.png`));
  await succeeded(blockshot(`render post.bbmodel ${QUICK} -o installed.webp`));
  await box.render("post.bbmodel -o checkout.png");
  assert.deepEqual(box.read("installed.png"), box.read("checkout.png"));
  assertRefused(await ended(blockshot("render post.bbmodel --nope")), 2, /unknown option/);
}

Deno.test("a package built here installs a blockshot command, also without install scripts", async () => {
  using box = new Sandbox();
  const { stdout } = await succeeded(box.spawn("npm", ["pack", "--silent", ROOT]));
  await assertInstalls(box, box.path(stdout.trim()), ["--ignore-scripts"]);
});

Deno.test("a git URL installs a blockshot command", async () => {
  using box = new Sandbox();
  await assertInstalls(box, `git+${pathToFileURL(ROOT)}`, []);
});
