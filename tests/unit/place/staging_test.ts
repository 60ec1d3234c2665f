import assert from "node:assert/strict";
import { orbitAngles } from "../../../core/camera/orbit.ts";
import { invert, transformPoint } from "../../../core/math/matrix.ts";
import { subtract } from "../../../core/math/vectors.ts";
import { parseShot, resolveShot, stageShot } from "../../../core/mod.ts";
import { daisNodes } from "../../../core/place/dais.ts";
import { inWorld } from "../../../core/place/plan.ts";
import { rubbleNodes } from "../../../core/place/rubble.ts";
import { setNode } from "../../../core/place/set.ts";
import { sceneBounds } from "../../../core/scene/bounds.ts";
import { paintedRect } from "../../../core/shot/shot_camera.ts";
import { shotScene } from "../../../core/shot/shot_scene.ts";
import { box, paint, pixelAt, shoot } from "../../support/studio.ts";
import { assertNear, groupNode, modelOf, stencil } from "../../support/views.ts";

const POST = [box([-1, 0, -1], [1, 16, 1])], BLOCK = [box([-8, 0, -8], [8, 16, 8])];
const STAFF = [box([-0.5, 0, -0.5], [0.5, 26, 0.5]), box([-2, 26, -2], [2, 30, 2])];
const shotOf = (shot) => parseShot({ look: "daylight", size: [640, 360], ...shot });
const staged = (nodes, shot) => stageShot(modelOf(nodes), shotOf(shot));
const hasDais = (nodes, shot) => daisNodes(staged(nodes, shot).set).length > 0;
const heroOf = (nodes) => resolveShot(modelOf(nodes), shotOf()).hero;
/** How far a point is from a box, which is negative inside it. */
const outside = ({ from, to }, point) => Math.max(...point.flatMap((at, axis) => [from[axis] - at, at - to[axis]]));

/** From the top of a stone to the nearest of some boxes. */
function gapBetween({ from, to }, boxes, toBoxes) {
  const steps = (axis) => Array.from({ length: 101 }, (_, step) => from[axis] + (to[axis] - from[axis]) * step / 100);
  const top = steps(0).flatMap((x) => steps(2).map((z) => transformPoint(toBoxes, [x, to[1], z])));
  return Math.min(...top.flatMap((point) => boxes.map((it) => outside(it, point))));
}

Deno.test("a post on show stands on a dais that reaches from its feet into the ground", () => {
  for (const look of ["marketplace", "daylight", "sunset", "night", "desert", "dungeon"]) {
    const { set } = staged([box([9, 5, -11], [11, 21, -9])], { look });
    const steps = { ...setNode(set, []), children: daisNodes(set).slice(0, 1) };
    const { min, max } = sceneBounds({ nodes: [steps] });
    assertNear(max[1], 5, 0.05);
    assert.ok(min[0] < 9 && max[0] > 11 && min[2] < -11 && max[2] > -9, `${look}: ${min} to ${max}`);
    assert.ok(min[1] < set.origin[1] && set.origin[1] < 4);
  }
});

Deno.test("a creature, a vehicle, a tower and a thing with a base get no dais", () => {
  const others = [
    [groupNode("head", POST)],
    [groupNode("front_wheel", POST)],
    [box([-8, 0, -8], [8, 120, 8])],
    [box([-3, 0, -3], [3, 16, 3])],
  ];
  assert.deepEqual([POST, ...others].map((nodes) => hasDais(nodes)), [true, false, false, false, false]);
});

Deno.test("a shot that has composed itself gets no dais", () => {
  const shots = [
    { look: { base: "daylight", set: { stance: "auto" } } },
    { look: { base: "daylight", set: { type: "island" } } },
    { floor: 0 },
    { pose: { animation: "move" } },
    { camera: { position: [20, 20, -40], target: [0, 8, 0] } },
    { view: "isometric" },
  ];
  assert.deepEqual(shots.filter((shot) => hasDais(POST, shot)), []);
});

Deno.test("a thing is told by its flat top or its clear glass", () => {
  const table = [box([-1, 0, -1], [1, 12, 1]), box([-10, 12, -10], [10, 13, 10])];
  const bell = [box([-8, 0, -8], [8, 3, 8]), box([-2, 3, -2], [2, 16, 2])];
  const glass = [box([-8, 0, -8], [8, 16, 8], paint([255, 255, 255, 60]))];
  assert.deepEqual([BLOCK, table, POST, bell, glass].map(heroOf), ["block", "block", "thing", "thing", "glass case"]);
});

Deno.test("a thing whose front hides the rest is seen from the side, where more of it shows", async () => {
  const red = paint([255, 0, 0, 255]), green = paint([0, 255, 0, 255]);
  const fan = [
    box([-4, 0, -4], [4, 2, 4], red),
    box([-7, 4, -7], [7, 20, -6.5], red),
    box([-3, 8, -6.5], [3, 16, -1], green),
    box([-2, 10, -1], [2, 15, 5], green),
    box([-1, 2, 2], [1, 10, 4], green),
  ];
  const shareShown = async (stance) => {
    const { camera } = staged(fan, { look: { base: "daylight", set: { stance } } });
    const { pixels } = await shoot(fan, { look: "flat", size: [320, 180], camera });
    const countOf = (channel) => pixels.filter((level, at) => at % 4 === channel && level === 255).length;
    return countOf(1) / countOf(0);
  };
  const [onShow, usual] = [await shareShown("show"), await shareShown("auto")];
  assert.ok(onShow > 2 * usual && onShow > 0.2, `${onShow} against ${usual}`);
  const cabinet = [box([-6, 0, -4], [6, 24, 4]), box([-5, 1, -4.5], [5, 23, -4]), box([3, 11, -5], [4, 13, -4.5])];
  assert.deepEqual([fan, cabinet].map(heroOf), ["profile", "thing"]);
});

Deno.test("the top of a block or a pie shows, and so does the sky", () => {
  for (const height of [4, 10, 16]) {
    for (const size of [[640, 360], [400, 400], [360, 640]]) {
      const { camera } = staged([box([-8, 0, -8], [8, height, 8])], { size });
      const downAt = (point) => orbitAngles(subtract(camera.position, point)).pitchDeg;
      assert.ok(downAt([0, height, 0]) > 6, `${height} at ${size}: ${downAt([0, height, 0])}`);
      assert.ok(camera.projection.fovYDeg / 2 - downAt(camera.target) > 5);
    }
  }
});

Deno.test("a flat item hovers over a dais, and faces the viewer", () => {
  const facings = [["north", 180, box([-7, 2, 0], [7, 16, 1])], ["east", 90, box([0, 2, -7], [1, 16, 7])]];
  for (const [front, frontYawDeg, item] of facings) {
    const { set, camera } = staged([item], { front });
    const { max } = sceneBounds({ nodes: [{ ...setNode(set, []), children: daisNodes(set).slice(0, 1) }] });
    assert.ok(max[1] > -1 && max[1] < 1, `the dais ends at ${max[1]}`);
    const { yawDeg, pitchDeg } = orbitAngles(subtract(camera.position, camera.target));
    assertNear([(yawDeg + 360) % 360 - frontYawDeg, pitchDeg], [21, 3], 0.01);
  }
});

Deno.test("a door and a wall that is seen end on are no items, and their edges are no tops", () => {
  const door = [box([-8, 0, 0], [8, 16, 3])], wall = [box([0, 0, -8], [1, 16, 8])];
  assert.deepEqual([door, wall].map(heroOf), ["thing", "thing"]);
  assert.deepEqual([door, wall].map((nodes) => hasDais(nodes)), [false, false]);
});

Deno.test("a staff slants across the picture, with its head to the left, whichever way it faces", () => {
  for (const front of ["north", "east", "south", "west"]) {
    const { set, camera } = staged(STAFF, { front }), size = { width: 640, height: 360 };
    const { paintedPoints: points, paintedBounds } = shotScene(resolveShot(modelOf(STAFF), shotOf({ front })));
    const upper = points.filter((_, at) => points[at - at % 3 + 1] > paintedBounds.center[1]);
    const whole = paintedRect(points, camera, size), head = paintedRect(upper, camera, size);
    assert.ok(whole.width > 280 && whole.height > 290, `${front}: ${whole.width}x${whole.height}`);
    assert.ok(head.x + head.width < 320);
    assert.ok(!set.isFlying && !set.daisUnit);
    assertNear(set.origin[1] - paintedBounds.min[1], 1.2, 0.01);
  }
});

Deno.test("a slanted staff rests on a stone, and no stone reaches into it", () => {
  const sword = [box([-0.5, 0, -0.5], [0.5, 6, 0.5]), box([-4, 6, -1], [4, 7, 1]), box([-1, 7, -0.3], [1, 30, 0.3])];
  const axe = [box([-0.5, 0, -0.5], [0.5, 30, 0.5]), box([0.5, 20, -0.5], [8, 29, 0.5])];
  const behindHoles = [...STAFF, box([-4, 3, 0], [4, 30, 0], stencil("#.......", ...Array(26).fill("........")))];
  for (const [kind, nodes] of Object.entries({ STAFF, sword, axe, behindHoles })) {
    for (const front of ["north", "east", "south", "west"]) {
      const { scene, rubble: { stones } } = resolveShot(modelOf(nodes), shotOf({ front }));
      const solids = nodes.map(({ shape }) => shape).filter(({ from, to }) => from[2] < to[2]);
      const gaps = stones.map((stone) => gapBetween(stone, solids, invert(scene.placement)));
      assert.ok(Math.abs(gaps[0]) < 0.05 && Math.min(...gaps) > -0.01, `${kind} facing ${front}: ${gaps}`);
    }
  }
});

Deno.test("a staff's stones are built where they were planned, and the camp fire is clear of them", () => {
  const { set } = staged(STAFF, { look: "night" }), { x, z, size } = set.fire;
  const { min, max } = sceneBounds({ nodes: [{ ...setNode(set, []), children: rubbleNodes(set) }] });
  for (const { from, to } of set.rubble.stones) {
    assert.ok(min.every((low, axis) => low < from[axis] + 0.05 && max[axis] > to[axis] - 0.05));
    const [fireX, , fireZ] = inWorld(set, [x, 0, z]);
    assert.ok(outside({ from, to }, [fireX, set.origin[1], fireZ]) > size * set.blockSize);
  }
});

Deno.test("a staff has no vignette where its look has none", () => {
  const vignetteOf = (vignette) => staged(STAFF, { look: { base: "daylight", set: { vignette } } }).look.set.vignette;
  assert.equal(vignetteOf(0), 0);
  assert.ok(vignetteOf(0.4) > 0.5);
});

Deno.test("a flat sword is a staff, and a post, a lamp with a base and a torch stay upright", () => {
  const sword = [box([-0.5, 0, 0], [0.5, 6, 1]), box([-4, 6, 0], [4, 7, 1]), box([-1, 7, 0], [1, 30, 1])];
  const lamp = [box([-2.5, 0, -2.5], [2.5, 2, 2.5]), ...STAFF];
  const torch = [box([-1, 0, -1], [1, 14, 1]), box([-2, 14, -2], [2, 18, 2])], post = [box([-1, 0, -1], [1, 30, 1])];
  assert.deepEqual([sword, post, lamp, torch].map(heroOf), ["staff", "thing", "thing", "thing"]);
});

Deno.test("a staff is upright in a tall picture or a turntable, and where the shot is composed or has no place", () => {
  const shots = [
    { size: [360, 640] },
    { output: { turntable: true } },
    { look: { base: "daylight", set: { stance: "auto" } } },
    { look: "studio" },
    { background: "transparent" },
    { floor: 0 },
    { camera: { position: [20, 20, -40], target: [0, 8, 0] } },
  ];
  assert.deepEqual(shots.filter((shot) => resolveShot(modelOf(STAFF), shotOf(shot)).scene.placement), []);
});

Deno.test("the marketplace's sky is deeper behind a pale glass case on show", async () => {
  const white = paint([255, 255, 255, 255]), clear = paint([255, 255, 255, 40]);
  const globe = [box([-8, 0, -8], [8, 16, 8], clear), box([-3, 0, -3], [3, 12, 3], white)];
  const skyOf = async (stance) => {
    const picture = await shoot(globe, { look: { base: "marketplace", set: { stance } }, size: [96, 54], samples: 4 });
    return pixelAt(picture, 48, 1)[2];
  };
  const [onShow, usual] = [await skyOf("show"), await skyOf("auto")];
  assert.ok(onShow < 0.85 * usual, `${onShow} against ${usual}`);
});

Deno.test("white behind glass stays white in the crypt, and is not cream like its base", async () => {
  const white = paint([240, 240, 240, 255]), clear = paint([255, 255, 255, 40]);
  const globe = [box([-8, 0, -8], [8, 16, 8], clear), box([-3, 0, -3], [3, 12, 3], white)];
  const warmthOf = async (stance) => {
    const picture = await shoot(globe, { look: { base: "dungeon", set: { stance } }, size: [96, 54], samples: 32 });
    const [red, , blue] = pixelAt(picture, 47, 24);
    return red - blue;
  };
  const [onShow, usual] = [await warmthOf("show"), await warmthOf("auto")];
  assert.ok(onShow < 0 && usual > 0, `${onShow} against ${usual}`);
});
