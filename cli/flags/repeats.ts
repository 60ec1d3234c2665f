import type { Command } from "commander";
import { isTextureFile } from "./dressing_flags.ts";

/** Given twice, these look like a request for two pictures. Any other flag just overrides itself, as scripts expect. */
const CHOICES_OF_PICTURE = ["view", "shot", "camera", "texture", "display", "preset", "look", "at", "output"];

/** Gains a warning, as the command is parsed, for each such flag whose later value replaces another. */
export function repeatedFlags(command: Command): string[] {
  const warnings: string[] = [];
  for (const name of CHOICES_OF_PICTURE) {
    let earlier: string | undefined;
    command.on(`option:${name}`, (text: string) => {
      if (name === "texture" && isTextureFile(text)) return;
      if ((earlier ?? text) !== text) warnings.push(`--${name} takes one value a run, so ${text} replaces ${earlier}`);
      earlier = text;
    });
  }
  return warnings;
}
