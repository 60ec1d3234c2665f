import type { Vec2 } from "../math/vectors.ts";
import { noiseAt, ramp } from "./noise.ts";

/** At how many angles the brightness is kept. */
const ANGLES = 4096;

/** The brightness of uneven rays in a direction from their source, from 0 to 1. Narrower `edges` make them harder. */
export function fanOf(mostRays: number, salt: number, edges: Vec2): (across: number, down: number) => number {
  const fan = Float32Array.from({ length: ANGLES + 1 }, (_, at) => {
    const along = at * mostRays / ANGLES;
    return ramp(
      ...edges,
      0.7 * noiseAt(along, 0, salt, mostRays) + 0.3 * noiseAt(3 * along, 0, salt + 1, 3 * mostRays),
    );
  });
  return (across, down) => fan[Math.round((Math.atan2(down, across) / (2 * Math.PI) + 0.5) * ANGLES)];
}
