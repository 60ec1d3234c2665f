/** From light to the colours of a screen. */
import { d, std } from "typegpu";
import { TONE_FILMIC, TONE_NEUTRAL, TONE_SOFT } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { largestOf } from "../vectors.ts";

/** Leaves colours under `knee` as they were painted, and rolls brighter ones off in their own hue, towards white. */
function rolledOff(color: d.v3f, knee: number, bleach: number): d.v3f {
  "use gpu";
  const peak = largestOf(color);
  if (peak <= knee) return d.vec3f(color);
  const room = 1 - knee;
  const shown = 1 - room * room / (peak + room - knee);
  const white = 1 - 1 / (1 + bleach * (peak - shown));
  return color.mul((1 - white) * shown / peak).add(shown * white);
}

/** An S-curve that keeps middle grey, with deeper shadows and a long shoulder. */
function filmic(color: d.v3f): d.v3f {
  "use gpu";
  const raised = std.pow(color.add(1e-9), d.vec3f(1.35));
  return raised.mul(1.04).div(raised.add(0.4));
}

function encoded(color: d.v3f): d.v3f {
  "use gpu";
  const held = std.saturate(color);
  if (settings.srgb === 0) return d.vec3f(held);
  const curved = std.pow(held, d.vec3f(1 / 2.4)).mul(1.055).sub(0.055);
  return std.select(curved, held.mul(12.92), std.le(held, d.vec3f(0.0031308)));
}

export function toneMapped(light: d.v3f): d.v3f {
  "use gpu";
  const grey = std.dot(light, d.vec3f(0.2126, 0.7152, 0.0722));
  let color = std.max(light.mul(settings.saturation).add(grey * (1 - settings.saturation)), d.vec3f());
  if (settings.toneMap === TONE_NEUTRAL) color = rolledOff(color, 0.78, 0.15);
  if (settings.toneMap === TONE_SOFT) color = rolledOff(color, 0.35, 0.25);
  if (settings.toneMap === TONE_FILMIC) color = filmic(color);
  return encoded(color);
}
