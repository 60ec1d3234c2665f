/** Which texels are painted. Framing, packing and picking all go by this. */
import type { SceneMaterial } from "./document.ts";
import type { Picture } from "./picture.ts";

/** The editor draws no texel that is this faint. */
const HOLE_ALPHA = 2;

/** `texel` counts along the rows. */
export const isPaintedTexel = ({ pixels }: Picture, texel: number): boolean => pixels[4 * texel + 3] > HOLE_ALPHA;

/** A material shows where any of these is painted: a glow texture often paints where the main one is empty. */
export const paintedPictures = ({ texture, glowMap }: Pick<SceneMaterial, "texture" | "glowMap">): Picture[] =>
  glowMap && glowMap !== texture ? [texture, glowMap] : [texture];
