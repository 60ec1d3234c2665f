export type Warn = (message: string) => void;

/** What is odd about an input, each said once. */
export class Warnings {
  readonly list: string[] = [];
  readonly #said = new Set<string>();

  readonly warn: Warn = (message) => {
    if (!this.#said.has(message)) this.list.push(message);
    this.#said.add(message);
  };
}
