/** Random choices by weight. */
import { d, std } from "typegpu";
import { DISTRIBUTION_COUNT, DISTRIBUTION_SHARES } from "../layout.ts";
import { floatAt, intAt } from "./fields.ts";

export const UNDER_ONE = 0.99999994;

/** Keeps one of a stream of items. One number makes every choice: what is left of it is stretched back to 0..1. */
export const Reservoir = d.struct({ total: d.f32, random: d.f32 });
export type Reservoir = d.Infer<typeof Reservoir>;

/** Whether the item takes the place of the one kept so far. Its weight must be positive. */
export function keeps(reservoir: d.ref<Reservoir>, weight: number): boolean {
  "use gpu";
  const before = reservoir.$.total;
  reservoir.$.total = before + weight;
  if (before === 0) return true;
  const drawn = reservoir.$.random * reservoir.$.total;
  const kept = drawn < weight;
  reservoir.$.random = std.min((kept ? drawn : drawn - weight) / (kept ? weight : before), UNDER_ONE);
  return kept;
}

/** An item of a distribution, its chance, and what is left of the random number. */
export const Choice = d.struct({ index: d.i32, chance: d.f32, random: d.f32 });
export type Choice = d.Infer<typeof Choice>;

export function chanceOf(distribution: number, index: number): number {
  "use gpu";
  return floatAt(distribution, DISTRIBUTION_SHARES + index + 1) - floatAt(distribution, DISTRIBUTION_SHARES + index);
}

export function chooseFrom(distribution: number, random: number): Choice {
  "use gpu";
  let index = 0;
  for (let count = intAt(distribution, DISTRIBUTION_COUNT); count > 1; count -= count >> 1) {
    const start = floatAt(distribution, DISTRIBUTION_SHARES + index + (count >> 1));
    index += start <= random ? count >> 1 : 0;
  }
  const chance = chanceOf(distribution, index);
  const left = (random - floatAt(distribution, DISTRIBUTION_SHARES + index)) / chance;
  return Choice({ index, chance, random: std.min(left, UNDER_ONE) });
}
