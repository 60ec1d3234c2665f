import assert from "node:assert/strict";
import { withVisibility } from "../../../core/model/visibility.ts";
import { PaintedPoints } from "../../../core/scene/painted_points.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { shotWarnings } from "../../../core/shot/warnings.ts";
import { cubeNode, groupNode, modelOf, stencil } from "../../support/views.ts";

const cube = (name, material) => cubeNode(name, [0, 0, 0], [1, 1, 1], material);
const DOCUMENT = { nodes: [groupNode("Arms", [cube("arm_left"), cube("arm_right")]), cube("hat (1)"), cube("hat")] };

const hideNodes = (document, hide, show?) => withVisibility(document, { hide, show }, new PaintedPoints());
const namesIn = (document) => placedShapes(document).map(({ node }) => node.name).join();
const shown = (hide, show?) => namesIn(hideNodes(DOCUMENT, hide, show));

Deno.test("withVisibility takes whole names in any case, wildcards, groups and uuids", () => {
  assert.equal(shown(["HAT"]), "arm_left,arm_right,hat (1)");
  assert.equal(shown(["arms"]), "hat (1),hat");
  assert.equal(shown(["*_l?ft", "hat (*)"]), "arm_right,hat");
  assert.equal(shown(["uuid-arm_right", "hat*"]), "arm_left");
  assert.equal(shown(["ha.", "a"]), shown([]));
});

Deno.test("withVisibility shares what it does not change", () => {
  assert.equal(hideNodes(DOCUMENT, ["nothing"]), DOCUMENT);
  assert.equal(hideNodes(DOCUMENT, ["hat"]).nodes[0], DOCUMENT.nodes[0]);
  assert.equal(DOCUMENT.nodes[2].visible, true);
});

Deno.test("withVisibility finishes on a pattern of many stars", () => {
  const document = { nodes: [cube("a".repeat(500))] };
  assert.equal(hideNodes(document, [`${"*a".repeat(60)}b`]), document);
});

Deno.test("withVisibility shows what the model or the shot hides, unless a hide is more exact", () => {
  assert.equal(shown(["*"], ["arms"]), "arm_left,arm_right");
  assert.equal(shown(["arms"], ["arm_left"]), "arm_left,hat (1),hat");
  assert.equal(shown(["arm_left", "hat*"], ["arms"]), "arm_right");
  const document = { nodes: [cube("body"), groupNode("armour", [{ ...cube("helmet"), visible: false }])] };
  for (const show of ["helmet", "Armour", "*"]) assert.equal(namesIn(hideNodes(document, [], [show])), "body,helmet");
});

Deno.test("withVisibility goes by a reference's id, and by its name once the id is gone", () => {
  assert.equal(shown([{ id: "uuid-hat", name: "arms" }]), "arm_left,arm_right,hat (1)");
  assert.equal(shown([{ id: "gone", name: "arms" }, { id: "gone too", name: "*" }]), "hat (1),hat");
});

Deno.test("withVisibility leaves out hitboxes, but never the model itself", () => {
  const left = (nodes, show?) => namesIn(hideNodes({ nodes }, [], show));
  const boxed = [cube("body"), groupNode("Hit_Box", [cube("cube")]), cube("head hurtbox"), cube("Collision")];
  assert.equal(left(boxed), "body");
  assert.equal(left(boxed, ["hit_box"]), "body,cube");
  assert.equal(left([cube("whiteyes"), cube("hadron collider")]), "whiteyes,hadron collider");
  assert.equal(left([groupNode("hitbox", [cube("cube"), groupNode("torso", [cube("chest")])])]), "chest");
  assert.equal(left([cube("hitbox")]), "hitbox");
});

Deno.test("shotWarnings names patterns and textures that match nothing", () => {
  const model = modelOf([cube("body"), cube("hitbox", stencil("#"))]);
  assert.deepEqual(shotWarnings(model, {}), []);
  assert.deepEqual(shotWarnings(model, { hide: ["hit*", "tail"], show: ["fin"], materials: { skin: {}, fur: {} } }), [
    'nothing to hide is named "tail"',
    'nothing to show is named "fin"',
    'materials: no texture or part is named "fur"; the textures are "skin"',
  ]);
});
