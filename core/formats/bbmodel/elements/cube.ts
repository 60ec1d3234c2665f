/** Cubes and billboards, whose faces each show a rectangle of a texture. */
import { type Fields, fields, list, number, vec2, vec3 } from "../../../input/fields.ts";
import type { Vec3 } from "../../../math/vectors.ts";
import { boxNet, rectFace, type UvRect, wholeUnits } from "../../../model/box_uv.ts";
import { BOX_FACES, type BoxFace, type BoxShape } from "../../../scene/document.ts";
import type { Entry } from "../outliner.ts";
import type { Project } from "../project.ts";
import type { ElementContext } from "./element.ts";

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

function unfoldBox(size: number[], cube: Fields, project: Project): UvRect[] {
  const netSize = project.rules.fractionalBoxUv ? size : wholeUnits(size);
  const isMirrored = cube.mirror_uv || cube.shade === false && project.boxUv && project.predates(4, 5);
  return boxNet(netSize, vec2(cube.uv_offset), Boolean(isMirrored));
}

function toFace(face: Fields, { textureOf }: ElementContext, boxRect?: UvRect): BoxFace | null {
  if (face.texture === null) return null;
  const rect = boxRect ?? [0, 0, 1, 1].map((absent, side) => number(list(face.uv)[side], absent));
  return rectFace(textureOf(face), rect, number(face.rotation));
}
