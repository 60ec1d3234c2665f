/** `*` is any text and `?` one character. Not a regular expression: one with many stars can take hours to fail. */
export function fitsPattern(pattern: string[], name: string[]): boolean {
  let at = 0, star = -1, starEnd = 0;
  for (let read = 0; read < name.length;) {
    if (pattern[at] === "*") [star, starEnd] = [at++, read];
    else if (pattern[at] === "?" || pattern[at] === name[read]) [at, read] = [at + 1, read + 1];
    else if (star >= 0) [at, read] = [star + 1, ++starEnd];
    else return false;
  }
  return pattern.slice(at).every((character) => character === "*");
}
