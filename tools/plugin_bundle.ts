/** The plugin as one script, with its workers, styles and licence notices inside. */
import { join } from "node:path";
import { type Plugin, transform } from "esbuild";
import { zlibSync } from "fflate";
import packageJson from "../package.json" with { type: "json" };
import entry from "../plugin/store/entry.json" with { type: "json" };
import { bundle, ROOT } from "./bundle.ts";
import { licenceNotices } from "./licence_notices.ts";

export const STORE_FILES = {
  "about.md": join(ROOT, "plugin/store/about.md"),
  "icon.svg": join(ROOT, "plugin/store/icon.svg"),
};

/** What the store's plugins.json says of the plugin, and what the plugin says of itself. */
export const STORE_ENTRY = { ...entry, version: packageJson.version };

const STYLES = [
  "ui/controls.css",
  "viewport/viewport.css",
  "forms/forms.css",
  "cast/cast.css",
  "render/result.css",
  "places/places.css",
];

const BROWSER_DECODERS: Plugin = {
  name: "browser-decoders",
  setup: (build) =>
    build.onResolve({ filter: /\/(png|webp)_codec\.ts$/ }, () => ({ path: join(ROOT, "plugin/live/images.ts") })),
};

/** As it comes, the WebP encoder would take a fifth of the size limit. */
const DEFLATED_LIBWEBP: Plugin = {
  name: "deflated-libwebp",
  setup(build) {
    const loader = join(ROOT, "plugin/render/libwebp.ts");
    build.onResolve(
      { filter: /\/webp_enc\.js$/ },
      ({ importer }) => importer.startsWith(join(ROOT, "core")) ? { path: loader } : undefined,
    );
    build.onLoad(
      { filter: /webp_enc\.wasm$/ },
      async ({ path }) => ({ contents: zlibSync(await Deno.readFile(path), { level: 9 }), loader: "binary" }),
    );
  },
};

/** A template literal keeps the text's own lines, so that a reviewer can read it in the bundle. */
const literal = (text: string) => `\`${text.replace(/[\\`]|\$\{/g, "\\$&")}\``;

function constant(name: string, texts: Record<string, string>): string {
  const entries = Object.entries(texts).map(([key, text]) => `${key}: ${literal(text)},\n`);
  return `const ${name} = {\n${entries.join("")}};\n`;
}

/** esbuild heads each module with a comment that has its path. Its annotations look the same, but start with an @. */
const MODULE_START = /^(?= {2}\/\/ [^@\s]\S*$)/m;

/** The size limit needs that. Our own code stays readable, and so does the name of each library's file. */
async function withLibrariesMinified(code: string): Promise<string> {
  const modules = code.split(MODULE_START).map(async (module) => {
    const [heading] = module.split("\n", 1);
    if (!heading.includes("// npm:")) return module;
    return `${heading}\n${(await transform(module, { minify: true, target: "es2022" })).code}`;
  });
  return (await Promise.all(modules)).join("");
}

export async function pluginBundle(): Promise<string> {
  const bundles = await Promise.all([
    bundle("plugin/store/register.ts"),
    bundle("plugin/main.ts", { globalName: "main", plugins: [BROWSER_DECODERS] }),
    bundle("core/tracer/worker.ts"),
    // jpeg-js asks only for `Buffer.from`. This worker is nearly all codecs, and minified to fit the size limit.
    bundle("core/export/encoder_worker.ts", {
      minify: true,
      plugins: [DEFLATED_LIBWEBP],
      define: { Buffer: "Uint8Array", "import.meta.url": "location.href" },
    }),
  ]);
  const [register, main, tracer, encoder] = bundles.map(({ code }) => code);
  const styles = await Promise.all(STYLES.map((path) => Deno.readTextFile(join(ROOT, "plugin", path))));
  return [
    "// Blockshot for Blockbench. Made by `deno task build`; the licence notices are at the end.\n",
    '(() => {\n"use strict";\n',
    `const STORE_ENTRY = ${JSON.stringify(STORE_ENTRY, null, 2)};\n`,
    register,
    "function program() {\n",
    `const STYLES = ${literal(styles.join("\n"))};\n`,
    constant("WORKER_CODE", { tracer, encoder }),
    await withLibrariesMinified(main),
    "return main;\n}\n",
    "})();\n",
    await licenceNotices(bundles.flatMap(({ packages }) => packages)),
  ].join("");
}
