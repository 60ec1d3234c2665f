/** A texture's glow is in another of the same name with a suffix, as OptiFine and GeckoLib have it. */
import { stemOf, withoutExtension } from "../../input/names.ts";

export const GLOW_SUFFIXES = ["_e", "_emissive", "_glowmask"];

export const isNamedAsGlow = ({ name }: { name: string }): boolean =>
  GLOW_SUFFIXES.some((end) => stemOf(name).endsWith(end));

/** Where the glow texture of the texture at `path` may be. */
export const glowPaths = (path: string): string[] => GLOW_SUFFIXES.map((end) => `${withoutExtension(path)}${end}.png`);
