/** The real Blockbench web app, with the plugin loaded as a user would load its file. */
import assert from "node:assert/strict";
import { basename } from "node:path";
import type { Locator, Page } from "playwright-core";
import { pluginBundle } from "../../tools/plugin_bundle.ts";
import { type BrowserOptions, type BrowserSession, openBrowser } from "./browser.ts";

export const BLOCKBENCH_DIR = Deno.env.get("BLOCKBENCH_DIR");

/** What the editor says about its own servers being out of reach. */
const OFFLINE_NOISE = /plugin server|net::ERR_FAILED|Failed to fetch/;

let code: Promise<string> | undefined;

export function editorTest(name: string, run: (t: Deno.TestContext) => Promise<void>, ignore = false): void {
  if (!BLOCKBENCH_DIR) console.warn(`NOT RUN, because BLOCKBENCH_DIR names no built Blockbench web app: ${name}`);
  Deno.test({ name, ignore: ignore || !BLOCKBENCH_DIR, fn: run });
}

export class Editor implements AsyncDisposable {
  readonly page: Page;
  readonly panel: Locator;
  readonly frame: Locator;
  readonly window: Locator;
  /** From the console and the page. */
  readonly errors: string[] = [];

  private constructor(readonly browser: BrowserSession) {
    this.page = browser.page;
    this.panel = this.page.locator("#panel_blockshot");
    this.frame = this.panel.locator(".blockshot-frame");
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
    await this.page.evaluate("settings.fps_limit.value = 2; Plugins.loading_promise?.catch(() => {})");
  }

  /** Hands the plugin's file to the page, and gives the function that loads it. */
  async offerPlugin(): Promise<() => Promise<void>> {
    const file = { path: "blockshot.js", name: "blockshot.js", content: await (code ??= pluginBundle()) };
    const offered = await this.page.evaluateHandle((file) => file, file);
    return () => offered.evaluate((file) => new BBPlugin().loadFromFile(file, true).then(() => {}));
  }

  async loadPlugin(): Promise<void> {
    await (await this.offerPlugin())();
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

  /** Resolves once the plugin has seen all that happened before. */
  async frames(): Promise<void> {
    await this.page.evaluate(async () => {
      await new Promise((resolve) => Blockbench.once("render_frame", resolve));
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async settled(state = "done"): Promise<void> {
    await this.frames();
    await this.panel.locator(`.blockshot-view[data-state=${state}][aria-busy=false]`).waitFor();
  }

  async thumbnails(): Promise<void> {
    await this.page.waitForFunction(() =>
      [...document.querySelectorAll(".blockshot-look:not([hidden]) canvas")].every(({ width }) => width > 1)
    );
  }

  /** A canvas of the panel, `traced` or `raster`. */
  async picture(kind = "traced") {
    const { width, height, base64 } = await this.panel.locator(`.blockshot-${kind}`).evaluate((canvas) => {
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

  /** In the panel, or else in `scope`. */
  button(name: string, scope = this.panel): Locator {
    return scope.getByRole("button", { name, exact: true });
  }

  async unfold(title: string, scope = this.panel): Promise<void> {
    await scope.locator("summary", { hasText: title }).click();
  }

  /** Types into a field and leaves it. */
  async fill(name: string, value: string | number, scope = this.panel): Promise<void> {
    const field = scope.getByRole(typeof value === "number" ? "spinbutton" : "textbox", { name, exact: true });
    await field.fill(String(value));
    await field.press("Tab");
  }

  async choose(name: string, label: string, scope = this.panel): Promise<void> {
    await scope.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  /** Presses one of the panel's buttons that asks for a name. */
  async name(button: string, name: string): Promise<void> {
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

  /** Waits for the render to end, and saves what it made. */
  async download(): Promise<{ name: string; bytes: Uint8Array }> {
    await this.frames();
    await this.button("Cancel", this.window).waitFor({ state: "hidden" });
    const status = await this.window.locator(".blockshot-render-status").textContent();
    assert.match(status!, /^\d+ × \d+ in /);
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button("Save", this.window).click(),
    ]);
    return { name: download.suggestedFilename(), bytes: await Deno.readFile(await download.path()) };
  }

  /** Presses Render in the open window. */
  async render(): Promise<{ name: string; bytes: Uint8Array }> {
    await this.frames();
    await this.button("Render", this.window).click();
    return this.download();
  }

  /** Opens the window and stops the render that starts with it. */
  async openWindow(): Promise<void> {
    await this.button("Render Shot").click();
    await this.window.evaluate((dialog) => dialog.querySelector("[aria-label=Cancel]").click());
  }

  async setSize(width: number, height: number): Promise<void> {
    await this.fill("Width", width, this.window);
    await this.fill("Height", height, this.window);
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
