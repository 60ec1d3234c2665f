import assert from "node:assert/strict";
import config from "../../deno.json" with { type: "json" };
import map from "../../imports.json" with { type: "json" };

Deno.test("every package is in the lockfile, and its inner files are of the same version", () => {
  const { specifiers } = JSON.parse(Deno.readTextFileSync(new URL("../../deno.lock", import.meta.url)));
  for (const [name, address] of Object.entries(map.imports)) {
    if (name.endsWith("/")) assert.equal(address, `${map.imports[name.slice(0, -1)].replace("npm:", "npm:/")}/`);
    else assert(address in specifiers, `${name} is not locked: run \`deno install --lock=deno.lock\``);
  }
});

Deno.test("deno task has nothing to download before a task, and each task is locked", () => {
  assert.deepEqual([config.lock, config.imports], [false, undefined]);
  for (const line of Object.values(config.tasks)) assert.doesNotMatch(line, /deno (run|test|check) (?!--lock=)/);
});
