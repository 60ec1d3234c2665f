/** The `description` of a client entity or an attachable: short names for what it is made of, and its scripts. */
import { type Fields, fields, list, text } from "../../../input/fields.ts";
import { isRecord } from "../../../input/records.ts";
import type { Value } from "../../../model/animation/clip.ts";
import { readValue } from "../molang.ts";

export interface ClientEntity {
  description: Fields;
  isAttachable: boolean;
}

export function clientEntityIn(json: Fields): ClientEntity | undefined {
  const saved = json["minecraft:client_entity"] ?? json["minecraft:attachable"];
  if (!isRecord(saved)) return undefined;
  return { description: fields(saved.description), isAttachable: !json["minecraft:client_entity"] };
}

/** From each short name, in lower case, to the id or path that it stands for. */
export function shortNames(saved: unknown): Map<string, string> {
  return new Map(Object.entries(fields(saved)).map(([key, id]) => [key.toLowerCase(), text(id)]));
}

/** A list of names, each alone or as `{ name: value }`. A name alone has the value 1. */
export function namedValues(saved: unknown): [string, unknown][] {
  return list(saved).flatMap((entry) => isRecord(entry) ? Object.entries(entry) : [[text(entry), 1]]);
}

/** The lines of a script. A block in braces may span several. */
export function readScript(saved: unknown): Value[] {
  const statements: string[] = [];
  let open = 0;
  for (const line of [saved ?? []].flat().map((it) => text(it))) {
    statements.push(open > 0 ? statements.pop() + line : line);
    open += line.split(/[({]/).length - line.split(/[)}]/).length;
  }
  return statements.map((statement) => readValue(statement));
}

/** A script that runs each frame may ease a variable towards its goal, so it gets this many, if it is short. */
const SETTLING_FRAMES = 30, SETTLING_CHARACTERS = 30_000;

/** What sets its variables, in the order in which it runs. */
export function scriptsOf(description: Fields): Value[] {
  const { initialize, pre_animation } = fields(description.scripts), eachFrame = readScript(pre_animation);
  const length = JSON.stringify(pre_animation ?? "").length;
  const frames = Math.max(1, Math.min(SETTLING_FRAMES, Math.floor(SETTLING_CHARACTERS / length)));
  return [...readScript(initialize), ...new Array(frames).fill(eachFrame).flat()];
}
