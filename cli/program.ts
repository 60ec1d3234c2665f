/** The commands, their flags and their help. */
import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { LOOK_NAMES } from "../core/look/mod.ts";
import { FORMAT_NAMES, PRESETS } from "../core/shot/mod.ts";
import { DEVICE_CHOICES } from "../core/tracer/mod.ts";
import { addDressingOptions } from "./flags/dressing_flags.ts";
import { repeatedFlags } from "./flags/repeats.ts";
import { shotOptions } from "./flags/shot_flags.ts";
import { frameRange, shard, threads } from "./flags/values.ts";
import { causeOf, EXIT, UsageError } from "./terminal/failures.ts";
import { printNote } from "./terminal/terminal.ts";

const RENDER_EXAMPLES = `
Examples:
  blockshot render model.bbmodel
  blockshot render model.bbmodel --shot hero -o hero.png
  blockshot render model.bbmodel --state shot.json -o out.png
  blockshot render model.bbmodel --view isometric --look wiki --size 300x300
  blockshot render model.bbmodel --turntable --frames 48 --fps 24 -o spin.gif
  blockshot render model.bbmodel --animation walk -o walk.mp4
  blockshot render model.bbmodel --animation walk --sheet sprites -o walk.png
  blockshot render models/ -o icons/ --preset icon --size 64 --shard 2/8
  blockshot render my-mod/ --assets client.jar --preset icon -o icons/
  blockshot render my-mod/ --id 'mymod:stove[lit=true]' -o stove.png
  blockshot render skin.png --arms slim --animation wave --at 0
  blockshot render scene.json -o scene.png

In a checkout, write "deno task" for "blockshot". A flag overrides the shot.
Exit codes: 0 done, 1 a file failed, 2 wrong usage.`;

const INSPECT_EXAMPLES = `
Examples:
  blockshot inspect model.bbmodel
  blockshot inspect model.bbmodel --json --animation walk --at 0.4`;

const POSE_FLAGS = ["hide", "show", "texture", "animation", "at"];

function addPackOptions(command: Command): Command {
  const added = (value: string, earlier: string[] = []) => [...earlier, value];
  return command.optionsGroup("Mods and packs:")
    .option("--id <id>", "only this block, item or entity, as in 'mymod:stove[lit=true]' or '*_crate'; repeats", added)
    .option("--assets <pack>", "the game's jar or another pack, for what the input uses and lacks; repeats", added);
}

function addRender(program: Command): Command {
  const command = program.command("render")
    .description("path-trace models into pictures, clips or sheets")
    .argument("<files...>", "models, mods and packs, or folders of them")
    .option("-o, --output <path>", "a file, whose extension picks the format; name_####.png; or a folder (renders/)")
    .addOption(new Option("--format <name>", "for a folder").choices(FORMAT_NAMES))
    .option("--shot <name>", "only this stored shot")
    .option("--state <file>", "a shot or an orbit state in JSON, in place of the stored shots")
    .addOption(new Option("--preset <name>", "in place of the stored shots").choices(Object.keys(PRESETS)));
  addPackOptions(command)
    .option("--lineup", "put all the models in one group picture")
    .optionsGroup("Look:")
    .option("--look <name|file>", `${LOOK_NAMES.join(", ")}, or a JSON file`)
    .option("--sky <file>", "light the model with an .hdr panorama");
  for (const option of shotOptions()) command.addOption(option);
  return addDressingOptions(command)
    .optionsGroup("Clips and sheets:")
    .option("--range <first-last>", "only these frames of a clip, counting from 1", frameRange)
    .addOption(new Option("--still", "one picture of a shot that is a clip").conflicts("turntable"))
    .optionsGroup("Running:")
    .addOption(new Option("--device <kind>", "auto takes a hardware GPU where there is one").choices(DEVICE_CHOICES))
    .option("--threads <count>", "on the CPU (every core)", threads)
    .option("--shard <i/n>", "do the i-th of n parts of the work", shard)
    .option("--skip-unchanged", "skip what an earlier run with this flag left up to date")
    .option("--watch", "render again whenever an input is saved")
    .option("--strict", "fail on warnings")
    .option("--json", "print a report in place of the file names")
    .addHelpText("after", RENDER_EXAMPLES);
}

function addInspect(program: Command): Command {
  const command = program.command("inspect")
    .description("list a model's animations, shots, bones, cameras, textures and warnings, or a pack's ids and states")
    .argument("<file>", "a model, a mod or a pack")
    .option("--shot <name>", "as this stored shot has it")
    .option("--json", "as JSON, with each element's box in the world")
    .option("--strict", "fail on warnings");
  for (const option of shotOptions()) if (POSE_FLAGS.includes(option.name())) command.addOption(option);
  return addPackOptions(addDressingOptions(command)).addHelpText("after", INSPECT_EXAMPLES);
}

/** Commander suggests a flag or a command that is spelt alike. Where none is, the user gets them all. */
function explain(command: Command): void {
  const names = command.commands.length > 0
    ? command.commands.map((each) => each.name())
    : command.options.map((option) => option.long);
  command.configureOutput({
    outputError(text) {
      const isLost = text.startsWith("error: unknown") && !text.includes("Did you mean");
      printNote(text.trim().replace("\n(Did", " (did") + (isLost ? `; choose from ${names.join(", ")}` : ""));
    },
  });
}

/** Resolves with the exit code. */
export async function runProgram(args: string[]): Promise<number> {
  let exitCode: number = EXIT.done;
  const program = new Command("blockshot").description(manifest.description).version(manifest.version).exitOverride();
  const renderCommand = addRender(program), repeated = repeatedFlags(renderCommand);
  renderCommand.action(async (files, flags) => {
    exitCode = await (await import("./render/render.ts")).render(files, { ...flags, repeated });
  });
  addInspect(program).action(async (file, flags) => {
    exitCode = await (await import("./inspect/inspect.ts")).inspect(file, flags);
  });
  [program, ...program.commands].forEach(explain);
  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    printNote(`error: ${causeOf(error)}`);
    return error instanceof UsageError ? EXIT.usage : EXIT.failed;
  }
}
