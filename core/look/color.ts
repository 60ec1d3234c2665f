/** Between stored colours and light. */
import { decodeSrgb, encodeSrgb } from "../math/srgb.ts";
import type { Vec3 } from "../math/vectors.ts";
import type { Color, Look } from "./look.ts";

const table = (decode: (value: number) => number) =>
  Float32Array.from({ length: 256 }, (_, byte) => decode(byte / 255));

/** The light that each stored byte stands for. */
export const LIGHT_OF_BYTE: Record<Look["gamma"], Float32Array> = {
  srgb: table(decodeSrgb),
  none: table((value) => value),
};

const bytesOf = (hex: string) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)) as Vec3;

export function lightOf(color: Color, gamma: Look["gamma"], strength = 1): Vec3 {
  const light = typeof color === "string" ? bytesOf(color).map((byte) => LIGHT_OF_BYTE[gamma][byte]) : color;
  return light.map((channel) => channel * strength) as Vec3;
}

/** The colour as it is stored in a picture, 0..255. */
export function storedOf(color: Color, gamma: Look["gamma"]): Vec3 {
  if (typeof color === "string") return bytesOf(color);
  return color.map((channel) => 255 * Math.min(1, gamma === "srgb" ? encodeSrgb(channel) : channel)) as Vec3;
}
