/** What a game plays on a model by itself, under and around the animations that a shot names. */
import type { Animation } from "./clip.ts";
import type { Molang } from "./molang.ts";

export interface Cue {
  animation: Animation;
  /** Multiplies the clip's own. */
  weight: number;
}

export interface Director {
  /** Whether a mob is walking while it plays these. */
  walks(named: Animation[]): boolean;
  /** Sets the model's variables in `molang`, and gives all that plays, `named` included, in the order of the stack. */
  cues(named: Animation[], molang: Molang): Cue[];
}
