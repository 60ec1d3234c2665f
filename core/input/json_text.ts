/** JSON as people save it: with a byte-order mark, in UTF-16, with comments or with trailing commas. */
import { parse, visit } from "jsonc-parser";
import { InputError } from "./errors.ts";
import { checkLimit, limitCounter } from "./limits.ts";
import { decodeText, LFS_FAULT, LFS_MARK } from "./text.ts";

const LENIENT = { allowTrailingComma: true };

/** Throws an `InputError` that says where the text stops being JSON. */
export function parseJson(source: Uint8Array | string): unknown {
  const text = typeof source === "string" ? source.replace(/^\uFEFF/, "") : decodeText(source);
  const { isOpen } = measure(text);
  try {
    // Most files are strict, and the engine reads those many times faster.
    return JSON.parse(text);
  } catch {
    // The library takes memory for each escape, and for each blank of a run.
    const countValues = limitCounter("jsonValues", "JSON values");
    for (const [costly] of text.matchAll(/\\+|[ \t]{256}/g)) countValues(costly.length);
    // Left alone, the library would guess its way past a mistake.
    visit(text, {
      onError(_, offset, length, line, column) {
        throw new InputError(`not valid JSON: ${describeFault(text, isOpen, { offset, length, line, column })}`);
      },
    }, LENIENT);
    return parse(text, undefined, LENIENT);
  }
}

/** Holds the JSON to the limits before it is given any memory. `isOpen`: it ends inside a list or an object. */
function measure(text: string): { isOpen: boolean } {
  let depth = 0, entries = 0;
  const countValues = limitCounter("jsonValues", "JSON values");
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) <= 32) continue;
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === "/" && (text[at + 1] === "/" || text[at + 1] === "*")) {
      at = endOfComment(text, at) - 1;
      countValues(2);
    } else if (character === ",") {
      countValues(1);
      if (depth === 2) checkLimit("elements", ++entries, "elements in one list");
    } else if (character === "[" || character === "{") {
      checkLimit("nesting", ++depth, "levels of nesting");
      countValues(1);
      if (depth === 2) entries = 1;
    } else if (character === "]" || character === "}") depth = Math.max(0, depth - 1);
  }
  return { isOpen: depth > 0 };
}

function endOfComment(text: string, start: number): number {
  const closer = text[start + 1] === "/" ? /[\n\r]/g : /\*\//g;
  closer.lastIndex = start + 2;
  return closer.test(text) ? closer.lastIndex : text.length;
}

/** The place of the closing quote. */
function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

/** It never quotes the file. The line and the column count from 0. */
function describeFault(
  text: string,
  isOpen: boolean,
  fault: Record<"offset" | "length" | "line" | "column", number>,
): string {
  const end = text.trimEnd().length;
  if (end === 0) return "the file is empty";
  if (/^<{7} /m.test(text)) return "it has an unresolved merge conflict";
  if (text.startsWith(LFS_MARK)) return LFS_FAULT;
  const isCutShort = isOpen && fault.offset + fault.length >= end;
  return isCutShort ? "it ends too soon" : `a mistake at line ${fault.line + 1} column ${fault.column + 1}`;
}
