/** Reads saved values as leniently as the editor: one of the wrong kind counts as absent. */
import type { Vec2, Vec3 } from "../math/vectors.ts";
import { isRecord } from "./records.ts";

export type Fields = Record<string, unknown>;

export const fields = (value: unknown): Fields => isRecord(value) ? value : {};

export const list = (value: unknown): unknown[] => Array.isArray(value) ? value : [];

export const records = (value: unknown): Fields[] => list(value).filter(isRecord);

export const text = (value: unknown, absent = ""): string =>
  typeof value === "string" ? value : typeof value === "number" ? String(value) : absent;

/** Far past every limit, yet small enough that arithmetic on it stays finite. */
const HUGE = 1e30;

export function number(value: unknown, absent = 0): number {
  const found = typeof value === "number" ? value : typeof value === "string" ? parseFloat(value) : NaN;
  return Number.isNaN(found) ? absent : Math.min(HUGE, Math.max(-HUGE, found));
}

export function positive(value: unknown, absent: number): number {
  const found = number(value);
  return found > 1 / HUGE ? found : absent;
}

export function vec2(value: unknown, absent = 0): Vec2 {
  const items = list(value);
  return [number(items[0], absent), number(items[1], absent)];
}

export function vec3(value: unknown, absent = 0): Vec3 {
  const items = list(value);
  return [number(items[0], absent), number(items[1], absent), number(items[2], absent)];
}

/** The first choice is the default. */
export const oneOf = <Choice>(value: unknown, choices: readonly Choice[]): Choice =>
  choices.includes(value as Choice) ? value as Choice : choices[0];
