/** The entry point. */
import { runProgram } from "./program.ts";

// `deno task` runs in the project's folder, and says where the user stands.
const userFolder = Deno.args[0] !== "doctor" && Deno.env.get("INIT_CWD");
if (userFolder && Deno.realPathSync(".") === Deno.realPathSync(new URL("..", import.meta.url))) Deno.chdir(userFolder);

Deno.exit(await runProgram(Deno.args));
