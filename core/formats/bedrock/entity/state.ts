/** What the game would tell an entity's Molang: that of a healthy adult at rest, but for the properties that are set. */
import { type Fields, fields, list, number, text } from "../../../input/fields.ts";
import { channelsOf } from "../../../math/srgb.ts";
import type { Properties, State } from "../../pack.ts";
import { checkState } from "../../pack_choice.ts";
import { flatName, stateNumber, withFullNames } from "../molang.ts";
import type { Definitions } from "../packs/definitions.ts";
import { upTo, withDefault } from "../property_values.ts";
import { namedValues, shortNames } from "./description.ts";

interface Property {
  /** What Molang reads it by. */
  query: string;
  /** The default comes first. */
  values: string[];
}

/** In the order of the game's numbers for them. */
const DYES: Record<string, number> = {
  white: 0xffffff,
  orange: 0xf9801d,
  magenta: 0xc74ebd,
  light_blue: 0x3ab3da,
  yellow: 0xfed83d,
  lime: 0x80c71f,
  pink: 0xf38baa,
  gray: 0x474f52,
  light_gray: 0x9d9d97,
  cyan: 0x169c9c,
  purple: 0x8932b8,
  blue: 0x3c44aa,
  brown: 0x835432,
  green: 0x5e7c16,
  red: 0xb02e26,
  black: 0x1d1d21,
};
/** By material: leather and a fish are not white until they are dyed. */
const USUAL_DYES: [RegExp, string][] = [[/leather/, "brown"], [/^tropicalfish$/, "orange"]];
/** Their dye is that of a collar, which is red when they are tamed. */
const PETS = /^(wolf|cat)$/;
const SWIMMERS = /^(cod|salmon|pufferfish|tropicalfish|dolphin|(glow_)?squid|guardian|tadpole|nautilus)$/;

/** The game tells a cat's controller what it is doing, and 0 is sneaking. */
const CATS = /^(cat|ocelot)$/, CAT_STANDING = 3;

const NUMBERED = ["variant", "mark_variant", "skin_id", "trade_tier"];
/** Where no behaviour pack says: more than any render controller takes for hurt. */
const AMPLE_HEALTH = 1000;

const AT_REST: Record<string, number> = {
  "query.is_alive": 1,
  "query.scale": 1,
  "query.all_animations_finished": 1,
  "query.any_animation_finished": 1,
  "query.tail_angle": Math.PI / 5,
  "query.show_bottom": 1,
  "variable.gliding_speed_value": 1,
};

export class EntityState {
  readonly #properties = new Map<string, Property>();
  readonly #behaviour: Fields;
  readonly #materials: string[];

  constructor(private readonly description: Fields, definitions: Definitions) {
    this.#behaviour = definitions.behaviours.get(text(description.identifier)) ?? {};
    this.#materials = [...shortNames(description.materials).values()];
    const controllers = namedValues(description.render_controllers)
      .map(([id]) => definitions.renderControllers.get(id) ?? {});
    const animating = [...shortNames(description.animations).values()]
      .map((id) => definitions.animationControllers.get(id));
    const looks = withFullNames(JSON.stringify([controllers, description.render_controllers, description.scripts]));
    this.#findNumbers(looks, controllers);
    this.#findEntityProperties(looks + withFullNames(JSON.stringify(animating)));
    for (const [query, name] of looks.matchAll(/query\.((?:is|has)_\w+)\b(?!\s*\()/g)) {
      this.#offer(name, query, withDefault(String(Boolean(this.#usual()[query])), ["false", "true"]));
    }
    const dye = USUAL_DYES.find(([names]) => this.#materials.some((name) => names.test(name)))?.[1];
    const own = Object.keys(DYES)[this.#component("color", -1)];
    this.#offer("color", "", withDefault(own ?? dye ?? "white", Object.keys(DYES)));
  }

  /** `color` is offered only where a material takes a dye. */
  properties(isDyed: boolean): Properties {
    const offered = [...this.#properties].filter(([name]) => isDyed || name !== "color");
    return Object.fromEntries(offered.map(([name, { values }]) => [name, values]));
  }

  /** How much its behaviour pack enlarges it. */
  get scale(): number {
    return this.#component("scale", 1);
  }

  /** Throws an `InputError` for a property or a value that it does not have. */
  values(state: State, isDyed: boolean): { placeholders: Map<string, string>; dye: number[] } {
    checkState(state, this.properties(isDyed));
    const chosen = (name: string) => Object.hasOwn(state, name) ? state[name] : this.#properties.get(name)!.values[0];
    const numbers = new Map(Object.entries(this.#usual()));
    for (const [name, { query }] of this.#properties) if (query) numbers.set(query, stateNumber(chosen(name)));
    const hasNewCollar = state.is_tamed === "true" && !state.color && this.#materials.some((it) => PETS.test(it));
    const dye = DYES[hasNewCollar ? "red" : chosen("color")];
    return {
      placeholders: new Map([...numbers].map(([query, value]) => [query, String(value)])),
      dye: channelsOf(dye).map((byte) => byte / 255),
    };
  }

  #usual(): Record<string, number> {
    const health = this.#component("health", AMPLE_HEALTH);
    const swims = fields(fields(this.#behaviour.components)["minecraft:breathable"]).breathes_air === false ||
      this.#materials.some((name) => SWIMMERS.test(name));
    return {
      ...AT_REST,
      "query.health": health,
      "query.max_health": health,
      "query.structural_integrity": health,
      "query.is_in_water": Number(swims),
      "query.is_on_ground": Number(!swims),
      ...this.#materials.some((name) => CATS.test(name)) && { "variable.state": CAT_STANDING },
    };
  }

  #component(name: string, absent: number): number {
    return number(fields(fields(this.#behaviour.components)[`minecraft:${name}`]).value, absent);
  }

  #offer(name: string, query: string, values: string[]): void {
    if (!this.#properties.has(name)) this.#properties.set(name, { query, values });
  }

  /** A number's range is that of the arrays that it picks from, or else of the longest. */
  #findNumbers(code: string, controllers: Fields[]): void {
    const lengths = new Map<string, number>(), picking = new Map<string, number>();
    for (const arrays of controllers.flatMap(({ arrays }) => Object.values(fields(arrays)))) {
      for (const [name, items] of Object.entries(fields(arrays))) lengths.set(name.toLowerCase(), list(items).length);
    }
    for (const [, array, query] of code.matchAll(/(array\.\w+)\s*\[\s*((?:query|variable)\.[\w.]+)\s*\]/g)) {
      picking.set(query, Math.max(picking.get(query) ?? 0, lengths.get(array) ?? 0));
    }
    const longest = lengths.values().reduce((a, b) => Math.max(a, b), 2);
    for (const name of NUMBERED.filter((it) => code.includes(`query.${it}`))) {
      const values = upTo(picking.get(`query.${name}`) || longest);
      this.#offer(name, `query.${name}`, withDefault(String(this.#component(name, 0)), values));
    }
    const assigned = new Set(code.matchAll(/(variable\.[\w.]+)\s*=(?!=)/g).map(([, name]) => name));
    for (const [query, length] of picking) {
      if (!query.startsWith("variable.") || assigned.has(query) || length === 0) continue;
      const name = flatName(query.slice("variable.".length));
      this.#offer(name, `variable.${name}`, upTo(length));
    }
  }

  /** Those that the behaviour pack declares. Without it, what they are compared with is all that we know. */
  #findEntityProperties(code: string): void {
    const offer = (name: string, values: string[]) =>
      this.#offer(name, `query.property('${name.toLowerCase()}')`, values);
    for (const [name, saved] of Object.entries(fields(fields(this.#behaviour.description).properties))) {
      const { type, values, range, default: usual } = fields(saved), [low, high] = list(range).map((it) => number(it));
      const all = type === "bool"
        ? ["false", "true"]
        : type === "enum"
        ? list(values).map((value) => text(value))
        : upTo(Math.floor(high - low) + 1, low);
      // A default may be an expression, such as a throw of dice.
      const isPlain = typeof usual !== "string" || all.includes(usual);
      offer(name, withDefault(isPlain && usual !== undefined ? String(usual) : all[0] ?? "0", all));
    }
    const uses = code.matchAll(/query\.property\(\s*'([^']+)'\s*\)(?:\s*[=!]=\s*(?:'([^']+)'|(\d+)))?/g);
    for (const [name, found] of Map.groupBy(uses, ([, name]) => name)) {
      const words = found.flatMap(([, , word]) => word ?? []),
        numbers = found.flatMap(([, , , digits]) => digits ?? []);
      offer(name, words.length > 0 ? withDefault("other", words) : withDefault("0", [...upTo(16), ...numbers]));
    }
  }
}
