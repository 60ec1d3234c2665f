import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { fileURLToPath } from "node:url";
import { parseLook } from "../../core/look/look_choice.ts";
import { Editor, editorTest } from "../support/editor.ts";
import { blockRmse, decodeImage } from "../support/pictures.ts";
import { assertNear } from "../support/views.ts";

/** Its shot "hero" is small, looks from yaw 180, and has a sun that is fixed to the world. */
const PROJECT = fileURLToPath(new URL("../../fixtures/version-1/project.bbmodel", import.meta.url));
/** Four by two pixels of red light. */
const RED_SKY = Buffer.concat([
  Buffer.from("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n"),
  Buffer.from(Array(8).fill([200, 10, 10, 129]).flat()),
]);

editorTest("lookEditor changes the picture, and its look is saved, exported and imported", async (t) => {
  await using editor = await Editor.start();
  const { page } = editor;
  await editor.open(PROJECT);
  await editor.loadPlugin();
  await editor.openShot("hero");
  await editor.settled();
  await editor.unfold("Lights");
  const root = page.locator("#panel_blockshot_look");
  const dome = root.locator(".blockshot-dome");

  async function exportedFile() {
    await editor.frames();
    const [download] = await Promise.all([page.waitForEvent("download"), editor.button("Export look").click()]);
    return JSON.parse(Deno.readTextFileSync(await download.path()));
  }
  const exported = () => exportedFile().then((file) => parseLook(file.look ?? file));
  async function pick(button, name, content) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), editor.button(button).click()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }
  const message = (text) => page.locator("#quick_message_box", { hasText: text }).waitFor();

  await t.step("dragging in the dome aims the key light", async () => {
    const before = await editor.picture();
    await dome.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await dome.boundingBox();
    await page.mouse.move(x + width / 2, y + height * 0.7);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.75, y + height / 2, { steps: 3 });
    await page.mouse.up();
    assert.ok(blockRmse(await editor.settledPicture(), before, 4) > 3);
    const [{ yawDeg, pitchDeg }] = (await exported()).lights;
    assertNear([yawDeg, pitchDeg], [270, 35], 2);
  });

  await t.step("arrows aim it too", async () => {
    await editor.fill("Direction", 90, root);
    await editor.fill("Height", 35, root);
    for (const key of ["ArrowLeft", "ArrowUp", "ArrowUp"]) await dome.press(key);
    assert.partialDeepStrictEqual((await exported()).lights[0], { yawDeg: 265, pitchDeg: 45 });
  });

  await t.step("a light keeps its side when it becomes a lamp, or is fixed to the model", async () => {
    await editor.button("Add a light").click();
    await editor.button("Sphere").click();
    await root.getByRole("checkbox", { name: "Follow view" }).click();
    const { lights } = await exported();
    assert.partialDeepStrictEqual(lights.at(-1), { type: "sphere", anchor: "model" });
    assert.equal(await root.getByRole("spinbutton", { name: "Direction" }).inputValue(), "60");
    await editor.button("Remove this light").click();
    assert.deepEqual((await exported()).lights, lights.slice(0, -1));
  });

  await t.step("a bad file is named, and changes nothing", async () => {
    const look = await exported();
    await pick("Import look", "typo.json", '{ "skye": {} }');
    await message(/typo\.json.*unknown field "skye"/);
    await pick("Import look", "skyless.json", '{ "sky": { "image": "sunset.hdr" } }');
    await message(/skyless\.json.*not a data URL/);
    await editor.unfold("Sky", root);
    await pick("Load panorama", "fake.hdr", "not an image");
    await message(/fake\.hdr.*must be a Radiance \.hdr/);
    await pick("Load panorama", "cut.hdr", "#?RADIANCE\n");
    await message(/cut\.hdr.*cannot be read/);
    assert.deepEqual(await exported(), look);
  });

  await t.step("an imported look, a sky image and other changes are stored with the shot", async () => {
    await pick("Import look", "mine.json", '{ "base": "plain", "bounces": 1 }');
    await editor.settled();
    await pick("Load panorama", "red.hdr", RED_SKY);
    await editor.button("Remove the image").waitFor();
    const { pixels } = await editor.settledPicture();
    assert.ok(pixels[0] > 2 * pixels[2], "the corner is red");

    for (const title of [/Ground$/, "Textures", "Finish"]) await editor.unfold(title, root);
    await editor.choose("Ground", "Glossy", root);
    await editor.fill("Exposure", -1, root);
    await editor.choose("Texture to change", "skin", root);
    await root.getByRole("checkbox", { name: "Set metal" }).click();
    await editor.fill("Metal", 0.5, root);
    await editor.name("Add shot", "edited");
    const { shots, assets } = await editor.stored(), { look, materials } = shots.at(-1);
    const sky = { image: { asset: "asset-1" }, strength: 1 };
    assert.deepEqual(look, { base: "plain", bounces: 1, sky, ground: { type: "glossy" }, finish: { exposure: -1 } });
    assert.deepEqual(assets, { "asset-1": `data:image/vnd.radiance;base64,${RED_SKY.toString("base64")}` });
    assert.deepEqual(materials, {
      skin: { id: await page.evaluate("Texture.all.find((it) => it.name === 'skin').uuid"), metal: 0.5 },
    });
  });

  await t.step("what is set for a texture goes out with the look, and comes back", async () => {
    await root.getByRole("checkbox", { name: "Set glow" }).click();
    const file = await exportedFile(), picture = await editor.settledPicture();
    await editor.button("Reset this texture").click();
    assert.ok(blockRmse(await editor.settledPicture(), picture, 4) > 3);
    await pick("Import look", "glowing.json", JSON.stringify(file));
    await root.getByRole("checkbox", { name: "Set glow", checked: true }).waitFor();
    assert.equal(blockRmse(await editor.settledPicture(), picture, 4), 0);
  });

  await t.step("a change to the look leaves the output's background out of it", async () => {
    await editor.form("output");
    await editor.choose("Background", "Colour");
    await editor.form("look");
    await editor.fill("Exposure", 0.5, root);
    const { shot } = await editor.draft();
    assert.deepEqual([shot.background, shot.look.background], ["#ffffff", undefined]);
  });

  await t.step("a shadow catcher can be left to the key light", async () => {
    await editor.choose("Ground", "Shadow only", root);
    await editor.choose("Cast by", "The key light", root);
    assert.partialDeepStrictEqual((await exported()).ground, { type: "shadow", shadowsFrom: "key" });
  });

  await t.step("a radial background is the same behind the raster picture and in the traced one", async () => {
    await pick("Import look", "radial.json", '{ "base": "flat" }');
    await editor.settled();
    await editor.unfold("Background", root);
    await editor.choose("Background", "Radial gradient", root);
    await root.getByLabel("Centre").fill("#ffe0a0");
    await root.getByLabel("Edge", { exact: true }).fill("#102040");
    assert.partialDeepStrictEqual((await exported()).background, { color: "#ffe0a0", edge: "#102040" });
    await editor.unfold("Shift and crop");
    await editor.fill("Cut away", 500);
    await editor.settled();
    await page.addStyleTag({ content: ".blockshot-status, #quick_message_box { display: none }" });
    const traced = await decodeImage(await editor.frame.screenshot());
    await editor.frame.evaluate((frame) => frame.parentElement.dataset.state = "moving");
    assertNear([blockRmse(await decodeImage(await editor.frame.screenshot()), traced, 8)], [0], 3);
  });

  assert.deepEqual(editor.errors, []);
});
