/** Schemas of the numbers that users write. */
import * as v from "valibot";

/** Lengths in this range keep their sums and squares finite, also as 32-bit floats. */
const LEAST = 1e-9;
export const MOST = 1e12;

type NumberSchema = v.GenericSchema<number>;

export const between = (min: number, max: number): NumberSchema => v.pipe(v.number(), v.minValue(min), v.maxValue(max));

/** The part of a field's range that people use, and so what its slider covers. */
export const usually = (schema: NumberSchema, min: number, max: number, step: number): NumberSchema =>
  v.pipe(schema, v.metadata({ usual: { min, max, step } }));

export const whole = (min: number, max: number): NumberSchema => v.pipe(between(min, max), v.integer());

export const coordinate = between(-MOST, MOST);
export const positive = v.pipe(v.number(), v.gtValue(0), v.minValue(LEAST), v.maxValue(MOST));
export const point = v.strictTuple([coordinate, coordinate, coordinate]);
