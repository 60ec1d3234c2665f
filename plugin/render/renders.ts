/** Each project's renders are its own, and go on while another tab is open. */
import type { Workspace } from "../project/workspace.ts";
import type { Engine } from "../services.ts";
import { Exporter } from "./exporter.ts";
import { RenderSession } from "./session.ts";

export class Renders {
  readonly #sessions = new Map<Workspace, RenderSession>();
  readonly #exporter: Exporter;

  constructor(private readonly engine: Engine) {
    this.#exporter = new Exporter(engine);
  }

  of(workspace: Workspace): RenderSession {
    if (!this.#sessions.has(workspace)) {
      const session = new RenderSession(workspace, this.#exporter, this.engine.device);
      this.#sessions.set(workspace, session);
      workspace.closed.addEventListener("abort", () => {
        session.dispose();
        this.#sessions.delete(workspace);
      });
    }
    return this.#sessions.get(workspace)!;
  }

  isBusy(): boolean {
    return [...this.#sessions.values()].some(({ run }) => run);
  }
}
