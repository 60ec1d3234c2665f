/** gl-matrix's vector operations as expressions, on doubles. */
import { vec3 } from "./gl_matrix.ts";

export type Vec2 = [number, number];
export type Vec3 = [number, number, number];

export const dot: (a: Vec3, b: Vec3) => number = vec3.dot;
export const length: (a: Vec3) => number = vec3.length;
export const subtract = (a: Vec3, b: Vec3): Vec3 => vec3.subtract([0, 0, 0], a, b) as Vec3;
export const scale = (a: Vec3, factor: number): Vec3 => vec3.scale([0, 0, 0], a, factor) as Vec3;
export const cross = (a: Vec3, b: Vec3): Vec3 => vec3.cross([0, 0, 0], a, b) as Vec3;
export const normalize = (a: Vec3): Vec3 => vec3.normalize([0, 0, 0], a) as Vec3;
export const lerp = (a: Vec3, b: Vec3, share: number): Vec3 => vec3.lerp([0, 0, 0], a, b, share) as Vec3;

/** `start + amount * step`. */
export const along = (start: Vec3, step: Vec3, amount: number): Vec3 =>
  vec3.scaleAndAdd([0, 0, 0], start, step, amount) as Vec3;
