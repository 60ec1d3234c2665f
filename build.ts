/** Builds the Blockbench plugin into dist/, with the icon and the about page that the plugin store asks for. */
import { join } from "node:path";
import { ROOT } from "./tools/bundle.ts";
import { pluginBundle, STORE_FILES } from "./tools/plugin_bundle.ts";

const dist = join(ROOT, "dist");
const code = await pluginBundle();
await Deno.mkdir(dist, { recursive: true });
await Deno.writeTextFile(join(dist, "blockshot.js"), code);
for (const [name, path] of Object.entries(STORE_FILES)) await Deno.copyFile(path, join(dist, name));
console.log(`dist/blockshot.js, ${Math.ceil(new Blob([code]).size / 1000)} kB`);
