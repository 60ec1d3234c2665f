/** Curtains of light in a night's sky. They hang round the moon's bearing, and so are composed for the view as it is. */
import { d, std } from "typegpu";
import { settings } from "../bindings.ts";
import { chanceOfCell } from "../sampler.ts";
import { ease } from "../vectors.ts";

/** The sine of the height at which they have faded. */
const HIGHEST = 0.55;
/** Upright strips in a whole turn. Each has one brightness, as a column of texels has. */
const STRIPS = 420;

/** A smooth wave from -1 to 1, with a period of 1. */
function wave(turns: number): number {
  "use gpu";
  return 2 * ease(std.abs(2 * (turns - std.floor(turns)) - 1)) - 1;
}

/** Green along its hem, and violet where it fades out above. `hem` and `height` are sines. */
function curtain(rise: number, hem: number, height: number): d.v3f {
  "use gpu";
  const up = (rise - hem) / height;
  const left = std.saturate(1 - up);
  const color = std.mix(d.vec3f(0.3, 0.05, 0.62), d.vec3f(0.06, 1, 0.5), left * left);
  return color.mul(ease(1 + 9 * up) * left * left);
}

export function auroraIn(direction: d.v3f): d.v3f {
  "use gpu";
  if (settings.aurora === 0 || direction.y < 0 || direction.y > HIGHEST) return d.vec3f();
  const moon = settings.sunDirection;
  const bearing = std.atan2(moon.x * direction.z - moon.z * direction.x, std.dot(moon.xz, direction.xz));
  const strip = std.floor(bearing * (STRIPS / (2 * Math.PI)));
  const turns = strip / STRIPS;
  const ray = 0.5 * chanceOfCell(strip, 0, 9) + 0.5 * chanceOfCell(std.floor(strip / 3), 0, 10);
  const near = curtain(
    direction.y,
    0.125 + 0.075 * wave(4 * turns + 0.62) + 0.014 * wave(17 * turns),
    0.17 + 0.15 * ray,
  );
  const far = curtain(direction.y, 0.06 + 0.03 * wave(7 * turns + 0.1), 0.1 + 0.08 * ray);
  const folds = 0.7 + 0.3 * wave(17 * turns + 0.25);
  return near.mul(folds).add(far.mul(0.35)).mul(settings.aurora * (0.55 + 0.6 * ray));
}
