/** A model's textures with other pictures in them. */
import { pickTexture } from "../../input/names.ts";
import type { Picture } from "../../scene/picture.ts";
import { MAPS, type Texture } from "./texture.ts";

export const ARMS = ["wide", "slim"] as const;
export type Arms = typeof ARMS[number];

export interface Dressing {
  /** Each takes the place of the texture of that id, or of all that have that name. */
  pictures?: Map<string, Picture>;
  /** Of a player skin, whose own pixels say it otherwise. */
  arms?: Arms;
  /** For a player skin. */
  cape?: Picture;
}

/**
 * What each texture that changes becomes. One that has a replaced picture as a map changes too. Throws an `InputError`
 * that lists the right names when given a wrong one.
 */
export function redrawnTextures(textures: Texture[], pictures: Map<string, Picture>): Map<Texture, Texture> {
  const chosen = new Map([...pictures].flatMap(([name, picture]) => {
    const picked = pickTexture(name, textures), isById = picked.id === name && picked.name !== name;
    const reached = isById ? [picked] : textures.filter((texture) => texture.name === picked.name);
    return reached.map((texture) => [texture, picture] as const);
  }));
  const byOldPicture = new Map([...chosen].map(([{ material }, picture]) => [material.texture, picture]));
  const redrawn = new Map<Texture, Texture>();
  for (const texture of textures) {
    const picture = chosen.get(texture), material = { ...texture.material };
    const maps = MAPS.filter((map) => byOldPicture.has(material[map]!));
    for (const map of maps) material[map] = byOldPicture.get(material[map]!);
    if (picture) {
      const { width, height } = material.texture;
      const flipbook = picture.width * height === picture.height * width ? texture.flipbook : undefined;
      redrawn.set(texture, { ...texture, material: { ...material, texture: picture }, flipbook, fault: undefined });
    } else if (maps.length > 0) redrawn.set(texture, { ...texture, material });
  }
  return redrawn;
}
