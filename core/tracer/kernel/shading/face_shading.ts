/** The brightness of a face in a look that has no lights. */
import { d, std } from "typegpu";
import { FACE_MATERIAL, MATERIAL_UNSHADED } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { floatAt, intAt } from "../fields.ts";
import { GROUND } from "../geometry/ray.ts";

function itemLampShade(normal: d.v3f): number {
  "use gpu";
  const first = std.max(std.dot(normal, settings.firstItemLamp), 0);
  const second = std.max(std.dot(normal, settings.secondItemLamp), 0);
  return std.min(0.4 + 0.6 * (first + second), 1);
}

function compassShade(normal: d.v3f): number {
  "use gpu";
  const shades = settings.faceShades;
  const east = std.dot(normal, settings.shadingEast);
  const south = normal.z * settings.shadingEast.x - normal.x * settings.shadingEast.z;
  const level = 0.5 * normal.y * ((shades.x + shades.y) * normal.y + shades.x - shades.y);
  return level + shades.z * south * south + shades.w * east * east;
}

export function faceShade(face: number, normal: d.v3f): number {
  "use gpu";
  let shade = compassShade(normal);
  if (settings.itemLamps !== 0) shade = itemLampShade(normal);
  if (face !== GROUND) shade += (1 - shade) * floatAt(intAt(face, FACE_MATERIAL), MATERIAL_UNSHADED);
  return shade * settings.exposure;
}
