/** The plugin store's rules. */
import assert from "node:assert/strict";
import { homedir } from "node:os";
import { ROOT } from "../../tools/bundle.ts";
import { pluginBundle, STORE_ENTRY, STORE_FILES } from "../../tools/plugin_bundle.ts";
import { openBrowser } from "../support/browser.ts";

Deno.test("pluginBundle", async (t) => {
  const code = await pluginBundle();
  const [script, notices] = code.split("/*! This file includes");
  const packages = new Set([...script.matchAll(/^\s*\/\/ npm:((?:@[^/]+\/)?[^/]+)/gm)].map(([, name]) => name));

  await t.step("is under 2 MB", () => assert.ok(new Blob([code]).size < 2e6, `${new Blob([code]).size} bytes`));

  await t.step("is the same every time, and names no folder of the machine", async () => {
    assert.equal(await pluginBundle(), code);
    for (const folder of [ROOT, `${homedir()}/`]) assert.ok(!code.includes(folder), folder);
  });

  await t.step("is readable", () => {
    assert.match(script, /function bindOrbitInput\(element, controller/);
    assert.match(script, /\/\/ core\/tracer\/renderer\.ts/);
  });

  await t.step("has no second copy of the editor's libraries", () => {
    for (const name of ["three", "vue", "jszip", "marked"]) assert.ok(!packages.has(name), name);
  });

  await t.step("asks for no module that needs a permission, and runs no text as code", () => {
    assert.doesNotMatch(script, /\brequire\(["'`]|\bimport\(["'`]|\beval\(|new Function\(|\.innerHTML\b/);
  });

  await t.step("carries the licence of every package in it", () => {
    assert.ok(packages.has("mediabunny"));
    for (const name of packages) assert.ok(notices.includes(`==== ${name} `), name);
  });

  await t.step("needs no global but BBPlugin to register, since the store's checks give it none", () => {
    const reached = new Set(), BBPlugin = { register() {} };
    const scope = new Proxy({}, {
      has: () => true,
      get: (_, name) => typeof name === "string" ? (reached.add(name), BBPlugin) : undefined,
    });
    new Function("scope", `with (scope) { ${code}\n }`)(scope);
    assert.deepEqual([...reached], ["BBPlugin"]);
  });

  await t.step(
    "registers itself, as its entry in the store says, and does nothing else until it is loaded",
    async () => {
      await using browser = await openBrowser();
      const [id, about] = await browser.page.evaluate((code) => {
        let registered;
        new Function("BBPlugin", code)({ register: (...parameters) => registered = parameters });
        return JSON.parse(JSON.stringify(registered));
      }, code);
      assert.equal(id, "blockshot");
      assert.deepEqual([about.variant, about.min_version], ["both", "5.0.1"]);
      assert.match(about.version, /^\d+\.\d+\.\d+$/);
      assert.ok(about.tags.length <= 3);
      assert.deepEqual(about, STORE_ENTRY);
      assert.ok(Deno.statSync(STORE_FILES["icon.svg"]).size < 12_000);
      const iconWidth = await browser.page.evaluate(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return image.naturalWidth;
      }, `data:image/svg+xml;base64,${Deno.readFileSync(STORE_FILES[about.icon]).toBase64()}`);
      assert.equal(iconWidth, 96);
      assert.deepEqual(browser.blocked, []);
    },
  );
});
