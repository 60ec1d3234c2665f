import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { parseJson } from "../../../core/input/json_text.ts";
import { LIMITS } from "../../../core/input/limits.ts";

Deno.test("parseJson takes comments, trailing commas, CRLF and byte-order marks", () => {
  const text = '\uFEFF{ // one\r\n"a": [1, /* two */ 2, /* , */ ],\r\n"url": "http://x/*,]\\"\\\\", "b": [3,],}// end';
  const expected = { a: [1, 2], url: 'http://x/*,]"\\', b: [3] };
  for (const source of [text, Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
    assert.deepEqual(parseJson(source), expected);
  }
});

Deno.test("parseJson names the cause", () => {
  const causes = {
    "": /empty/,
    '{"a": [1, 2': /ends too soon/,
    '{"a": "cut sho': /ends too soon/,
    '{"a": tr': /ends too soon/,
    '{"a": }': /line 1 column 7$/,
    "{} x": /line 1 column 4$/,
    "[1,,2]": /line 1 column 4$/,
    '/* a\nb */ {\n"a": 1 "b": 2}': /line 3 column 8/,
    '{\n<<<<<<< HEAD\n"a": 1}': /merge conflict/,
    "version https://git-lfs.github.com/spec/v1\n": /Git LFS/,
    '{\n"a":\n  secret}': /line 3 column 3$/,
    "{\"a\": 'single'}": /line 1 column 7$/,
  };
  for (const [text, message] of Object.entries(causes)) {
    assert.throws(() => parseJson(text), { name: "InputError", message });
  }
});

Deno.test("parseJson refuses deep and long input before parsing it", () => {
  assert.throws(() => parseJson("[".repeat(1e6)), /too large: .* levels of nesting/);
  assert.throws(() => parseJson(`{"elements": [${"{},".repeat(LIMITS.elements + 1)}`), /too large: .* elements/);
  assert.throws(() => parseJson(`[[[${",".repeat(LIMITS.jsonValues)}`), /too large: .* JSON values/);
  assert.throws(() => parseJson(`[1,${" ".repeat(2 * LIMITS.jsonValues)}]`), /too large/);
});
