/** What differs between Blockbench's model formats. */
import type { Front } from "../../model/model.ts";

export interface FormatRules {
  /**
   * Who picks a face's texture. `single`: one serves all. `fallback`: the face, or else the default serves.
   * `group` and `collection`: what holds its element, or else the default serves.
   */
  texturing: "face" | "single" | "fallback" | "group" | "collection";
  /** UVs are in each texture's own UV size, not the project's. */
  ownUvSize: boolean;
  /** What a cube is that does not say. */
  boxUv: boolean;
  /** Box UVs follow the cube's exact size, not its whole units. */
  fractionalBoxUv: boolean;
  /** Groups carry their children. */
  bones: boolean;
  /** The origin is in the middle of the block, not at its corner. */
  centred: boolean;
  /** Where a model faces. */
  front: Front;
  doubleSided: boolean;
  /** A cube's `shade` is the game's. Elsewhere it is unused, or an old way to mirror UVs. */
  unshadedCubes: boolean;
  /** It is an item or a block, with display slots. */
  display: boolean;
  /** What sets a flipbook's speed. */
  flipbooks: "none" | "fps" | "ticks";
  /** Normal maps have green pointing down. */
  flippedNormals: boolean;
  /** Whether rotations are blended as quaternions. `optional` leaves it to each bone of an animation. */
  quaternions: "never" | "optional" | "always";
  /** A loop blends from its last keyframe to its first. */
  wrapsLoops: boolean;
  /** The plugin whose own fields count. */
  plugin?: "geckolib" | "azurelib" | "hytale";
}

const BASE: FormatRules = {
  texturing: "face",
  ownUvSize: false,
  boxUv: false,
  fractionalBoxUv: false,
  bones: true,
  centred: true,
  front: "north",
  doubleSided: true,
  unshadedCubes: false,
  display: false,
  flipbooks: "fps",
  flippedNormals: false,
  quaternions: "never",
  wrapsLoops: false,
};

const entity = { texturing: "single", boxUv: true } as const;
const bedrock = { ...entity, flippedNormals: true } as const;
const optifine = { texturing: "group", boxUv: true, ownUvSize: true, flipbooks: "none" } as const;
const hytale = {
  texturing: "collection",
  ownUvSize: true,
  fractionalBoxUv: true,
  flipbooks: "none",
  quaternions: "always",
  wrapsLoops: true,
  front: "south",
  plugin: "hytale",
} as const;

const FORMATS = new Map<string, Partial<FormatRules>>(Object.entries(
  {
    free: { ownUvSize: true, quaternions: "optional" },
    java_block: {
      bones: false,
      centred: false,
      doubleSided: false,
      flipbooks: "ticks",
      unshadedCubes: true,
      display: true,
    },
    animated_java: { doubleSided: false, flipbooks: "ticks", unshadedCubes: true, plugin: "geckolib" },
    bedrock,
    bedrock_old: bedrock,
    bedrock_block: { texturing: "fallback", flippedNormals: true, display: true },
    modded_entity: { ...entity, fractionalBoxUv: true, flipbooks: "none" },
    optifine_entity: optifine,
    optifine_part: optifine,
    skin: { ...entity, flipbooks: "none" },
    image: { texturing: "single", ownUvSize: true },
    geckolib_model: { ...entity, flipbooks: "ticks", plugin: "geckolib" },
    animated_entity_model: { ...entity, plugin: "geckolib" },
    azure_model: { ...entity, plugin: "azurelib" },
    figura: { ownUvSize: true, flipbooks: "none" },
    hytale_character: hytale,
    hytale_prop: hytale,
  } as const,
));

/** Animated Java has had several ids. */
const ownId = (id: string): string => /^animated[_-]?java/i.test(id) ? "animated_java" : id;

export const isKnownFormat = (id: string): boolean => FORMATS.has(ownId(id));

/** An unknown format gets the generic one's rules, as in the editor. */
export const formatRules = (id: string): FormatRules => ({
  ...BASE,
  ...(FORMATS.get(ownId(id)) ?? FORMATS.get("free")),
});
