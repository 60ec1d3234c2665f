import { type OwnFile, recognizeOwnFile } from "../../core/export/mod.ts";
import { statOf } from "../input/files.ts";

/** A clip may be larger than any input. */
const MAX_OWN_BYTES = 2 ** 31;

/** Undefined unless Blockshot made the file, and nobody has edited it since. */
export async function ownFileAt(path: string): Promise<OwnFile | undefined> {
  const info = statOf(path);
  const bytes = info?.isFile && info.size < MAX_OWN_BYTES && await Deno.readFile(path).catch(() => undefined);
  return bytes ? recognizeOwnFile(bytes) : undefined;
}
