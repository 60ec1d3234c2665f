import assert from "node:assert/strict";
import { encode } from "fast-png";
import { skinModel } from "../../../core/formats/skin/skin_model.ts";
import { resolveShot } from "../../../core/mod.ts";
import { boundsOf, pointBounds } from "../../../core/scene/bounds.ts";
import { placedNodes, placedShapes } from "../../../core/scene/placed_shapes.ts";
import { framedPoints } from "../../../core/shot/subjects.ts";
import { dataUrl, project, read } from "../../support/bbmodel.ts";
import { skinPicture } from "../../support/skins.ts";

const shapes = (model, request = {}) => new Map(placedShapes(model.scene(request)).map((it) => [it.node.name, it]));
const armWidth = (model) => shapes(model).get("right_arm_inner").shape.to[0] + 1;
const pivotOf = (model, name, request = {}) =>
  placedNodes(model.scene(request)).find(({ node }) => node.name === name).matrix.slice(12, 15);

Deno.test("skinModel tells slim arms by what their net leaves unused, at any resolution", () => {
  for (const scale of [1, 2, 16]) {
    assert.equal(armWidth(skinModel("", skinPicture({ scale }))), 4);
    assert.equal(armWidth(skinModel("", skinPicture({ scale, arms: "slim" }))), 3);
  }
  assert.equal(armWidth(skinModel("", skinPicture({ arms: "slim", backdrop: [0, 0, 0, 255] }))), 3);
  assert.equal(
    armWidth(skinModel("", skinPicture({ arms: "slim", backdrop: [9, 9, 9, 255], ink: [9, 9, 9, 255] }))),
    4,
  );
  assert.equal(armWidth(skinModel("", skinPicture()).dressed({ arms: "slim" })), 3);
});

Deno.test("skinModel has the boxes, UVs and hands of a skin project", async () => {
  for (const [arms, skin_model, x] of [["wide", "steve", 6], ["slim", "alex.java", 5.5]]) {
    const picture = skinPicture({ arms }), source = dataUrl(encode({ ...picture, data: picture.pixels }));
    const models = [skinModel("", picture), await read(project({ skin_model, textures: [{ source }] }, "skin"))];
    const [ours, editors] = models.map((model) =>
      placedShapes(model.scene()).map((placed) => {
        const { min, max } = boundsOf([placed]);
        return [[...min, ...max].map((value) => value.toFixed(6)), placed.shape.faces.map(({ uvs }) => uvs)];
      })
    );
    assert.deepEqual(ours, editors);
    for (const model of models) {
      assert.deepEqual([pivotOf(model, "right_hand"), pivotOf(model, "left_hand")], [[x, 12, -2], [-x, 12, -2]]);
    }
  }
});

Deno.test("skinModel mirrors an old skin's right limbs, and gives it only a hat", () => {
  const old = shapes(skinModel("", skinPicture({ height: 32 })));
  assert.deepEqual([...old.keys()].filter((name) => name.endsWith("outer")), ["head_outer"]);
  const [right, left] = ["right", "left"].map((side) => old.get(`${side}_leg_inner`).shape.faces[5].uvs);
  assert.deepEqual([left[0], left[2], left[1]], [right[2], right[0], right[1]]);
  assert.equal(Math.round(32 * right[1]), 20);
});

Deno.test("skinModel leaves out the outer layer of a skin on a solid backdrop", () => {
  for (const height of [32, 64]) {
    assert.equal(shapes(skinModel("", skinPicture({ height, backdrop: [0, 0, 0, 255] }))).size, 6);
  }
});

Deno.test("skinModel fills holes in the inner layer, but for an HD skin", () => {
  const alphaOfFace = (scale) => {
    const { texture } = shapes(skinModel("", skinPicture({ scale, ink: [9, 9, 9, 0] }))).get("head_inner")
      .shape.faces[5].material;
    return texture.pixels[4 * scale * (10 * texture.width + 10) + 3];
  };
  assert.deepEqual([alphaOfFace(1), alphaOfFace(2)], [255, 0]);
});

Deno.test("skinModel hangs a cape of each layout behind the player, and refuses other pictures", () => {
  const blank = (width, height) => ({ width, height, pixels: new Uint8Array(4 * width * height).fill(255) });
  for (const [width, height, scale] of [[64, 32, 1], [92, 44, 2], [22, 17, 1], [64, 96, 1]]) {
    const cloth = shapes(skinModel("", skinPicture(), { cape: blank(width, height) })).get("cape_cloth");
    const [, , right, , , bottom] = cloth.shape.faces[5].uvs;
    assert.deepEqual([right * width, bottom * height].map((texels) => Math.round(texels / scale)), [11, 17]);
    assert.ok(boundsOf([cloth]).min[2] >= 2);
  }
  assert.throws(() => skinModel("", skinPicture(), { cape: blank(16, 16) }), /not a cape: it is 16 x 16/);
  assert.throws(() => skinModel("", blank(64, 48)), /not a player skin: it is 64 x 48/);
});

Deno.test("every pose moves the player and stays on the ground, and every loop closes", () => {
  const model = skinModel("", skinPicture()), seen = new Set();
  assert.ok(model.animations.length >= 13);
  for (const { name, length } of model.animations) {
    const at = (time) => placedShapes(model.scene({ pose: { animations: [name], time } }));
    const matrices = (time) => at(time).flatMap(({ matrix }) => matrix.map((value) => Math.round(100 * value) + 0));
    seen.add(matrices(0).join());
    assert.deepEqual(matrices(length), matrices(0), name);
    assert.ok(boundsOf(at(0)).min[1] > -1, name);
  }
  assert.equal(seen.size, model.animations.length);
  assert.ok(pivotOf(model, "right_hand", { pose: { animations: ["wave"], time: 0 } })[1] > 28);
});

Deno.test("a skin's bust frames it from the chest up, and is never drawn", () => {
  const model = skinModel("", skinPicture());
  const heights = (frame) => {
    const { min, max } = pointBounds(framedPoints(resolveShot(model, { view: { frame } })));
    return [min[1], max[1]];
  };
  assert.deepEqual([heights(["bust"]), heights(["head"]), heights(["waist"])], [[18, 33], [24, 32], [12, 32]]);
});
