/** Files through the editor's own dialog, which needs no permission. */
import { InputError } from "../../core/input/mod.ts";
import { messageOf } from "./messages.ts";

const MESSAGE_MS = 6000;

interface FileKind {
  resource_id: string;
  type: string;
  extensions: string[];
}

export function pickFile(kind: FileKind, read: (bytes: Uint8Array, name: string) => void | Promise<void>): void {
  Blockbench.import({ ...kind, readtype: "buffer" }, async ([file]: { name: string; content: ArrayBuffer }[]) => {
    try {
      await read(new Uint8Array(file.content), file.name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      Blockbench.showQuickMessage(`Cannot use ${file.name}. ${messageOf(error)}`, MESSAGE_MS);
    }
  });
}
