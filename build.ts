/** Builds the Blockbench plugin into dist/, and into dist/store as the plugin store wants it. */
import { join } from "node:path";
import { ROOT } from "./tools/bundle.ts";
import { pluginBundle, STORE_ENTRY, STORE_FILES } from "./tools/plugin_bundle.ts";

const dist = join(ROOT, "dist");
const code = await pluginBundle();
for (const folder of [dist, join(dist, "store/plugins/blockshot")]) {
  await Deno.mkdir(folder, { recursive: true });
  await Deno.writeTextFile(join(folder, "blockshot.js"), code);
  for (const [name, path] of Object.entries(STORE_FILES)) await Deno.copyFile(path, join(folder, name));
}
await Deno.writeTextFile(
  join(dist, "store/plugins.json"),
  `${JSON.stringify({ blockshot: STORE_ENTRY }, null, "\t")}\n`,
);
console.log(`dist/blockshot.js, ${Math.ceil(new Blob([code]).size / 1000)} kB`);
