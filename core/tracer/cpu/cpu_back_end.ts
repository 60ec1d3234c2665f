/** Makes pictures on the worker pool. */
import type { Assignment, BackEnd, Developed } from "../back_end.ts";
import { SpareBuffers } from "./spare_buffers.ts";
import { TiledPicture } from "./tiled_picture.ts";
import type { WorkerPool } from "./worker_pool.ts";

export class CpuBackEnd implements BackEnd {
  readonly name: string;
  readonly #spare = new SpareBuffers();

  constructor(private readonly pool: WorkerPool, private readonly threads: number) {
    this.name = `CPU, ${threads} ${threads === 1 ? "thread" : "threads"}`;
  }

  trace(assignment: Assignment): Promise<Developed> {
    const picture = new TiledPicture(this.pool, this.threads, this.#spare, assignment);
    return assignment.progressive ? picture.traceInRounds() : picture.traceInOneGo();
  }

  dispose(): void {
    this.#spare.clear();
    this.pool.stop(new Error("the renderer was closed"));
  }
}
