import assert from "node:assert/strict";
import { bundle } from "../../tools/bundle.ts";
import { IS_FIREFOX, openBrowser } from "../support/browser.ts";

Deno.test("bindOrbitInput", async (t) => {
  const { code } = await bundle("tests/browser/orbit_input_page.ts");
  await using browser = await openBrowser({ hasTouch: true, viewport: { width: 800, height: 600 } });
  const { page } = browser;
  await page.addScriptTag({ content: code });
  const state = () => page.evaluate("controller.state()");
  const step = (name, run, options = {}) =>
    t.step(name, async () => {
      await page.evaluate((options) => mount(options), options);
      await run(await state());
    });
  /** Playwright cannot touch a stock Firefox, or change its media settings. */
  const chromiumStep = IS_FIREFOX ? (name) => t.step({ name, ignore: true, fn() {} }) : step;

  async function drag(button, dx, dy) {
    await page.mouse.move(200, 200);
    await page.mouse.down({ button });
    await page.mouse.move(200 + dx, 200 + dy, { steps: 3 });
    await page.mouse.up({ button });
  }

  async function touch(start, end) {
    const devtools = await page.context().newCDPSession(page);
    const touchPoints = (points) => points.map(([x, y], id) => ({ x, y, id }));
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: touchPoints(start) });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: touchPoints(end) });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForFunction("changes > 0");
  }

  const assertNear = (actual, expected) =>
    assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

  await step("makes the element focusable and takes its touches", async () => {
    assert.deepEqual(await page.evaluate("[view.getAttribute('tabindex'), view.style.touchAction]"), ["0", "none"]);
  });

  await step("keeps a tabindex that is there", async () => {
    assert.equal(await page.evaluate("view.tabIndex"), 3);
  }, { tabIndex: 3 });

  await step("orbits on a left drag, also outside the element, and stops on release", async (before) => {
    await drag("left", 400, 50);
    await page.mouse.move(100, 100);
    const after = await state();
    assertNear(after.yawDeg, 120);
    assertNear(after.pitchDeg, 30);
    assert.deepEqual(after.target, before.target);
    assert.equal(await page.evaluate("changes"), 3);
  });

  for (const [button, key] of [["right"], ["middle"], ["left", "Shift"]]) {
    await step(`pans on a ${key ?? "plain"} ${button} drag, the model following the pointer`, async (before) => {
      if (key) await page.keyboard.down(key);
      await drag(button, 60, -30);
      if (key) await page.keyboard.up(key);
      assert.equal((await state()).yawDeg, before.yawDeg);
      const { x, y } = await page.evaluate("centrePixel()");
      assertNear(x, 260);
      assertNear(y, 170);
      assert.ok(!(await page.evaluate("reachedPage")).includes("contextmenu"));
    });
  }

  await step("dollies on the wheel without scrolling the page", async (before) => {
    await page.mouse.move(200, 200);
    await page.mouse.wheel(0, 300);
    await page.waitForFunction("changes > 0");
    assert.ok((await state()).distance > before.distance);
    assert.equal(await page.evaluate("scrollY"), 0);
  });

  await chromiumStep("orbits with one finger", async () => {
    await touch([[200, 200]], [[150, 200]]);
    assertNear((await state()).yawDeg, 30);
  });

  await chromiumStep("pinches and pans with two fingers", async (before) => {
    await touch([[150, 200], [250, 200]], [[100, 240], [300, 240]]);
    await page.waitForFunction("changes > 1");
    const after = await state();
    assertNear(after.distance, before.distance / 2);
    assert.equal(after.yawDeg, before.yawDeg);
    assert.ok((await page.evaluate("centrePixel()")).y > 230);
  });

  await step("answers its keys and keeps them from the page", async (before) => {
    await page.focus("#view");
    const press = async (key) => (await page.keyboard.press(key), state());
    assert.equal((await press("ArrowLeft")).yawDeg, 10);
    assert.equal((await press("ArrowRight")).yawDeg, 0);
    assert.equal((await press("ArrowDown")).pitchDeg, 10);
    assert.equal((await press("ArrowUp")).pitchDeg, 0);
    await press("Shift+ArrowRight");
    assertNear((await page.evaluate("centrePixel()")).x, 220);
    assert.ok((await press("+")).distance < 1);
    assertNear((await press("-")).distance, 1);
    assert.deepEqual(await press("Home"), before);
    await press("ArrowLeft");
    assert.deepEqual(await press("0"), before);
    assert.equal((await press("o")).projection, "orthographic");
    assert.equal((await press("O")).projection, "perspective");
    const { yawDeg, projection } = await press("i");
    assert.deepEqual([yawDeg, projection], [45, "orthographic"]);
    assert.deepEqual(await page.evaluate("reachedPage"), ["Shift"]);
  });

  await step("leaves other keys, and any with Ctrl, Alt or Meta, to the page", async (before) => {
    await page.focus("#view");
    for (const key of ["x", "Control+i", "Alt+o", "Meta+ArrowUp"]) await page.keyboard.press(key);
    assert.deepEqual(await state(), before);
    assert.deepEqual(await page.evaluate("reachedPage"), ["x", "Control", "i", "Alt", "o", "Meta", "ArrowUp"]);
  });

  await chromiumStep("follows the reduced-motion setting", async () => {
    assert.equal(await page.evaluate("controller.damping"), true);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.waitForFunction("!controller.damping");
    await page.evaluate("mount({})");
    assert.equal(await page.evaluate("controller.damping"), false);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.waitForFunction("controller.damping");
  });

  await chromiumStep("never turns on damping for a controller made without", async () => {
    for (const reducedMotion of ["reduce", "no-preference"]) {
      await page.emulateMedia({ reducedMotion });
      await page.evaluate("new Promise(requestAnimationFrame)");
      assert.equal(await page.evaluate("controller.damping"), false);
    }
  }, { damping: false });

  await step("hears nothing once unbound", async (before) => {
    await page.evaluate("unbind()");
    await drag("left", 50, 50);
    await page.keyboard.press("i");
    if (!IS_FIREFOX) await page.emulateMedia({ reducedMotion: "reduce" });
    await page.mouse.wheel(0, 100);
    await page.waitForFunction("scrollY > 0");
    assert.deepEqual(await state(), before);
    assert.deepEqual(await page.evaluate("[changes, controller.damping]"), [0, true]);
  });
});
