import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { posix } from "node:path";

const ROOT = new URL("../../", import.meta.url);

/** The folders of `core`, lowest first. Each may import those before it. */
const FLOW = [
  "math",
  "input",
  "scene",
  "camera",
  "model",
  "formats",
  "look",
  "place",
  "tracer",
  "shot",
  "export",
  "doctor",
];

/** The globals that reach a host, a clock or chance. */
const IMPURE = new RegExp(
  String
    .raw`(?<![\w.#$])(?:(?:Deno|process|navigator|performance|crypto|console|localStorage|globalThis|Blockbench|THREE)\.` +
    String.raw`|Date\b|Math\.random|(?:fetch|setTimeout|setInterval|requestAnimationFrame)\(|new Worker\(` +
    String.raw`|document\.(?:createElement|body|querySelector))`,
  "g",
);

function sourcesIn(folder) {
  const names = readdirSync(new URL(folder, ROOT), { recursive: true }).filter((name) => name.endsWith(".ts"));
  assert.ok(names.length > 0, `${folder} has no source`);
  return names.map((name) => {
    const path = `${folder}/${name.replaceAll("\\", "/")}`;
    const code = Deno.readTextFileSync(new URL(path, ROOT)).replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*/gm, "");
    const imports = [...code.matchAll(/\b(?:from |import ?\(?)"([^"]+)"/g)].map(([, specifier]) => specifier);
    return { path, code, imports };
  });
}

/** Each import that leaves `folder`, as "A imports B", unless `isAllowed` takes B's path. */
function straysOf(folder, isAllowed) {
  return sourcesIn(folder).flatMap(({ path, imports }) =>
    imports.filter((specifier) => specifier.startsWith("."))
      .map((specifier) => posix.join(posix.dirname(path), specifier))
      .filter((target) => !target.startsWith(`${folder}/`) && !isAllowed(target))
      .map((target) => `${path} imports ${target}`)
  );
}

Deno.test("a folder of core imports only the folders below it", () => {
  const strays = FLOW.flatMap((name, level) =>
    straysOf(`core/${name}`, (target) => FLOW.slice(0, level).some((lower) => target.startsWith(`core/${lower}/`)))
  );
  assert.deepEqual(strays, []);
});

Deno.test("every folder of core has its place in the flow, and a mod.ts", () => {
  const entries = [...Deno.readDirSync(new URL("core", ROOT))].map(({ name }) => name);
  assert.deepEqual(entries.sort(), [...FLOW, "mod.ts"].sort());
  for (const name of FLOW) assert.ok(Deno.statSync(new URL(`core/${name}/mod.ts`, ROOT)).isFile);
});

Deno.test("the hosts reach core through its folders' mod.ts, and never import each other", () => {
  const isPublic = (target) => /^(core\/.+\/mod\.ts|package\.json)$/.test(target);
  assert.deepEqual(["cli", "plugin"].flatMap((host) => straysOf(host, isPublic)), []);
});

Deno.test("core uses no host, clock, chance or I/O", () => {
  const uses = sourcesIn("core").flatMap(({ path, code, imports }) =>
    [...code.match(IMPURE) ?? [], ...imports.filter((specifier) => /^node:|\/(cli|plugin)\//.test(specifier))]
      .map((use) => `${path} uses ${use}`)
  );
  assert.deepEqual(uses, []);
});
