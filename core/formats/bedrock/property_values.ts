/** The values that a property of a block or an entity can have. */

const MOST_VALUES = 1024;

export const upTo = (count: number, from = 0): string[] =>
  Array.from({ length: Math.min(count, MOST_VALUES) }, (_, index) => String(from + index));

export const withDefault = (usual: string, values: string[]): string[] => [...new Set([usual, ...values])];
