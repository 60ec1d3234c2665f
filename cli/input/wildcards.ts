/** `*` and `?` in file names, which the shells of Windows leave to the program. */
import { basename, dirname, join } from "node:path";
import { fitsPattern } from "../../core/input/mod.ts";
import { isFolder, statOf } from "./files.ts";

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
  const lettersOf = (text: string) => [...text.toLowerCase()];
  return (isFolder(folder) ? [...Deno.readDirSync(folder)] : []).map(({ name }) => name)
    .filter((name) => !name.startsWith(".") && fitsPattern(lettersOf(pattern), lettersOf(name))).sort();
}
