/** What a model names and no pack defines. Mostly that is the game's own, which we cannot ship. */
import { InputError } from "../../input/errors.ts";
import type { Warn } from "../../input/warnings.ts";
import { listed } from "../../input/wording.ts";
import { lacksGameFiles, PassedOver } from "../pack.ts";
import type { Index } from "./packs/definitions.ts";

const ADVICE = "give the game's resource pack (Mojang's bedrock-samples) with --assets";
const GAME_PACK = "the game's own is Mojang's bedrock-samples";
const MOST_NAMED = 3;

export class Missing {
  readonly #ids = new Set<string>();
  readonly #faults = new Set<string>();

  find<Item>(index: Index<Item>, id: string): Item | undefined {
    const item = index.get(id);
    if (item !== undefined) return item;
    this.#ids.add(id);
    for (const fault of index.faults) this.#faults.add(fault);
  }

  /** For a model that can be drawn without them. */
  report(warn: Warn): void {
    for (const fault of this.#faults) warn(`${this.#named()} may be in a damaged file: ${fault}`);
    if (this.#ids.size > 0 && this.#faults.size === 0) warn(lacksGameFiles(this.#named(), ADVICE));
  }

  /** For one that cannot. */
  refusal(): InputError {
    const [fault] = this.#faults, named = this.#named();
    if (fault) return new InputError(`${named} may be in a damaged file: ${fault}`);
    return named
      ? new PassedOver("its geometry is in no pack", `give the pack that has ${named} with --assets; ${GAME_PACK}`)
      : new PassedOver("no geometry");
  }

  #named(): string {
    return listed([...this.#ids], MOST_NAMED);
  }
}
