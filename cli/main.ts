/** The entry point. A worker starts first, so that it loads and compiles the kernel while the rest loads. */

const tracesOnAllCores = Deno.args[0] === "render" &&
  !Deno.args.some((arg) => /^(-h|--help|--threads(=.*)?)$/.test(arg));
if (tracesOnAllCores) (await import("./render/renderer.ts")).sharedRenderer().warmUp(1);

// `deno task` runs in the project's folder, and says where the user stands.
const userFolder = Deno.args[0] !== "doctor" && Deno.env.get("INIT_CWD");
if (userFolder && Deno.realPathSync(".") === Deno.realPathSync(new URL("..", import.meta.url))) Deno.chdir(userFolder);

const { runProgram } = await import("./program.ts");
Deno.exit(await runProgram(Deno.args));
