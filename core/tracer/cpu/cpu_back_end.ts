/** Makes a picture on the worker pool: tiles are traced, and blocks of them developed as soon as they are whole. */
import { clipRect, type Rect } from "../../math/rectangles.ts";
import type { BackEnd, Developed, Exposure } from "../back_end.ts";
import { DEVELOPED_SIZE, FILM_SIZE } from "../layout.ts";
import { copyPatch, grown, tilesOf } from "../rects.ts";
import { developPasses, developReach, type Round } from "../schedule.ts";
import type { WorkerPool } from "./worker_pool.ts";

interface Tile {
  rect: Rect;
  film?: Float32Array<ArrayBuffer>;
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

  async expose(exposure: Exposure): Promise<Developed> {
    const { rounds } = exposure;
    const side = this.#side(exposure.area, TILES_A_THREAD, 16, 64);
    const tiles = tilesOf(exposure.area, side).map((rect): Tile => ({ rect, converged: false }));
    if (!exposure.progressive) {
      const first = joined(rounds.filter(({ paths }) => paths <= FIRST_TASK_PATHS));
      const all = [first, ...rounds.filter(({ paths }) => paths > FIRST_TASK_PATHS)];
      return await this.#develop(exposure, tiles, true, (tile, index) => this.#trace(exposure, tile, all, index));
    }
    for (const round of rounds) {
      await this.#traceAll(exposure, tiles, round);
      if (round === rounds.at(-1) || exposure.shouldStop() || tiles.every((tile) => tile.converged)) break;
      await exposure.offerPreview(() => this.#develop(exposure, tiles, false));
    }
    return await this.#develop(exposure, tiles, true);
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
  async #traceAll(exposure: Exposure, tiles: Tile[], round: Round): Promise<void> {
    const queue = tiles.values();
    const feed = async () => {
      for (const tile of queue) if (!tile.film || !exposure.shouldStop()) await this.#trace(exposure, tile, [round], 0);
    };
    await Promise.all(Array.from({ length: this.threads * 3 }, feed));
  }

  async #trace(exposure: Exposure, tile: Tile, rounds: Round[], priority: number): Promise<void> {
    const { area, inputs } = exposure;
    for (const round of rounds) {
      exposure.signal?.throwIfAborted();
      if (!tile.converged) {
        const { film, paths } = await this.pool.run("traceTile", [tile.rect, round.passes, tile.film], {
          priority,
          inputs,
        });
        tile.film = film;
        tile.converged = paths < round.paths;
      }
      exposure.advance(round.share * tile.rect.width * tile.rect.height / (area.width * area.height));
    }
  }

  /** With `release`, a tile's film is let go once no block needs it, so that a large picture never holds it all. */
  async #develop(
    { area, inputs, sampling, signal }: Exposure,
    tiles: Tile[],
    release: boolean,
    trace?: (tile: Tile, index: number) => Promise<void>,
  ): Promise<Developed> {
    const developed = { rect: area, data: new Int32Array(area.width * area.height * DEVELOPED_SIZE) };
    const traced = new Map(tiles.map((tile, index) => [tile, trace?.(tile, index)]));
    const blocks = tilesOf(area, this.#side(area, BLOCKS_A_THREAD, 128, 256)).map((rect) => {
      const window = grown(rect, developReach(sampling), 1, area);
      return { rect, window, needed: tiles.filter((tile) => clipRect(tile.rect, window)) };
    });
    const users = new Map<Tile, number>();
    for (const tile of blocks.flatMap(({ needed }) => needed)) users.set(tile, (users.get(tile) ?? 0) + 1);

    const queue = blocks.values();
    const feed = async () => {
      for (const { rect, window, needed } of queue) {
        await Promise.all(needed.map((tile) => traced.get(tile)));
        signal?.throwIfAborted();
        const film = { rect: window, data: new Float32Array(window.width * window.height * FILM_SIZE) };
        for (const tile of needed) {
          copyPatch({ rect: tile.rect, data: tile.film! }, film);
          users.set(tile, users.get(tile)! - 1);
          if (release && users.get(tile) === 0) tile.film = undefined;
        }
        const data = await this.pool.run("developWindow", [window, developPasses(sampling), film.data], { inputs });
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
