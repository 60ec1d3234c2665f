/** From random numbers to directions. */
import { d, std } from "typegpu";

/** The point `turns` of the way round the unit circle, by a series that is several times faster than sin and cos. */
export function pointOnCircle(turns: number): d.v2f {
  "use gpu";
  const half = (turns - 0.5) * Math.PI;
  const square = half * half;
  const sine = half * (0.9999966 + square * (-0.16664824 + square * (0.00830629 - square * 0.00018363)));
  return d.vec2f(1 - 2 * sine * sine, 2 * sine * std.sqrt(std.max(1 - sine * sine, 0)));
}

/**
 * A direction whose cosine with `axis` is 1 - `drop`, `turns` of the way round it. The cosine itself would have too
 * few digits for a narrow cone. The frame is Duff et al.'s (2017).
 */
export function tilted(axis: d.v3f, drop: number, turns: number): d.v3f {
  "use gpu";
  const around = pointOnCircle(turns).mul(std.sqrt(std.max(drop * (2 - drop), 0)));
  const sign = axis.z < 0 ? d.f32(-1) : d.f32(1);
  const a = -1 / (sign + axis.z);
  const b = axis.x * axis.y * a;
  const tangent = d.vec3f(1 + sign * axis.x * axis.x * a, sign * b, -sign * axis.x);
  const bitangent = d.vec3f(b, sign + axis.y * axis.y * a, -axis.y);
  return tangent.mul(around.x).add(bitangent.mul(around.y)).add(axis.mul(1 - drop));
}

/** A direction with a density in proportion to its cosine with `normal`. */
export function cosineDirection(normal: d.v3f, random: d.v2f): d.v3f {
  "use gpu";
  return tilted(normal, 1 - std.sqrt(1 - random.x), random.y);
}
