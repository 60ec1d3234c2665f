/** The hoard that lies about the crypt. */
import { sinCosDeg } from "../math/angles.ts";
import { box, leaning, placed, post } from "./blocks.ts";
import type { Foreground } from "./foreground.ts";
import { crystalCluster, sized } from "./foreground_props.ts";
import { FIREFLIES } from "./motes.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { pebbles, type Prop, tint, tufts, wood } from "./props.ts";
import { type Palette, PALETTES } from "./textures.ts";

/** Gold glows a little, or it would be ochre in so dark a place. */
const golds = () => ["#d88410", "#f4ac20", "#ffd448", "#fff0a0"].map((color) => tint(color, 0.3));

const COINS = 260;

/** About 0.7 in radius and 0.5 tall. */
export function goldHeap(): Prop {
  const gold = golds(), gems = ["#ff3050", "#30e890", "#50b0ff"].map((color) => tint(color, 0.7));
  const core = [0, 1, 2, 3].map((tier) => post(0.85 - 0.22 * tier, 0.1 * tier, 0.1 * tier + 0.1, gold[0]));
  const coins = Array.from({ length: COINS }, (_, index) => {
    const draw = (salt: number) => chanceAt(index, salt, 71), out = 0.72 * Math.sqrt(index / COINS);
    const [sin, cos] = sinCosDeg(137.5 * index), isGem = index % 37 === 20;
    const coin = isGem ? post(0.08, 0, 0.08, pickFrom(gems, draw(0))) : post(0.1, 0, 0.035, pickFrom(gold, draw(0)));
    return placed(
      [leaning([coin], 35 * draw(1))],
      [out * sin, Math.max(0.5 - 0.75 * out, 0), out * cos],
      360 * draw(2),
    );
  });
  return [...core, ...coins];
}

/** Open, and 1 wide. */
export function chest(heap: Prop): Prop {
  const planks = wood(PALETTES.planks), [band, , bright] = golds();
  const half = (height: number) => [
    box([-0.5, 0, 0], [0.5, height, 0.66], planks),
    ...[-0.38, 0.38].map((x) => box([x - 0.06, -0.01, -0.02], [x + 0.06, height + 0.02, 0.68], band)),
  ];
  return [
    placed(half(0.5), [0, 0, -0.33]),
    placed([leaning(half(0.2), 75)], [0, 0.5, -0.33]),
    box([-0.08, 0.28, 0.33], [0.08, 0.48, 0.37], bright),
    placed(heap, [0, 0.48, 0], 0, 0.45),
  ];
}

/** Three, of which the tallest is 1 tall. */
function candles(): Prop {
  const wax = tint("#ffe4b8", 0.45), flame = tint("#ffb838", 1), heart = tint("#fffad0", 1);
  const candle = (height: number) => [
    post(0.16, 0, height, wax),
    post(0.09, height + 0.02, height + 0.12, heart),
    post(0.06, height + 0.12, height + 0.22, flame),
  ];
  return [
    placed(candle(0.78), [0, 0, 0]),
    placed(candle(0.5), [0.22, 0, 0.12], 30),
    placed(candle(0.3), [-0.16, 0, 0.2], 60),
  ];
}

export function hoardFront(heap: Prop, glow: Palette, bareGap: number): Foreground {
  const [, coin, bright] = golds(), crystals = crystalCluster(glow), lit = candles();
  const coins = [post(0.14, 0, 0.04, bright), box([0.12, 0, 0.08], [0.26, 0.08, 0.22], coin)];
  return {
    low: [coins, coins, ...pebbles(PALETTES.slate), ...sized(tufts(PALETTES.ivy, [5, 7]), 0.7), ...sized([lit], 0.5)],
    density: 0.16,
    bank: [...sized([lit, crystals], 0.6), ...sized(tufts(PALETTES.ivy, [6, 9]), 0.7)],
    tall: [crystals, heap, heap, lit, heap],
    motes: FIREFLIES,
    bareGap,
  };
}
