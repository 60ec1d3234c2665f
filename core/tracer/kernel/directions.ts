/** Turns the last random pair into directions. */
import { random } from "./sampler.ts";
import { f32, FLOAT, max, register, sqrt } from "./vocabulary.ts";

/** An axis going in, and a unit direction coming out. */
export const direction = register({ x: FLOAT, y: FLOAT, z: FLOAT, cosine: FLOAT });
export const circle = register({ x: FLOAT, y: FLOAT });

/** The point `random.v` of the way round the unit circle, by a series that is several times faster than sin and cos. */
export function pickOnCircle(): void {
  "use gpu";
  const half = (random.v - 0.5) * Math.PI;
  const square = half * half;
  const sine = half * (0.9999966 + square * (-0.16664824 + square * (0.00830629 - square * 0.00018363)));
  circle.x = 1 - 2 * sine * sine;
  circle.y = 2 * sine * sqrt(max(f32(0), 1 - sine * sine));
}

/** Tilts `direction` away from itself until their cosine is `direction.cosine`. The frame is Duff et al.'s (2017). */
export function tiltDirection(): void {
  "use gpu";
  pickOnCircle();
  const x = direction.x;
  const y = direction.y;
  const z = direction.z;
  const sine = sqrt(max(f32(0), 1 - direction.cosine * direction.cosine));
  const along = circle.x * sine;
  const across = circle.y * sine;
  const sign = z < 0 ? f32(-1) : f32(1);
  const a = -1 / (sign + z);
  const b = x * y * a;
  direction.x = along * (1 + sign * x * x * a) + across * b + x * direction.cosine;
  direction.y = along * sign * b + across * (sign + y * y * a) + y * direction.cosine;
  direction.z = z * direction.cosine - along * sign * x - across * y;
}

export function normalizeDirection(): void {
  "use gpu";
  const scale = 1 / sqrt(direction.x * direction.x + direction.y * direction.y + direction.z * direction.z + 1e-30);
  direction.x *= scale;
  direction.y *= scale;
  direction.z *= scale;
}
