/** The plugin in the real editor, on demon-knight: how soon it answers, and how long it holds the main thread. */
import { realModel } from "../editor/models.ts";
import { BLOCKBENCH_DIR, Editor } from "../support/editor.ts";

const DRAGS = 7;

/** Runs in the page: resolves with the milliseconds from the next release to the first traced picture. */
function timeFirstPicture() {
  const view = document.querySelector(".blockshot-view");
  globalThis.firstPicture = new Promise((resolve) => {
    view.addEventListener("pointerup", ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if (view.dataset.state === "moving") return;
        observer.disconnect();
        resolve(performance.now() - timeStamp);
      });
      observer.observe(view, { attributeFilter: ["data-state"] });
    }, { once: true, capture: true });
  });
}

/** The page's longest task during `work`, by the clock and by the time that it had a core. */
async function longestTask({ page }: Editor, work: () => Promise<unknown>): Promise<string> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const main = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const tasks = traceEvents.filter(({ name, tid }) => name === "RunTask" && main.includes(tid));
  const longest = (field: string) =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);
  return `${longest("dur")} ms (${longest("tdur")} ms of CPU)`;
}

export async function bench(): Promise<void> {
  if (!BLOCKBENCH_DIR) return console.warn("NOT RUN, because BLOCKBENCH_DIR is unset: the panel's benchmark");
  await using editor = await Editor.start();
  const { page, panel, window } = editor;
  const rows: Record<string, string> = {};
  const twoFrames = () =>
    page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))");
  const settled = async () => {
    await twoFrames();
    await panel.locator("[data-state=done][aria-busy=false]").waitFor();
  };

  await editor.loadPlugin();
  const cover = await page.addStyleTag({ content: ".blockshot-panel { display: none }" });
  await editor.open(realModel("demon-knight"));
  await editor.frames();
  // With the editor's own viewport stopped, the tasks that are left are ours.
  await page.evaluate("settings.fps_limit.value = 1e-6");
  rows["longest task, opening the panel"] = await longestTask(
    editor,
    () => cover.evaluate((it) => it.remove()).then(settled),
  );

  for (const place of ["docked", "popped out"]) {
    if (place !== "docked") await editor.button("Pop out").click().then(settled);
    const times: number[] = [];
    const orbit = async () => {
      await page.evaluate(timeFirstPicture);
      await editor.drag(25, 0);
      times.push(Math.round(await page.evaluate("firstPicture")));
      await settled();
    };
    while (times.length < DRAGS) await orbit();
    const sorted = times.toSorted((a, b) => a - b), { width } = await editor.picture();
    rows[`first traced picture, ${place} (${width} px)`] = `${sorted[DRAGS >> 1]} ms (at most ${sorted.at(-1)} ms)`;
    rows[`longest task, orbiting, ${place}`] = await longestTask(editor, orbit);
  }

  const edit = "Cube.all[9].to[1] += 1; void Cube.preview_controller.updateGeometry(Cube.all[9])";
  rows["longest task, after an edit"] = await longestTask(editor, () => page.evaluate(edit).then(settled));

  const finished = async () => {
    await editor.button("Cancel", window).waitFor();
    await editor.button("Cancel", window).waitFor({ state: "hidden" });
  };
  const status = async () => (await window.locator(".blockshot-render-status").textContent())!;
  rows["longest task, Render Shot"] = await longestTask(
    editor,
    () => editor.button("Render Shot").click().then(finished),
  );
  rows["Render Shot, the default still"] = await status();
  await editor.setSize(256, 256);
  await editor.choose("Make", "Animated turntable", window);
  await editor.fill("Frames", 24, window);
  await editor.button("Draft", window).click();
  for (const format of ["GIF", "MP4"]) {
    await editor.choose("Format", format, window);
    // The window swaps its Render button for a highlighted one at the next frame.
    await twoFrames();
    rows[`longest task, ${format}`] = await longestTask(
      editor,
      () => editor.button("Render", window).click().then(finished),
    );
    rows[`Render Shot, 24 draft frames as ${format}`] = await status();
  }
  console.table(rows);
}
