/** Values and lists as a one-line message shows them. */

const SHOWN_CHARACTERS = 60;

export function quoted(value: unknown): string {
  const text = typeof value === "number" ? String(value) : JSON.stringify(value) ?? "nothing";
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

/** The first few, as in "a, b and 3 more". */
export function listed(items: readonly string[], most = 1): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
