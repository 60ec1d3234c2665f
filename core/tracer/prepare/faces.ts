/** Writes the records of faces. */
import * as layout from "../layout.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { SceneMaterial } from "../../scene/document.ts";
import { paintedSpan, type TexelMap, texelRect } from "./face_texels.ts";
import { GlowPatches, type Patches } from "./glow_patches.ts";
import type { MaterialTable, Shading } from "./materials.ts";
import type { Words } from "./words.ts";

export interface FaceSource {
  material: SceneMaterial;
  /** As a `TexelMap`, but 0..1 over the image. */
  uvs: TexelMap;
  /** Among the faces of its primitive. */
  place: number;
  lifted?: boolean;
  triangle?: boolean;
  /** Its front is towards the inside of the primitive. */
  inverted?: boolean;
  /** It wraps something else as an outline or a halo, which it must not put in the dark. */
  hull?: boolean;
  /** Of a cube that has no thickness, or of one that has all six faces. */
  body?: "flat" | "closed";
  /** In the triangle's unit space. */
  cornerNormals?: Vec3[];
  cornerColors?: Vec3[];
}

export interface PackedFace {
  link: number;
  flags: number;
  /** The part of it that is painted: least a and b, then most a and b. */
  span: number[];
  /** The largest share of light that passes any point of it. */
  clarity: number;
  patches?: Patches;
}

const WHOLE_FACE = [0, 0, 1, 1];
const BOTH_SIDES = layout.SEEN_FROM_OUTSIDE | layout.SEEN_FROM_INSIDE;

export class FaceWriter {
  readonly #patches: GlowPatches;

  constructor(
    private readonly words: Words,
    private readonly materials: MaterialTable,
    private readonly shading: Shading,
  ) {
    this.#patches = new GlowPatches(words, shading.gamma);
  }

  /** Undefined for a face with no painted texel. Its shape has `faceCount` faces, or 0 if its glow lights nothing. */
  write(source: FaceSource, faceCount: number): PackedFace | undefined {
    const { words, shading } = this, { triangle = false, cornerNormals, cornerColors } = source;
    const material = this.materials.get(source.material);
    const { width, height, surveys } = material.planes;
    const map = source.uvs.map((value, at) => (value || 0) * (at & 1 ? height : width)) as TexelMap;
    // A mesh's texture goes on past a triangle's edge, but a cube's face has a rectangle of its own.
    const rect = texelRect(map, triangle, material, triangle && Boolean(material.flags & layout.FILTERED));
    const { leastAlpha, painted } = surveys.of(rect);
    if (!painted) return undefined;
    const leastOpacity = material.flags & layout.ADDITIVE ? 0 : (leastAlpha / 255) ** (shading.glass ? 2 : 1);
    const opaque = leastOpacity === 1;
    const lights = faceCount > 0 && !source.material.scenery;
    const front = source.inverted ? layout.SEEN_FROM_INSIDE : layout.SEEN_FROM_OUTSIDE;
    const flags = material.flags | this.#bodyFlags(source, material.flags, leastOpacity) |
      (source.material.doubleSided ? BOTH_SIDES : front) | (opaque ? layout.OPAQUE : 0) |
      (source.hull ? 0 : layout.BLOCKS_LIGHT) | (lights ? BOTH_SIDES * layout.EMITS_FROM : 0) |
      (source.lifted ? layout.LIFTED : 0) | (cornerNormals ? layout.SMOOTH : 0) | (cornerColors ? layout.TINTED : 0);

    const link = words.add(layout.FACE_SIZE + (cornerNormals ? 12 : 0));
    words.setFloats(link, layout.FACE_UV_STEPS, map.slice(2));
    words.setFloats(link, layout.FACE_TEXEL_RECT, rect);
    words.setFloats(link, layout.FACE_UV, map.slice(0, 2));
    words.setInt(link, layout.FACE_COLORS, material.colors);
    words.setInt(link, layout.FACE_STRIDE, width);
    words.setInt(link, layout.FACE_FLAGS, flags);
    words.setInt(link, layout.FACE_PLACE, source.place);
    words.setInt(link, layout.FACE_MATERIAL, material.link);
    cornerNormals?.forEach((normal, corner) => words.setFloats(link, layout.FACE_CORNER_NORMALS + 4 * corner, normal));
    if (cornerColors) {
      const tints = words.add(12);
      cornerColors.forEach((color, corner) => words.setFloats(tints, 4 * corner, color));
      words.setInt(link, layout.FACE_TINTS, tints);
    }
    const emits = shading.emits && lights && flags & layout.GLOWS;
    return {
      link,
      flags,
      span: opaque || triangle ? WHOLE_FACE : paintedSpan(map, rect, painted, material),
      clarity: 1 - leastOpacity,
      patches: emits ? this.#patches.of(material, map, triangle, faceCount) : undefined,
    };
  }

  /** Whether it bends rays, or lets light through. A hole is not glass, and translucent paint passes light as it is. */
  #bodyFlags({ body, material }: FaceSource, flags: number, leastOpacity: number): number {
    if (leastOpacity > 0 && leastOpacity < layout.MAX_GLASS_OPACITY) {
      if (body !== "closed") return 0;
      // A ray must find its way out of the glass that it was bent into.
      return layout.GLASS_CUBE | (this.shading.refracts ? layout.REFRACTS | BOTH_SIDES : 0);
    }
    return (body === "flat" || material.thin) && !(flags & layout.SHINES) ? layout.THIN : 0;
  }

  /** Keeps a face's glow to its outside. */
  closeInside({ link, flags }: PackedFace): void {
    this.words.setInt(link, layout.FACE_FLAGS, flags & ~(layout.SEEN_FROM_INSIDE * layout.EMITS_FROM));
  }
}
