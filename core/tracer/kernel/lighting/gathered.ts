/**
 * Light, and how quickly it may change from one pixel to the next. A shadow is about as wide as the distance to what
 * casts it times the angle of its light, so one ray tells where few paths and a wide filter will do (Ward 1988).
 */
import { d } from "typegpu";
import { settings } from "../bindings.ts";

/** `sharpness` is about one over the width of the shadows, in pixels, and 0 in the open. */
export const Gathered = d.struct({ light: d.vec3f, sharpness: d.f32 });
export type Gathered = d.Infer<typeof Gathered>;

/** Of the shadow that something `distance` away casts, from a light that is `angle` wide. */
export function sharpnessOf(distance: number, angle: number): number {
  "use gpu";
  return settings.pixelSize / (distance * (angle + 1e-3) + 2 * settings.pixelSize);
}
