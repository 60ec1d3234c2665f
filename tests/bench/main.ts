/**
 * `deno task bench [NAME [MODEL...]]` runs every benchmark, or one. `baseline`, `cycles`, `gpu` and `looks` take the
 * names of models; the first three also take how many to draw.
 */
import { cpus } from "node:os";

const NAMES = [
  "baseline",
  "cycles",
  "looks",
  "scaling",
  "copies",
  "formats",
  "meshes",
  "staging",
  "exports",
  "scenes",
  "places",
  "icons",
  "gpu",
  "web_peer",
  "panel",
  "hosts",
];

const [chosen, ...models] = Deno.args;
if (chosen && !NAMES.includes(chosen)) {
  console.error(`error: no benchmark is named ${chosen}; choose from ${NAMES.join(", ")}`);
  Deno.exit(2);
}

console.log(`Deno ${Deno.version.deno}, ${Deno.build.target}, ${navigator.hardwareConcurrency} x ${cpus()[0].model}`);
for (const name of chosen ? [chosen] : NAMES) {
  console.log(`\n${name}`);
  await (await import(`./${name}.ts`)).bench(models.length > 0 ? models : undefined);
}
