/** The commands, their flags and their help. */
import { Command, CommanderError, Help, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { LOOK_NAMES } from "../core/look/mod.ts";
import { FORMAT_NAMES, PRESETS } from "../core/shot/mod.ts";
import { DEVICE_CHOICES } from "../core/tracer/mod.ts";
import { addDressingOptions } from "./flags/dressing_flags.ts";
import { SETTINGS_NAME } from "./flags/options.ts";
import { repeatedFlags } from "./flags/repeats.ts";
import { CONTACT_SHEET, shotOptions } from "./flags/shot_flags.ts";
import { frameRange, shard, threads } from "./flags/values.ts";
import { causeOf, EXIT, UsageError } from "./terminal/failures.ts";
import { printNote } from "./terminal/terminal.ts";

const RENDER_EXAMPLES = `
Examples:
  blockshot render model.bbmodel
  blockshot render model.bbmodel --shot hero -o hero.png
  blockshot render model.bbmodel --state shot.json -o out.png
  blockshot render model.bbmodel --view isometric --look wiki --size 300x300
  blockshot render model.bbmodel --turntable --max-size 10MB -o spin.gif
  blockshot render model.bbmodel --animation walk -o walk.mp4
  blockshot render model.bbmodel --animation walk --sheet sprites -o walk.png
  blockshot render models/ -o icons/ --preset icon --size 64 --shard 2/8
  blockshot render models/ -o site/ --index html --prune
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

const COMMON_FLAGS = "output size preset look view background animation turntable shot quality".split(" ");
const GROUPS = [
  "Common:",
  "Picture:",
  "Model:",
  "View:",
  "Look:",
  "Clips and sheets:",
  "Folders and galleries:",
  "Mods and packs:",
  "Player skins:",
  "Shots:",
  "Sampling:",
  "Running:",
];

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
    .optionsGroup("Shots:")
    .option("--shot <name>", "only this stored shot")
    .option("--state <file>", "a shot or an orbit state in JSON, in place of the stored shots")
    .addOption(
      new Option("--preset <name>", "a ready-made shot, in place of the stored ones").choices(Object.keys(PRESETS)),
    );
  addPackOptions(command)
    .optionsGroup("Folders and galleries:")
    .addOption(new Option("--format <name>", "of each file; awebp is animated WebP").choices(FORMAT_NAMES))
    .addOption(new Option("--index <kind>", "also write a gallery page").choices(["html", "markdown"]))
    .option("--prune", "remove the pictures of models that are gone from the folder or the pack")
    .option("--settings <file>", `shots by name pattern, in place of the nearest ${SETTINGS_NAME}`)
    .option("--no-settings", "use no such file")
    .addOption(new Option("--lineup", "put all the models in one group picture").conflicts(["index", "prune"]))
    .optionsGroup("Look:")
    .option("--look <name|file>", `${LOOK_NAMES.join(", ")}, or a JSON file`)
    .option("--sky <file>", "light the model with an .hdr, PNG or JPEG panorama")
    .option("--backdrop <file>", "an image behind the model, which catches its shadow")
    .option("--ground-image <file>", "a texture to tile the ground with")
    .option("--logo <file>", "an image to lay over the picture");
  for (const option of shotOptions()) command.addOption(option);
  addDressingOptions(command)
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
    .addHelpText("after", RENDER_EXAMPLES)
    .helpOption("-h, --help", "show this help")
    // Its own text sums up the names of views, which would fill a screen.
    .configureHelp({
      optionDescription: (it) => it.name() === "view" ? it.description : new Help().optionDescription(it),
    });
  return withCommonFlagsFirst(command);
}

/** Help lists the groups in the order of their first flags. */
function withCommonFlagsFirst(command: Command): Command {
  const options = command.options as Option[];
  const common = COMMON_FLAGS.map((name) => options.find((option) => option.name() === name)!.helpGroup(GROUPS[0]));
  const rank = ({ helpGroupHeading = "" }: Option) => GROUPS.indexOf(helpGroupHeading) + 1 || Infinity;
  const others = options.filter((option) => !common.includes(option)).sort((a, b) => rank(a) - rank(b));
  options.splice(0, options.length, ...common, ...others);
  return command;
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
    const ofContact = flags.sheet === CONTACT_SHEET && { sheet: undefined, contact: true };
    if (ofContact && flags.lineup) {
      throw new UsageError("--lineup and --sheet contact are each one picture; choose one");
    }
    exitCode = await (await import("./render/render.ts")).render(files, { ...flags, ...ofContact, repeated });
  });
  addInspect(program).action(async (file, flags) => {
    exitCode = await (await import("./inspect/inspect.ts")).inspect(file, flags);
  });
  program.command("doctor")
    .description("time this machine's CPU and GPUs, for a report to paste into a bug; nothing is sent")
    .action(async () => (await import("./doctor/doctor.ts")).doctor());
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
