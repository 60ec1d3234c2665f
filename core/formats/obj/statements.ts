/** The lines of an OBJ or MTL file. */
import type { ModelFile } from "../model_file.ts";

export interface Statement {
  /** In lower case. */
  keyword: string;
  /** The rest of the line. */
  rest: string;
}

/** The format states no encoding, and what is not UTF-8 was written by a program on Windows. */
export const textOf = ({ text, bytes }: ModelFile): string =>
  text.includes("\uFFFD") ? new TextDecoder("windows-1252").decode(bytes) : text;

/** Those that are not comments. A line that ends in a backslash goes on in the next. */
export function* statementsOf(text: string): Generator<Statement> {
  for (const [, keyword, rest] of text.replace(/\\\r?\n(?=[ \t]*[-\d.])/g, " ").matchAll(/([^\s#]\S*)(.*)|#.*/g)) {
    if (keyword) yield { keyword: keyword.toLowerCase(), rest: rest.trim() };
  }
}

/** A name may hold a `#`, so a comment after one starts with a `#` that stands alone. */
export const nameOf = (rest: string): string => rest.split(/\s#(?:\s|$)/, 1)[0].trimEnd().replace(/^"([^"]*)"$/, "$1");

/** Up to a comment. Past `most`, the rest is not looked at. */
export function wordsOf(rest: string, most: number): string[] {
  const comment = rest.indexOf("#"), words = comment < 0 ? rest : rest.slice(0, comment).trimEnd();
  return words ? words.split(/\s+/, most) : [];
}

/** Some exporters write the decimal comma of their user's language. What is no number is NaN. */
export const numberOf = (word: string): number => +word || +word.replace(",", ".");
