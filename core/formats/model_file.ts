import { parseJson } from "../input/json_text.ts";
import { decodeText } from "../input/text.ts";

/** A file that may be a model. Its text and its JSON are made when they are first asked for, and once. */
export class ModelFile {
  /** Without the extension. */
  readonly name: string;
  #text: string | undefined;
  #json: unknown;

  /** `fileName` has no folder. */
  constructor(readonly fileName: string, readonly bytes: Uint8Array) {
    this.name = fileName.replace(/(?<=.)\.[^.]*$/, "");
  }

  /** Each character of `mark` is a byte. */
  startsWith(mark: string): boolean {
    return [...mark].every((character, at) => this.bytes[at] === character.charCodeAt(0));
  }

  get text(): string {
    return this.#text ??= decodeText(this.bytes);
  }

  /** Throws an `InputError` that says where the text stops being JSON. */
  get json(): unknown {
    return this.#json ??= parseJson(this.text);
  }
}
