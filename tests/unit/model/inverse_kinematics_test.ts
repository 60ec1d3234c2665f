import assert from "node:assert/strict";
import { translationOf } from "../../../core/math/matrix.ts";
import { placedNodes } from "../../../core/scene/placed_shapes.ts";
import { read } from "../../support/bbmodel.ts";
import { assertNear } from "../../support/views.ts";

/** The knee and the foot of a leg of two bones of 8, from (0, 16, 0) down, that lifts its foot to (0, 5, -1). */
async function legWith(change = (_saved) => {}) {
  const saved = JSON.parse(Deno.readTextFileSync(new URL("../../../fixtures/faults/ik-pole.bbmodel", import.meta.url)));
  change(saved);
  const nodes = placedNodes((await read(saved)).scene({ pose: { animations: ["lift"], time: 0.5 } }));
  return ["lower", "tip"].map((name) => translationOf(nodes.find(({ node }) => node.name === name).matrix));
}

Deno.test("a chain with a pole reaches its goal, and bends towards the pole", async () => {
  const [knee, foot] = await legWith();
  assertNear([knee[2], ...foot], [-6.26, 0, 5, -1], 0.01);
  const [sideways] = await legWith(({ elements }) => elements[3].position = [12, 10.5, -0.5]);
  assertNear(sideways, [Math.sqrt(64 - 122 / 4), 10.5, -0.5], 0.01);
});

Deno.test("a pole counts where its animation has moved it, also if it is listed after the handle", async () => {
  const [knee] = await legWith(({ elements, animations }) => {
    const [pole] = elements.splice(3, 1);
    elements.push(pole);
    animations[0].animators[pole.uuid] = { keyframes: [{ channel: "position", time: 0, data_points: [{ z: 30 }] }] };
  });
  assert(knee[2] > 5);
});

Deno.test("a chain from Blockbench 5.2 points at a goal that is out of reach", async () => {
  const [, foot] = await legWith(({ elements }) => Object.assign(elements[4], { ik_pole: "", position: [0, 11, -99] }));
  assertNear(foot, [0, 16, -16], 1e-6);
});
