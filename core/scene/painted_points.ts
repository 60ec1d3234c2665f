/** The corners of what can be seen of a scene. Pixel art is full of planes that are far larger than what is on them. */
import { length, type Vec3 } from "../math/vectors.ts";
import { appendPlacedPoints } from "./bounds.ts";
import type { BoxFace, MeshShape, SceneMaterial, Shape } from "./document.ts";
import { PaintMask, type TexelBox } from "./paint_mask.ts";
import type { Picture } from "./picture.ts";
import type { PlacedShape } from "./placed_shapes.ts";
import type { SampledTriangle } from "./sampled_triangles.ts";
import { boxCorners, shapeCorners, shapeTriangles, triangleNormal } from "./shape_corners.ts";

/** u, v, x, y, z, with u and v in texels. */
type Corner = number[];
const X = 2, Z = 4;

/** What is painted on a triangle is boxed in this many strips, which follow a diagonal blade well enough. */
const STRIPS = 4;
/** The triangles of a larger mesh are too small to be worth cutting: each is kept or left out whole. */
const MAX_CUT_TRIANGLES = 20_000;
/** In texels: a corner on the edge of a texel belongs to the one inside the face. */
const INSET = 0.02;

/** Searches each shape once, and remembers it for as long as the shape lives. */
export class PaintedPoints {
  readonly #points = new WeakMap<Shape, ArrayLike<number>>();
  readonly #masks = new WeakMap<Picture, PaintMask>();

  /** In the shape's space, three numbers each. Whatever is painted lies within their convex hull. */
  of(shape: Shape): ArrayLike<number> {
    if (!this.#points.has(shape)) this.#points.set(shape, this.#search(shape));
    return this.#points.get(shape)!;
  }

  inWorld(shapes: PlacedShape[]): number[] {
    const world: number[] = [];
    for (const { node, shape, matrix } of shapes) {
      appendPlacedPoints(world, node.facing ? turnedEveryWay(this.of(shape)) : this.of(shape), matrix);
    }
    return world;
  }

  /** The same for what lies in an upright column with two opposite corners, at any height. */
  inColumn(triangles: SampledTriangle[], [left, , back]: Vec3, [right, , front]: Vec3): number[] {
    return triangles.flatMap(({ corners: positions, uvs, material }) => {
      const mask = this.#maskOf(material), whole = triangleCorners({ positions, uvs }, 0, mask);
      const inside = clip(clip(clip(clip(whole, X, left, 1), X, right, -1), Z, back, 1), Z, front, -1);
      return inside.length > 0 ? paintedPart(inside, mask, true).flatMap((corner) => corner.slice(X)) : [];
    });
  }

  #search(shape: Shape): ArrayLike<number> {
    if (shape.kind === "sphere" || shape.kind === "plane") return shapeCorners(shape);
    const isWhole = (face: BoxFace | null) => !face || hasPaintedCorners(face, this.#maskOf(face.material));
    if (shape.kind === "box" && shape.faces.every(isWhole)) return shapeCorners(shape);
    const mesh = shapeTriangles(shape), cuts = mesh.materials.length <= MAX_CUT_TRIANGLES;
    const points: number[] = [];
    const { positions, materials } = mesh;
    for (let triangle = 0; triangle < materials.length; triangle++) {
      if (!hasArea(positions, 9 * triangle)) continue;
      const mask = this.#maskOf(materials[triangle]);
      if (isWhollyPainted(mesh, triangle, mask)) {
        for (let at = 9 * triangle; at < 9 * triangle + 9; at++) points.push(positions[at]);
      } else {
        for (const [, , x, y, z] of paintedPart(triangleCorners(mesh, triangle, mask), mask, cuts)) {
          points.push(x, y, z);
        }
      }
    }
    return points;
  }

  #maskOf(material: SceneMaterial): PaintMask {
    const { texture, glowMap } = material;
    const known = this.#masks.get(texture);
    if (known && known.glowMap === glowMap) return known;
    return this.#masks.set(texture, new PaintMask(material)).get(texture)!;
  }
}

/** A billboard stays within this box, however it turns. */
function turnedEveryWay(points: ArrayLike<number>): number[] {
  let reach = 0;
  for (let i = 0; i < points.length; i += 3) {
    reach = Math.max(reach, Math.hypot(points[i], points[i + 1], points[i + 2]));
  }
  return reach > 0 ? boxCorners({ from: [-reach, -reach, -reach], to: [reach, reach, reach] }) : [];
}

function hasPaintedCorners({ uvs }: BoxFace, mask: PaintMask): boolean {
  const middleU = (uvs[2] + uvs[4]) / 2 * mask.width, middleV = (uvs[3] + uvs[5]) / 2 * mask.height;
  for (let i = 0; i < 4; i += 2) {
    const du = uvs[i] * mask.width - middleU, dv = uvs[i + 1] * mask.height - middleV;
    if (!isPaintedInside(mask, middleU + du, middleV + dv, middleU, middleV)) return false;
    if (!isPaintedInside(mask, middleU - du, middleV - dv, middleU, middleV)) return false;
  }
  return true;
}

/** Whether a corner's texel is painted. One outside the image counts as painted, unless nothing in the image is. */
function isPaintedInside(mask: PaintMask, u: number, v: number, insideU: number, insideV: number): boolean {
  const x = Math.floor(u + INSET * Math.sign(insideU - u)), y = Math.floor(v + INSET * Math.sign(insideV - v));
  return x >= 0 && x < mask.width && y >= 0 && y < mask.height ? mask.has(x, y) : !mask.isEmpty();
}

/** As far as its corners tell. Most triangles are, so this makes no objects. */
function isWhollyPainted({ uvs }: MeshShape, triangle: number, mask: PaintMask): boolean {
  const { width, height } = mask, start = 6 * triangle;
  const middleU = (uvs[start] * width + uvs[start + 2] * width + uvs[start + 4] * width) / 3;
  const middleV = (uvs[start + 1] * height + uvs[start + 3] * height + uvs[start + 5] * height) / 3;
  for (let at = start; at < start + 6; at += 2) {
    if (!isPaintedInside(mask, uvs[at] * width, uvs[at + 1] * height, middleU, middleV)) return false;
  }
  return true;
}

function triangleCorners(
  { positions, uvs }: Record<"positions" | "uvs", ArrayLike<number>>,
  triangle: number,
  { width, height }: PaintMask,
): Corner[] {
  return [0, 1, 2].map((corner) => {
    const i = triangle * 3 + corner;
    return [uvs[2 * i] * width, uvs[2 * i + 1] * height, positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]];
  });
}

function paintedPart(corners: Corner[], mask: PaintMask, cuts: boolean): Corner[] {
  const us = corners.map(([u]) => u), vs = corners.map(([, v]) => v);
  const [left, right] = texelRange(us), [top, bottom] = texelRange(vs);
  if (!(left >= 0 && top >= 0 && right <= mask.width && bottom <= mask.height)) return mask.isEmpty() ? [] : corners;
  if (!cuts) return mask.paintedBox([left, top, right, bottom]) ? corners : [];

  const parts: Corner[] = [];
  const stripHeight = Math.ceil((bottom - top) / STRIPS);
  for (let y = top; y < bottom; y += stripHeight) {
    const box = mask.paintedBox([left, y, right, Math.min(y + stripHeight, bottom)]);
    if (box) parts.push(...clipToBox(corners, box));
  }
  return parts;
}

function clipToBox(corners: Corner[], box: TexelBox): Corner[] {
  return box.reduce((polygon, edge, side) => {
    const inward = side < 2 ? 1 : -1;
    return clip(polygon, side % 2, edge - inward * INSET, inward);
  }, corners);
}

/** The edges of a flat cube are faces too, and are never seen. */
const hasArea = (positions: ArrayLike<number>, at: number): boolean =>
  length(triangleNormal([0, 0, 0], positions, at)) > 0;

function texelRange(values: number[]): [start: number, end: number] {
  const start = Math.floor(Math.min(...values) + INSET);
  return [start, Math.max(start + 1, Math.ceil(Math.max(...values) - INSET))];
}

/** The part of a polygon where `sign * (corner[axis] - edge)` is not negative. */
function clip(polygon: Corner[], axis: number, edge: number, sign: number): Corner[] {
  const kept: Corner[] = [];
  polygon.forEach((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const fromInside = sign * (from[axis] - edge), toInside = sign * (to[axis] - edge);
    if (fromInside >= 0) kept.push(from);
    if (fromInside * toInside >= 0) return;
    const share = fromInside / (fromInside - toInside);
    kept.push(from.map((value, i) => value + (to[i] - value) * share));
  });
  return kept;
}
