/** Names from models as text in a page. */
import { UNPRINTABLE } from "../terminal/terminal.ts";

/** For a link: no name can end it, or make it absolute. */
export const urlOf = (path: string): string =>
  path.split("/").map((part) =>
    encodeURIComponent(part.toWellFormed()).replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
  ).join("/");

/** Written as entities, no character means anything in HTML or in Markdown. `signs` matches those that would. */
export const escaped = (text: string, signs: RegExp): string =>
  text.replace(UNPRINTABLE, " ").replace(
    signs,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );
