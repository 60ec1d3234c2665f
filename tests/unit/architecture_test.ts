import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { posix } from "node:path";

const ROOT = new URL("../../", import.meta.url);

/** What each folder may import besides itself and the files at the top of `core`. */
const MAY_IMPORT = {
  "core/scene": ["core/camera/angles.ts", "core/camera/vectors.ts"],
  "core/camera": ["core/scene"],
  "core/shot": ["core/scene", "core/camera", "core/tracer/job.ts", "core/tracer/pick.ts"],
  "core/formats": ["core/scene", "core/camera", "core/shot"],
  "core/tracer": ["core/scene", "core/camera", "core/shot/look.ts"],
  "core/export": ["core/scene", "core/camera", "core/shot", "core/tracer"],
  "cli": ["core"],
  "plugin": ["core"],
};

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

Deno.test("imports flow one way, and the two hosts never import each other", () => {
  const strays = Object.entries(MAY_IMPORT).flatMap(([folder, others]) =>
    sourcesIn(folder).flatMap(({ path, imports }) =>
      imports.filter((specifier) => specifier.startsWith("."))
        .map((specifier) => posix.join(posix.dirname(path), specifier))
        .filter((target) => ![folder, ...others].some((allowed) => `${target}/`.startsWith(`${allowed}/`)))
        .filter((target) => !/^(core\/(?!mod\.ts)[^/]+|[^/]+\.json)$/.test(target))
        .map((target) => `${path} imports ${target}`)
    )
  );
  assert.deepEqual(strays, []);
});

Deno.test("every folder of core has its place in the flow", () => {
  const folders = [...Deno.readDirSync(new URL("core", ROOT))].filter((entry) => entry.isDirectory);
  assert.deepEqual(folders.map(({ name }) => `core/${name}`).filter((folder) => !(folder in MAY_IMPORT)), []);
});

Deno.test("core uses no host, clock, chance or I/O", () => {
  const uses = sourcesIn("core").flatMap(({ path, code, imports }) =>
    [...code.match(IMPURE) ?? [], ...imports.filter((specifier) => /^node:|\/(cli|plugin)\//.test(specifier))]
      .map((use) => `${path} uses ${use}`)
  );
  assert.deepEqual(uses, []);
});
