/** What is done to a Molang expression before it runs. */

/** The text with all that is inside brackets hidden, so that patterns match only its top level. */
export function topLevel(source: string): string {
  let depth = 0;
  return source.replace(/[^]/g, (character) => {
    if ("({".includes(character)) depth++;
    const shown = depth === 0 ? character : "#";
    if (")}".includes(character)) depth--;
    return shown;
  });
}

/**
 * Negates an expression as the editor does when it opens an old file: term by term, conditions included, and not at all
 * where a last statement holds "=".
 */
export function negated(source: string): string {
  if (source.includes("return ")) return source.replace(/(?<=return )[^;\n]+/g, negatedTerms);
  const statements = source.replace(/;+$/, "").split(";");
  const last = statements.pop()!;
  return last.includes("=") ? source : [...statements, negatedTerms(last)].join(";");
}

function negatedTerms(source: string): string {
  const compact = source.replace(/\s/g, ""), mask = topLevel(compact);
  return compact.replace(/[^]/g, (character, index: number) => {
    const own = mask[index], previous = mask[index - 1] ?? "?";
    const startsBranch = "?:".includes(previous) && !"?:".includes(own);
    if (own === "-" && !"*/".includes(previous)) return startsBranch ? "" : "+";
    if (own === "+" && !"*/".includes(previous)) return "-";
    return startsBranch ? `-${character}` : character;
  });
}

/** molangjs never complains: it takes what it cannot read for 0. */
export function isMalformed(source: string): boolean {
  const code = source.toLowerCase().replace(/'[^']*'/g, "text").replace(/\breturn\b/g, "");
  const faults = [
    /[^\w\s.,;(){}+\-*/<>=!&|?:]/, // a foreign character
    /[\w.)}]\s+[\w.{]|\)[\w.(]/, // two values with nothing between
    /[-+*/<>&|?:(,]\s*[*/,;]|[-+*/<>=&|?:,]\s*(\)|$)|^\s*[*/,=&|?:<>]/, // an operator that lacks a value
  ];
  return faults.some((fault) => fault.test(code)) || code.split(/[({]/).length !== code.split(/[)}]/).length;
}

/** Sends dice, and each loop's count, through functions of ours: `host.random`, `host.loop` and so on. */
export function withHostFunctions(source: string): string {
  let code = source.toLowerCase().replace(/\s/g, "").replace(/math\.(?=(random|die_roll)(_integer)?\()/g, "host.");
  for (const { index } of [...code.matchAll(/loop\(/g)].reverse()) {
    const start = index + "loop(".length, end = start + topLevel(code.slice(start)).indexOf(",");
    if (end >= start) code = `${code.slice(0, start)}host.loop(${code.slice(start, end)})${code.slice(end)}`;
  }
  return code;
}
