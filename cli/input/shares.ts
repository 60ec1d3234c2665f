/** Windows' network shares. Opening one signs the user in to its server, so a model must not be able to name one. */
import { win32 } from "node:path";
import { InputError } from "../../core/input/mod.ts";

/** `\\server\share\` or a device, in lower case, for a path that is not on a drive. */
function shareOf(path: string, folder: string): string | undefined {
  const { root } = win32.parse(win32.resolve(folder, path).replace(/^\\\\\?\\UNC\\/i, "\\\\"));
  return /^(\\\\\?\\)?[a-z]:/i.test(root) ? undefined : root.toLowerCase();
}

/** Whether `path` is on a share that the user neither stands in nor has named in `args`. */
export function isOnStrangeShare(path: string, folder: string, args: string[]): boolean {
  const share = shareOf(path, folder);
  const named = [folder, ...args.map((arg) => arg.replace(/^--[\w-]+=/, ""))];
  return share !== undefined && !named.some((each) => shareOf(each, folder) === share);
}

export function checkShare(path: string): void {
  if (Deno.build.os !== "windows" || !isOnStrangeShare(path, Deno.cwd(), Deno.args)) return;
  throw new InputError("it is on a network share that the command does not name");
}
