/** Runs an entity's render controllers, each of which draws one geometry as a layer. */
import { type Fields, fields, list, text } from "../../../input/fields.ts";
import { checkLimit, limitCounter } from "../../../input/limits.ts";
import { fitsPattern } from "../../../input/patterns.ts";
import type { Warn } from "../../../input/warnings.ts";
import { clampShare } from "../../../math/numbers.ts";
import { Molang } from "../../../model/animation/molang.ts";
import type { Missing } from "../missing.ts";
import { readValue, rewritten } from "../molang.ts";
import type { Definitions } from "../packs/definitions.ts";
import { namedValues, scriptsOf, shortNames } from "./description.ts";

/** Geometry, textures and materials are by the entity's short names. */
export interface Layer {
  geometry: string;
  /** From the bottom up. `choices` are those that could stand in the same place. */
  textures: { name: string; choices: Set<string> }[];
  materialOf(bone: string): string;
  shows(bone: string): boolean;
  /** Red, green, blue and alpha, 0..1. */
  dye: number[];
  overlay?: number[];
  isUnlit: boolean;
  uv?: { offset: number[]; scale: number[] };
}

const KINDS = { geometry: "geometry", texture: "textures", material: "materials" } as const;
/** The game's controllers hide these until the mob wears them. */
const GEAR = ["chest?", "saddle*", "bridle", "bit?", "reins*", "bag?"];

/** Old creepers list it with no condition, and the game gives it one. */
const CHARGE = "controller.render.creeper_armor";

export class RenderControllers {
  /** Molang has only numbers, so each resource is its place here, from 1. */
  readonly #resources: [kind: string, name: string][] = [];
  readonly #placeholders: Map<string, string>;
  readonly #molang: Molang;
  readonly #countSteps = limitCounter("boneSteps", "bones tried against patterns");

  constructor(private readonly description: Fields, placeholders: Map<string, string>, warn: Warn) {
    this.#placeholders = new Map(placeholders);
    for (const [kind, field] of Object.entries(KINDS)) {
      for (const name of shortNames(description[field]).keys()) {
        this.#placeholders.set(`${kind}.${name}`, String(this.#resources.push([kind, name])));
      }
    }
    this.#molang = new Molang(this.#placeholders, [], warn);
    this.#molang.beginPose(0);
    for (const script of scriptsOf(description)) this.#molang.evaluate(script, {});
  }

  /** `current` is Molang's `this`. */
  evaluate(saved: unknown, current = 0): number {
    return this.#molang.evaluate(readValue(saved, current), { this: current });
  }

  layers(definitions: Definitions, missing: Missing, dye: number[]): Layer[] {
    const listed = namedValues(this.description.render_controllers);
    checkLimit("entityLayers", listed.length, "render controllers");
    const found = listed.filter(([id, when]) => this.evaluate(id === CHARGE && when === 1 ? "query.is_powered" : when))
      .map(([id]) => missing.find(definitions.renderControllers, id));
    // Only the first can be guessed at: it draws the body.
    const guessed = { part_visibility: GEAR.map((bone) => ({ [bone]: false })) };
    if (listed.length === 0) return [this.#layer({}, dye)];
    return found.flatMap((it, index) => it || index === 0 ? [this.#layer(it ?? guessed, dye)] : []);
  }

  #layer(controller: Fields, dye: number[]): Layer {
    const arrays = readArrays(controller);
    const pick = (kind: string, saved: unknown) => this.#pick(kind, text(saved), arrays);
    const textures = list(controller.textures);
    checkLimit("entityLayers", textures.length, "textures in one render controller");
    const colour = (saved: unknown, current: number[]) =>
      [..."rgba"].map((key, at) => clampShare(this.evaluate(fields(saved)[key], current[at])));
    const materials = namedValues(controller.materials).map(([bones, saved]) =>
      [bones, pick("material", saved)] as const
    );
    const shown = namedValues(controller.part_visibility).map(([bones, when]) => [bones, this.evaluate(when)] as const);
    const { offset, scale } = fields(controller.uv_anim);
    return {
      geometry: pick("geometry", controller.geometry) ?? this.#usual("geometry"),
      textures: (textures.length > 0 ? textures : [""]).flatMap((saved, index) => {
        const name = pick("texture", saved) ?? (index === 0 ? this.#usual("texture") : undefined);
        return name === undefined ? [] : [{ name, choices: texturesNamedIn(text(saved), arrays) }];
      }),
      materialOf: (bone) => this.#lastFitting(materials, bone) ?? this.#usual("material"),
      shows: (bone) => this.#lastFitting(shown, bone) !== 0,
      dye: colour(controller.color, [...dye, 1]),
      overlay: controller.overlay_color ? colour(controller.overlay_color, [0, 0, 0, 0]) : undefined,
      isUnlit: controller.ignore_lighting === true,
      uv: controller.uv_anim
        ? {
          offset: [0, 1].map((axis) => this.evaluate(list(offset)[axis])),
          scale: [0, 1].map((axis) => usableScale(this.evaluate(list(scale)[axis], 1))),
        }
        : undefined,
    };
  }

  #pick(kind: string, source: string, arrays: Map<string, string[]>): string | undefined {
    // A short name may have characters that Molang takes for operators.
    const direct = this.#placeholders.get(source.trim().toLowerCase());
    const functions = Object.fromEntries([...arrays].map(([name, items]) => [name, (index: number) => {
      const item = items[Math.max(0, Math.floor(index)) % items.length] ?? "";
      // An item may be an expression, but not one that leads back to an array.
      return Number(this.#placeholders.get(item) ?? this.evaluate(item));
    }]));
    const place = direct ?? this.#molang.evaluate({ source, code: rewritten(source) }, functions as never);
    const [foundKind, name] = this.#resources[Number(place) - 1] ?? [];
    return foundKind === kind ? name : undefined;
  }

  #lastFitting<Value>(rules: (readonly [string, Value])[], bone: string): Value | undefined {
    const name = [...bone.toLowerCase()];
    this.#countSteps(rules.length);
    return rules.findLast(([pattern]) => fitsPattern([...pattern.toLowerCase()], name))?.[1];
  }

  #usual(kind: string): string {
    const names = this.#resources.flatMap(([own, name]) => own === kind ? [name] : []);
    return names.includes("default") ? "default" : names[0] ?? "";
  }
}

const usableScale = (scale: number): number => Math.abs(scale) > 1e-6 && Math.abs(scale) < 1e6 ? scale : 1;

/** By name, in lower case. An array that lists an earlier one has its items there. */
function readArrays(controller: Fields): Map<string, string[]> {
  const arrays = new Map<string, string[]>();
  for (const [name, saved] of Object.values(fields(controller.arrays)).flatMap((it) => Object.entries(fields(it)))) {
    const parts = list(saved).map((item) => text(item).trim().toLowerCase()).map((item) => arrays.get(item) ?? [item]);
    checkLimit("textures", parts.reduce((sum, { length }) => sum + length, 0), "items in one array");
    arrays.set(name.toLowerCase(), parts.flat());
  }
  return arrays;
}

function texturesNamedIn(source: string, arrays: Map<string, string[]>): Set<string> {
  const words = [...new Set(source.toLowerCase().match(/[\w.]+/g))].flatMap((word) => arrays.get(word) ?? [word]);
  return new Set(words.flatMap((word) => word.startsWith("texture.") ? [word.slice("texture.".length)] : []));
}
