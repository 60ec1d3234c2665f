import * as fc from "fast-check";

type Json = Record<string, unknown>;

const EDGE_VALUES = [undefined, null, 0, -1, 1e-9, 0.5, 90, 179.9999, 180, 1e6, 1e12, -1e12, 1e300, "", [], {}, [
  0,
  0,
  0,
]];

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
}

/** A good JSON value with a few of its parts replaced or removed, which gets far deeper into a reader than noise. */
export function anyMutationOf(good: object): fc.Arbitrary<unknown> {
  const replacement = fc.oneof(fc.constantFrom<unknown>(...EDGE_VALUES), fc.double(), fc.jsonValue({ maxDepth: 1 }));
  const change = fc.tuple(fc.noBias(fc.constantFrom(...pathsIn(good))), replacement);
  return fc.array(change, { minLength: 1, maxLength: 3 }).map((changes) => {
    const value = structuredClone(good);
    for (const [path, part] of changes) {
      const holder = path.slice(0, -1).reduce((outer, key) => outer?.[key] as Json, value as Json);
      if (typeof holder === "object" && holder !== null) holder[path.at(-1)!] = structuredClone(part);
    }
    return JSON.parse(JSON.stringify(value));
  });
}
