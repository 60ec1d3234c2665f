/** A model file with all that it inherits from its parents. */
import { InputError } from "../../input/errors.ts";
import { type Fields, fields, text } from "../../input/fields.ts";
import { checkLimit } from "../../input/limits.ts";
import type { Warn } from "../../input/warnings.ts";
import { PassedOver } from "../pack.ts";
import { COMMON_PARENTS } from "./common_parents.ts";
import { fileOf, fullId, GAME, JAR_ADVICE, namespaceOf, type Resources } from "./resources.ts";

export interface JavaModel {
  /** Its own, then those of its parents. */
  files: Fields[];
  /** Each field from the nearest file that has it. */
  fields: Fields;
  textures: Fields;
  display: Fields;
  /** The game's own model that the chain ends in: `generated` or `entity`. */
  builtin?: string;
}

export class LacksGameModel extends PassedOver {
  constructor(readonly id: string) {
    super("needs the game's jar", `it uses the game's model ${id}; ${JAR_ADVICE}`);
  }
}

/** `model` is an id, or a file's JSON. */
export async function loadModel(resources: Resources, model: string | Fields, warn: Warn): Promise<JavaModel> {
  const files = typeof model === "string" ? [] : [model], ids: string[] = [];
  let next = typeof model === "string" ? model : text(model.parent), builtin: string | undefined;
  while (next !== "" && !(builtin = /^(?:minecraft:)?builtin\/(.*)/.exec(next)?.[1])) {
    const id = fullId(next);
    if (ids.includes(id)) throw new InputError(`its parents form a cycle: ${[...ids, id].join(" > ")}`);
    checkLimit("parents", ids.push(id), "parents");
    files.push(await resources.json("models", id, warn) ?? COMMON_PARENTS.get(id) ?? missing(id));
    next = text(files.at(-1)!.parent);
  }
  const inherited = (part: (file: Fields) => unknown): Fields =>
    Object.fromEntries(files.toReversed().flatMap((file) => Object.entries(fields(part(file)))));
  return {
    files,
    // An empty list of elements does not hide a parent's.
    fields: {
      ...inherited((file) => file),
      elements: files.find(({ elements }) => (elements as unknown[])?.length > 0)?.elements,
    },
    textures: inherited(({ textures }) => textures),
    display: inherited(({ display }) => withLeftHands(fields(display))),
    builtin,
  };
}

function missing(id: string): never {
  if (namespaceOf(id) === GAME) throw new LacksGameModel(id);
  throw new InputError(
    `the model ${id} is missing: no pack has ${fileOf("models", id, ".json")}; --assets adds another mod`,
  );
}

/** A file's right hand stands in for its left before a parent's left does. */
function withLeftHands(display: Fields): Fields {
  const hands = ["thirdperson", "firstperson"].filter((person) => display[`${person}_righthand`]);
  return {
    ...Object.fromEntries(hands.map((person) => [`${person}_lefthand`, display[`${person}_righthand`]])),
    ...display,
  };
}

/** The id of the texture that a variable stands for, or else the variable that nothing sets. */
export function resolveTexture({ textures }: JavaModel, reference: string): { id: string } | { unset: string } {
  const seen = new Set<string>();
  for (let name = reference.replace(/^#/, "");;) {
    if (seen.has(name)) throw new InputError(`its texture variables form a cycle: #${[...seen, name].join(" > #")}`);
    checkLimit("parents", seen.add(name).size, "texture variables in a chain");
    const value = Object.hasOwn(textures, name) ? text(fields(textures[name]).sprite ?? textures[name]) : "";
    // Templates often hand a variable on under its own name.
    if (value === "" || value === `#${name}`) return { unset: name };
    if (!value.startsWith("#")) return { id: fullId(value) };
    name = value.slice(1);
  }
}
