/** The plugin in the real editor, on demon-knight: how soon it answers, and how long it holds the main thread. */
import type { Locator } from "playwright-core";
import { realModel } from "../editor/models.ts";
import { BLOCKBENCH_DIR, Editor } from "../support/editor.ts";

const DRAGS = 7;
const STARTS = 5;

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

/** In milliseconds: by the clock, and by the time that the thread had a core. */
type TaskTime = Record<"clock" | "cpu", number>;

/** The page's longest task during `work`, which should search the page little: that is a task too. */
async function longestTask({ page }: Editor, work: () => Promise<unknown>): Promise<TaskTime> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const main = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const tasks = traceEvents.filter(({ name, tid }) => name === "RunTask" && main.includes(tid));
  const longest = (field: string) =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);
  return { clock: longest("dur"), cpu: longest("tdur") };
}

const twoFrames = ({ page }: Editor) =>
  page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))");

const appears = ({ page }: Editor, selector: string) =>
  page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 50 });

const statusMatches = ({ page }: Editor, pattern: RegExp) =>
  page.waitForFunction(
    (pattern) => pattern.test(document.querySelector("#blockshot_render_window .blockshot-render-status")?.textContent),
    pattern,
    { polling: 50 },
  );

/** `Editor.settled` searches the page too much for a time that is being measured. */
async function finishedPicture(editor: Editor): Promise<void> {
  await twoFrames(editor);
  await appears(editor, ".blockshot-view[data-state=done][aria-busy=false]");
}

async function longestRenderTask(editor: Editor, button: Locator): Promise<TaskTime> {
  const { x, y, width, height } = (await button.boundingBox())!;
  return longestTask(editor, async () => {
    await editor.page.mouse.click(x + width / 2, y + height / 2);
    await statusMatches(editor, /^Rendering/);
    await statusMatches(editor, / in /);
  });
}

/** The longest tasks as the plugin loads, and as its panel is first seen. */
async function start(editor: Editor): Promise<Record<"loading" | "opening", TaskTime>> {
  const { page } = editor;
  const cover = await page.addStyleTag({ content: ".blockshot-panel { display: none }" });
  await editor.open(realModel("demon-knight"));
  await editor.frames();
  // With the editor's own viewport stopped, the tasks that are left are ours.
  await page.evaluate("settings.fps_limit.value = 1e-6");
  // The page would stand still while it asked whether to trust the file.
  await page.evaluate("void (globalThis.confirm = () => true)");
  const load = await editor.offerPlugin();
  const loading = await longestTask(editor, () => load().then(() => twoFrames(editor)));
  const open = () => cover.evaluate((it) => it.remove()).then(() => finishedPicture(editor));
  return { loading, opening: await longestTask(editor, open) };
}

function spread(times: number[]): string {
  if (times.length === 1) return `${times[0]} ms`;
  const sorted = times.toSorted((a, b) => a - b);
  return `${sorted[times.length >> 1]} ms (at most ${sorted.at(-1)} ms)`;
}

function described(...tasks: TaskTime[]): string {
  return `${spread(tasks.map(({ clock }) => clock))}; of CPU ${spread(tasks.map(({ cpu }) => cpu))}`;
}

export async function bench(): Promise<void> {
  if (!BLOCKBENCH_DIR) return console.warn("NOT RUN, because BLOCKBENCH_DIR is unset: the panel's benchmark");
  const starts = [];
  while (starts.length < STARTS - 1) {
    await using editor = await Editor.start();
    starts.push(await start(editor));
  }
  await using editor = await Editor.start();
  starts.push(await start(editor));
  const { page, window } = editor, settled = () => finishedPicture(editor);
  const rows: Record<string, string> = {
    "longest task, loading the plugin": described(...starts.map(({ loading }) => loading)),
    "longest task, opening the panel": described(...starts.map(({ opening }) => opening)),
  };

  for (const place of ["docked", "Render mode"]) {
    if (place !== "docked") await editor.form("look").then(settled);
    const times: number[] = [];
    const orbit = async () => {
      await page.evaluate(timeFirstPicture);
      await editor.drag(25, 0);
      times.push(Math.round(await page.evaluate("firstPicture")));
      await settled();
    };
    while (times.length < DRAGS) await orbit();
    const { width } = await editor.picture();
    rows[`first traced picture, ${place} (${width} px)`] = spread(times);
    rows[`longest task, orbiting, ${place}`] = described(await longestTask(editor, orbit));
  }

  await editor.selectMode("edit").then(settled);
  const edit = "Cube.all[9].to[1] += 1; void Cube.preview_controller.updateGeometry(Cube.all[9])";
  rows["longest task, after an edit"] = described(await longestTask(editor, () => page.evaluate(edit).then(settled)));

  const status = async () => (await editor.status.textContent())!;
  rows["longest task, Render Shot"] = described(await longestRenderTask(editor, editor.button("Render Shot")));
  rows["Render Shot, the default still"] = await status();
  await editor.setSize(256, 256);
  await editor.choose("Make", "Animated turntable", window);
  await editor.fill("Frames", 24, window);
  await editor.button("Draft", window).click();
  for (const format of ["GIF", "MP4"]) {
    await editor.choose("Format", format, window);
    await twoFrames(editor);
    rows[`longest task, ${format}`] = described(await longestRenderTask(editor, editor.button("Render", window)));
    rows[`Render Shot, 24 draft frames as ${format}`] = await status();
  }
  await editor.closeWindow();
  rows["longest task, dragging an actor"] = described(...await dragActor(editor));
  console.table(rows);
}

async function dragActor(editor: Editor): Promise<TaskTime[]> {
  await editor.form("scene");
  for (const name of ["penguin", "dragon", "goblin"]) {
    await editor.addActor(`${name}.bbmodel`, Deno.readFileSync(realModel(name)));
    await editor.button(name).waitFor();
  }
  const tasks = [];
  while (tasks.length < DRAGS) {
    await finishedPicture(editor);
    tasks.push(await longestTask(editor, () => editor.dragHandle("z", tasks.length % 2 ? 1 : -1)));
  }
  return tasks;
}
