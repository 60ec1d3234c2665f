/** Plays what an entity's scripts and animation controllers play, so that it stands as it does in the game. */
import { type Fields, fields, text } from "../../../input/fields.ts";
import { checkLimit } from "../../../input/limits.ts";
import { numberingRepeats } from "../../../input/names.ts";
import type { Animation, Value } from "../../../model/animation/clip.ts";
import type { Cue, Director } from "../../../model/animation/director.ts";
import type { Molang } from "../../../model/animation/molang.ts";
import type { Part } from "../../../model/part.ts";
import { readAnimation } from "../animations.ts";
import type { Missing } from "../missing.ts";
import { readValue } from "../molang.ts";
import type { Definitions } from "../packs/definitions.ts";
import { type ClientEntity, namedValues, readScript, scriptsOf, shortNames } from "./description.ts";

/** An animation or a controller by its id or short name, with the Molang for its weight. */
type Entry = [name: string, weight: unknown];

/** By their short names, what the game's own controllers play at rest. */
const STANDING = /setup|base_?pose|default_\w*pose|^(general|idle|move|zombie_attack_bare_hand)$/;
const WALKING_NAME = /walk|move|moving|(\b|_)run|sprint|trot|gallop/;
const WALKING_MOLANG = /distance_moved|move_speed|walk_distance|ground_speed|tcos0/i;

export class EntityDirector implements Director {
  /** In the entity's order, named by their short names. */
  readonly animations: Animation[] = [];
  readonly #byName = new Map<string, Animation>();
  readonly #saved = new Map<Animation, Fields>();
  readonly #ids: Map<string, string>;
  readonly #scripts: Value[];
  readonly #entries: Entry[];

  constructor(
    { description, isAttachable }: ClientEntity,
    private readonly definitions: Definitions,
    bones: Map<string, Part[]>,
    private readonly missing: Missing,
  ) {
    this.#ids = shortNames(description.animations);
    const uniqueId = numberingRepeats();
    for (const [name, id] of this.#ids) {
      const source = definitions.animations.get(id);
      // The game's own are missed only when they play, but a damaged file should not lose one in silence.
      if (!source && definitions.animations.faults.length > 0 && !definitions.animationControllers.get(id)) {
        missing.find(definitions.animations, id);
      }
      if (!source) continue;
      const animation = readAnimation(uniqueId(id), name, source, bones);
      this.animations.push(animation);
      this.#byName.set(name, animation);
      this.#saved.set(animation, source.saved);
    }
    this.#scripts = scriptsOf(description);
    const oldControllers = namedValues(description.animation_controllers).map(([, id]): Entry => [text(id), 1]);
    // An attachable's animations put it in its wearer's hand, and it has none.
    this.#entries = isAttachable ? [] : [...oldControllers, ...namedValues(fields(description.scripts).animate)];
  }

  /** It has nothing to add to what a shot names. */
  get isIdle(): boolean {
    return this.#scripts.length + this.#entries.length === 0;
  }

  walks(named: Animation[]): boolean {
    return named.some((it) => WALKING_NAME.test(it.name) || WALKING_MOLANG.test(JSON.stringify(this.#saved.get(it))));
  }

  cues(named: Animation[], molang: Molang): Cue[] {
    const evaluate = (saved: unknown) => molang.evaluate(readValue(saved), {});
    for (const script of this.#scripts) molang.evaluate(script, {});
    const cues: Cue[] = [], visited = new Set<Fields>();
    let isGuessing = false;
    const play = (entries: Entry[], outer: number, depth: number): void => {
      checkLimit("nesting", depth, "levels of animation controllers");
      for (const [name, own] of entries) {
        const weight = outer * evaluate(own), key = name.toLowerCase();
        if (!(weight > 0)) continue;
        const animation = this.#byName.get(key), id = this.#ids.get(key) ?? name;
        const controller = this.definitions.animationControllers.get(id);
        if (animation) checkLimit("entityAnimations", cues.push({ animation, weight }), "animations that play at once");
        else if (controller && !visited.has(controller)) {
          visited.add(controller);
          play(namedValues(this.#stateOf(controller, named, molang).animations), weight, depth + 1);
        } else if (!controller && id.startsWith("controller.")) {
          this.missing.find(this.definitions.animationControllers, id);
          isGuessing = true;
        } else if (!controller && this.#ids.has(key)) this.missing.find(this.definitions.animations, id);
      }
    };
    play(this.#entries, 1, 0);

    const isNew = (animation: Animation) => !cues.some((cue) => cue.animation === animation);
    const guessed = isGuessing ? this.animations.filter((it) => this.#isStanding(it) && isNew(it)) : [];
    cues.unshift(...guessed.map((animation) => ({ animation, weight: 1 })));
    // The game weighs a stride by the mob's speed.
    const weightOf = (it: Animation) => this.#isStride(it) && !it.length ? evaluate("query.modified_move_speed") : 1;
    return [...cues, ...named.filter(isNew).map((animation) => ({ animation, weight: weightOf(animation) }))];
  }

  #isStride(animation: Animation): boolean {
    return WALKING_MOLANG.test(text(this.#saved.get(animation)!.anim_time_update));
  }

  #isStanding(animation: Animation): boolean {
    const { name, length } = animation;
    return STANDING.test(name) && !this.#isStride(animation) && (name !== "move" || length === 0);
  }

  /** The state that it comes to rest in, unless only another has a named animation. */
  #stateOf(controller: Fields, named: Animation[], molang: Molang): Fields {
    const states = new Map(Object.entries(fields(controller.states)).map(([name, state]) => [name, fields(state)]));
    const enter = (state: Fields) => readScript(state.on_entry).forEach((line) => molang.evaluate(line, {}));
    const passed = new Set<Fields>();
    let state = states.get(text(controller.initial_state, "default")) ?? states.values().next().value ?? {};
    while (!passed.has(state)) {
      passed.add(state);
      enter(state);
      const next = namedValues(state.transitions).find(([, when]) => molang.evaluate(readValue(when), {}) !== 0);
      state = states.get(next?.[0] ?? "") ?? state;
    }
    const playsNamed = ({ animations }: Fields) =>
      namedValues(animations).some(([name]) => named.includes(this.#byName.get(name.toLowerCase())!));
    return [state, ...states.values()].find(playsNamed) ?? state;
  }
}
