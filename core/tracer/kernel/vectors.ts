/** Small steps on vectors and colours. */
import { d, std } from "typegpu";

export function sumOf(vector: d.v3f): number {
  "use gpu";
  return vector.x + vector.y + vector.z;
}

export function meanOf(vector: d.v3f): number {
  "use gpu";
  return sumOf(vector) * (1 / 3);
}

export function largestOf(vector: d.v3f): number {
  "use gpu";
  return std.max(std.max(vector.x, vector.y), vector.z);
}

export function smallestOf(vector: d.v3f): number {
  "use gpu";
  return std.min(std.min(vector.x, vector.y), vector.z);
}

export function lengthSquared(vector: d.v3f): number {
  "use gpu";
  return std.dot(vector, vector);
}

/** Unlike `std.normalize`, it leaves a zero vector as it is. */
export function unit(vector: d.v3f): d.v3f {
  "use gpu";
  return vector.mul(1 / std.sqrt(lengthSquared(vector) + 1e-30));
}

/** 0 up to 0, 1 from 1 on, and an S-curve between. */
export function ease(value: number): number {
  "use gpu";
  const held = std.saturate(value);
  return held * held * (3 - 2 * held);
}
