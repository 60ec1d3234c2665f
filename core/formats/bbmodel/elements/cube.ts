/** Cubes and billboards, whose faces each show a rectangle of a texture. */
import { type Fields, fields, list, number, vec2, vec3 } from "../../../input/fields.ts";
import type { Vec3 } from "../../../math/vectors.ts";
import { imageUv } from "../../../model/textures/texture.ts";
import { BOX_FACES, type BoxFace, type BoxShape } from "../../../scene/document.ts";
import type { Entry } from "../outliner.ts";
import type { Project } from "../project.ts";
import type { ElementContext } from "./element.ts";

/** Left, top, right, bottom. Swapped sides mirror the image. */
type UvRect = number[];

/** The editor pulls box UVs in by this much, against bleeding. */
const BOX_UV_INSET = 1 / 64;

export function cubeShape({ saved, origin }: Entry, context: ElementContext, project: Project): BoxShape {
  const start = vec3(saved.from), end = vec3(saved.to, 2);
  const size = start.map((value, axis) => number(list(saved.size)[axis], end[axis] - value));
  const inflate = number(saved.inflate), stretch = vec3(saved.stretch, 1);
  const corner = (side: number) =>
    size.map((length, axis) =>
      start[axis] + length / 2 + side * (length / 2 + inflate) * stretch[axis] - origin[axis]
    ) as Vec3;
  const boxRects = saved.box_uv ?? project.boxUv ? unfoldBox(size, saved, project) : undefined;
  const savedFaces = fields(saved.faces);
  const faces = BOX_FACES.map((name, index) => toFace(fields(savedFaces[name]), context, boxRects?.[index]));
  return { kind: "box", from: corner(-1), to: corner(1), faces };
}

export function billboardShape(saved: Fields, context: ElementContext): BoxShape {
  const [width, height] = vec2(saved.size, 2), [x, y] = vec2(saved.offset);
  const front = fields(fields(saved.faces).front);
  return {
    kind: "box",
    from: [x - width / 2, y - height / 2, 0],
    to: [x + width / 2, y + height / 2, 0],
    faces: BOX_FACES.map((name) => name === "south" ? toFace(front, context) : null),
  };
}

/** Minecraft's net of a box, in the order of `BOX_FACES`. */
function unfoldBox(size: number[], cube: Fields, project: Project): UvRect[] {
  const [x, y, z] = project.rules.fractionalBoxUv ? size : size.map((length) => Math.floor(length + 1e-7));
  const [u, v] = vec2(cube.uv_offset);
  const isMirrored = cube.mirror_uv || cube.shade === false && project.boxUv && project.predates(4, 5);
  const sides = [[0, z, z, z + y], [z + x, z, 2 * z + x, z + y]];
  return [
    ...isMirrored ? sides.reverse() : sides,
    [z + x, z, z, 0],
    [z + 2 * x, 0, z + x, z],
    [2 * z + x, z, 2 * z + 2 * x, z + y],
    [z, z, z + x, z + y],
  ].map(([left, top, right, bottom]) => {
    if (isMirrored) [left, right] = [right, left];
    const du = left > right ? -BOX_UV_INSET : BOX_UV_INSET, dv = top > bottom ? -BOX_UV_INSET : BOX_UV_INSET;
    return [u + left + du, v + top + dv, u + right - du, v + bottom - dv];
  });
}

function toFace(face: Fields, { textureOf }: ElementContext, boxRect?: UvRect): BoxFace | null {
  if (face.texture === null) return null;
  const texture = textureOf(face), { material } = texture;
  const rect = boxRect ?? list(face.uv);
  const [left, top] = imageUv(texture, number(rect[0]), number(rect[1]));
  const [right, bottom] = imageUv(texture, number(rect[2], 1), number(rect[3], 1));
  switch (Math.max(0, Math.ceil(number(face.rotation) / 90)) % 4) {
    case 1:
      return { material, uvs: [left, bottom, left, top, right, bottom] };
    case 2:
      return { material, uvs: [right, bottom, left, bottom, right, top] };
    case 3:
      return { material, uvs: [right, top, right, bottom, left, top] };
    default:
      return { material, uvs: [left, top, right, top, left, bottom] };
  }
}
