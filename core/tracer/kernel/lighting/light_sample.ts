/** Light that was sampled and light that was hit share their sum by the power heuristic (Veach 1997). */
import { d, std } from "typegpu";

/** Light on its way to a surface, before anything shadows it. All zeros where there is none. */
export const LightSample = d.struct({
  direction: d.vec3f,
  /** Radiance over the density with which it was picked. */
  light: d.vec3f,
  distance: d.f32,
  /** One over the density with which sampling the light picks this direction; 0 for a point. */
  solidAngle: d.f32,
});
export type LightSample = d.Infer<typeof LightSample>;

export function sampledShare(bsdfPdf: number, solidAngle: number): number {
  "use gpu";
  const odds = std.min(bsdfPdf * solidAngle, 1e6);
  return 1 / (1 + odds * odds);
}

export function hitShare(bsdfPdf: number, solidAngle: number): number {
  "use gpu";
  const odds = std.min(bsdfPdf * solidAngle, 1e6);
  return odds * odds / (1 + odds * odds);
}
