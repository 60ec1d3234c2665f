/**
 * The words that the kernel is written in, as V8 runs them. `tools/kernel/gpu_vocabulary.ts` stands in for this module when
 * the kernel is turned into WGSL. State lives in registers, not in vectors or return values, since V8 allocates for
 * every double that crosses a call which it did not inline.
 */

/** Declares a register's field. V8, like WGSL, then keeps the field in that representation. */
export const FLOAT: number = 0.5;
export const INT: number = 0;

/** Scratch state that belongs to one thread. */
export const register = <Fields extends Record<string, number>>(fields: Fields): Fields => fields;
/** Values that the host sets for a whole pass. */
export const uniform = <Fields extends Record<string, number>>(_name: string, fields: Fields): Fields => fields;
export const floatArray = (length: number): Float64Array => new Float64Array(length);
export const intArray = (length: number): Int32Array => new Int32Array(length);
export const bitsArray = intArray;

export const buffers = {
  /** The packed scene, and the same words read as integers. */
  floats: new Float32Array(0),
  ints: new Int32Array(0),
  texels: new Int32Array(0),
  stage: new Float32Array(0),
  skyImage: new Float32Array(0),
  film: new Float32Array(0),
  work: new Float32Array(0),
  developed: new Int32Array(0),
};

export const f32 = (value: number): number => value;
export const i32 = (value: number): number => value | 0;
/** The same 32 bits. They stay signed here, which V8 handles faster; only `>>>` reads them. */
export const u32 = i32;
export const multiplyBits = Math.imul;
export const { abs, acos, atan2, cos, floor, max, min, pow, sin, sqrt } = Math;
