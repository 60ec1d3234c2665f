/** Reads a field of the scene's record at `link`. `layout.ts` names the fields. */
import { d, std } from "typegpu";
import { buffers } from "./bindings.ts";

export function intAt(link: number, field: number): number {
  "use gpu";
  return buffers.sceneWords[link * 4 + field];
}

export function floatAt(link: number, field: number): number {
  "use gpu";
  return std.bitcast(d.i32, d.f32)(intAt(link, field));
}

export function vec4At(link: number, field: number): d.v4f {
  "use gpu";
  return d.vec4f(buffers.scene[link + (field >> 2)]);
}

export function vec3At(link: number, field: number): d.v3f {
  "use gpu";
  return vec4At(link, field).xyz;
}

/** A direction times the matrix whose columns start at `field`. */
export function directionThrough(link: number, field: number, direction: d.v3f): d.v3f {
  "use gpu";
  const turned = vec3At(link, field).mul(direction.x).add(vec3At(link, field + 4).mul(direction.y));
  return turned.add(vec3At(link, field + 8).mul(direction.z));
}

export function pointThrough(link: number, field: number, point: d.v3f): d.v3f {
  "use gpu";
  return directionThrough(link, field, point).add(vec3At(link, field + 12));
}
