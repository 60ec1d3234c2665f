/** Everything that the plugin adds to the editor is kept here, so that unloading removes all of it. */
export class Lifetime {
  readonly #endings: (() => void)[] = [];
  readonly #ending = new AbortController();
  /** For the DOM's listeners. */
  readonly signal = this.#ending.signal;

  /** For the editor's own kind of things: panels, actions, listeners, styles. */
  keep<Thing extends Deletable>(thing: Thing): Thing {
    this.atEnd(() => thing.delete());
    return thing;
  }

  atEnd(ending: () => void): void {
    this.#endings.push(ending);
  }

  /** Last in, first out. */
  end(): void {
    this.#ending.abort();
    while (this.#endings.length) this.#endings.pop()!();
  }
}

/** The editor's types list only some of its events. */
export function onEditorEvent<Data>(lifetime: Lifetime, event: string, listener: (data: Data) => void): void {
  lifetime.keep(Blockbench.on(event as BlockbenchEventName, listener as () => void));
}

export function nextFrame(lifetime: Lifetime, run: () => void): void {
  const frame = requestAnimationFrame(run);
  lifetime.atEnd(() => cancelAnimationFrame(frame));
}
