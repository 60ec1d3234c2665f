/** Which models an item shows: by its definition (since 1.21.4), or by its model's `overrides`. */
import { type Fields, fields, list, number, records, text } from "../../input/fields.ts";
import { isRecord } from "../../input/records.ts";
import { PassedOver, type Properties, type State } from "../pack.ts";
import { checkState } from "../pack_choice.ts";
import type { Piece } from "./assembly.ts";
import { definedTint, tintsInCode, WHITE } from "./tints.ts";
import { readTransformation } from "./transformation.ts";

/** The value of a property that matches no case. */
const UNSET = "default";

const shortened = (id: unknown): string =>
  (typeof id === "object" ? JSON.stringify(id) : String(id)).replace(/^minecraft:/, "");
const casesOf = ({ when }: Fields): string[] => (Array.isArray(when) ? when : [when]).map(shortened);
const propertyOf = (node: Fields): string => shortened(node.block_state_property ?? node.component ?? node.property);

/** A model file's `overrides` as a definition. `model` is that file, or its id. */
export function definitionOfModel(model: string | Fields, { overrides }: Fields): Fields {
  return { model: { type: "overrides", model, overrides } };
}

export function itemProperties(definition: Fields): Properties {
  const found = new Map<string, Set<string>>();
  const note = (name: string, values: unknown[]) => {
    if (!found.has(name)) found.set(name, new Set());
    for (const value of values) found.get(name)!.add(String(value));
  };
  (function visit(node: Fields): void {
    const type = shortened(node.type), name = propertyOf(node);
    if (type === "condition") note(name, [false, true]);
    if (type === "select") {
      note(name, [name === "display_context" ? "gui" : UNSET, ...records(node.cases).flatMap(casesOf)]);
    }
    if (type === "range_dispatch") {
      note(name, [
        name === "count" ? 1 : 0,
        ...records(node.entries).map(({ threshold }) => number(threshold) / number(node.scale, 1)),
      ]);
    }
    for (const { predicate } of records(node.overrides)) {
      for (const [name, least] of Object.entries(fields(predicate))) note(shortened(name), [0, number(least)]);
    }
    const branches = [...records(node.cases), ...records(node.entries)].map(({ model }) => model);
    [node.on_false, node.on_true, node.fallback, ...list(node.models), ...branches].filter(isRecord).forEach(visit);
  })(fields(definition.model));
  return Object.fromEntries([...found].map(([name, values]) => [name, [...values]]));
}

/** As the item is in an inventory, with no components, but for `asked`. */
export function itemPieces(id: string, definition: Fields, asked: State = {}): Piece[] {
  const properties = itemProperties(definition);
  // A range takes any number, not only its thresholds.
  const isAmount = ([name, value]: string[]) => Number.isFinite(Number(value) + Number(properties[name]?.[0]));
  checkState(Object.fromEntries(Object.entries(asked).filter((pair) => !isAmount(pair))), properties);
  const state = { ...Object.fromEntries(Object.entries(properties).map(([name, [value]]) => [name, value])), ...asked };
  // The game compares 32-bit floats.
  const reaches = (amount: number, least: unknown) => Math.fround(amount) >= Math.fround(number(least));

  function piecesOf(saved: unknown): Piece[] {
    const node = fields(saved), transformation = readTransformation(node.transformation, "corner");
    return ownPieces(node).map((piece) =>
      transformation ? { ...piece, transforms: [transformation, ...piece.transforms ?? []] } : piece
    );
  }

  function ownPieces(node: Fields): Piece[] {
    const type = shortened(node.type ?? "empty"), value = state[propertyOf(node)];
    switch (type) {
      case "model": {
        const tints = records(node.tints).map(definedTint);
        return [{ model: text(node.model), tints: (index) => tints[index] ?? WHITE }];
      }
      case "overrides": {
        const override = records(node.overrides).findLast(({ predicate }) =>
          Object.entries(fields(predicate)).every(([name, least]) => reaches(number(state[shortened(name)]), least))
        );
        return [{ model: override ? text(override.model) : node.model as string | Fields, tints: tintsInCode(id) }];
      }
      case "composite":
        return list(node.models).flatMap(piecesOf);
      case "condition":
        return piecesOf(value === "true" ? node.on_true : node.on_false);
      case "select": {
        const cases = records(node.cases);
        return piecesOf(cases.find((it) => casesOf(it).includes(value))?.model ?? node.fallback ?? cases[0]?.model);
      }
      case "range_dispatch": {
        const entries = records(node.entries).sort((a, b) => number(a.threshold) - number(b.threshold));
        const reached = entries.findLast(({ threshold }) => reaches(number(value) * number(node.scale, 1), threshold));
        return piecesOf(reached?.model ?? node.fallback ?? entries[0]?.model);
      }
      case "empty":
      case "bundle/selected_item":
        return [];
      default:
        throw new PassedOver("drawn by code", `its definition is of the type ${type}`);
    }
  }

  return piecesOf(definition.model);
}
