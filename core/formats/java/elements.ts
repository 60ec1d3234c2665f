/** A model's elements: boxes, each turned about a point of its own. */
import { type Fields, fields, list, number, text, vec3 } from "../../input/fields.ts";
import { isRecord } from "../../input/records.ts";
import { wrapDegrees } from "../../math/angles.ts";
import type { Quat } from "../../math/matrix.ts";
import { rotate } from "../../math/rotation.ts";
import { along, dot, scale, subtract, type Vec2, type Vec3 } from "../../math/vectors.ts";
import { rectFace, type UvRect } from "../../model/box_uv.ts";
import { BLOCK_UNITS } from "../../model/display.ts";
import { rescaling, type Transform } from "../../model/part.ts";
import { gameLighting, imageUv, type Lighting, type Texture } from "../../model/textures/texture.ts";
import { BOX_FACES, type BoxFace, type BoxShape } from "../../scene/document.ts";

const MIDDLE = BLOCK_UNITS / 2;
export const BLOCK_CENTRE: Vec3 = [MIDDLE, MIDDLE, MIDDLE];

/** For each of `BOX_FACES`: which way it points, and which ways u and v run where it has no `uv`. */
const SIDES: [normal: Vec3, u: Vec3, v: Vec3][] = [
  [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
  [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
  [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
];

export interface Element {
  shape: BoxShape;
  rest: Partial<Transform>;
  lighting?: Lighting;
}

/** `uvLock` is the turn of a block state that the textures must not follow. */
export async function readElement(
  saved: Fields,
  textureOf: (face: Fields) => Promise<Texture>,
  uvLock?: Quat,
): Promise<Element> {
  const [from, to] = [vec3(saved.from), vec3(saved.to)],
    turn = fields(saved.rotation),
    origin = vec3(turn.origin, MIDDLE);
  const rotation = ["x", "y", "z"].map((axis) =>
    turn.axis === undefined ? number(turn[axis]) : text(turn.axis).toLowerCase() === axis ? number(turn.angle) : 0
  ) as Vec3;
  const faces: (BoxFace | null)[] = [];
  for (const [side, name] of BOX_FACES.entries()) {
    const face = fields(saved.faces)[name];
    // The editor writes the edges of a flat element too, often with no texture.
    if (!isRecord(face) || SIDES[side].slice(1).some((way) => dot(subtract(to, from), way) === 0)) {
      faces.push(null);
      continue;
    }
    const given = list(face.uv).map((value) => number(value)), texture = await textureOf(face);
    const rect: UvRect = given.length === 4 ? given : defaultUv(side, from, to);
    const drawn = rectFace(texture, rect, wrapDegrees(number(face.rotation)));
    faces.push(uvLock ? locked(drawn, texture, side, uvLock) : drawn);
  }
  const { block_light } = fields(saved.neoforge_data ?? saved.forge_data);
  const isShaded = saved.shade_direction_override === undefined
    ? saved.shade !== false
    : saved.shade_direction_override !== "up";
  return {
    shape: { kind: "box", from: subtract(from, origin), to: subtract(to, origin), faces },
    rest: { position: origin, rotation, scale: turn.rescale === true ? rescaling(rotation) : undefined },
    lighting: gameLighting(number(saved.light_emission ?? block_light), isShaded),
  };
}

function defaultUv(side: number, from: Vec3, to: Vec3): UvRect {
  const [[left, right], [top, bottom]] = SIDES[side].slice(1).map((way) => {
    const ends = [from, to].map((corner) => MIDDLE + dot(subtract(corner, BLOCK_CENTRE), way));
    return way.includes(-1) ? ends.reverse() : ends;
  });
  return [left, top, right, bottom];
}

/** Each UV is taken as a point on its side of the block, turned with the block, and read off the side where it lands. */
function locked({ material, uvs }: BoxFace, texture: Texture, side: number, turn: Quat): BoxFace {
  const [normal, uWay, vWay] = SIDES[side].map((way) => rotate(way, turn).map(Math.round) as Vec3);
  const [, uLanded, vLanded] = SIDES.find(([it]) => dot(it, normal) > 0)!;
  const [uUnit, vUnit] = imageUv(texture, 1, 1);
  const moved = (at: number): Vec2 => {
    const point = along(scale(uWay, uvs[at] / uUnit - MIDDLE), vWay, uvs[at + 1] / vUnit - MIDDLE);
    return imageUv(texture, MIDDLE + dot(point, uLanded), MIDDLE + dot(point, vLanded));
  };
  return { material, uvs: [...moved(0), ...moved(2), ...moved(4)] };
}
