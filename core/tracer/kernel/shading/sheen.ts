/** Streaks of light on metal. A flat face mirrors one dull patch of sky, so they are drawn, as a rim is. */
import { d, std } from "typegpu";
import { settings } from "../bindings.ts";
import { ease, largestOf } from "../vectors.ts";
import type { Surface } from "./surface.ts";

/** More than any varnish reflects head on. */
const LEAST_METAL = 0.05;

/** They are strip lights that the face reflects as if it were a little curved, so they slide as the view turns. */
export function sheenLight(surface: Surface, direction: d.v3f): d.v3f {
  "use gpu";
  if (largestOf(surface.gloss) < LEAST_METAL) return d.vec3f();
  const reflected = std.reflect(direction, surface.normal).add(surface.position.mul(0.55));
  const phase = std.dot(reflected, d.vec3f(0.9, 1.05, 0.7));
  const fromStrip = std.abs(phase - std.floor(phase) - 0.5);
  const softness = 0.05 + surface.alpha;
  const strip = ease((0.13 - fromStrip) / (2 * softness) + 0.5);
  const glow = 1 - 2 * fromStrip;
  const strength = (0.5 * strip + 0.4 * glow * glow) * (1 - surface.alpha) * settings.glints;
  return surface.gloss.add(0.15 * largestOf(surface.gloss)).mul(strength * settings.exposure);
}
