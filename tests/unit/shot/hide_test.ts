import assert from "node:assert/strict";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { hideNodes, likelyHitbox } from "../../../core/shot/hide.ts";
import { shotWarnings } from "../../../core/shot/shot_scene.ts";
import { cubeNode, groupNode, modelOf, stencil } from "../../support/views.ts";

const cube = (name, material) => cubeNode(name, [0, 0, 0], [1, 1, 1], material);
const DOCUMENT = { nodes: [groupNode("Arms", [cube("arm_left"), cube("arm_right")]), cube("hat (1)"), cube("hat")] };

const shown = (patterns) => placedShapes(hideNodes(DOCUMENT, patterns)).map(({ node }) => node.name).join();

Deno.test("hideNodes takes whole names in any case, wildcards, groups and uuids", () => {
  assert.equal(shown(["HAT"]), "arm_left,arm_right,hat (1)");
  assert.equal(shown(["arms"]), "hat (1),hat");
  assert.equal(shown(["*_l?ft", "hat (*)"]), "arm_right,hat");
  assert.equal(shown(["uuid-arm_right", "hat*"]), "arm_left");
  assert.equal(shown(["ha.", "a"]), shown([]));
});

Deno.test("hideNodes shares what it does not change", () => {
  assert.equal(hideNodes(DOCUMENT, ["nothing"]), DOCUMENT);
  assert.equal(hideNodes(DOCUMENT, ["hat"]).nodes[0], DOCUMENT.nodes[0]);
  assert.equal(DOCUMENT.nodes[2].visible, true);
});

Deno.test("hideNodes finishes on a pattern of many stars", () => {
  const document = { nodes: [cube("a".repeat(500))] };
  assert.equal(hideNodes(document, [`${"*a".repeat(60)}b`]), document);
});

Deno.test("likelyHitbox points out one that would show, and no other", () => {
  assert.equal(likelyHitbox({ nodes: [cube("body"), groupNode("Hit_Box", [cube("cube")])] }), "Hit_Box");
  const unseen = [cube("hitbox", stencil(".")), { ...cube("hitbox"), visible: false }, groupNode("hitbox", [])];
  assert.equal(likelyHitbox({ nodes: [cube("whiteyes"), ...unseen] }), undefined);
});

Deno.test("shotWarnings names a hitbox, and patterns and textures that match nothing", () => {
  const model = modelOf([cube("body"), cube("hitbox")]);
  assert.match(shotWarnings(model, {}).join("\n"), /^"hitbox" looks like a hitbox.*$/);
  assert.deepEqual(shotWarnings(model, { hide: ["hit*", "tail"], materials: { skin: {}, fur: {} } }), [
    'nothing to hide is named "tail"',
    'materials: no texture is named "fur"; there are "skin"',
  ]);
});
