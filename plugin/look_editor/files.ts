/** Look files and sky images, through the editor's own dialogs, which need no permission. */
import { InputError, parseJson } from "../../core/input/mod.ts";
import { type Look, parseLook, resolveLook } from "../../core/look/mod.ts";
import { skyImageUrl } from "../../core/tracer/mod.ts";
import { messageOf } from "../ui/messages.ts";

const LOOK_FILE = { resource_id: "blockshot_look", type: "Blockshot Look", extensions: ["json"] };
const SKY_FILE = { resource_id: "blockshot_sky", type: "Radiance HDR Image", extensions: ["hdr"] };
/** The image is saved in the project, once for each shot that has it. */
const MAX_SKY_MEGABYTES = 32;
const MESSAGE_MS = 6000;

export function exportLook(look: Look): void {
  const content = `${JSON.stringify(look, null, 2)}\n`;
  Blockbench.export({ ...LOOK_FILE, name: "look", savetype: "text", content });
}

export function importLook(take: (look: Look) => void): void {
  pickFile(LOOK_FILE, (bytes) => take(resolveLook(parseLook(parseJson(bytes)))));
}

/** Gives the image as a data URL, once it is known to be readable. */
export function pickSkyImage(take: (url: string) => void): void {
  pickFile(SKY_FILE, async (bytes) => {
    if (bytes.length > MAX_SKY_MEGABYTES * 2 ** 20) {
      throw new InputError(`it is over ${MAX_SKY_MEGABYTES} MB; a 1K or 2K image is enough for lighting`);
    }
    take(await skyImageUrl(bytes));
  });
}

function pickFile(kind: typeof LOOK_FILE, read: (bytes: Uint8Array) => void | Promise<void>): void {
  Blockbench.import({ ...kind, readtype: "buffer" }, async ([file]: { name: string; content: ArrayBuffer }[]) => {
    try {
      await read(new Uint8Array(file.content));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      Blockbench.showQuickMessage(`Cannot use ${file.name}. ${messageOf(error)}`, MESSAGE_MS);
    }
  });
}
