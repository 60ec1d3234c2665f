/** Scenes that place the same shapes many times, and what a renderer keeps from one picture to the next. */
import assert from "node:assert/strict";
import { compose } from "../../../core/math/matrix.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { updatesFor, wordsIn } from "../../../core/tracer/kernel_inputs.ts";
import { ScenePacker } from "../../../core/tracer/prepare/scene_packer.ts";
import { kernelInputs } from "../../../core/tracer/prepare/settings.ts";
import { blockRmse } from "../../support/pictures.ts";
import { testRenderer } from "../../support/renderer.ts";
import { BLUE, box, colorsIn, jobOf, packed, paint, RED, seededRandom, sheet, WHITE } from "../../support/studio.ts";
import { groupNode, moved } from "../../support/views.ts";

const turned = (position, angle, scale = [1, 1, 1]) =>
  compose(position, [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)], scale);

/** Ten bones of thirty cubes each, with draw orders of their own as in a project. */
function figure() {
  const random = seededRandom(3), material = paint([RED, WHITE, BLUE]);
  const cube = () =>
    box([0, 0, 0], [1, 1, 1], material, {
      matrix: moved([0, 0, 0].map(() => 3 * random())),
      drawOrder: Math.floor(300 * random()),
    });
  return Array.from(
    { length: 10 },
    (_, bone) => groupNode("bone", Array.from({ length: 30 }, cube), { matrix: moved([0, bone, 0]) }),
  );
}

const crowd = (count, bonesOf) =>
  Array.from(
    { length: count },
    (_, at) => groupNode("actor", bonesOf(at), { matrix: turned([at % 32 * 6, 0, (at >> 5) * 6], at) }),
  );

/** The job's bounds are those of one actor, which keeps staging out of these tests. */
const jobWith = (nodes, job) => ({ ...job, document: { nodes } });

Deno.test("a thousand copies of a model share its memory, in one pose or each in its own", () => {
  const bones = figure(), job = jobOf(bones, {});
  const wordsOf = (nodes) => wordsIn(packed(jobWith(nodes, job)).chunks);
  const one = wordsOf(bones);
  assert.ok(wordsOf(crowd(1000, () => bones)) < 2 * one);
  const posed = crowd(
    1000,
    (at) =>
      bones.map((bone) => ({
        ...bone,
        matrix: turned([0, 0, 0], at),
        children: bone.children.map((cube) => ({ ...cube })),
      })),
  );
  assert.ok(wordsOf(posed) < 15 * one);
});

Deno.test("moving one actor or one bone sends a device only the scene's own tree", () => {
  const bones = figure(), job = jobOf(bones, {}), packer = new ScenePacker();
  const inputsOf = (nodes) => kernelInputs(job, packed(jobWith(nodes, job), packer));
  const actors = crowd(100, () => bones.map((bone) => ({ ...bone })));
  const before = inputsOf(actors);
  const bent = actors[7].children.with(2, { ...bones[2], matrix: turned([0, 2, 0], 1) });
  for (const change of [{ matrix: moved([0, 9, 0]) }, { children: bent }]) {
    const updates = updatesFor(inputsOf(actors.with(7, { ...actors[7], ...change })), before);
    assert.deepEqual(updates.map(({ name }) => name), ["scene", "lights", "settings"]);
    assert.equal(updates[0].start, wordsIn(before.scene.slice(0, -1)));
    assert.equal(updates[0].chunks.length, 1);
  }
});

Deno.test("instances look like the same shapes placed one by one", async () => {
  const smooth = {
    kind: "mesh",
    positions: [0, 0, 3, 3, 0, 3, 0, 3, 4],
    normals: [-0.6, 0, 0.8, 0.6, 0, 0.8, 0, 0.6, 0.8],
    uvs: Array(6).fill(0),
    materials: [paint(WHITE)],
  };
  const parts = [
    box([0, 0, 0], [2, 2, 2], paint([RED, WHITE], { metal: 1, roughness: 0.4 })),
    box([0, 0, 0], [1, 2, 2], paint(BLUE)),
    box([0, 0, 0], [2, 2, 0.5], paint(WHITE), { drawOrder: -0.5 }),
    sheet(3, 1, paint([255, 200, 0, 255], { glow: 1 })),
    box([-2, 0, 0], [-1, 3, 2], paint([0, 255, 0, 120])),
    groupNode("sail", [], { shape: smooth }),
    groupNode("ball", [], { shape: { kind: "sphere", radius: 1, material: paint(WHITE) }, matrix: moved([0, 1, -2]) }),
  ];
  const scales = [[1, 1, 1], [-1, 1, 1], [0.5, 1.5, 1], [1, 1, 0]];
  const actors = scales.map((scale, at) =>
    groupNode("actor", parts, { matrix: turned([at % 2 * 7, 0, (at >> 1) * 7], at, scale) })
  );
  const job = jobOf(actors, { size: [64, 64], look: "night", samples: 128 });
  // Enough primitives, far under the ground, for the scene to take two levels.
  const bones = figure(), ballast = groupNode("ballast", crowd(60, () => bones), { matrix: moved([0, -50, 0]) });
  const oneByOne = placedShapes({ nodes: actors }).map(({ shape, matrix, node: { drawOrder } }) =>
    groupNode("shape", [], { shape: { ...shape }, matrix, drawOrder })
  );
  assert.ok(packed(jobWith([...actors, ballast], job)).chunks.at(-1).length < 5000, "the scene has two levels");
  using renderer = testRenderer();
  const { picture } = await renderer.render(jobWith([...actors, ballast], job));
  const expected = (await renderer.render(jobWith(oneByOne, job))).picture;
  assert.ok(colorsIn(expected).length > 100);
  assert.ok(blockRmse(picture, expected, 4) < 1, `the RMSE is ${blockRmse(picture, expected, 4)}`);
});

Deno.test("a picture does not depend on those before it, nor on one that was cancelled while it was packed", async () => {
  const bones = figure(), shot = { size: [32, 32], samples: 4 };
  const job = jobOf(bones, shot);
  using fresh = testRenderer({ threads: 1 });
  let clock = 0;
  const cancel = new AbortController();
  using used = testRenderer({
    threads: 1,
    now: () => clock++,
    pause: () => Promise.resolve(clock > 100 && cancel.abort()),
  });
  await assert.rejects(used.render(job, { signal: cancel.signal }), { name: "AbortError" });
  await used.render(jobOf([...bones.slice(5), box([0, 0, 0], [9, 9, 9])], shot));
  assert.deepEqual((await used.render(job)).picture, (await fresh.render(job)).picture);
});

Deno.test("materials that differ only in their glow share their texels, and faces share their patches", () => {
  const material = paint(Array.from({ length: 4096 }, (_, at) => [at & 255, 9, 9, 255]));
  const cubes = (glowOf) => Array.from({ length: 300 }, (_, at) => box([at, 0, 0], [at + 1, 1, 1], glowOf(at)));
  const levels = Array.from({ length: 15 }, (_, level) => ({ ...material, glow: (level + 1) / 15 }));
  const dark = packed(jobOf(cubes(() => material), {})), glowing = packed(jobOf(cubes((at) => levels[at % 15]), {}));
  assert.equal(wordsIn(glowing.texels), 4096);
  assert.ok(wordsIn(glowing.chunks) < 2 * wordsIn(dark.chunks));
});

Deno.test("of thousands of coincident cubes, only those that light can reach enter the tree", () => {
  const treeWords = (alpha) => {
    const material = paint([255, 0, 0, alpha]);
    const { chunks, root } = packed(
      jobOf(Array.from({ length: 3000 }, () => box([0, 0, 0], [1, 1, 1], material)), { look: "flat" }),
    );
    return wordsIn(chunks) - 4 * root;
  };
  assert.ok(treeWords(255) < 300 && treeWords(9) < 5000, `the trees have ${treeWords(255)} and ${treeWords(9)} words`);
});
