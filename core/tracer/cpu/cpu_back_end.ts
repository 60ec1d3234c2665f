/** Makes a picture on the worker pool: tiles are traced, and blocks of them developed as soon as they are whole. */
import { clipRect, type Rect } from "../../math/rectangles.ts";
import type { Assignment, BackEnd, Developed } from "../back_end.ts";
import { type Chunk, windowWords } from "../kernel_inputs.ts";
import { copyPatch, grown, tilesOf } from "../rects.ts";
import type { Round } from "../schedule.ts";
import type { WorkerPool } from "./worker_pool.ts";

interface Tile {
  rect: Rect;
  film?: Chunk;
  /** Adaptive sampling has left it behind. */
  converged: boolean;
}

/** Enough pieces for the threads to finish together. */
const TILES_A_THREAD = 24;
const BLOCKS_A_THREAD = 2;
/** Where nobody watches, rounds up to this many paths go to a worker as one task. */
const FIRST_TASK_PATHS = 32;

export class CpuBackEnd implements BackEnd {
  readonly name: string;

  constructor(private readonly pool: WorkerPool, private readonly threads: number) {
    this.name = `CPU, ${threads} ${threads === 1 ? "thread" : "threads"}`;
  }

  async trace(assignment: Assignment): Promise<Developed> {
    const { rounds } = assignment;
    const side = this.#side(assignment.area, TILES_A_THREAD, 16, 64);
    const tiles = tilesOf(assignment.area, side).map((rect): Tile => ({ rect, converged: false }));
    if (!assignment.progressive) {
      const first = joined(rounds.filter(({ paths }) => paths <= FIRST_TASK_PATHS));
      const all = [first, ...rounds.filter(({ paths }) => paths > FIRST_TASK_PATHS)];
      const urgency = (index: number) => (index + 1) / (tiles.length + 1);
      const developed = this.#develop(
        assignment,
        tiles,
        true,
        (tile, index) => this.#trace(assignment, tile, all, urgency(index)),
      );
      this.pool.whenHungry(assignment.makeWay);
      return await developed;
    }
    for (const round of rounds) {
      await this.#traceAll(assignment, tiles, round);
      if (round === rounds.at(-1) || assignment.shouldStop() || tiles.every((tile) => tile.converged)) break;
      await assignment.offerPreview(() => this.#develop(assignment, tiles, false));
    }
    return await this.#develop(assignment, tiles, true);
  }

  dispose(): void {
    this.pool.stop(new Error("the renderer was closed"));
  }

  /** The largest power of two between the limits that cuts the area into enough pieces. */
  #side({ width, height }: Rect, piecesAThread: number, least: number, most: number): number {
    const side = 2 ** Math.floor(Math.log2(width * height / (this.threads * piecesAThread)) / 2);
    return Math.max(least, Math.min(side, most));
  }

  /** Feeds the pool a few tiles at a time, so that a stop need not wait for the round. */
  async #traceAll(assignment: Assignment, tiles: Tile[], round: Round): Promise<void> {
    const queue = tiles.values();
    const feed = async () => {
      for (const tile of queue) {
        if (!tile.film || !assignment.shouldStop()) await this.#trace(assignment, tile, [round], 0);
      }
    };
    await Promise.all(Array.from({ length: this.threads * 3 }, feed));
  }

  /** `place` is 0..1: how late among the picture's tasks these go. */
  async #trace(assignment: Assignment, tile: Tile, rounds: Round[], place: number): Promise<void> {
    const { area, inputs, signal, number } = assignment;
    for (const round of rounds) {
      if (!tile.converged) {
        const options = { priority: number + place, inputs, signal };
        const { film, paths } = await this.pool.run("traceTile", [tile.rect, round.passes, tile.film], options);
        tile.film = film;
        tile.converged = paths < round.paths;
      }
      assignment.advance(round.share * tile.rect.width * tile.rect.height / (area.width * area.height));
    }
  }

  /** With `release`, a tile's film is let go once no block needs it, so that a large picture never holds it all. */
  async #develop(
    { area, inputs, developPasses, developReach, signal, number }: Assignment,
    tiles: Tile[],
    release: boolean,
    trace?: (tile: Tile, index: number) => Promise<void>,
  ): Promise<Developed> {
    const developed = { rect: area, data: new Int32Array(windowWords(area).developed) };
    const traced = new Map(tiles.map((tile, index) => [tile, trace?.(tile, index)]));
    const blocks = tilesOf(area, this.#side(area, BLOCKS_A_THREAD, 128, 256)).map((rect) => {
      const window = grown(rect, developReach, 1, area);
      return { rect, window, needed: tiles.filter((tile) => clipRect(tile.rect, window)) };
    });
    const users = new Map<Tile, number>();
    for (const tile of blocks.flatMap(({ needed }) => needed)) users.set(tile, (users.get(tile) ?? 0) + 1);

    const queue = blocks.values();
    const feed = async () => {
      for (const { rect, window, needed } of queue) {
        await Promise.all(needed.map((tile) => traced.get(tile)));
        signal.throwIfAborted();
        const film = { rect: window, data: new Int32Array(windowWords(window).film) };
        for (const tile of needed) {
          copyPatch({ rect: tile.rect, data: tile.film! }, film);
          users.set(tile, users.get(tile)! - 1);
          if (release && users.get(tile) === 0) tile.film = undefined;
        }
        const options = { priority: number, inputs, signal };
        const data = await this.pool.run("developWindow", [window, developPasses, film.data], options);
        copyPatch({ rect: window, data }, developed, rect);
      }
    };
    await Promise.all([...traced.values(), ...Array.from({ length: this.threads + 1 }, feed)]);
    return developed;
  }
}

function joined(rounds: Round[]): Round {
  return {
    passes: rounds.flatMap((round) => round.passes),
    paths: rounds.at(-1)!.paths,
    share: rounds.reduce((sum, round) => sum + round.share, 0),
  };
}
