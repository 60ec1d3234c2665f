/** JSON as people save it: with a byte-order mark, in UTF-16, with comments or with trailing commas. */
import { InputError } from "../errors.ts";
import { checkLimit } from "../limits.ts";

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
  let copied = 0, depth = 0, values = 0;
  /** Where a comma is that nothing has followed yet: in the text, and then among `pieces`. */
  let comma = -1, commaPiece = -1;
  const blank = (start: number, end: number) => {
    pieces.push(text.slice(copied, start), text.slice(start, end).replace(/.+/g, (line) => " ".repeat(line.length)));
    copied = end;
    checkLimit("jsonValues", values += 2, "JSON values");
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
    else if (character === ",") checkLimit("jsonValues", ++values, "JSON values");
    else if (character === "[" || character === "{") {
      checkLimit("nesting", ++depth, "levels of nesting");
      values++;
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
  const position = Number(/position (\d+)/.exec(engineMessage)?.[1]);
  if (position >= length || /end of/.test(engineMessage)) return "it ends too soon";
  const place = /line \d+ column \d+/.exec(engineMessage)?.[0];
  return place ? `a mistake at ${place}` : "it has text where a value should be";
}
