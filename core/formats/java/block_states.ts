/** A block state file: which models a block shows for each value of its properties. */
import { InputError } from "../../input/errors.ts";
import { type Fields, fields, list, number, records, text } from "../../input/fields.ts";
import { isRecord } from "../../input/records.ts";
import { fromEuler } from "../../math/rotation.ts";
import { PassedOver, type Properties, type State } from "../pack.ts";
import { checkState } from "../pack_choice.ts";
import type { Piece } from "./assembly.ts";
import { pathOf } from "./resources.ts";
import { tintsInCode } from "./tints.ts";

/** A block's default state is in its code. These show a block as it is placed, with its front in view. */
const USUAL = new Map(Object.entries({
  facing: ["north"],
  axis: ["y"],
  half: ["bottom", "lower"],
  type: ["bottom", "single"],
  shape: ["straight", "north_south"],
  face: ["wall"],
  attachment: ["floor"],
  orientation: ["north_up"],
  up: ["true"],
}));
const USUAL_ELSEWHERE = ["false", "none"];
/** What grows or is used up is shown full. */
const AMOUNTS = /^(age|servings|flower_amount|segment_amount)$/;

/** By the block's name, where the usual state would show its back, or little of it. */
const SPECIAL: [RegExp, State][] = [
  [/stairs$|glazed_terracotta$|^(cocoa|repeater|comparator)$/, { facing: "south" }],
  [/(_bud|_cluster|barrel|_rod|piston|shulker_box)$/, { facing: "up" }],
  [/campfire$|^redstone_(wall_)?torch$/, { lit: "true" }],
  [/mushroom_(block|stem)$/, { north: "true", east: "true", south: "true", west: "true" }],
  [/(_pane|_bars)$/, { east: "true", west: "true" }],
  [/^redstone_wire$/, { north: "side", east: "side", south: "side", west: "side" }],
  [/hopper$/, { facing: "down" }],
  [/grindstone$/, { face: "floor" }],
  [/^vine$/, { south: "true", up: "false" }],
  [/^(glow_lichen|sculk_vein|resin_clump|chorus_plant)$/, { down: "true", up: "false" }],
  [/^(soul_)?fire$/, { up: "false" }],
];

export function blockProperties(id: string, file: Fields): Properties {
  const found = new Map<string, Set<string>>();
  const note = (name: string, value: string) => found.set(name, (found.get(name) ?? new Set()).add(value));
  for (const condition of conditionsIn(file).flatMap(testsIn)) {
    for (const value of condition.values) note(condition.name, value);
  }
  // Parts name only the values that add something.
  for (const [name, values] of file.multipart ? found : []) {
    if (values.has("true") || values.has("false")) note(name, "false").get(name)!.add("true");
    else if (values.has("low") || values.has("side")) values.add("none");
  }
  const special = SPECIAL.find(([names]) => names.test(pathOf(id)))?.[1] ?? {};
  return Object.fromEntries([...found].map(([name, set]) => {
    const values = [...set];
    if (values.every((value) => /^\d+$/.test(value))) values.sort((a, b) => Number(a) - Number(b));
    const wanted = [special[name], ...USUAL.get(name) ?? [], ...USUAL_ELSEWHERE].find((value) => set.has(value));
    return [name, [...new Set([wanted ?? values.at(AMOUNTS.test(name) ? -1 : 0)!, ...values])]];
  }));
}

export function blockPieces(id: string, file: Fields, asked: State = {}): Piece[] {
  if (file.forge_marker !== undefined) throw new PassedOver("Forge's format from before 1.13");
  const properties = blockProperties(id, file);
  // Every block that can hold water has this, whether or not its file says so.
  checkState(asked, asked.waterlogged ? { waterlogged: ["false", "true"], ...properties } : properties);
  const usual = Object.fromEntries(Object.entries(properties).map(([name, [value]]) => [name, value]));
  let state = { ...usual, ...asked }, applied = appliedIn(file, state);
  // Where the defaults together show nothing, the first state that does, and that agrees with what was asked for.
  for (const condition of applied.length > 0 ? [] : conditionsIn(file)) {
    state = {
      ...usual,
      ...Object.fromEntries(testsIn(condition).map(({ name, values }) => [name, values[0]])),
      ...asked,
    };
    if ((applied = appliedIn(file, state)).length > 0) break;
  }
  if (applied.length === 0) throw new InputError("its block state file has no model for this state");
  return applied.map(({ model, x, y, z, uvlock }) => {
    const turn = fromEuler([-number(x), -number(y), number(z)]);
    if (text(model) === "") throw new PassedOver("drawn by code");
    return { model: text(model), turn, uvLock: uvlock === true, tints: tintsInCode(id, state) };
  });
}

/** Of several that the game picks from by chance, the first. */
function appliedIn(file: Fields, state: State): Fields[] {
  const variant = Object.entries(fields(file.variants)).find(([key]) => holds(conditionOf(key), state));
  const parts = records(file.multipart).filter(({ when }) => holds(fields(when), state)).map(({ apply }) => apply);
  return (variant ? [variant[1]] : parts).map((choice) => list(choice)[0] ?? choice).filter(isRecord);
}

const conditionsIn = (
  { variants, multipart }: Fields,
): Fields[] => [
  ...Object.keys(fields(variants)).map(conditionOf),
  ...records(multipart).map(({ when }) => fields(when)),
];

const conditionOf = (key: string): Fields =>
  Object.fromEntries(
    key.split(",").map((pair) => pair.split("=").map((it) => it.trim())).filter((pair) => pair.length === 2),
  );

function holds(condition: Fields, state: State): boolean {
  return Object.entries(condition).every(([name, wanted]) => {
    if (name === "OR") return records(wanted).some((inner) => holds(inner, state));
    if (name === "AND") return records(wanted).every((inner) => holds(inner, state));
    const terms = String(wanted), isNegated = terms.startsWith("!");
    return isNegated !== valuesIn(terms).includes(state[name]);
  });
}

const valuesIn = (terms: string): string[] => terms.split("|").map((term) => term.replace(/^!/, ""));

function testsIn(condition: Fields): { name: string; values: string[] }[] {
  return Object.entries(condition).flatMap(([name, wanted]) =>
    name === "OR" || name === "AND" ? records(wanted).flatMap(testsIn) : { name, values: valuesIn(String(wanted)) }
  );
}
