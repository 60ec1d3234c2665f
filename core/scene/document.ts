/** The scene graph that every reader ends in: model units, y up, right-handed. Immutable once built. */
import type { Mat4 } from "../math/matrix.ts";
import type { Vec3 } from "../math/vectors.ts";
import type { Picture } from "./picture.ts";

/** The tracer caches its work by a material's identity, so share one object until something in it changes. */
export interface SceneMaterial {
  /** The texture's name, which a shot's overrides refer to. */
  name: string;
  /** Stored colours, every flipbook frame included. */
  texture: Picture;
  wrap: "clamp" | "repeat" | "mirror";
  /** Blends the four nearest texels. Without it, the nearest one is read. */
  filter?: "linear";
  /** The game's `shade: false`: a look with `faceShading.game` draws every face at full brightness. */
  shade?: false;
  /** `emissive`: low alpha glows and every texel that is not a hole is opaque. `additive`: adds to what is behind. */
  mode: "default" | "emissive" | "additive";
  doubleSided: boolean;
  /** The colour of the glow, with its amount in alpha. Maps span the same UVs as `texture`, at any size. */
  glowMap?: Picture;
  /** How much the whole surface glows, 0..1. */
  glow?: number;
  /** Metalness in red, glow in green, roughness in blue. Wins over `metal` and `roughness`. */
  merMap?: Picture;
  /** Tangent-space normals, green pointing to the top of the image. Wins over `heightMap`. */
  normalMap?: Picture;
  heightMap?: Picture;
  metal?: number;
  roughness?: number;
  /** The share of light that is reflected sharply and untinted, 0..1. */
  mirror?: number;
  /** Of a set, and so no part of the subject: it gets no rim or outline, and its glow lights nothing. */
  scenery?: boolean;
  /** Lets light through as a flat cube does, whatever its shape: a block of leaves. */
  thin?: boolean;
  /** The surface of water, which bends the rays that enter it. */
  liquid?: boolean;
}

export interface BoxFace {
  material: SceneMaterial;
  /**
   * The UVs of the top left, top right and bottom left corners as seen from outside, 0..1 over the whole image with v
   * from the top. The top edge of `up` is at `from[2]`; that of `down` is at `to[2]`.
   */
  uvs: [number, number, number, number, number, number];
}

export const BOX_FACES = ["east", "west", "up", "down", "south", "north"] as const;

/** `from` may equal `to` on an axis (a flat cube) or exceed it (an inverted one). East, up and south lie at `to`. */
export interface BoxShape {
  kind: "box";
  from: Vec3;
  to: Vec3;
  /** In the order of `BOX_FACES`; null is not drawn. */
  faces: (BoxFace | null)[];
}

/** Triangles, counter-clockwise seen from the front. */
export interface MeshShape {
  kind: "mesh";
  /** Nine numbers a triangle. */
  positions: ArrayLike<number>;
  /** Six numbers a triangle, as in `BoxFace`. */
  uvs: ArrayLike<number>;
  /** Nine numbers a triangle, on smooth meshes only. */
  normals?: ArrayLike<number>;
  /** Linear red, green and blue for each corner, nine numbers a triangle. They multiply the texel. */
  colors?: ArrayLike<number>;
  /** One a triangle. */
  materials: SceneMaterial[];
}

/** Centred on the node's origin, in the colour of its material's first texel. Its glow is seen but lights nothing. */
export interface SphereShape {
  kind: "sphere";
  radius: number;
  material: SceneMaterial;
}

/** The node's whole y = 0 plane, coloured like a sphere. It has no part in the scene's bounds. */
export interface PlaneShape {
  kind: "plane";
  material: SceneMaterial;
}

export type Shape = BoxShape | MeshShape | SphereShape | PlaneShape;

/** `lookat` turns +z to the viewer's position, `rotate` against its direction of view. `_y` stays upright. */
export const FACINGS = ["lookat", "lookat_y", "rotate", "rotate_y"] as const;
export type Facing = typeof FACINGS[number];

/** A perspective camera at its node's origin that looks along -z, with +y up. */
export interface NodeCamera {
  fovYDeg: number;
}

export interface SceneNode {
  uuid: string;
  name: string;
  /** A hidden node hides its subtree. */
  visible: boolean;
  /** From this node's space to its parent's. */
  matrix: Mat4;
  children: SceneNode[];
  shape?: Shape;
  /** Never drawn: what a view frames when it names this node. */
  extent?: BoxShape;
  /** Among coplanar faces the highest wins; where it is equal, the one that comes later in the graph. 0 when absent. */
  drawOrder?: number;
  /** Makes a billboard: the node's own rotation gives way to one that faces the viewer. */
  facing?: Facing;
  camera?: NodeCamera;
}

export interface SceneDocument {
  nodes: SceneNode[];
}
