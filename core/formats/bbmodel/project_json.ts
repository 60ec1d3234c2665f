/** A .bbmodel's JSON, which the editor may have saved compressed. */
import { parseJson } from "../../input/json_text.ts";
import type { ModelFile } from "../model_file.ts";

const PACKED_MARK = "<lz>";

export const isPacked = ({ text }: ModelFile): boolean => text.startsWith(PACKED_MARK);

export async function projectJson(file: ModelFile): Promise<unknown> {
  return isPacked(file)
    ? parseJson((await import("./packed.ts")).unpack(file.text.slice(PACKED_MARK.length)))
    : file.json;
}
