/** Box faces that each show a rectangle of a texture, and Minecraft's net of those rectangles. */
import type { Vec2 } from "../math/vectors.ts";
import type { BoxFace } from "../scene/document.ts";
import { imageUv, type Texture } from "./textures/texture.ts";

/** Left, top, right, bottom, in the texture's UV units. Swapped sides mirror the image. */
export type UvRect = number[];

/** The editor pulls box UVs in by this much, against bleeding. */
const BOX_UV_INSET = 1 / 64;

/** A net is laid out for the whole units of a size. */
export const wholeUnits = (size: number[]): number[] => size.map((length) => Math.floor(length + 1e-7));

/** The net of a box whose top left is at `[u, v]`, in the order of `BOX_FACES`. */
export function boxNet([x, y, z]: number[], [u, v]: Vec2, isMirrored = false): UvRect[] {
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

/** `rotationDeg` turns the image clockwise, in quarter turns. */
export function rectFace(texture: Texture, rect: UvRect, rotationDeg = 0): BoxFace {
  const { material } = texture;
  const [left, top] = imageUv(texture, rect[0], rect[1]), [right, bottom] = imageUv(texture, rect[2], rect[3]);
  switch (Math.max(0, Math.ceil(rotationDeg / 90)) % 4) {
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
