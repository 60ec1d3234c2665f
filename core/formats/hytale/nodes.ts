/** From a .blockymodel's nodes to parts. */
import { type Fields, fields, number, records, text } from "../../input/fields.ts";
import { limitCounter } from "../../input/limits.ts";
import { numberingRepeats } from "../../input/names.ts";
import type { Warn } from "../../input/warnings.ts";
import { quoted } from "../../input/wording.ts";
import { sinCosDeg } from "../../math/angles.ts";
import { anglesOfQuaternion } from "../../math/rotation.ts";
import { along, type Vec3 } from "../../math/vectors.ts";
import { newPart, type Part } from "../../model/part.ts";
import { imageUv, type Texture } from "../../model/textures/texture.ts";
import type { BoxFace, BoxShape } from "../../scene/document.ts";

/** In the order of `BOX_FACES`: its name in a layout, its normal as a quad's, and the axes of its width and height. */
const SIDES = [
  ["right", "+X", 2, 1],
  ["left", "-X", 2, 1],
  ["top", "+Y", 0, 2],
  ["bottom", "-Y", 0, 2],
  ["front", "+Z", 0, 1],
  ["back", "-Z", 0, 1],
] as const;

export function xyz(value: unknown, absent = 0): Vec3 {
  const { x, y, z } = fields(value);
  return [number(x, absent), number(y, absent), number(z, absent)];
}

export const anglesOf = (orientation: unknown): Vec3 =>
  anglesOfQuaternion([...xyz(orientation), number(fields(orientation).w, 1)]);

/** A node is a group that holds its shape, unless it is a static box, which nothing animates. */
export function readNodes(nodes: Fields[], texture: Texture, warn: Warn): Part[] {
  const uniqueId = numberingRepeats(), count = limitCounter("elements", "nodes");

  /** A node stands from the middle of its parent's shape, and not from its parent's pivot. */
  function read(node: Fields, parentOffset: Vec3, parent?: Part): Part {
    count(1);
    const saved = fields(node.shape), children = records(node.children), name = text(node.name, "node");
    const rest = { position: along(xyz(node.position), parentOffset, 1), rotation: anglesOf(node.orientation) };
    const element = {
      shape: shapeOf(saved, texture, warn),
      visible: saved.visible !== false,
      lighting: saved.shadingMode === "fullbright" ? { glow: 1 } : undefined,
    };
    if (fields(saved.settings).isStaticBox && children.length === 0) {
      return newPart({ id: uniqueId(name), name: name.replace(/--C\d+$/, ""), rest, ...element }, parent);
    }
    const group = newPart({ id: uniqueId(name), name, rest }, parent);
    if (element.shape) newPart({ id: uniqueId(`${name} shape`), name, ...element }, group);
    for (const child of children) read(child, xyz(saved.offset), group);
    return group;
  }
  return nodes.map((node) => read(node, [0, 0, 0]));
}

function shapeOf(saved: Fields, texture: Texture, warn: Warn): BoxShape | undefined {
  const type = text(saved.type, "none"), settings = fields(saved.settings), layout = fields(saved.textureLayout);
  if (type !== "box" && type !== "quad") {
    if (type !== "none") warn(`shapes of the unknown type ${quoted(type)} are not drawn`);
    return undefined;
  }
  const given = xyz(settings.size), stretch = xyz(saved.stretch, 1);
  const quad = type === "quad" ? SIDES.find(([, normal]) => normal === settings.normal) ?? SIDES[4] : undefined;
  const size = quad ? [0, 0, 0].with(quad[2], given[0]).with(quad[3], given[1]) : given;
  const stretched = size.map((length, axis) => length * stretch[axis]) as Vec3;
  const faces = SIDES.map((side) => {
    const [name, , across, down] = side, placed = quad ? side === quad && layout.front : layout[name];
    return placed ? faceOf(fields(placed), size[across], size[down], texture) : null;
  });
  return {
    kind: "box",
    from: along(xyz(saved.offset), stretched, -0.5),
    to: along(xyz(saved.offset), stretched, 0.5),
    faces,
  };
}

/** A face is one texel a unit. Its top left is at the offset, and it is mirrored and turned about that corner. */
function faceOf({ offset, mirror, angle }: Fields, width: number, height: number, texture: Texture): BoxFace {
  const [u, v] = xyz(offset), [sin, cos] = sinCosDeg(number(angle));
  const across = fields(mirror).x ? -width : width, down = fields(mirror).y ? -height : height;
  const at = (du: number, dv: number) => imageUv(texture, u + du, v + dv);
  return {
    material: texture.material,
    uvs: [...at(0, 0), ...at(across * cos, across * sin), ...at(-down * sin, down * cos)],
  };
}
