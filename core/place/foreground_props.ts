/** The plants and stones of each landscape's foreground. They have finer texels than the far ones. */
import { box, leaning, lying, placed, post } from "./blocks.ts";
import type { Foreground } from "./foreground.ts";
import { FIREFLIES, PETALS, SNOWFLAKES } from "./motes.ts";
import { boulders, cacti, pebbles, plainBlock, type Prop, shells, snowyFirs, tint, tufts } from "./props.ts";
import { drawn, type Palette, PALETTES, sceneryMaterial } from "./textures.ts";

export const sized = (props: Prop[], size: number): Prop[] => props.map((prop) => [placed(prop, [0, 0, 0], 0, size)]);

const LILY_PAD = ["..ggg..", ".ghhhg.", "ghhhhhg", "ghh....", "ghhhh.g", ".ghhhg.", "..ggg.."];

/** Built of boxes, since two pictures that cross look torn from near by. Each is `height` tall, with its face tipped to +z. */
function blooms(colors: [string, string][], height: number): Prop[] {
  const stem = tint(PALETTES.blades[0]), wide = 0.07 * Math.sqrt(height) + 0.02;
  return colors.map(([petalColor, heartColor]) => {
    // Petals glow a little, or the green light from below would turn them to mud.
    const petal = tint(petalColor, 0.3), thick = 0.3 * wide;
    const head = [
      box([-1.5 * wide, -0.6 * wide, 0], [1.5 * wide, 0.6 * wide, thick], petal),
      box([-0.6 * wide, -1.5 * wide, 0.01 * wide], [0.6 * wide, 1.5 * wide, 0.9 * thick], petal),
      box([-0.5 * wide, -0.5 * wide, 0.1 * thick], [0.5 * wide, 0.5 * wide, 1.6 * thick], tint(heartColor, 0.3)),
    ];
    return [
      post(thick, 0, height - wide, stem),
      box([0, 0.35 * height, -0.3 * wide], [1.4 * wide, 0.35 * height + thick, 0.3 * wide], stem),
      placed([leaning(head, 40)], [0, height - wide, 0.5 * thick]),
    ];
  });
}

export const grasses = (palette: Palette): Prop[] => tufts(palette, [22, 18, 26]);

export function meadowFront(petals: [string, string][]): Foreground {
  const grass = sized(tufts(PALETTES.blades, [5, 6, 7, 8, 10, 12]), 0.7),
    long = grasses(PALETTES.blades),
    tall = blooms(petals, 1);
  const pad = lying(
    sceneryMaterial(drawn(LILY_PAD, { g: PALETTES.leaves[2], h: PALETTES.blades[0] }), { wrap: "clamp" }),
    2,
  );
  return {
    low: [
      ...grass,
      ...grass,
      ...grass,
      ...blooms(petals, 0.45),
      ...blooms(petals.slice(0, 1), 0.3),
      ...sized(pebbles(PALETTES.stone), 1.3).slice(1),
    ],
    density: 0.7,
    bank: grass.slice(2),
    motes: PETALS,
    tall: [long[0], tall[2], long[1], tall[1], long[2], tall[0]],
    afloat: [[pad], [pad, placed([pad], [0.8, 0, 0.5], 100, 0.7)]],
  };
}

export function beachFront(): Foreground {
  const long = grasses(PALETTES.marram), [rock] = sized(boulders(PALETTES.stone), 0.45);
  return {
    low: [
      ...sized(shells().slice(0, 2), 2.2),
      ...pebbles(PALETTES.shell).slice(1),
      ...sized(tufts(PALETTES.marram, [6, 9, 12]), 0.7),
    ],
    density: 0.14,
    bank: sized(tufts(PALETTES.marram, [8, 10, 13]), 0.7),
    motes: FIREFLIES,
    tall: [long[0], long[1], long[2], rock],
  };
}

export function duneFront(): Foreground {
  const long = grasses(PALETTES.marram), [rock] = sized(boulders(PALETTES.redRock.slice(0, 3)), 0.45);
  return {
    low: [
      ...pebbles(PALETTES.redRock.slice(0, 3)),
      ...sized(tufts(PALETTES.marram, [6, 9]), 0.7),
    ],
    density: 0.1,
    bank: sized(tufts(PALETTES.blades, [7, 9, 12]), 0.7),
    tall: [cacti()[2], long[0], rock, long[1], long[2], rock],
  };
}

export function snowFront(): Foreground {
  const [drift] = sized(boulders(PALETTES.snow), 0.4), firs = snowyFirs(), ice = plainBlock(PALETTES.snow);
  const floe = placed([post(1.7, 0, 0.12, ice, 1), post(1.1, 0, 0.11, ice, 1.5)], [0, 0, 0]);
  return {
    low: [drift],
    density: 0.015,
    tall: [firs[2], firs[2], drift, drift, drift, drift, drift],
    afloat: [[floe], [floe, placed([floe], [1.5, 0, 0.6], 50, 0.45)], [placed([floe], [0, 0, 0], 0, 0.5)]],
    motes: SNOWFLAKES,
  };
}

/** About 1 tall. */
export function crystalCluster(glow: Palette): Prop {
  const [deep, body, tip] = glow.map((color) => tint(color, 0.3));
  const spike = [post(0.2, 0, 0.4, deep), post(0.19, 0.4, 0.85, body), post(0.11, 0.85, 1, tip)];
  return [[0, 5, 1], [100, 30, 0.7], [220, 35, 0.55], [330, 45, 0.45]].map(([turnDeg, leanDeg, size]) =>
    placed([leaning(spike, leanDeg)], [0, -0.03, 0], turnDeg, size)
  );
}

/** For a low view, which would make slabs of the drifts. */
export function frostFront(): Foreground {
  const ice = crystalCluster(PALETTES.crystal), frost = sized(tufts(PALETTES.drift, [6, 8, 11]), 0.7);
  return {
    ...snowFront(),
    low: [...frost, ...sized([ice], 0.5)],
    density: 0.1,
    bank: [...frost, ...sized([ice], 0.8)],
    tall: [ice, ...frost],
  };
}
