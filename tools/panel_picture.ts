/** Makes docs/images/panel.png in the real editor: `BLOCKBENCH_DIR=... deno run -A tools/panel_picture.ts` */
import { join } from "node:path";
import { SHOWCASE } from "../tests/editor/models.ts";
import { BLOCKBENCH_DIR, Editor } from "../tests/support/editor.ts";
import { ROOT } from "./bundle.ts";

if (!BLOCKBENCH_DIR) throw new Error("set BLOCKBENCH_DIR to a built Blockbench web app");

await using editor = await Editor.start({ viewport: { width: 1600, height: 860 } });
const { page } = editor;
await editor.open(SHOWCASE);
await editor.loadPlugin();
await editor.button("Pop out").click();
await page.evaluate(`
  Interface.toggleSidebar("left", false);
  Interface.toggleSidebar("right", false);
  Panels.blockshot.customizePosition({ float_position: [636, 42], float_size: [964, 694] });
  Panels.blockshot.update();
  Preview.selected.camPers.position.set(-109, 62, -65);
  Preview.selected.controls.target.set(-49, 16, 35);
`);
await editor.choose("Shot", "hero");
await editor.button("Sunset").click();
await editor.unfold("Light and finish");
await editor.settled();
await editor.thumbnails();
await page.mouse.move(0, 0);
await page.screenshot({ path: join(ROOT, "docs/images/panel.png") });
