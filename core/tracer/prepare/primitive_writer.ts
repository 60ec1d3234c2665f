/** Writes the records of primitives and their faces, and keeps what the tree and the emitters are built from. */
import * as layout from "../layout.ts";
import { along, cross, dot, normalize, scale, type Vec3 } from "../../math/vectors.ts";
import type { SceneMaterial } from "../../scene/document.ts";
import { paintedSpan, surveyTexels, type TexelMap, texelRect } from "./face_texels.ts";
import type { MaterialTable, PackedMaterial } from "./materials.ts";
import type { Words } from "./words.ts";

/** A primitive's unit space: its origin and three axes, in the scene. */
export interface Frame {
  origin: Vec3;
  axes: Vec3[];
}

export interface FaceSource {
  /** The low (0) or high (1) face along x, then y, then z. */
  slot: number;
  material: SceneMaterial;
  /** As a `TexelMap`, but 0..1 over the image. */
  uvs: TexelMap;
  rank: number;
  /** Its front is towards the inside of the primitive. */
  inverted?: boolean;
  /** It wraps something else as an outline or a halo, which it must not put in the dark. */
  hull?: boolean;
  cornerNormals?: Vec3[];
}

export interface GlowingFace {
  link: number;
  corner: Vec3;
  edgeA: Vec3;
  edgeB: Vec3;
  map: TexelMap;
  triangle: boolean;
  material: PackedMaterial;
}

/** Covers rounding to 32 bits, and the overlap that closes cracks. */
const BOX_PADDING = 2e-5;
const ENDLESS = 1e5;

export class PrimitiveWriter {
  readonly links: number[] = [];
  /** Six numbers a primitive, as in a tree node. */
  readonly boxes: number[] = [];
  readonly glowingFaces: GlowingFace[] = [];

  constructor(private readonly words: Words, private readonly materials: MaterialTable) {}

  /** Leaves out what has no volume or no painted texel. A flat kind's third axis is its unit normal. */
  add(kind: number, frame: Frame, sources: FaceSource[]): void {
    const [x, y, z] = frame.axes;
    const rows = [cross(y, z), cross(z, x), cross(x, y)];
    const volume = dot(x, rows[0]);
    if (!(Math.abs(volume) > 1e-24 && Number.isFinite(volume + dot(frame.origin, frame.origin)))) return;
    const flat = kind >= layout.QUAD;
    const link = this.words.reserve(layout.PRIMITIVE_FACES + (kind === layout.BOX ? 6 : 2));
    rows.forEach((row, axis) => {
      rows[axis] = row = scale(row, 1 / volume);
      this.words.floats.set(row, link + axis * 4);
      this.words.floats[link + axis * 4 + 3] = -dot(row, frame.origin);
    });
    this.words.ints[link + layout.PRIMITIVE_KIND] = kind;

    const box = [Infinity, -Infinity, Infinity, -Infinity, Infinity, -Infinity];
    const faces: number[] = [];
    let opaqueFaces = 0;
    for (const source of sources) {
      const material = this.materials.get(source.material);
      const { width, height } = material.planes;
      const map = source.uvs.map((value, at) => (value || 0) * (at & 1 ? height : width)) as TexelMap;
      const rect = texelRect(map, kind === layout.TRIANGLE, material);
      const { opaque, glows, painted } = surveyTexels(rect, material);
      if (!painted) continue;
      const axis = source.slot >> 1, high = source.slot & 1;
      const face = this.words.reserve(layout.FACE_SIZE + (source.cornerNormals ? 9 : 0));
      const { floats, ints } = this.words;
      ints[link + layout.PRIMITIVE_FACES + (kind === layout.BOX ? source.slot : high)] = face;
      ints[face + layout.FACE_FLAGS] = sideFlags(source) | (opaque ? layout.OPAQUE : 0);
      ints[face + layout.FACE_RANK] = source.rank;
      floats.set(normalize(scale(rows[axis], high ? 1 : -1)), face + layout.FACE_NORMAL);
      floats.set(map, face + layout.FACE_UV);
      ints.set(rect, face + layout.FACE_TEXEL_RECT);
      ints[face + layout.FACE_MATERIAL] = material.link;
      if (source.cornerNormals) floats.set(source.cornerNormals.flat(), face + layout.FACE_CORNER_NORMALS);
      faces.push(face);
      if (opaque && !source.hull) opaqueFaces++;
      if (kind === layout.SPHERE || kind === layout.PLANE) continue;

      const corner = high && !flat ? along(frame.origin, frame.axes[axis], 1) : frame.origin;
      const edgeA = frame.axes[(axis + 1) % 3], edgeB = frame.axes[(axis + 2) % 3];
      const triangle = kind === layout.TRIANGLE;
      const span = opaque || triangle ? [0, 0, 1, 1] : paintedSpan(map, rect, painted, material);
      for (let point = 0; point < (triangle ? 3 : 4); point++) {
        const a = span[point & 1 ? 2 : 0], b = span[point & 2 ? 3 : 1];
        for (let axis = 0; axis < 3; axis++) {
          grow(box, axis, corner[axis] + a * edgeA[axis] + b * edgeB[axis], BOX_PADDING);
        }
      }
      if (glows) this.glowingFaces.push({ link: face, corner, edgeA, edgeB, map, triangle, material });
    }
    if (faces.length === 0) return;
    if (kind === layout.SPHERE || kind === layout.PLANE) {
      for (let axis = 0; axis < 3; axis++) {
        const reach = kind === layout.PLANE ? ENDLESS : Math.hypot(x[axis], y[axis], z[axis]) + BOX_PADDING;
        grow(box, axis, frame.origin[axis], reach);
      }
    } else {
      // Light is wasted on the inside of a closed box, and a flat cube's twins each have a side of their own.
      const closed = flat ? faces.length === 2 : opaqueFaces === 6;
      const lights = layout.LIGHTS_OUTSIDE | (closed ? 0 : layout.LIGHTS_INSIDE);
      for (const face of faces) this.words.ints[face + layout.FACE_FLAGS] |= lights;
    }
    this.links.push(link);
    this.boxes.push(...box);
  }
}

function grow(box: number[], axis: number, value: number, reach: number): void {
  box[axis * 2] = Math.min(box[axis * 2], value - reach);
  box[axis * 2 + 1] = Math.max(box[axis * 2 + 1], value + reach);
}

function sideFlags({ material, inverted, hull, cornerNormals }: FaceSource): number {
  const front = inverted ? layout.SEEN_FROM_INSIDE : layout.SEEN_FROM_OUTSIDE;
  return (material.doubleSided ? layout.SEEN_FROM_INSIDE | layout.SEEN_FROM_OUTSIDE : front) |
    (hull ? 0 : layout.BLOCKS_LIGHT) | (cornerNormals ? layout.SMOOTH : 0);
}
