/** `*` and `?` in file names, which the shells of Windows leave to the program. */
import { basename, dirname, join } from "node:path";
import { statOf } from "./files.ts";

/** An argument that is a file's own name, or that matches nothing, stays as it is. */
export function expandWildcards(args: string[]): string[] {
  return args.flatMap((arg) => {
    const found = matchesOf(arg);
    return found.length > 0 ? found : arg;
  });
}

function matchesOf(pattern: string): string[] {
  if (statOf(pattern)) return [pattern];
  if (!/[*?]/.test(pattern) || dirname(pattern) === pattern) return [];
  const last = basename(pattern);
  return matchesOf(dirname(pattern)).flatMap((folder) =>
    (/[*?]/.test(last) ? namesLike(last, folder) : [last]).map((name) => join(folder, name)).filter(statOf)
  );
}

/** In any case, as Windows matches them. Hidden names are left out, as in a search of a folder. */
function namesLike(pattern: string, folder: string): string[] {
  const source = pattern.replace(
    /\*+|./gsu,
    (part) => part[0] === "*" ? ".*" : part === "?" ? "." : RegExp.escape(part),
  );
  const matcher = new RegExp(`^(?!\\.)${source}$`, "isu");
  if (!statOf(folder)?.isDirectory) return [];
  return [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => matcher.test(name)).sort();
}
