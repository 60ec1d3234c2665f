/** The corners of what can be seen of a scene. Pixel art is full of planes that are far larger than what is on them. */
import { vec3 } from "gl-matrix";
import { cross, length, subtract, type Vec3 } from "../math/vectors.ts";
import { appendPlacedPoints } from "./bounds.ts";
import type { BoxFace, MeshShape, SceneDocument, Shape } from "./document.ts";
import type { Picture } from "./picture.ts";
import { type PlacedShape, placedShapes } from "./placed_shapes.ts";
import { shapeCorners, shapeTriangles } from "./shape_corners.ts";

/** u, v, x, y, z, with u and v in texels. */
type Corner = number[];
/** The least u and v, then the greatest. */
type TexelBox = [number, number, number, number];

/** What is painted on a triangle is boxed in this many strips, which follow a diagonal blade well enough. */
const STRIPS = 4;
/** Once a scene has had this many texels searched, largest shapes first, the rest count as painted all over. */
const SEARCHED_TEXELS = 2 ** 23;
/** Cutting up a triangle takes about as long as searching this many texels. */
const TEXELS_PER_TRIANGLE = 2048;
/** In texels: a corner on the edge of a texel belongs to the one inside the face. */
const INSET = 0.02;
/** The editor draws no texel that is this faint. */
const HOLE_ALPHA = 2;

const pointsByDocument = new WeakMap<SceneDocument, number[]>();
const pointsByShape = new WeakMap<Shape, ArrayLike<number>>();

/** In world space, three numbers each. Whatever is painted lies within their convex hull. */
export function visiblePoints(document: SceneDocument): readonly number[] {
  const points = pointsByDocument.get(document) ?? visiblePointsOf(placedShapes(document));
  pointsByDocument.set(document, points);
  return points;
}

export function visiblePointsOf(shapes: PlacedShape[]): number[] {
  const world: number[] = [];
  for (const [{ node, matrix }, points] of paintedShapes(shapes)) {
    appendPlacedPoints(world, node.facing ? turnedEveryWay(points) : points, matrix);
  }
  return world;
}

/** Searches one shape at a time and remembers it, so a host with a screen to keep smooth can do this work ahead. */
export function* paintedShapes(shapes: PlacedShape[]): Generator<[PlacedShape, points: ArrayLike<number>]> {
  const budget = { texels: SEARCHED_TEXELS };
  for (const placed of shapes.toSorted((a, b) => extentOf(b.shape) - extentOf(a.shape))) {
    const points = pointsByShape.get(placed.shape) ?? paintedCorners(placed.shape, budget);
    pointsByShape.set(placed.shape, points);
    yield [placed, points];
  }
}

function extentOf(shape: Shape): number {
  return shape.kind === "box" ? vec3.squaredDistance(shape.from, shape.to) : Number.MAX_VALUE;
}

/** A billboard stays within this box, however it turns. */
function turnedEveryWay(points: ArrayLike<number>): number[] {
  let reach = 0;
  for (let i = 0; i < points.length; i += 3) {
    reach = Math.max(reach, Math.hypot(points[i], points[i + 1], points[i + 2]));
  }
  return reach > 0 ? cubeCorners(reach) : [];
}

const cubeCorners = (half: number) =>
  [-half, half].flatMap((x) => [-half, half].flatMap((y) => [x, y, -half, x, y, half]));

function paintedCorners(shape: Shape, budget: { texels: number }): ArrayLike<number> {
  if (budget.texels < 0 || shape.kind === "sphere" || shape.kind === "plane") return shapeCorners(shape);
  if (shape.kind === "box" && shape.faces.every((face) => !face || hasPaintedCorners(face))) return shapeCorners(shape);
  const mesh = shapeTriangles(shape);
  const points: number[] = [];
  mesh.materials.forEach(({ texture }, triangle) => {
    for (const corner of paintedPart(triangleCorners(mesh, triangle), texture, budget)) points.push(...corner.slice(2));
  });
  return points;
}

function hasPaintedCorners({ uvs, material: { texture } }: BoxFace): boolean {
  const middleU = (uvs[2] + uvs[4]) / 2 * texture.width, middleV = (uvs[3] + uvs[5]) / 2 * texture.height;
  for (let i = 0; i < 4; i += 2) {
    const du = uvs[i] * texture.width - middleU, dv = uvs[i + 1] * texture.height - middleV;
    if (!isPaintedInside(texture, middleU + du, middleV + dv, middleU, middleV)) return false;
    if (!isPaintedInside(texture, middleU - du, middleV - dv, middleU, middleV)) return false;
  }
  return true;
}

/** Whether a corner's texel is painted. One outside the image counts as painted, whatever the wrap mode. */
function isPaintedInside(texture: Picture, u: number, v: number, insideU: number, insideV: number): boolean {
  const x = Math.floor(u + INSET * Math.sign(insideU - u)), y = Math.floor(v + INSET * Math.sign(insideV - v));
  const isInImage = x >= 0 && x < texture.width && y >= 0 && y < texture.height;
  return !isInImage || texture.pixels[(y * texture.width + x) * 4 + 3] > HOLE_ALPHA;
}

function triangleCorners({ positions, uvs, materials }: MeshShape, triangle: number): Corner[] {
  const { width, height } = materials[triangle].texture;
  return [0, 1, 2].map((corner) => {
    const i = triangle * 3 + corner;
    return [uvs[2 * i] * width, uvs[2 * i + 1] * height, positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]];
  });
}

function paintedPart(corners: Corner[], texture: Picture, budget: { texels: number }): Corner[] {
  if (!hasArea(corners)) return [];
  const us = corners.map(([u]) => u), vs = corners.map(([, v]) => v);
  const [middleU, middleV] = [us, vs].map(([a, b, c]) => (a + b + c) / 3);
  if (corners.every(([u, v]) => isPaintedInside(texture, u, v, middleU, middleV))) return corners;

  const [left, right] = texelRange(us), [top, bottom] = texelRange(vs);
  if (!(left >= 0 && top >= 0 && right <= texture.width && bottom <= texture.height)) return corners;
  budget.texels -= TEXELS_PER_TRIANGLE + (right - left) * (bottom - top);
  if (budget.texels < 0) return corners;

  const parts: Corner[] = [];
  const stripHeight = Math.ceil((bottom - top) / STRIPS);
  for (let y = top; y < bottom; y += stripHeight) {
    const box = paintedBox(texture, [left, y, right, Math.min(y + stripHeight, bottom)]);
    if (box) {
      parts.push(...box.reduce((polygon, edge, side) => clip(polygon, side % 2, edge, side < 2 ? 1 : -1), corners));
    }
  }
  return parts;
}

/** The edges of a flat cube are faces too, and are never seen. */
function hasArea(corners: Corner[]): boolean {
  const [a, b, c] = corners.map((corner) => corner.slice(2) as Vec3);
  return length(cross(subtract(b, a), subtract(c, a))) > 0;
}

function texelRange(values: number[]): [start: number, end: number] {
  const start = Math.floor(Math.min(...values) + INSET);
  return [start, Math.max(start + 1, Math.ceil(Math.max(...values) - INSET))];
}

function paintedBox({ pixels, width }: Picture, [left, top, right, bottom]: TexelBox): TexelBox | undefined {
  let minX = right, minY = bottom, maxX = left, maxY = top;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (pixels[(y * width + x) * 4 + 3] <= HOLE_ALPHA) continue;
      minX = Math.min(minX, x);
      minY = Math.min(minY, y);
      maxX = Math.max(maxX, x + 1);
      maxY = y + 1;
    }
  }
  return minX < maxX ? [minX - INSET, minY - INSET, maxX + INSET, maxY + INSET] : undefined;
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
