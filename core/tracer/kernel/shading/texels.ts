/** Reads textures, never outside the face's own rectangle: the nearest texel, or four where a material asks for it. */
import { d, std } from "typegpu";
import {
  ADDITIVE,
  FACE_COLORS,
  FACE_FLAGS,
  FACE_MATERIAL,
  FACE_STRIDE,
  FACE_TEXEL_RECT,
  FACE_TINTS,
  FACE_UV,
  FACE_UV_STEPS,
  FILTERED,
  MATERIAL_GLOW_GAIN,
  MATERIAL_HEIGHT,
  MATERIAL_TO_GLOW,
  MATERIAL_WHOLE_GLOW,
  MIRRORS,
  NONE,
  REPEATS,
  TINTED,
} from "../../layout.ts";
import { buffers, settings } from "../bindings.ts";
import { floatAt, intAt, vec3At, vec4At } from "../fields.ts";
import { largestOf } from "../vectors.ts";

/** In texels. */
function uvAt(face: number, a: number, b: number): d.v2f {
  "use gpu";
  const steps = vec4At(face, FACE_UV_STEPS);
  const u = floatAt(face, FACE_UV) + a * steps.x + b * steps.z;
  return d.vec2f(u, floatAt(face, FACE_UV + 1) + a * steps.y + b * steps.w);
}

/** A column or row of a texture that repeats, brought into its image. */
function wrapped(texel: number, size: number, flags: number): number {
  "use gpu";
  const period = (flags & MIRRORS) === 0 ? size : 2 * size;
  const place = texel - period * std.floor((texel + 0.5) / period);
  return std.clamp(place < size ? place : period - 1 - place, 0, size - 1);
}

/** Where in the texel buffer the face's colour at (u, v) is. */
function texelAt(face: number, u: number, v: number): number {
  "use gpu";
  const rect = vec4At(face, FACE_TEXEL_RECT);
  let x = std.clamp(std.floor(u), rect.x, rect.z);
  let y = std.clamp(std.floor(v), rect.y, rect.w);
  const flags = intAt(face, FACE_FLAGS);
  if ((flags & REPEATS) !== 0) {
    x = wrapped(x, d.f32(intAt(face, FACE_STRIDE)), flags);
    y = wrapped(y, d.f32(intAt(intAt(face, FACE_MATERIAL), MATERIAL_HEIGHT)), flags);
  }
  return intAt(face, FACE_COLORS) + d.i32(y) * intAt(face, FACE_STRIDE) + d.i32(x);
}

function lightOfByte(byte: number): number {
  "use gpu";
  return floatAt(NONE, byte & 255);
}

function decodeColor(word: number): d.v4f {
  "use gpu";
  return d.vec4f(lightOfByte(word), lightOfByte(word >> 8), lightOfByte(word >> 16), d.f32(word >> 24 & 255) / 255);
}

function decodeBytes(word: number): d.v4f {
  "use gpu";
  return d.vec4f(d.vec4i(word & 255, word >> 8 & 255, word >> 16 & 255, word >> 24 & 255));
}

/**
 * Reads the plane that lies `toPlane` from the colours. Where four texels are blended, colours count by their alpha.
 * Both filters share one loop, since a GPU inlines this wherever a ray is cast.
 */
function readPlane(face: number, a: number, b: number, toPlane: number, isColor: boolean): d.v4f {
  "use gpu";
  const uv = uvAt(face, a, b);
  const blends = (intAt(face, FACE_FLAGS) & FILTERED) !== 0;
  let sum = d.vec4f();
  for (let corner = 0; corner < 4; corner++) {
    let place = d.vec2f(uv);
    if (blends) {
      place = d.vec2f(std.floor(uv.x - 0.5) + d.f32(corner & 1), std.floor(uv.y - 0.5) + d.f32(corner >> 1)).add(0.5);
    }
    const word = buffers.texels[texelAt(face, place.x, place.y) + toPlane];
    const value = std.select(decodeBytes(word), decodeColor(word), isColor);
    if (!blends) return d.vec4f(value);
    const weighted = std.select(value, d.vec4f(value.xyz.mul(value.w), value.w), isColor);
    sum = sum.add(weighted.mul((1 - std.abs(uv.x - place.x)) * (1 - std.abs(uv.y - place.y))));
  }
  return std.select(sum, d.vec4f(sum.xyz.div(sum.w + 1e-20), sum.w), isColor);
}

/** The value at (a, b) of a triangle, from the three vectors at `field` of a record. */
export function betweenCorners(link: number, field: number, a: number, b: number): d.v3f {
  "use gpu";
  return vec3At(link, field).mul(1 - a - b).add(vec3At(link, field + 4).mul(a)).add(vec3At(link, field + 8).mul(b));
}

/** Light, with alpha in w. */
export function colorAt(face: number, a: number, b: number): d.v4f {
  "use gpu";
  const color = readPlane(face, a, b, 0, true);
  const flags = intAt(face, FACE_FLAGS);
  if ((flags & TINTED) === 0) return d.vec4f(color);
  return color.mul(d.vec4f(std.saturate(betweenCorners(intAt(face, FACE_TINTS), 0, a, b)), 1));
}

/** The light that a point of this `color` gives off, with the share of it that glows in w. */
export function glowAt(face: number, a: number, b: number, color: d.v4f): d.v4f {
  "use gpu";
  const material = intAt(face, FACE_MATERIAL);
  const toGlow = intAt(material, MATERIAL_TO_GLOW);
  let glow = d.vec4f(color.xyz, floatAt(material, MATERIAL_WHOLE_GLOW));
  if (toGlow !== 0) {
    const mapped = readPlane(face, a, b, toGlow, true);
    if (mapped.w > glow.w) glow = d.vec4f(mapped);
  }
  const gain = floatAt(material, MATERIAL_GLOW_GAIN);
  // An additive texel's alpha is already its amount of glow.
  const present = (intAt(face, FACE_FLAGS) & ADDITIVE) === 0 ? color.w : std.sign(color.w);
  return d.vec4f(glow.xyz.mul(glow.w * gain * present * settings.exposure), glow.w * std.min(gain, 1));
}

/** Metalness, roughness, and a normal's x and y, each 0..255. */
export function pbrAt(face: number, a: number, b: number, toPbr: number): d.v4f {
  "use gpu";
  return readPlane(face, a, b, toPbr, false);
}

/** How much light a texel stops. Artists paint glass milky to suggest reflections, and ours are real. */
export function opacityOf(flags: number, alpha: number): number {
  "use gpu";
  if ((flags & ADDITIVE) !== 0) return d.f32(0);
  return settings.glass === 0 ? alpha : alpha * alpha;
}

/** The share of light that passes through a texel. */
export function transmittanceOf(flags: number, color: d.v4f): d.v3f {
  "use gpu";
  const opacity = opacityOf(flags, color.w);
  // Glass passes its own hue, the more so the denser it is painted.
  const tint = opacity === 0 ? d.f32(0) : d.f32(settings.glass) * std.min(color.w * 2.5, 0.85);
  const hue = color.xyz.add(0.01).mul(tint / (largestOf(color.xyz) + 0.01));
  return hue.add(1 - tint).mul(1 - opacity);
}
