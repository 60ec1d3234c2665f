import type { Light } from "../look/look.ts";
import type { Vec3 } from "../math/vectors.ts";
import { inWorld, type SetPlan } from "./plan.ts";

/** A lamp of a set, given in blocks. It holds its flame, which so casts no shadow. */
export const lampIn = (
  plan: SetPlan,
  place: Vec3,
  color: string,
  strength: number,
  radius = 0.3,
): Extract<Light, { type: "sphere" }> => ({
  type: "sphere",
  anchor: "world",
  modelOnly: false,
  position: inWorld(plan, place),
  radius: radius * plan.blockSize,
  color,
  strength: strength * plan.blockSize ** 2,
  maxIrradiance: 8,
});
