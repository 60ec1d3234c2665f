/** The plugin as one script, with its workers, styles and licence notices inside. */
import { join } from "node:path";
import packageJson from "../package.json" with { type: "json" };
import { bundle, ROOT } from "./bundle.ts";
import { licenceNotices } from "./licence_notices.ts";

export const STORE_FILES = {
  "about.md": join(ROOT, "plugin/store/about.md"),
  "icon.svg": join(ROOT, "plugin/store/icon.svg"),
};

const STYLES = ["ui/controls.css", "panel/panel.css", "render/window.css", "look_editor/look_editor.css"];

/** A template literal keeps the text's own lines, so that a reviewer can read it in the bundle. */
const literal = (text: string) => `\`${text.replace(/[\\`]|\$\{/g, "\\$&")}\``;

function constant(name: string, texts: Record<string, string>): string {
  const entries = Object.entries(texts).map(([key, text]) => `${key}: ${literal(text)},\n`);
  return `const ${name} = {\n${entries.join("")}};\n`;
}

export async function pluginBundle(): Promise<string> {
  const bundles = await Promise.all([
    bundle("plugin/main.ts"),
    bundle("core/tracer/worker.ts"),
    // jpeg-js asks only for `Buffer.from`. This worker is nearly all codecs, and minified to fit the size limit.
    bundle("core/export/encoder_worker.ts", {
      minify: true,
      define: { Buffer: "Uint8Array", "import.meta.url": "location.href" },
    }),
  ]);
  const [main, tracer, encoder] = bundles.map(({ code }) => code);
  const styles = await Promise.all(STYLES.map((path) => Deno.readTextFile(join(ROOT, "plugin", path))));
  return [
    "// Blockshot for Blockbench. Made by `deno task build`; the licence notices are at the end.\n",
    '(() => {\n"use strict";\n',
    constant("ASSETS", {
      about: await Deno.readTextFile(STORE_FILES["about.md"]),
      icon: `data:image/svg+xml;base64,${(await Deno.readFile(STORE_FILES["icon.svg"])).toBase64()}`,
      styles: styles.join("\n"),
      version: packageJson.version,
    }),
    constant("WORKER_CODE", { tracer, encoder }),
    main,
    "})();\n",
    await licenceNotices(bundles.flatMap(({ packages }) => packages)),
  ].join("");
}
