/** The fires of a detailed set. Their glow lights nothing: `setLights` puts a lamp in them. */
import { sinCosDeg } from "../math/angles.ts";
import { type Block, box, placed, post } from "./blocks.ts";
import { chanceAt } from "./noise.ts";
import { plainBlock, type Prop, tint, wood } from "./props.ts";
import { PALETTES } from "./textures.ts";

const glowing = (color: string): Block => tint(color, 1);

/** Where each tongue of flame stands, its width and height, and its colour from red to white. */
const TONGUES = [
  [0, 0, 0.42, 1.05, 1],
  [0.04, 0, 0.24, 1.45, 0],
  [-0.26, -0.08, 0.22, 0.85, 0],
  [0.27, -0.05, 0.2, 0.95, 0],
  [-0.05, 0.2, 0.3, 0.85, 2],
  [0.2, 0.16, 0.2, 0.68, 1],
  [-0.25, 0.18, 0.18, 0.6, 1],
  [0, 0.32, 0.18, 0.58, 3],
  [0, -0.26, 0.26, 0.7, 2],
];

/** Logs in a ring of stones, of radius 1, with sparks over them. */
export function campFire(): Prop {
  const heat = ["#ff7418", "#ffa428", "#ffd850", "#fffad0"].map(glowing);
  const bark = wood(PALETTES.palmBark), stone = plainBlock(PALETTES.caveStone);
  const logs = [0, 1, 2, 3].map((side) => {
    const y = 0.16 * (side % 2);
    return placed([box([-0.62, y, 0.26], [0.62, y + 0.19, 0.46], bark)], [0, 0, 0], 90 * side);
  });
  const ring = Array.from({ length: 10 }, (_, index) => {
    const [sin, cos] = sinCosDeg(36 * index), draw = (salt: number) => chanceAt(index, salt, 31);
    return placed(
      [post(0.24 + 0.12 * draw(0), 0, 0.1 + 0.12 * draw(1), stone)],
      [0.9 * sin, 0, 0.9 * cos],
      90 * draw(2),
    );
  });
  const tongues = TONGUES.map(([x, z, width, top, color]) => placed([post(width, 0.1, top, heat[color])], [x, 0, z]));
  const sparks = Array.from({ length: 9 }, (_, index) => {
    const draw = (salt: number) => chanceAt(index, salt, 32) - 0.5, spread = 0.7 + 0.14 * index;
    return placed(
      [post(1, 0, 1, heat[1 + index % 2])],
      [spread * draw(0), 1.3 + 0.24 * index, spread * draw(1)],
      40 * index,
      0.09 - 0.006 * index,
    );
  });
  return [...logs, ...ring, ...tongues, ...sparks];
}

/** A paper lantern, about 1 tall, round its origin. */
export function lantern(): Prop {
  const paper = ["#ff6a1c", "#ff8c28", "#ffb440", "#ffe08a"].map(glowing), frame = wood(PALETTES.bark);
  return [
    ...paper.map((band, row) => post(row % 3 ? 0.8 : 0.68, 0.25 - 0.25 * row, 0.5 - 0.25 * row, band)),
    post(0.5, 0.5, 0.58, frame),
    post(0.5, -0.58, -0.5, frame),
  ];
}
