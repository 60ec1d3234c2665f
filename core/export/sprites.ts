/** Where the cells of a sprite sheet go, and the atlas that tells a game engine so. */
import { LIMITS } from "../input/limits.ts";
import { wrapDegrees } from "../math/angles.ts";
import type { Rect, Size } from "../math/rectangles.ts";
import type { Vec2 } from "../math/vectors.ts";
import { SOFTWARE } from "../shot/formats.ts";
import { frameTicks } from "./frame_ticks.ts";

/** Which way the model faces on the screen, as the camera goes round from its front. South is towards the viewer. */
const FACINGS = "s ssw sw wsw w wnw nw nnw n nne ne ene e ese se sse".split(" ");

export interface SpriteGrid {
  directions: number;
  frames: number;
  cell: Size;
}

/** A row for each direction, wrapped where it would be too wide. Without animation, the directions share one row. */
function columnsOf({ directions, frames, cell }: SpriteGrid): number {
  return Math.max(1, Math.min(frames > 1 ? frames : directions, Math.floor(LIMITS.pictureSide / cell.width)));
}

export function sheetSize(grid: SpriteGrid): Size {
  const columns = columnsOf(grid);
  const rows = Math.ceil(grid.directions * grid.frames / columns);
  return { width: columns * grid.cell.width, height: rows * grid.cell.height };
}

export function cellRect(grid: SpriteGrid, direction: number, frame: number): Rect {
  const { width, height } = grid.cell;
  const index = direction * grid.frames + frame;
  const columns = columnsOf(grid);
  return { x: index % columns * width, y: Math.floor(index / columns) * height, width, height };
}

export interface AtlasFacts {
  /** The sheet's file name. */
  image: string;
  /** Starts each frame's name. */
  name: string;
  fps: number;
  /** How far round from the model's front the first direction is seen. */
  firstTurnDeg: number;
  /** The point on the ground that the model turns about, as shares of a cell from its top left. */
  pivot: Vec2;
}

/** TexturePacker's JSON hash, with the `animations` and `anchor` that PixiJS and Phaser read. */
export function spriteAtlas(grid: SpriteGrid, { image, name, fps, firstTurnDeg, pivot }: AtlasFacts): object {
  const sourceSize = { w: grid.cell.width, h: grid.cell.height };
  const [x, y] = pivot.map((share) => Number(share.toFixed(6)));
  const firstFacing = Math.round(wrapDegrees(firstTurnDeg) / 360 * FACINGS.length);
  const frames: Record<string, object> = {};
  const animations: Record<string, string[]> = {};
  for (let direction = 0; direction < grid.directions; direction++) {
    const row = `${name}_${FACINGS[(firstFacing + direction * FACINGS.length / grid.directions) % FACINGS.length]}`;
    animations[row] = Array.from({ length: grid.frames }, (_, frame) => `${row}_${String(frame).padStart(3, "0")}`);
    animations[row].forEach((key, frame) => {
      const place = cellRect(grid, direction, frame);
      frames[key] = {
        frame: { x: place.x, y: place.y, ...sourceSize },
        rotated: false,
        trimmed: false,
        spriteSourceSize: { x: 0, y: 0, ...sourceSize },
        sourceSize,
        pivot: { x, y },
        anchor: { x, y },
        duration: frameTicks(frame, fps, 1000),
      };
    });
  }
  const { width: w, height: h } = sheetSize(grid);
  return { frames, animations, meta: { app: SOFTWARE, image, format: "RGBA8888", size: { w, h }, scale: "1" } };
}
