/** A project's display settings, saved or live. */
import { type Fields, text } from "../../input/fields.ts";
import { BLOCK_UNITS, type Display, readDisplay } from "../../model/display.ts";
import type { FormatRules } from "./format_rules.ts";

/** The game lights these parents' children from the front. */
const FLAT_PARENT = /^(minecraft:)?(item\/(generated|handheld)|builtin\/generated)/;

export function projectDisplay(slots: Fields, project: Fields, rules: FormatRules): Display | undefined {
  if (!rules.display && Object.keys(slots).length === 0) return undefined;
  const middle = rules.centred ? 0 : BLOCK_UNITS / 2;
  const isFlat = project.front_gui_light === true || FLAT_PARENT.test(text(project.parent));
  return readDisplay(slots, [middle, BLOCK_UNITS / 2, middle], isFlat ? "front" : "side");
}
