/** Reading from the disk. */
import { checkLimit, InputError } from "../../core/input/mod.ts";

/** Undefined where there is nothing, or nothing that we may look at. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory ?? false;
}

/** Only ordinary files are read, so that no path can make us wait on a pipe or drain a device. */
export function readFile(path: string): Uint8Array<ArrayBuffer> {
  const { isFile, isDirectory, size } = Deno.statSync(path);
  if (!isFile) throw new InputError(isDirectory ? "it is a folder" : "it is not an ordinary file");
  checkLimit("fileBytes", size, "bytes");
  return Deno.readFileSync(path);
}
