/** The real Blockbench web app, with the plugin loaded as a user would load its file. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { basename } from "node:path";
import type { Locator, Page } from "playwright-core";
import { pluginBundle } from "../../tools/plugin_bundle.ts";
import { type BrowserOptions, type BrowserSession, IS_FIREFOX, openBrowser } from "./browser.ts";

export const BLOCKBENCH_DIR = Deno.env.get("BLOCKBENCH_DIR");

/** What the editor says about its own servers being out of reach. */
const OFFLINE_NOISE = /plugin server|net::ERR_FAILED|Failed to fetch/;

const VIEW_STATE = `{
  const view = document.querySelector(".blockshot-view");
  [view?.dataset.state, view?.ariaBusy, view?.clientHeight, view?.textContent].join();
}`;

let code: Promise<string> | undefined;

export function editorTest(name: string, run: (t: Deno.TestContext) => Promise<void>, ignore = false): void {
  if (!BLOCKBENCH_DIR) console.warn(`NOT RUN, because BLOCKBENCH_DIR names no built Blockbench web app: ${name}`);
  Deno.test({ name, ignore: ignore || !BLOCKBENCH_DIR, fn: run });
}

export class Editor implements AsyncDisposable {
  readonly page: Page;
  /** Whatever of the plugin is on the screen. */
  readonly ui: Locator;
  readonly panel: Locator;
  readonly frame: Locator;
  readonly window: Locator;
  /** Of the render. */
  readonly status: Locator;
  /** From the console and the page. */
  readonly errors: string[] = [];

  private constructor(readonly browser: BrowserSession) {
    this.page = browser.page;
    this.ui = this.page.locator(".blockshot");
    this.panel = this.page.locator("#panel_blockshot");
    this.frame = this.page.locator(".blockshot-frame");
    this.status = this.page.locator(".blockshot-render-status").filter({ visible: true });
    this.window = this.page.locator("#blockshot_render_window");
  }

  static async start(options: BrowserOptions = {}): Promise<Editor> {
    const editor = new Editor(
      await openBrowser({ root: BLOCKBENCH_DIR, viewport: { width: 1400, height: 900 }, ...options }),
    );
    const { page, errors } = editor;
    page.on("dialog", (dialog) => dialog.accept());
    await editor.#ready();
    const note = (text: string) => OFFLINE_NOISE.test(text) || errors.push(text);
    page.on("console", (message) => message.type() === "error" && note(message.text()));
    page.on("pageerror", (error) => note(error.stack ?? error.message));
    return editor;
  }

  /** With the plugin loaded, a model open, and its first picture finished. */
  static async showing(text: string, options?: BrowserOptions): Promise<Editor> {
    const editor = await Editor.start(options);
    await editor.open("model.bbmodel", text);
    await editor.loadPlugin();
    await editor.settled();
    return editor;
  }

  /** For the settings that the editor reads only as it starts. */
  async reload(): Promise<void> {
    await this.page.reload();
    await this.#ready();
    // As on the first load, what the editor says while it starts offline is none of ours.
    this.errors.length = 0;
  }

  async #ready(): Promise<void> {
    await this.page.waitForFunction("globalThis.Blockbench?.setup_successful");
    // The editor's own viewport would otherwise keep a software GPU busy.
    await this.page.evaluate("settings.fps_limit.value = 0.5; Plugins.loading_promise?.catch(() => {})");
  }

  /** Hands the plugin's file to the page, and gives the function that loads it. */
  async offerPlugin(): Promise<() => Promise<void>> {
    const file = { path: "blockshot.js", name: "blockshot.js", content: await (code ??= pluginBundle()) };
    const offered = await this.page.evaluateHandle((file) => file, file);
    return () => offered.evaluate((file) => new BBPlugin().loadFromFile(file, true).then(() => {}));
  }

  async loadPlugin(): Promise<void> {
    await (await this.offerPlugin())();
    await this.page.waitForFunction("Panels.blockshot_output");
  }

  /** `text` stands in for what the file holds. */
  async open(path: string, text = Deno.readTextFileSync(path)): Promise<void> {
    await this.page.evaluate(
      ([path, text]) => void Codecs.project.load(autoParseJSON(text, false), { path }),
      [basename(path), text],
    );
    await this.page.waitForFunction(
      "Texture.all.every((it) => it.error || it.width && [it, ...it.layers].every(({ img }) => img.complete))",
    );
    await this.page.evaluate("Texture.all.forEach((it) => it.layers_enabled && it.updateLayerChanges())");
  }

  /** Each mode remembers its own front tab. */
  async selectMode(mode: string): Promise<void> {
    await this.page.evaluate((mode) => void Modes.options[mode].select(), mode);
    await this.page.locator(".panel_handle[panel_id=blockshot] > span").click();
  }

  /** Goes to Render mode, and brings one of its panels to the front. */
  async form(id: "shots" | "camera" | "parts" | "scene" | "look" | "output"): Promise<void> {
    await this.page.evaluate((id) => {
      if (Modes.id !== "blockshot_render_mode") Modes.options.blockshot_render_mode.select();
      Panels[id].getContainerPanel().selectTab(Panels[id]);
    }, `blockshot_${id}`);
    await this.page.locator(`#panel_blockshot_${id} .blockshot-stack > *`).first().waitFor({ state: "attached" });
    await this.frames();
  }

  /** Discards what is not stored, if it is asked. */
  async openShot(name: string): Promise<void> {
    await this.form("shots");
    await this.button(name, this.ui.getByRole("group", { name: "Shots" })).click();
    if (await this.page.evaluate("Boolean(Dialog.open)")) await this.answer("Discard");
    await this.frames();
  }

  /** Presses a button of the editor's message box. */
  async answer(label: string): Promise<void> {
    await this.page.locator("dialog button", { hasText: label }).click();
  }

  async draft() {
    return (await this.stored())?.draft;
  }

  value(name: string): Promise<string> {
    return this.frames().then(() => this.ui.getByRole("spinbutton", { name, exact: true }).inputValue());
  }

  /** The label that a list shows. */
  async chosen(name: string): Promise<string> {
    await this.frames();
    return this.ui.getByRole("combobox", { name, exact: true }).evaluate((list) => list.selectedOptions[0].text);
  }

  /** Resolves once the plugin has seen all that happened before. */
  async frames(): Promise<void> {
    await this.page.evaluate(async () => {
      // The editor's own viewport is all but stopped, and this is its frame.
      Blockbench.dispatchEvent("render_frame");
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async settled(state = "done"): Promise<void> {
    await this.frames();
    await this.page.locator(`.blockshot-view[data-state=${state}][aria-busy=false]`).waitFor().catch(async (cause) => {
      throw new Error(`the picture is not ${state}: ${await this.page.evaluate(VIEW_STATE)}`, { cause });
    });
  }

  async thumbnails(): Promise<void> {
    await this.page.waitForFunction(() =>
      [...document.querySelectorAll(".blockshot-thumbnail")].every((it) => it.width > 1 || !it.checkVisibility())
    );
  }

  /** A canvas of the panel, `traced` or `raster`. */
  async picture(kind = "traced") {
    const { width, height, base64 } = await this.page.locator(`.blockshot-${kind}`).evaluate((canvas) => {
      const { width, height } = canvas, context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(canvas, 0, 0);
      return { width, height, base64: new Uint8Array(context.getImageData(0, 0, width, height).data).toBase64() };
    });
    return { width, height, pixels: Uint8Array.fromBase64(base64) };
  }

  async settledPicture() {
    await this.settled();
    return this.picture();
  }

  async drag(dx: number, dy: number, whileHeld?: () => Promise<void>): Promise<void> {
    const { x, y, width, height } = (await this.frame.boundingBox())!;
    const { mouse } = this.page;
    await mouse.move(x + width / 2, y + height / 2);
    await mouse.down();
    await mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 5 });
    await whileHeld?.();
    await mouse.up();
  }

  /** The points of one of the gizmo's handles, on the page. */
  async handle(name: string): Promise<number[][]> {
    await this.frames();
    const { x, y } = (await this.frame.boundingBox())!;
    const points = await this.page.locator(`[data-handle=${name}] polyline`).first().getAttribute("points");
    return points!.split(" ").map((point) => point.split(",").map((value, axis) => Number(value) + [x, y][axis]));
  }

  /** Along the handle's first side, by so many times its length. */
  async dragHandle(name: string, lengths: number): Promise<void> {
    const points = await this.handle(name), first = Math.floor(points.length / 8);
    const [[x0, y0], [x1, y1]] = points.slice(first), { mouse } = this.page;
    const at = (share: number) => [x0 + share * (x1 - x0), y0 + share * (y1 - y0)] as const;
    await mouse.move(...at(0.8));
    await mouse.down();
    await mouse.move(...at(0.8 + lengths), { steps: 5 });
    await mouse.up();
    await this.frames();
  }

  async addActor(name: string, bytes: Uint8Array): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button("Add a file").click()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  }

  button(name: string, scope = this.ui): Locator {
    return scope.getByRole("button", { name, exact: true });
  }

  async unfold(title: string, scope = this.ui): Promise<void> {
    const summary = scope.locator("summary", { hasText: title }).filter({ visible: true });
    if (!await summary.evaluate((it) => it.parentElement.open)) await summary.click();
  }

  /** Types into a field and leaves it. */
  async fill(name: string, value: string | number, scope = this.ui): Promise<void> {
    const field = scope.getByRole(typeof value === "number" ? "spinbutton" : "textbox", { name, exact: true });
    // In Firefox, `fill` adds to a number and tells of no change.
    if (IS_FIREFOX) await field.press("Control+a").then(() => field.press("Delete"));
    await (IS_FIREFOX ? field.pressSequentially(String(value)) : field.fill(String(value)));
    await field.press("Tab");
  }

  async choose(name: string, label: string, scope = this.ui): Promise<void> {
    await scope.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  /** Presses one of the shots' buttons that asks for a name. */
  async name(button: string, name: string): Promise<void> {
    await this.form("shots");
    await this.button(button).click();
    await this.page.locator("#text_input input").fill(name);
    await this.page.keyboard.press("Enter");
    await this.frames();
  }

  stored() {
    return this.page.evaluate("Project.export_options.blockshot");
  }

  /** The project's file, as the editor saves it. */
  savedText(): Promise<string> {
    return this.page.evaluate("Codecs.project.compile()");
  }

  /** The saved file less all that is ours. */
  async modelText(): Promise<string> {
    return JSON.stringify({ ...JSON.parse(await this.savedText()), export_options: undefined });
  }

  /** Opens a model in place of all others, and waits for its picture. */
  async replace(text: string, mode = "edit"): Promise<void> {
    await this.page.evaluate(
      "(async () => { while (ModelProject.all.length) await ModelProject.all[0].close(true); })()",
    );
    await this.open("model.bbmodel", text);
    await (mode === "render" ? this.form("look") : this.selectMode(mode));
    await this.settled();
  }

  async selectTab(index: number): Promise<void> {
    await this.page.locator(".project_tab").nth(index).click();
    await this.frames();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.frames();
  }

  /** Waits for the render to end, and saves what it made. */
  async download(): Promise<{ name: string; bytes: Uint8Array }> {
    await this.frames();
    await this.button("Cancel").waitFor({ state: "hidden" });
    assert.match((await this.status.textContent())!, /^(Stopped at \d+%: )?\d+ × \d+ in /);
    return this.browser.download(() => this.button("Save").click());
  }

  /** Presses Render, in the open window or in Render mode. */
  async render(): Promise<{ name: string; bytes: Uint8Array }> {
    await this.frames();
    await this.button("Render").click();
    return this.download();
  }

  /** Opens the window and stops the render that starts with it. */
  async openWindow(): Promise<void> {
    await this.button("Render Shot").click();
    await this.window.locator("[aria-label=Cancel]").dispatchEvent("click");
  }

  async setSize(width: number, height: number): Promise<void> {
    await this.fill("Width", width);
    await this.fill("Height", height);
  }

  /** A step that must leave no error in the console. */
  step(t: Deno.TestContext, name: string, run: () => Promise<void>): Promise<boolean> {
    return t.step(name, async () => {
      await run();
      assert.deepEqual(this.errors.splice(0), []);
    });
  }

  async closeWindow(): Promise<void> {
    await this.window.locator(".dialog_close_button").click();
  }

  [Symbol.asyncDispose](): PromiseLike<void> {
    return this.browser[Symbol.asyncDispose]();
  }
}
