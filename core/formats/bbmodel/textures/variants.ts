/** Wearing another of the project's textures. */
import { pickByName } from "../../../input/names.ts";
import { stemOf, type Texture } from "./texture.ts";

/**
 * Maps each drawn texture to the one that is shown in its place. The named texture replaces the one that most faces
 * have, preferring those of its own shape. If it is drawn already, nothing changes.
 */
export function wearVariant(
  name: string,
  textures: Texture[],
  faceCounts: Map<Texture, number>,
): (drawn: Texture) => Texture {
  const variant = pickByName("texture", name, textures, stemOf);
  if (faceCounts.has(variant)) return (drawn) => drawn;
  const shapeOf = ({ picture }: Texture) => picture && picture.width / picture.height;
  const fits = (texture: Texture) => Number(shapeOf(texture) === shapeOf(variant));
  const [replaced] = [...faceCounts.keys()].sort((a, b) =>
    fits(b) - fits(a) || faceCounts.get(b)! - faceCounts.get(a)!
  );
  return (drawn) => drawn === replaced ? variant : drawn;
}
