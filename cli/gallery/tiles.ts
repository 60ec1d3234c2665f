/** What a gallery shows: a tile for each shot of each input, in groups. */
import { join, posix } from "node:path";
import { imageDimensionsFromData } from "image-dimensions";
import { entryOfFullId, type PackEntry, withoutNamespace } from "../../core/formats/mod.ts";
import type { Size } from "../../core/math/mod.ts";
import type { FormatName } from "../../core/shot/mod.ts";
import { statOf } from "../input/files.ts";
import { type Input, keyOf } from "../input/inputs.ts";
import { pathFrom } from "../input/paths.ts";
import { readRecords, type StoredRecord } from "../output/records.ts";
import type { Outcome } from "../render/report.ts";

/** Paths are from the gallery's folder. */
export interface Tile {
  title: string;
  /** An entry's id. */
  id?: string;
  file: string;
  format: FormatName;
  /** Of what is shown. A video does not say. */
  size?: Size;
  /** A clip's frames, side by side. */
  preview?: { file: string; frames: number; turns: boolean };
}

export interface Group {
  /** Empty for what lies at the top. */
  name: string;
  tiles: Tile[];
}

/** Far enough to pass a JPEG's tables. */
const HEAD_BYTES = 1024;

/** It is never enlarged. */
export function fittedIn({ width, height }: Size, side: number): Size {
  const scale = Math.min(1, side / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** An input that this run has not rendered, as in a watch or a shard, or that has failed, shows its latest pictures. */
export async function groupsOf(folder: string, inputs: Input[], outcomes: readonly Outcome[]): Promise<Group[]> {
  const recordsOf = Map.groupBy(readRecords(folder), ({ input, id }) => keyOf({ path: input, id }));
  const outcomesOf = Map.groupBy(outcomes, ({ input, id }) => keyOf({ path: input, id }));
  const groups = new Map<string, Tile[]>();
  for (const input of inputs.filter(({ isLeftOut }) => !isLeftOut)) {
    const records = (recordsOf.get(keyOf({ path: pathFrom(folder, input.path), id: input.id })) ?? [])
      .filter(({ files }) => statOf(join(folder, files[0].path)));
    const latest = [...Map.groupBy(records, ({ shot }) => shot).values()].map(([first]) => first);
    const shown = outcomesOf.get(keyOf(input))?.flatMap(({ status, shot, files }) =>
      status === "failed"
        ? latest.filter((record) =>
          shot === undefined || record.shot === shot
        )
        : records.filter((record) => record.files[0].path === pathFrom(folder, files[0]))
    ) ?? latest;
    if (shown.length === 0) continue;

    const entry = entryOfFullId(input.id ?? ""), group = entry ? groupOfEntry(entry) : folderOf(input.stem);
    const title = await input.title?.() ?? (entry ? withoutNamespace(entry.id) : posix.basename(input.stem));
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)!.push(...shown.map((record) => tileOf(folder, record, title)));
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...groups].map(([name, tiles]) => ({ name, tiles: tiles.sort((a, b) => compare(a.title, b.title)) }))
    .sort((a, b) => compare(a.name, b.name));
}

const PLURALS = { block: "blocks", item: "items", entity: "entities" };

const groupOfEntry = ({ id, kind }: Pick<PackEntry, "id" | "kind">): string =>
  `${id.includes(":") ? id.split(":")[0] : "minecraft"}: ${PLURALS[kind]}`;

const folderOf = (stem: string): string => posix.dirname(stem).replace(/^\.$/, "");

function tileOf(folder: string, { id, shot, format, turns, files, previewFrames }: StoredRecord, title: string): Tile {
  const [file, strip] = [files[0].path, files.at(-1)!.path];
  const preview = previewFrames && statOf(join(folder, strip))
    ? { file: strip, frames: previewFrames, turns }
    : undefined;
  const size = sizeOf(join(folder, preview?.file ?? file));
  return {
    title: shot === undefined ? title : `${title} (${shot})`,
    id: id?.replace(/(^|:)\w+\//, "$1"),
    file,
    format,
    size: size && { width: size.width / (preview?.frames ?? 1), height: size.height },
    preview,
  };
}

function sizeOf(path: string): Size | undefined {
  using file = Deno.openSync(path);
  const head = new Uint8Array(HEAD_BYTES);
  file.readSync(head);
  return imageDimensionsFromData(head);
}
