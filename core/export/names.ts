/** Names from models and shots, made fit for file names. */
import { folded } from "../formats/any_case.ts";

const MAX_LENGTH = 48;

/** Letters, digits, `_` and `-` only: no separator, dot or leading dash can lead it anywhere else. */
export function safeName(name: string, fallback: string): string {
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [fallback];
  return [...words.join("-")].slice(0, MAX_LENGTH).join("");
}

/** Numbers the names that repeat an earlier one or one of `taken`, as a disk that ignores case would see them. */
export function uniqueNames(names: string[], taken: Iterable<string> = []): string[] {
  const used = new Set([...taken].map(folded));
  const wanted = new Set(names.map(folded));
  return names.map((name) => {
    let unique = name;
    for (let n = 2; used.has(folded(unique)) || (unique !== name && wanted.has(folded(unique))); n++) {
      unique = `${name}-${n}`;
    }
    used.add(folded(unique));
    return unique;
  });
}
