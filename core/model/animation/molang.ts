/** Runs a model's Molang: the same result every time, in bounded work. */
// @ts-types="molangjs/types/index.d.ts"
import MolangParser from "molangjs/dist/molang.esm.js";
import { InputError } from "../../input/errors.ts";
import { checkLimit } from "../../input/limits.ts";
import type { Warn } from "../../input/warnings.ts";
import type { Part } from "../part.ts";
import { isMalformed, negated, withHostFunctions } from "./molang_text.ts";
import { walkingVariables } from "./walking.ts";

export interface Expression {
  source: string;
  /** Older files count some axes the other way. */
  negate?: boolean;
  /** What runs in place of `source`, where a reader has had to rewrite it. */
  code?: string;
}

export type Variables = Record<string, number>;

const NAMESPACES = ["query", "variable", "temp", "context"];
const KNOWN_NAME = /^(query|variable|temp|context|geometry|material|texture|array)\.|^this$|^'/;
const MAX_LOOP = 1024;
const MAX_PLACEHOLDER_DEPTH = 32;

export class Molang {
  readonly #parser = new MolangParser();
  readonly #code = new Map<string, string>();
  /** The expressions being run: a keyframe's, then the placeholders that it has led to. */
  readonly #running: string[] = [];
  #steps = 0;
  #seed = 0;
  #gameValues: Map<string, number> | undefined;

  constructor(
    private readonly placeholders: Map<string, string>,
    private readonly parts: Part[],
    private readonly warn: Warn,
  ) {
    this.#parser.variableHandler = (name, context, args) => this.#lookUp(name, context, args) as number;
  }

  /** Forgets all that earlier poses did. */
  beginPose(time: number, isWalking = false): void {
    this.#gameValues = isWalking ? walkingVariables(time) : undefined;
    this.#steps = 0;
    this.#seed = Math.round(time * 1000) | 0;
    this.#parser.resetVariables();
    const wholeBetween = (low = 0, high = 0) => Math.floor(this.#between(Math.ceil(low), Math.floor(high) + 1));
    const variables: Record<string, unknown> = {
      time,
      "query.life_time": time,
      "query.state_time": time,
      "query.time_stamp": Math.floor(time * 20) / 20,
      // What the editor gives while it is paused.
      "query.delta_time": 0.1,
      "query.get_default_bone_pivot": (name: string, axis: number) => this.#pivot(name, axis),
      "host.random": (low = 0, high = 0) => this.#between(low, high),
      "host.random_integer": wholeBetween,
      "host.die_roll": (dice = 0, low = 0, high = 0) => this.#roll(dice, () => this.#between(low, high)),
      "host.die_roll_integer": (dice = 0, low = 0, high = 0) => this.#roll(dice, () => wholeBetween(low, high)),
      "host.loop": (count: unknown) => {
        const passes = Math.min(MAX_LOOP, Math.max(0, Number(count) || 0));
        this.#spend(Math.ceil(passes) * this.#running.at(-1)!.length);
        return passes;
      },
    };
    this.#parser.global_variables = variables as Variables;
  }

  evaluate(value: number | Expression, variables: Variables): number {
    if (typeof value === "number") return value;
    this.#running.length = 0;
    try {
      const result = this.#run(value, variables);
      if (Number.isFinite(result)) return result;
    } catch (error) {
      if (error instanceof InputError) throw error;
    }
    this.#warn(value.source);
    return 0;
  }

  /** Runs a timeline's script for the variables that it sets. Such scripts are often not Molang at all. */
  runScript(source: string, variables: Variables): void {
    if (/^\s*(v|variable)\.\w+\s*=/i.test(source)) this.evaluate({ source }, variables);
  }

  /** Undefined when the model does not set it. */
  placeholder(name: string): number | undefined {
    const source = this.placeholders.get(name);
    return source === undefined ? undefined : this.evaluate({ source }, {});
  }

  #run({ source: written, code: source = written, negate }: Expression, variables: object): number {
    checkLimit("molangLength", source.length, "characters in a Molang expression");
    // Parsing takes time with the square of the length, and each run copies every variable.
    const { variables: assigned } = this.#parser as unknown as { variables: object };
    this.#spend(20 + source.length + Math.floor(source.length ** 2 / 100) + Object.keys(assigned).length);
    const key = `${negate ? "-" : "+"}${source}`;
    if (!this.#code.has(key)) {
      if (isMalformed(source)) this.#warn(written);
      // The editor takes a number with a two-digit negative exponent for 0.
      const signed = (negate ? negated(source) : source).replace(/-?\d\.\d+e-\d\d/g, "0");
      this.#code.set(key, withHostFunctions(signed));
    }
    this.#running.push(source);
    const result = this.#parser.parse(this.#code.get(key)!, variables);
    this.#running.pop();
    return result;
  }

  #lookUp(name: string, context: object, args?: unknown[]): number | string | undefined {
    this.#spend(1);
    const call = args && `${name}(${args.map((arg) => typeof arg === "string" ? `'${arg}'` : arg).join(",")})`;
    const source = this.placeholders.get(name) ?? (call && this.placeholders.get(call));
    if (source === undefined) {
      if (!KNOWN_NAME.test(name)) this.#warn(this.#running.at(-1)!);
      return name === "query.model_scale" ? 1 / 16 : this.#gameValues?.get(name);
    }
    // The editor's controls keep no value in a file.
    if (/^(slider|toggle|impulse)\(/.test(source)) return this.#gameValues?.get(name) ?? 0;
    if (/^'[\w.: ]*'$/.test(source)) return source;
    if (this.#running.length > MAX_PLACEHOLDER_DEPTH) throw new RangeError("The placeholders refer to each other");
    return this.#run({ source }, context);
  }

  #warn(source: string): void {
    const shown = source.trim().replace(/\s+/g, " ").replace(/(?<=^.{80}).+/, "…");
    this.warn(
      `the expression "${shown}" is not valid Molang; as in Blockbench, what cannot be read counts as 0`,
    );
  }

  #spend(steps: number): void {
    checkLimit("molangSteps", this.#steps += steps, "Molang steps for one pose");
  }

  #pivot(name: string, axis: number): number {
    this.#spend(this.parts.length);
    const group = this.parts.find((part) => part.kind === "group" && part.name.toLowerCase() === name);
    return (group?.pivot[axis] ?? 0) * (axis === 0 ? -1 : 1);
  }

  /** A counter through an integer hash. */
  #between(low: number, high: number): number {
    let bits = this.#seed = this.#seed + 0x9e3779b9 | 0;
    bits = Math.imul(bits ^ bits >>> 16, 0x21f0aaad);
    bits = Math.imul(bits ^ bits >>> 15, 0x735a2d97);
    return low + (high - low) * ((bits ^ bits >>> 15) >>> 0) / 2 ** 32;
  }

  #roll(dice: number, die: () => number): number {
    this.#spend(Math.max(0, dice) || 0);
    let sum = 0;
    for (let rolled = 0; rolled < dice; rolled++) sum += die();
    return sum;
  }
}

/** Lines of `name = expression`. */
export function readPlaceholders(lines: string): Map<string, string> {
  const placeholders = new Map<string, string>();
  for (const line of lines.split("\n")) {
    const equals = line.indexOf("="), source = line.slice(equals + 1).trim();
    const name = line.slice(0, equals).replace(/[\s;]/g, "")
      .replace(/^\w(?=\.)/, (letter) => NAMESPACES.find((namespace) => namespace[0] === letter) ?? letter);
    if (equals > 0 && source) placeholders.set(name, source);
  }
  return placeholders;
}
