/** Runs esbuild on code whose npm packages are in Deno's cache, not in a node_modules folder. */
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export interface NpmPackage {
  name: string;
  version: string;
  /** Keys of other packages. */
  dependencies: string[];
  localPath: string;
}

interface ModuleGraph {
  modules: { specifier: string; npmPackage?: string }[];
  npmPackages: Record<string, NpmPackage>;
}

export interface Bundle {
  code: string;
  /** The packages that gave code to it. */
  packages: NpmPackage[];
}

/** Bundles `entry`, a path from the repository's root, into one script. */
export async function bundle(entry: string, options: esbuild.BuildOptions = {}): Promise<Bundle> {
  const graph = await moduleGraph(entry);
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    target: "es2022",
    legalComments: "none",
    logLevel: "error",
    ...options,
    plugins: [...options.plugins ?? [], denoPackages(graph)],
    write: false,
    metafile: true,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const used = inputs.flatMap(([path, { bytesInOutput }]) => bytesInOutput && ownerOf(graph, join(ROOT, path)) || []);
  // esbuild names each module by its path, which for a package would differ from machine to machine.
  let code = outputFiles[0].text;
  for (const { name, localPath } of Object.values(graph.npmPackages)) {
    code = code.replaceAll(relative(ROOT, localPath).replaceAll(sep, "/"), `npm:${name}`);
  }
  return { code, packages: [...new Set(used)] };
}

/** Also downloads the packages that are not yet in the cache. */
async function moduleGraph(entry: string): Promise<ModuleGraph> {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["info", "--lock=deno.lock", "--json", entry],
    cwd: ROOT,
  }).output();
  if (!success) throw new Error(`deno info failed on ${entry}: ${new TextDecoder().decode(stderr)}`);
  return JSON.parse(new TextDecoder().decode(stdout));
}

function ownerOf(graph: ModuleGraph, path: string): NpmPackage | undefined {
  return Object.values(graph.npmPackages).find(({ localPath }) => path.startsWith(localPath + sep));
}

/** Finds the package's folder as Deno would, and leaves the choice of file in it to esbuild. */
function denoPackages(graph: ModuleGraph): esbuild.Plugin {
  const direct = graph.modules.flatMap((module) => module.npmPackage ?? []);
  return {
    name: "deno-packages",
    setup(build) {
      build.onResolve({ filter: /^[\w@]/ }, async ({ path, importer, kind, pluginData, with: attributes }) => {
        if (pluginData === graph || kind === "entry-point") return;
        const [, name, subpath] = path.match(/^(?:npm:)?((?:@[^/]+\/)?[^/@]+)(?:@[^/]+)?(.*)$/)!;
        const candidates = ownerOf(graph, importer)?.dependencies ?? direct;
        const found = candidates.map((key) => graph.npmPackages[key]).find((candidate) => candidate.name === name);
        if (!found) return;
        const { localPath } = found;
        const { exports } = JSON.parse(await Deno.readTextFile(join(localPath, "package.json")));
        // A package's export map applies only where the package imports itself by name.
        const [request, resolveDir] = exports ? [name, localPath] : [`./${basename(localPath)}`, dirname(localPath)];
        return build.resolve(request + subpath, { kind, resolveDir, with: attributes, pluginData: graph });
      });
    },
  };
}
