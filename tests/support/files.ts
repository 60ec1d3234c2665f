import { assetsIn } from "../../core/formats/assets.ts";
import { fileNameOf, joinPath } from "../../core/formats/paths.ts";
import { memoryAssets, readModel } from "../../core/mod.ts";

const bytesOf = (data) =>
  data instanceof Uint8Array ? data : new TextEncoder().encode(typeof data === "string" ? data : JSON.stringify(data));

/** Reads the first of `files`, which are bytes, text or JSON by their paths. `asked` gains each path that is read. */
export async function readFirst(files, asked = []) {
  const [path, data] = Object.entries(files)[0];
  const all = memoryAssets(new Map(Object.entries(files).map(([path, data]) => [path, () => bytesOf(data)])));
  const { read, list } = assetsIn(all, joinPath(path, ".."));
  return await readModel(fileNameOf(path), bytesOf(data), { list, read: (path) => (asked.push(path), read(path)) });
}
