/** The flags that dress a model before any shot of it. */
import { type Command, Option } from "commander";
import { ARMS } from "../../core/model/mod.ts";
import type { DressingFlags } from "./options.ts";
import { refuse } from "./values.ts";

export const isTextureFile = (text: string): boolean => text.includes("=");

/** `command` has the shot's `--texture`, which picks a variant. With `=` in its value, it names a file instead. */
export function addDressingOptions(command: Command): Command {
  const texture = command.options.find((option) => option.name() === "texture")!, readVariant = texture.parseArg!;
  texture.argParser((text, variant: string | undefined) => {
    if (!isTextureFile(text)) return readVariant(text, variant);
    const [, name, path] = /^(.+?)=(.+)$/s.exec(text) ?? refuse("NAME, or NAME=FILE");
    const { textureFiles = [] } = command.opts<DressingFlags>();
    command.setOptionValue("textureFiles", [...textureFiles, { name, path }]);
    return variant;
  });
  return command
    // Commander stores an empty name where a parser gives none.
    .hook("preAction", () => void command.setOptionValue("texture", command.getOptionValue("texture") || undefined))
    .optionsGroup("Player skins:")
    .addOption(new Option("--arms <kind>", "told from the skin unless given").choices(ARMS))
    .option("--cape <file>", "a cape for the player to wear");
}
