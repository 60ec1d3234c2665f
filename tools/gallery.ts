/** Makes the pictures of the README and of docs/looks.md: `deno task gallery`. */
import { join } from "node:path";
import { runProgram } from "../cli/program.ts";
import { LOOK_NAMES } from "../core/mod.ts";
import { ROOT } from "./bundle.ts";

const HERO = "--shot hero --view default";
const THINGS = ["table", "runner", "lantern", "books", "apple", "potion", "coins", "plant", "cat", "moth"];

async function render(picture: string, flags: string): Promise<void> {
  const paths = [join(ROOT, "fixtures/showcase.bbmodel"), "-o", join(ROOT, "docs/images", picture)];
  const code = await runProgram(["render", ...paths, ...`--device cpu ${flags}`.split(" ")]);
  if (code !== 0) Deno.exit(code);
}

await render("showcase.jpg", `${HERO} --look sunset --size 1280x720`);
for (const look of LOOK_NAMES) await render(`looks/${look}.jpg`, `${HERO} --look ${look} --size 480x300`);
for (const thing of ["books", "cat", "lantern", "potion"]) {
  await render(`icons/${thing}.png`, `--preset icon --size 72 --hide ${THINGS.filter((other) => other !== thing)}`);
}
await render(
  "clip.webp",
  `${HERO} --look studio --size 320x200 --animation idle --fps 10 --quality draft --max-size 400kB`,
);
Deno.exit();
