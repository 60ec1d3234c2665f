/** White glass as an illustrator draws it: clear, with streaks of light on it and the world a little dimmed behind it. */
import { d, std } from "typegpu";
import { ADDITIVE, GLASS_CUBE, GLOWS, SCENERY } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { ease } from "../vectors.ts";

/** From 0 to 1, of a translucent texel. What is stained, dense, flat or glowing stays as it is painted. */
export function clarityOf(flags: number, texel: d.v4f): number {
  "use gpu";
  if ((flags & (GLASS_CUBE | GLOWS | SCENERY | ADDITIVE)) !== GLASS_CUBE) return d.f32(0);
  return settings.clarity * ease(3 * std.min(texel.x, std.min(texel.y, texel.z)) - 0.6) * ease(7 - 10 * texel.w);
}

/** What it holds is a little brighter, as in a showcase. */
export const SHOWCASE_GAIN = 0.28;

/** What is left of the set and the sky behind it, after that gain. */
export function shadeBehindGlass(clarity: number): d.v3f {
  "use gpu";
  return std.mix(d.vec3f(1), d.vec3f(0.24, 0.33, 0.47), clarity);
}

/** A broad and a narrow slanting band, which slide as the view turns, over a sheen that grows towards the top. */
export function glassStreaks(position: d.v3f, normal: d.v3f, direction: d.v3f): d.v3f {
  "use gpu";
  const place = position.div(settings.actorRadius).add(std.reflect(direction, normal).mul(0.25));
  const phase = 1.15 * (std.dot(place, d.vec3f(-normal.z, 0.7, normal.x)) + normal.y * place.x);
  const along = phase - std.floor(phase);
  const bands = ease(60 * (0.09 - std.abs(along - 0.4))) + ease(60 * (0.025 - std.abs(along - 0.56)));
  const height = ease(0.3 + place.y);
  return d.vec3f(0.6, 0.85, 1).mul((0.004 + (0.035 + 0.2 * bands) * height) * settings.exposure);
}
