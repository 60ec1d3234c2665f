import assert from "node:assert/strict";
import { Sandbox, succeeded } from "../cli/sandbox.ts";
import { Editor, editorTest } from "../support/editor.ts";
import { blockRmse } from "../support/pictures.ts";
import { signpost } from "../support/signpost.ts";
import { seededRandom } from "../support/studio.ts";
import { asFormat, drafted, plainTexture } from "./models.ts";
import { GREEN } from "./pictures.ts";

const SEED = Number(Deno.env.get("WALK_SEED") ?? 1);
const STEPS = Number(Deno.env.get("WALK_STEPS") ?? 90);
const COMPARE_EVERY = 15;
const KEYS = [
  "Delete",
  "ArrowLeft",
  "ArrowUp",
  "PageUp",
  "Control+d",
  "Control+x",
  "Control+g",
  "r",
  "+",
  "o",
  "i",
  "Home",
];

editorTest("a random walk never changes the model, undoes exactly, and shows the command line's picture", async () => {
  const shots = [{ name: "posed", look: "wiki", size: [48, 64], pose: { animation: "wave", time: 0.4 } }];
  const textures = [...JSON.parse(signpost()).textures, plainTexture("moss.png", GREEN)];
  await using editor = await Editor.showing(drafted({ size: [64, 48] }, {}, shots));
  await editor.open("entity.bbmodel", drafted({ size: [64, 64] }, { ...asFormat("bedrock"), textures }, shots));
  const { page, ui } = editor, random = seededRandom(SEED), trail = [];
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const inForm = (id, act) => async () => (await editor.form(id), act());
  const pressIfEnabled = async (name) => await editor.button(name).isEnabled() && editor.button(name).click();

  const ours = {
    look: inForm("look", () => editor.button(pick(["Flat", "Wiki", "Editor", "Studio"])).click()),
    exposure: inForm("look", async () => (await editor.unfold("Finish"), editor.fill("Exposure", pick([-1, 0.5, 1])))),
    drag: inForm("camera", () => editor.drag(pick([-40, 25]), pick([-10, 15]))),
    hide: inForm("parts", () => ui.getByRole("switch", { name: "Show joint" }).click()),
    pose: inForm("parts", () => editor.choose("Pose", pick(["As in the editor", "Rest pose", "wave"]))),
    size: inForm("output", () => editor.fill("Width", pick([40, 56, 72]))),
    open: () => editor.openShot("posed"),
    store: inForm("shots", () => pressIfEnabled(pick(["Update shot", "Revert to the stored shot", "Duplicate shot"]))),
    render: inForm("output", () => editor.render()),
    actor: inForm("scene", async () => {
      const actors = ui.locator(".blockshot-actors button").filter({ visible: true }), count = await actors.count();
      if (count < 2) {
        await editor.addActor("prop.bbmodel", new TextEncoder().encode(signpost()));
        return actors.nth(1).waitFor();
      }
      await actors.nth(pick([1, count - 1])).click();
      await pick([
        () => editor.fill(pick(["Position Z", "Rotation Y"]), pick([-12, 20])),
        () => editor.choose("Actor's pose", "wave"),
        () => editor.button(pick(["Duplicate actor", "Remove actor"])).click(),
      ])();
    }),
    mode: () => editor.selectMode(pick(["edit", "paint", "animate"])),
    tab: () => editor.selectTab(pick([0, 1])),
    async keys() {
      if (await page.evaluate("Modes.id") !== "blockshot_render_mode") await editor.selectMode("edit");
      await page.evaluate("void Cube.all[0].select()");
      await pick([editor.frame, editor.button("Flat")].slice(0, await editor.button("Flat").count() + 1)).click();
      await editor.press(pick(KEYS));
    },
    async scrub() {
      await editor.selectMode("animate");
      await page.evaluate(
        `Timeline.setTime(${pick([0.1, 0.3, 0.7])}); Animator.preview(); void Texture.all.at(${
          pick([0, -1])
        }).select()`,
      );
    },
  };
  const editors = {
    async edit() {
      await editor.selectMode("edit");
      await page.evaluate(`Undo.initEdit({ elements: Cube.all }); Cube.all[${pick([0, 1])}].to[${pick([0, 1, 2])}] += 2;
        Canvas.updateAll(); void Undo.finishEdit("Resize")`);
    },
    undo: async () => (await page.evaluate("document.activeElement.blur()"), editor.press("Control+z")),
    redo: async () => (await page.evaluate("document.activeElement.blur()"), editor.press("Control+y")),
  };

  /** For each tab, its state at each place in its history. */
  const histories = [[], []];
  const state = () =>
    page.evaluate(`({
      tab: ModelProject.all.indexOf(Project),
      index: Undo.index,
      model: JSON.stringify([Outliner.elements.map(({ from, to, name }) => [from, to, name]), Outliner.toJSON()]),
      store: Project.export_options.blockshot,
    })`);

  async function check(action) {
    const where = `after ${trail.join(", ")}`, { tab, index, model, store } = await state(), history = histories[tab];
    const last = history.now ?? { index, model, store };
    if (action in ours) assert.equal(model, last.model, where);
    if (index === last.index) assert.deepEqual(store, last.store, where);
    else if (action === "undo" || action === "redo") {
      if (history[index]) assert.deepEqual({ model, store }, history[index], where);
    } else history.length = last.index + 1;
    history[index] = { model, store };
    history.now = { index, model, store };
    assert.deepEqual(editor.errors, [], where);
  }

  async function compare() {
    await editor.form("shots");
    const shown = await editor.settledPicture();
    await editor.name("Add shot", "compared");
    const shot = (await editor.stored()).shots.at(-1);
    using box = new Sandbox({ "saved.bbmodel": await editor.savedText() });
    await succeeded(box.start(`render saved.bbmodel --shot ${shot.name} --device cpu -o out.png`));
    const rmse = blockRmse(shown, box.picture("out.png"), 4);
    assert.ok(rmse < 1, `an RMSE of ${rmse} for ${JSON.stringify(shot)} after ${trail.join(", ")}`);
    await check("add");
    await editors.undo();
    await check("undo");
  }

  await check("start");
  for (let step = 1; step <= STEPS; step++) {
    const action = pick([
      ...Object.keys(ours),
      "actor",
      "keys",
      "edit",
      "edit",
      "undo",
      "undo",
      "undo",
      "undo",
      "redo",
      "redo",
    ]);
    trail.push(action);
    await { ...ours, ...editors }[action]();
    await editor.frames();
    await check(action);
    if (step % COMPARE_EVERY === 0) await compare();
  }
});
