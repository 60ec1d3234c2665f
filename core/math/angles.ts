export const toRadians = (degrees: number): number => degrees * Math.PI / 180;
export const toDegrees = (radians: number): number => radians * 180 / Math.PI;

/** The same angle in 0 up to 360. One that is there already keeps every bit. */
export function wrapDegrees(degrees: number): number {
  const rest = degrees % 360;
  return rest < 0 ? (rest + 360) % 360 : rest + 0;
}

/** Exact at quarter turns, so that plans and elevations line up with the pixel grid. */
export function sinCosDeg(degrees: number): [sin: number, cos: number] {
  const radians = toRadians(degrees % 360);
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  return degrees % 90 === 0 ? [Math.round(sin) + 0, Math.round(cos) + 0] : [sin, cos];
}

/** How far a field of view reaches to each side at a distance of 1. */
export const halfFovTangent = (fovDeg: number): number => Math.tan(toRadians(fovDeg) / 2);
