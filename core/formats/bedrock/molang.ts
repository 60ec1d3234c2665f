/** Rewrites the game's Molang into what our interpreter, which is the editor's, runs with the same result. */
import { number } from "../../input/fields.ts";
import { checkLimit } from "../../input/limits.ts";
import type { Value } from "../../model/animation/clip.ts";
import { topLevel } from "../../model/animation/molang_text.ts";

const PLAIN_NUMBER = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?f?\s*$/i;
const NUMBER = /(?<![\w.])(\d+\.?\d*|\.\d+)(e[-+]?\d+)?f?(?![\w.])/g;
const NAMESPACES: Record<string, string> = { q: "query", v: "variable", t: "temp", c: "context" };

/** A number, a truth value or an expression, as a file may have any of them. */
export function readValue(saved: unknown, absent = 0): Value {
  if (typeof saved === "boolean") return Number(saved);
  if (typeof saved !== "string" || saved.trim() === "" || PLAIN_NUMBER.test(saved)) return number(saved, absent);
  return { source: saved, code: rewritten(saved) };
}

/** Text stands as a number, so that it can be kept in a variable and compared. The empty text is 0. */
export function textNumber(text: string): number {
  let hash = 0;
  for (const character of text.toLowerCase()) hash = Math.imul(hash, 31) + character.codePointAt(0)! | 0;
  return text === "" ? 0 : 2 ** 32 + hash;
}

/** What a state's value is in Molang. */
export const stateNumber = (value: string): number =>
  value === "true" ? 1 : value === "false" ? 0 : PLAIN_NUMBER.test(value) ? number(value) : textNumber(value);

/** In lower case, with `query.` for `q.` and so on. */
export const withFullNames = (source: string): string =>
  source.toLowerCase().replace(/(?<![\w.])([qvtc])\.(?=[a-z_])/g, (_, letter: string) => `${NAMESPACES[letter]}.`);

export function rewritten(source: string): string {
  checkLimit("molangLength", source.length, "characters in a Molang expression");
  // A query's first argument is a name that we look up, and stays text.
  const pieces = withFullNames(source).split(/('[^']*')/);
  const code = pieces.map((piece, index) => {
    if (index % 2 === 1) return /\w\s*\(\s*$/.test(pieces[index - 1]) ? piece : textNumber(piece.slice(1, -1));
    return piece.replace(/\b\w+\.\w+\s*->/g, "") // another entity's values are taken for this one's
      .replace(/\b(variable|temp)\.([\w.]+)/g, (_, space: string, path: string) => `${space}.${flatName(path)}`)
      .replace(NUMBER, (digits) => number(digits).toFixed(9).replace(/\.?0+$/, ""))
      .replaceAll("[", "(").replaceAll("]", ")");
  }).join("");
  return bracketed(code);
}

/** The interpreter cannot assign to a member of a struct, so each is a variable of its own. */
export const flatName = (path: string): string => path.replaceAll(".", "_");

/** The interpreter binds `||` tighter than `&&`, and pairs a `?` with the first `:` after it. Brackets say otherwise. */
function bracketed(code: string, depth = 0): string {
  if (!/\|\||\?[^]*\?/.test(code)) return code;
  checkLimit("nesting", depth, "levels of nesting");
  const inner = (part: string) => bracketed(part, depth + 1), mask = topLevel(code);
  const split = (separator: RegExp, wrap: (part: string) => string) => {
    let done = "", from = 0;
    for (const { 0: found, index } of mask.matchAll(separator)) {
      done += wrap(code.slice(from, index)) + found;
      from = index + found.length;
    }
    return done + wrap(code.slice(from));
  };
  if (/[;,]/.test(mask)) return split(/[;,]/g, inner);
  const lead = /^\s*(return\b|[\w.]+\s*=(?!=))/.exec(mask)?.[0];
  if (lead) return lead + inner(code.slice(lead.length));
  if (mask.includes("??")) return split(/\?\?/g, inner);
  const question = mask.indexOf("?");
  if (question >= 0) {
    const colon = matchingColon(mask, question), otherwise = colon < code.length ? inner(code.slice(colon + 1)) : "0";
    return `${inner(code.slice(0, question))}?(${inner(code.slice(question + 1, colon))}):${otherwise}`;
  }
  if (mask.includes("||")) return split(/\|\|/g, (part) => `(${inner(part)})`);
  return withinBrackets(code, mask, inner);
}

function matchingColon(mask: string, question: number): number {
  let open = 0, at = question;
  for (; at < mask.length; at++) if ((open += Number(mask[at] === "?") - Number(mask[at] === ":")) === 0) break;
  return at;
}

function withinBrackets(code: string, mask: string, change: (inside: string) => string): string {
  return mask.replace(/#+/g, (hidden, start: number) => {
    const group = code.slice(start, start + hidden.length);
    return group.length < 2 ? group : group[0] + change(group.slice(1, -1)) + group.at(-1);
  });
}
