/** Makes the pictures of the README and of docs/looks.md: `deno task gallery`. */
import { join } from "node:path";
import { runProgram } from "../cli/program.ts";
import { LOOK_NAMES } from "../core/mod.ts";
import { ROOT } from "./bundle.ts";

async function render(picture: string, flags: string): Promise<void> {
  const paths = [join(ROOT, "fixtures/showcase.bbmodel"), "-o", join(ROOT, "docs/images", picture)];
  const code = await runProgram(["render", ...paths, ...`--shot hero --view default --device cpu ${flags}`.split(" ")]);
  if (code !== 0) Deno.exit(code);
}

await render("showcase.jpg", "--look sunset --size 1280x720");
for (const look of LOOK_NAMES) await render(`looks/${look}.jpg`, `--look ${look} --size 480x300`);
Deno.exit();
