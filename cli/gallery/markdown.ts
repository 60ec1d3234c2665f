/** A gallery as tables, for a repository or a wiki. */
import { isVideo } from "../../core/shot/mod.ts";
import { escaped, urlOf } from "./escaping.ts";
import type { Group, Tile } from "./tiles.ts";

const COLUMNS = 4;

/** An underscore inside a word means nothing, and ids are full of them. */
const text = (value: string): string =>
  escaped(value.trim(), /[&<>"\\`*[\]|#~$!@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/|\w+:)|(?<=www)\./gi);

export function markdownPage(title: string, groups: Group[]): string {
  return `# ${text(title)}\n\n${groups.map(table).join("")}`;
}

function table({ name, tiles }: Group): string {
  const columns = Math.min(COLUMNS, tiles.length);
  const row = (cell: (column: number) => string) =>
    `| ${Array.from({ length: columns }, (_, at) => cell(at)).join(" | ")} |\n`;
  let rows = row(() => "") + row(() => ":-:");
  for (let first = 0; first < tiles.length; first += columns) rows += row((column) => cellOf(tiles.at(first + column)));
  return `${name && `## ${text(name)}\n\n`}${rows}\n`;
}

function cellOf(tile: Tile | undefined): string {
  if (!tile) return "";
  const title = text(tile.title), url = urlOf(tile.file);
  const shown = isVideo(tile.format) ? `[${title}](${url})` : `[![${title}](${url})](${url})<br>${title}`;
  return tile.id ? `${shown}<br><sub>${text(tile.id)}</sub>` : shown;
}
