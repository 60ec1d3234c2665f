/** One picture on the worker pool: tiles are traced, and blocks of them developed as soon as they are whole. */
import { clipRect, enclose, type Rect } from "../../math/rectangles.ts";
import type { Assignment, Developed } from "../back_end.ts";
import { type Chunk, windowWords } from "../kernel_inputs.ts";
import { copyPatch, grown, tilesOf } from "../rects.ts";
import type { Round } from "../schedule.ts";
import type { SpareBuffers } from "./spare_buffers.ts";
import type { CallOptions, WorkerPool } from "./worker_pool.ts";

interface Tile {
  rect: Rect;
  /** It has none if it proves blank. */
  film?: Chunk;
  /** Adaptive sampling has left it behind. */
  converged: boolean;
  /** The blocks that read it. */
  blocks: Block[];
}

/** A part of the picture that is developed in one task, from the tiles under its `window`. */
interface Block {
  rect: Rect;
  window: Rect;
  tiles: Tile[];
}

const SMALL_TILE = 32, LARGE_TILE = 64;
/** Enough pieces for the threads to finish together. */
const TILES_A_THREAD = 16;
/** Larger blocks develop less of their margins twice, but take more memory than that is worth. */
const BLOCK_SIDE = 128;
/** With more tasks under way than threads, none idles; with few more, a stop need not wait long. */
const TASKS_A_THREAD = 3;
/** Where nobody watches, rounds up to this many paths go to a worker as one task. */
const FIRST_TASK_PATHS = 64;

function joined(rounds: Round[]): Round {
  return {
    passes: rounds.flatMap((round) => round.passes),
    paths: rounds.at(-1)!.paths,
    share: rounds.reduce((sum, round) => sum + round.share, 0),
  };
}

export class TiledPicture {
  readonly #tiles: Tile[];
  readonly #blocks: Block[];
  readonly #options: CallOptions;

  constructor(
    private readonly pool: WorkerPool,
    private readonly threads: number,
    private readonly spare: SpareBuffers,
    private readonly job: Assignment,
  ) {
    const { area, developReach, number, inputs, signal } = job;
    this.#options = { priority: number, inputs, signal };
    // In a run of icons, each worker is better off with one of its own.
    const tiles = tilesOf(area, pool.isBusy && developReach === 0 ? LARGE_TILE : this.#tileSide());
    const all = tiles.map((rect): Tile => ({ rect, converged: false, blocks: [] }));
    this.#blocks = tilesOf(area, BLOCK_SIDE).map((rect) => {
      const window = grown(rect, developReach, 1, area);
      return { rect, window, tiles: all.filter((tile) => clipRect(tile.rect, window)) };
    });
    for (const block of this.#blocks) for (const tile of block.tiles) tile.blocks.push(block);
    // Block by block, so that few films are held at a time.
    this.#tiles = [...new Set(this.#blocks.flatMap((block) => block.tiles))];
  }

  /** Every tile gets a round before any gets the next. */
  async traceInRounds(): Promise<Developed> {
    const { job } = this;
    const develop = async () => {
      const developed = this.#emptyPicture();
      await this.#forEach(this.#blocks, (block) => this.#develop(block, developed), this.threads + 1);
      return developed;
    };
    for (const round of job.rounds) {
      await this.#forEach(this.#tiles, async (tile) => {
        if (!tile.film || !job.shouldStop()) await this.#trace(tile, round);
      });
      if (round === job.rounds.at(-1) || job.shouldStop() || this.#tiles.every((tile) => tile.converged)) break;
      await job.offerPreview(develop);
    }
    const developed = await develop();
    for (const block of this.#blocks) this.#release(block);
    return developed;
  }

  /** Each tile is traced to its end, and its film let go once no block needs it. */
  async traceInOneGo(): Promise<Developed> {
    const { rounds, developPasses, developReach, makeWay } = this.job;
    const first = joined(rounds.filter(({ paths }) => paths <= FIRST_TASK_PATHS));
    const later = rounds.filter(({ paths }) => paths > FIRST_TASK_PATHS);
    const developed = this.#emptyPicture(), traced = new Set<Tile>();
    await this.#forEach(this.#tiles, async (tile) => {
      if (tile === this.#tiles.at(-1)) makeWay();
      if (developReach === 0 && later.length === 0) {
        // Its film need never leave the worker.
        const { data } = await this.pool.run(
          "developWindow",
          [tile.rect, [...first.passes, ...developPasses]],
          { ...this.#options, isBrief: true },
        );
        copyPatch({ rect: tile.rect, data }, developed);
        return this.#advance(tile, first);
      }
      for (const round of [first, ...later]) await this.#trace(tile, round);
      traced.add(tile);
      const whole = tile.blocks.filter((block) => block.tiles.every((each) => traced.has(each)));
      await Promise.all(whole.map((block) => {
        const developing = this.#develop(block, developed);
        this.#release(block);
        return developing;
      }));
    });
    return developed;
  }

  #tileSide(): number {
    const { width, height } = this.job.area;
    return width * height / LARGE_TILE ** 2 >= this.threads * TILES_A_THREAD ? LARGE_TILE : SMALL_TILE;
  }

  #emptyPicture(): Developed {
    return { rect: this.job.area, data: new Int32Array(windowWords(this.job.area).developed) };
  }

  async #forEach<Item>(items: Item[], work: (item: Item) => Promise<void>, atOnce = this.threads * TASKS_A_THREAD) {
    const queue = items.values();
    const feed = async () => {
      for (const item of queue) await work(item);
    };
    await Promise.all(Array.from({ length: atOnce }, feed));
  }

  #advance({ rect }: Tile, round: Round): void {
    const { area } = this.job;
    this.job.advance(round.share * rect.width * rect.height / (area.width * area.height));
  }

  async #trace(tile: Tile, round: Round): Promise<void> {
    if (!tile.converged) {
      const isBegun = tile.film !== undefined, buffer = tile.film ?? this.spare.take(windowWords(tile.rect).film);
      const { film, paths } = await this.pool.run(
        "traceTile",
        [tile.rect, round.passes, buffer, isBegun],
        this.#options,
      );
      if (paths === 0) this.spare.give(film);
      tile.film = paths === 0 ? undefined : film;
      tile.converged = paths < round.paths;
    }
    this.#advance(tile, round);
  }

  /** It has read the block's tiles by the time that it returns. */
  async #develop(block: Block, into: Developed): Promise<void> {
    // Blank pixels develop to nothing, and the filter takes nothing from them.
    const films = block.tiles.flatMap(({ rect, film }) => film ? { rect, data: film } : []);
    if (!films.some((film) => clipRect(film.rect, block.rect))) return;
    const window = clipRect(films.map(({ rect }) => rect).reduce(enclose, undefined)!, block.window)!;
    const patch = { rect: window, data: this.spare.take(windowWords(window).film) };
    if (block.tiles.some((tile) => !tile.film && clipRect(tile.rect, window))) patch.data.fill(0);
    for (const film of films) copyPatch(film, patch);
    const { data, film } = await this.pool.run(
      "developWindow",
      [window, this.job.developPasses, patch.data],
      this.#options,
    );
    this.spare.give(film!);
    copyPatch({ rect: window, data }, into, block.rect);
  }

  #release(block: Block): void {
    for (const tile of block.tiles) {
      tile.blocks = tile.blocks.filter((other) => other !== block);
      if (tile.blocks.length > 0 || !tile.film) continue;
      this.spare.give(tile.film);
      tile.film = undefined;
    }
  }
}
