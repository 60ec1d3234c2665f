import { type Accessor, MathUtils } from "@gltf-transform/core";
import { InputError } from "../../input/errors.ts";

/** An accessor's elements, one after another. */
export interface Elements {
  values: ArrayLike<number>;
  /** How many numbers each has. */
  size: number;
  count: number;
}

/** With whole numbers that stand for fractions made so. Throws an `InputError` where they are smaller than `least`. */
export function elementsOf(accessor: Accessor | null, least: number): Elements | undefined {
  const stored = accessor?.getArray();
  if (!accessor || !stored) return undefined;
  const size = accessor.getElementSize(), type = accessor.getComponentType();
  if (size < least) throw new InputError("a damaged glTF file: an accessor is of the wrong type");
  const values = accessor.getNormalized()
    ? Float32Array.from(stored, (value) => MathUtils.decodeNormalizedInt(value, type))
    : stored;
  return { values, size, count: Math.floor(stored.length / size) };
}

/** The first `size` numbers of the element at `index`. What is missing or not finite is 0. */
export function elementAt({ values, size: stride }: Elements, index: number, size: number): number[] {
  return Array.from({ length: size }, (_, part) => finite(values[index * stride + part]));
}

export const finite = (value: number): number => Number.isFinite(value) ? value : 0;
