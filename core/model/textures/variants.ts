/** Showing one of a model's textures in place of another. */
import type { Texture } from "./texture.ts";

/** Maps each drawn texture to the one that is shown in its place. */
export type TextureSwap = (drawn: Texture) => Texture;

export const NO_SWAP: TextureSwap = (drawn) => drawn;

/**
 * The variant replaces the texture that most faces have, preferring those of its own shape. If it is drawn already,
 * nothing changes.
 */
export function variantSwap(variant: Texture, faceCounts: Map<Texture, number>): TextureSwap {
  const { replaces } = variant;
  if (replaces) return (drawn) => replaces.get(drawn) ?? drawn;
  if (faceCounts.has(variant)) return NO_SWAP;
  const shapeOf = ({ material: { texture } }: Texture) => texture.width / texture.height;
  const fits = (texture: Texture) => Number(shapeOf(texture) === shapeOf(variant));
  const [replaced] = [...faceCounts.keys()].sort((a, b) =>
    fits(b) - fits(a) || faceCounts.get(b)! - faceCounts.get(a)!
  );
  return (drawn) => drawn === replaced ? variant : drawn;
}
