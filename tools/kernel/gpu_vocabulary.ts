/** The kernel's vocabulary in TypeGPU's terms. It stands in for `core/tracer/kernel/vocabulary.ts`. */
import tgpu, { d, std } from "typegpu";

type Fields = Record<string, number>;
type Type = "f32" | "i32";

export const FLOAT = 0.5;
export const INT = 0;

const mapValues = <From, To>(record: Record<string, From>, map: (value: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));

export const typesOf = (fields: Fields): Record<string, Type> => mapValues(fields, (value) => value ? "f32" : "i32");
const structOf = (fields: Fields) => d.struct(mapValues(typesOf(fields), (type) => d[type]));

/** TypeGPU's values are reached through `.$`, and only while it writes a shader. This hides that from the kernel. */
function through<Value>(read: () => unknown, extra = {}): Value {
  return new Proxy(extra, { get: (own, key) => Reflect.get(own, key) ?? Reflect.get(read() as object, key) }) as Value;
}

function privately<Value>(type: Parameters<typeof tgpu.privateVar>[0]): Value {
  const variable = tgpu.privateVar(type);
  return through(() => variable.$);
}

export const register = (fields: Fields): Fields => privately(structOf(fields));
export const floatArray = (length: number): number[] => privately(d.arrayOf(d.f32, length));
export const intArray = (length: number): number[] => privately(d.arrayOf(d.i32, length));
export const bitsArray = (length: number): number[] => privately(d.arrayOf(d.u32, length));

const storage = (type: d.F32 | d.I32, access: "readonly" | "mutable") => ({ storage: d.arrayOf(type), access });

export const entries: Parameters<typeof tgpu.bindGroupLayout>[0] = {
  floats: storage(d.f32, "readonly"),
  ints: storage(d.i32, "readonly"),
  texels: storage(d.i32, "readonly"),
  stage: storage(d.f32, "readonly"),
  skyImage: storage(d.f32, "readonly"),
  film: storage(d.f32, "mutable"),
  work: storage(d.f32, "mutable"),
  developed: storage(d.i32, "mutable"),
};
export const uniformFields: Record<string, Fields> = {};

let layout: ReturnType<typeof tgpu.bindGroupLayout> | undefined;
export const buffers: Record<string, unknown> = through(() => (layout ??= tgpu.bindGroupLayout(entries).$idx(0)).$);

export function uniform(name: string, fields: Fields): Fields {
  entries[name] = { uniform: structOf(fields) };
  uniformFields[name] = fields;
  return through(() => buffers[name]);
}

export const { f32, i32, u32 } = d;
export const { abs, acos, atan2, cos, floor, max, min, mul: multiplyBits, pow, sin, sqrt } = std;
