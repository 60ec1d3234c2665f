/** The textures of an entity's layers, and each of its other images as a variant of the layer that it belongs to. */
import type { Fields } from "../../../input/fields.ts";
import { limitCounter } from "../../../input/limits.ts";
import { numberingRepeats } from "../../../input/names.ts";
import type { Warn } from "../../../input/warnings.ts";
import { quoted } from "../../../input/wording.ts";
import type { Vec2 } from "../../../math/vectors.ts";
import type { Texture } from "../../../model/textures/texture.ts";
import type { Picture } from "../../../scene/picture.ts";
import { fileNameOf } from "../../paths.ts";
import { type Geometry, uvSizeOf } from "../geometry/geometry.ts";
import type { Definitions } from "../packs/definitions.ts";
import { type Image, Images } from "../textures/images.ts";
import { type Material, materialOf } from "../textures/materials.ts";
import { surfaceTexture } from "../textures/surface.ts";
import { shortNames } from "./description.ts";
import type { Layer } from "./render_controllers.ts";

interface Use {
  layer: Layer;
  geometry: Geometry;
  material: Material;
  /** The short names of its images, from the bottom up. */
  names: string[];
}

/** The shimmer of an enchanted item, which is no look of its own. */
const GLINT = /glint/i;
const USES_OF_AN_IMAGE = 4;

export class EntityTextures {
  readonly #drawn = new Map<Texture, Use>();
  readonly #byLayer = new Map<Layer, Map<string, Texture>>();
  readonly #uniqueId = numberingRepeats();
  readonly #countPixels = limitCounter("texturePixels", "texture pixels");

  private constructor(
    private readonly images: Map<string, Image>,
    private readonly materials: Map<string, Material>,
    private readonly warn: Warn,
  ) {}

  static async load(description: Fields, definitions: Definitions, warn: Warn): Promise<EntityTextures> {
    const loader = new Images(definitions.resourcePacks), images = new Map<string, Image>();
    for (const [name, path] of shortNames(description.textures)) {
      if (name === "default" || !GLINT.test(path)) images.set(name, await loader.load(path));
    }
    return new EntityTextures(images, materialsOf(description, definitions), warn);
  }

  /** What `layer` draws a bone with. */
  of(layer: Layer, geometry: Geometry, bone: string): Texture {
    const made = this.#byLayer.get(layer) ?? new Map<string, Texture>(), key = layer.materialOf(bone);
    this.#byLayer.set(layer, made);
    if (made.has(key)) return made.get(key)!;
    const material = this.materials.get(key) ?? { alpha: "cutout", doubleSided: true };
    const names = layer.textures.slice(0, material.layered ? undefined : 1).map(({ name }) => name);
    const use = { layer, geometry, material, names }, texture = this.#texture(names[0], use);
    for (const { path, picture } of names.slice(1).flatMap((name) => this.images.get(name) ?? [])) {
      if (!picture) this.warn(`the texture ${quoted(path)} is missing or damaged, and is left out`);
    }
    this.#drawn.set(texture, use);
    made.set(key, texture);
    return texture;
  }

  /** Those that are drawn, and then the variants. */
  list(): Texture[] {
    const drawn = [...this.#drawn], worn = new Set(drawn.map(([{ name }]) => name));
    const variants = [...this.images].filter(([name, { picture }]) => picture && !worn.has(name)).flatMap(([name]) => {
      const places = drawn.map(([, { layer, names }]) =>
        layer.textures.findIndex(({ choices }, at) => at < names.length && choices.has(name))
      );
      const isPlaced = places.some((place) => place >= 0), replaces = new Map<Texture, Texture>();
      drawn.forEach(([texture, use], index) => {
        const place = isPlaced ? places[index] : use.layer === drawn[0][1].layer ? 0 : -1;
        if (place >= 0) replaces.set(texture, this.#texture(name, { ...use, names: use.names.with(place, name) }));
      });
      return [...replaces.values()].slice(0, 1).map((variant) => ({ ...variant, replaces }));
    });
    return [...this.#drawn.keys(), ...variants];
  }

  /** Its id is the name of its file, so that either finds it. */
  #texture(name: string, { layer: { dye, overlay, isUnlit, uv }, geometry, material, names }: Use): Texture {
    const imageOf = (it: string): Image => this.images.get(it) ?? { path: it };
    const images = names.map(imageOf).map((image) => uv ? shifted(image, uv.offset) : image);
    // Each use makes its picture anew. An ordinary entity has a few uses for each image.
    for (const { picture } of images) {
      this.#countPixels(picture ? picture.width * picture.height / USES_OF_AN_IMAGE : 0);
    }
    const uvSize = uvSizeOf(geometry, images[0].picture).map((side, axis) => side / (uv?.scale[axis] ?? 1)) as Vec2;
    const traits = { ...isUnlit && material.alpha !== "additive" && { glow: 1 }, ...uv && { wrap: "repeat" as const } };
    const id = this.#uniqueId(fileNameOf(imageOf(name).path));
    return surfaceTexture(id, name || "default", { images, material, dye, overlay, traits }, uvSize);
  }
}

/** By the entity's short names. */
export function materialsOf(description: Fields, { materials }: Definitions): Map<string, Material> {
  return new Map([...shortNames(description.materials)].map(([key, name]) => [key, materialOf(name, materials)]));
}

/** Rolled so that what was at `offset`, in shares of its size, is at its top left. */
function shifted(image: Image, offset: number[]): Image {
  if (!offset.some(Boolean)) return image;
  const roll = (picture?: Picture): Picture | undefined => {
    if (!picture) return undefined;
    const { width, height } = picture, texels = new Uint32Array(picture.pixels.slice().buffer);
    const [right, down] = [width, height].map((side, axis) => Math.round((offset[axis] % 1 + 1) * side));
    const rolled = texels.map((_, at) =>
      texels[(Math.floor(at / width) + down) % height * width + (at + right) % width]
    );
    return { width, height, pixels: new Uint8Array(rolled.buffer) };
  };
  const maps = Object.fromEntries(Object.entries(image.maps ?? {}).map(([name, map]) => [name, roll(map)]));
  return { ...image, picture: roll(image.picture), maps };
}
