/** Files through the editor's own dialog, which needs no permission. */
import { InputError } from "../../core/input/mod.ts";
import { reportUnusable } from "./messages.ts";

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
      reportUnusable(file.name, error);
    }
  });
}
