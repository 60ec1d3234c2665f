/** JSON as people save it: with a byte-order mark, in UTF-16, with comments or with trailing commas. */
import { InputError } from "./errors.ts";
import { checkLimit, limitCounter } from "./limits.ts";

export function decodeText(bytes: Uint8Array): string {
  checkLimit("fileBytes", bytes.length, "bytes");
  const mark = bytes[0] << 8 | bytes[1];
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}

/** Throws an `InputError` that says where the text stops being JSON. */
export function parseJson(source: Uint8Array | string): unknown {
  const text = typeof source === "string" ? source.replace(/^\uFEFF/, "") : decodeText(source);
  const json = toStrictJson(text);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new InputError(`not valid JSON: ${describeFault(json, (error as Error).message)}`);
  }
}

/** Blanks comments and trailing commas, and measures the JSON on the way, before it is given any memory. */
function toStrictJson(text: string): string {
  const pieces: string[] = [];
  let copied = 0, depth = 0, entries = 0;
  const countValues = limitCounter("jsonValues", "JSON values");
  /** Where a comma is that nothing has followed yet: in the text, and then among `pieces`. */
  let comma = -1, commaPiece = -1;
  const blank = (start: number, end: number) => {
    pieces.push(text.slice(copied, start), text.slice(start, end).replace(/.+/g, (line) => " ".repeat(line.length)));
    copied = end;
    countValues(2);
  };
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) <= 32) continue;
    const character = text[at];
    if (character === "/" && (text[at + 1] === "/" || text[at + 1] === "*")) {
      if (comma >= copied) {
        blank(comma, comma + 1);
        commaPiece = pieces.length - 1;
        pieces[commaPiece] = ",";
      }
      blank(at, endOfComment(text, at));
      at = copied - 1;
      continue;
    }
    if (character === '"') at = endOfString(text, at);
    else if (character === ",") {
      countValues(1);
      if (depth === 2) checkLimit("elements", ++entries, "elements in one list");
    } else if (character === "[" || character === "{") {
      checkLimit("nesting", ++depth, "levels of nesting");
      countValues(1);
      if (depth === 2) entries = 1;
    } else if (character === "]" || character === "}") {
      depth = Math.max(0, depth - 1);
      if (comma >= copied) blank(comma, comma + 1);
      else if (comma >= 0) pieces[commaPiece] = " ";
    }
    comma = character === "," ? at : -1;
  }
  return pieces.join("") + text.slice(copied);
}

function endOfComment(text: string, start: number): number {
  const closer = text[start + 1] === "/" ? "\n" : "*/";
  const end = text.indexOf(closer, start + 2);
  return end < 0 ? text.length : end + closer.length;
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

/** The engine's own message is not shown, as it quotes the file. */
function describeFault(json: string, engineMessage: string): string {
  const length = json.trimEnd().length;
  if (length === 0) return "the file is empty";
  if (/^<{7} /m.test(json)) return "it has an unresolved merge conflict";
  if (json.startsWith("version https:  ")) return "it is a Git LFS pointer; run `git lfs pull`";
  const stated = /at position (\d+) \(line/.exec(engineMessage);
  const position = stated ? Number(stated[1]) : strayValueAt(json);
  if (position >= length || engineMessage.startsWith("Unexpected end")) return "it ends too soon";
  if (position < 0) return "a value is missing";
  const lineStart = json.lastIndexOf("\n", position - 1) + 1;
  let line = 1;
  for (let at = json.indexOf("\n"); at >= 0 && at < lineStart; at = json.indexOf("\n", at + 1)) line++;
  return `a mistake at line ${line} column ${position - lineStart + 1}`;
}

/** For this one kind of fault the engine gives no position: something else stands where a value should. */
function strayValueAt(json: string): number {
  const pattern = /"|(?:^|[:,]|\[(?!\s*\]))\s*(?![\s"{[\d-]|true|false|null)/g;
  for (let match; (match = pattern.exec(json));) {
    if (match[0] !== '"') return pattern.lastIndex;
    pattern.lastIndex = endOfString(json, match.index) + 1;
  }
  return -1;
}
