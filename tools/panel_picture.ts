/** Makes docs/images/panel.png in the real editor: `BLOCKBENCH_DIR=... deno run -A tools/panel_picture.ts` */
import { join } from "node:path";
import { SHOWCASE } from "../tests/editor/models.ts";
import { BLOCKBENCH_DIR, Editor } from "../tests/support/editor.ts";
import { ROOT } from "./bundle.ts";

if (!BLOCKBENCH_DIR) throw new Error("set BLOCKBENCH_DIR to a built Blockbench web app");

await using editor = await Editor.start({ viewport: { width: 1440, height: 800 } });
const { page } = editor;
await editor.open(SHOWCASE);
await editor.loadPlugin();
await editor.openShot("hero");
await editor.button("Sunset").click();
await editor.name("Add shot", "evening");
await editor.unfold("Lights");
await editor.settled();
await editor.thumbnails();
await page.mouse.move(0, 0);
await page.screenshot({ path: join(ROOT, "docs/images/panel.png") });
