import assert from "node:assert/strict";
import { OrbitController } from "../../../core/camera/orbit_controller.ts";
import { depthOf, projectToPixel } from "../../../core/camera/pixels.ts";
import { viewBasis } from "../../../core/camera/scene_camera.ts";
import { resolveLook } from "../../../core/look/look_choice.ts";
import { compose } from "../../../core/math/matrix.ts";
import { pointBounds, sceneBounds } from "../../../core/scene/bounds.ts";
import { VIEW_NAMES } from "../../../core/shot/named_views.ts";
import { resolveShot } from "../../../core/shot/resolve.ts";
import { shotCamera, shotFit, shotOrbitState } from "../../../core/shot/shot_camera.ts";
import { shotScene } from "../../../core/shot/shot_scene.ts";
import { shotJob, stageShot } from "../../../core/shot/stage.ts";
import { assertNear, cubeNode, groupNode, modelOf, moved, paintedPointsOf, stencil } from "../../support/views.ts";

const BODY = cubeNode("body", [-2, 0, -4], [2, 8, 4]);
const MODEL = modelOf([BODY], [0, 3, -40]);
const at = (time) => ({ animation: "move", time });

const pixelOf = (job, point) => Object.values(projectToPixel(job.camera, job, point)).slice(0, 2);

/** The box round the projected model: x and y as shares of the picture, and the depth. */
function projectedBox(job) {
  const points = paintedPointsOf(job.document);
  const projected = [];
  for (let i = 0; i < points.length; i += 3) {
    const { x, y, depth } = projectToPixel(job.camera, job, points.slice(i, i + 3));
    projected.push(x / job.width, y / job.height, depth);
  }
  return pointBounds(projected);
}

function assertFitted(job, margin = 0.08) {
  const { min, center } = projectedBox(job);
  assertNear(Math.min(min[0], min[1]), margin);
  assertNear(center.slice(0, 2), [0.5, 0.5], 0.02);
}

Deno.test("stageShot defaults to 1024x1024, studio and standard, fitted from the front", () => {
  const job = stageShot(MODEL);
  assert.deepEqual([job.width, job.height, job.floorY, job.look], [1024, 1024, 0, resolveLook("studio")]);
  assert.deepEqual(JSON.parse(JSON.stringify(job.sampling)), {
    quality: "standard",
    isCoarse: false,
    seed: 1,
    denoise: true,
    antialias: true,
  });
  assert.ok(job.camera.position[0] < 0 && job.camera.position[2] < 0);
  assertFitted(job);
});

Deno.test("stageShot fits every named view, at any aspect, margin and roll", () => {
  for (const view of VIEW_NAMES) {
    assertFitted(stageShot(MODEL, { view, size: [300, 100] }));
    assertFitted(stageShot(MODEL, { view: { from: view, margin: 0 }, size: [100, 300], rollDeg: 20 }), 0);
  }
});

Deno.test("stageShot has exact compass views, and plans with north at the top that are not mirrored", () => {
  const axes = {
    top: [[0, -1, 0], [1, 0, 0]],
    bottom: [[0, 1, 0], [-1, 0, 0]],
    front: [[0, 0, 1], [-1, 0, 0]],
    south: [[0, 0, -1], [1, 0, 0]],
    east: [[-1, 0, 0], [0, 0, -1]],
    west: [[1, 0, 0], [0, 0, 1]],
  };
  for (const [view, [forward, right]] of Object.entries(axes)) {
    const basis = viewBasis(stageShot(MODEL, { view }).camera);
    assertNear([...basis.forward, ...basis.right], [...forward, ...right], 0);
    assertNear(basis.up, forward[1] ? [0, 0, -1] : [0, 1, 0], 0);
  }
  assertNear(viewBasis(stageShot(MODEL, { view: { pitchDeg: 90 } }).camera).up, [0, 0, -1], 0);
  assertNear(viewBasis(stageShot(MODEL, { view: { from: "top", headingDeg: 90 } }).camera).up, [1, 0, 0], 0);
});

Deno.test("stageShot shows the front in true isometric, and with 2:1 edges in the wiki view", () => {
  const edges = (view) => {
    const job = stageShot(MODEL, { view });
    const [x, y] = pixelOf(job, [0, 0, 0]);
    return [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map((end) => pixelOf(job, end)).map(([u, v]) => [u - x, v - y]);
  };
  const [x, y, z] = edges("isometric").map((edge) => Math.hypot(...edge));
  assertNear([y, z], [x, x]);
  assertNear(
    viewBasis(stageShot(MODEL, { view: "isometric" }).camera).forward,
    [1, -1, 1].map((n) => n / Math.sqrt(3)),
  );
  assertNear(
    viewBasis(stageShot(MODEL, { view: "isometric-se-below" }).camera).forward,
    [-1, 1, -1].map((n) => n / Math.sqrt(3)),
  );
  const [[across, down]] = edges("wiki");
  assertNear(Math.abs(across / down), 2);
});

Deno.test("stageShot follows a front that is south, but not with the compass views", () => {
  const yawOf = (view) => shotOrbitState(resolveShot({ ...MODEL, front: "south" }, { view })).yawDeg;
  assert.deepEqual([undefined, "front", "right", "wiki-below", "north", "wiki-nw", "top"].map(yawOf), [
    35,
    0,
    270,
    45,
    180,
    225,
    0,
  ]);
});

Deno.test("stageShot reads an OrbitState as a controller does, and shotOrbitState gives one for any view", () => {
  for (
    const view of [
      { yawDeg: 40, distance: 0.65, target: [0.1, 0, 0] },
      { pitchDeg: 5 },
      { distance: 99 },
      "default",
      "top",
    ]
  ) {
    const shot = { view, size: [300, 200] };
    const { camera, bounds } = stageShot(MODEL, shot);
    const controller = new OrbitController(bounds, { aspect: 1.5 });
    controller.setView(typeof view === "string" ? shotOrbitState(resolveShot(MODEL, shot)) : view);
    assertNear([...controller.camera().position, ...controller.camera().target], [
      ...camera.position,
      ...camera.target,
    ]);
    assert.deepEqual(stageShot(MODEL, { ...shot, view: controller.state() }).camera, camera);
  }
});

Deno.test("stageShot never moves an OrbitState's camera for a pose, but does for what is hidden", () => {
  const view = { distance: 1 };
  const posed = stageShot(MODEL, { view, pose: at(1) });
  assert.deepEqual(posed.camera.position, stageShot(MODEL, { view }).camera.position);
  assert.equal(posed.floorY, 3);
  const boxed = modelOf([BODY, cubeNode("hitbox", [-50, -50, -50], [50, 50, 50])]);
  assert.deepEqual(stageShot(boxed, { view, hide: ["hitbox"] }).camera, stageShot(MODEL, { view }).camera);
});

Deno.test("stageShot fits a named view to the pose, and does not cut a pose that comes at the camera", () => {
  assertFitted(stageShot(MODEL, { pose: at(1) }));
  const job = stageShot(MODEL, { view: { from: "front", orthoHeight: 1 }, pose: at(1) });
  const { min, max } = projectedBox(job);
  assert.ok(min[2] > job.camera.near && max[2] < job.camera.far);
});

Deno.test("shotFit holds every frame of a clip in one view", () => {
  const frames = [0, 0.5, 1].map((time) => ({ pose: at(time) }));
  const fit = shotFit(resolveShot(MODEL));
  for (const frame of frames) fit.add(shotScene(resolveShot(MODEL, frame)).paintedPoints);
  const camera = shotCamera(resolveShot(MODEL), fit);
  const jobs = frames.map((frame) => shotJob(resolveShot(MODEL, frame), { camera, floorY: 0 }));
  const { min, max } = pointBounds(jobs.map(projectedBox).flatMap(({ min, max }) => [...min, ...max]));
  assertNear([min[0], max[0]], [0.08, 0.92]);
  for (const job of jobs) assert.deepEqual([job.camera.position, job.floorY], [camera.position, 0]);
});

Deno.test("stageShot keeps the document while the pose, the texture and hide are the same", () => {
  const shot = { pose: at(0.5), hide: ["tail"] };
  const { document } = stageShot(MODEL, shot);
  assert.equal(
    stageShot(MODEL, { ...structuredClone(shot), view: "top", look: "flat", size: [9, 9] }).document,
    document,
  );
  assert.notEqual(stageShot(MODEL, { ...shot, pose: at(0.6) }).document, document);
});

Deno.test("stageShot draws pixelsPerUnit to scale, with whole units on whole pixels", () => {
  const model = modelOf([cubeNode("odd", [0, 0, 0], [3, 5, 3])]);
  for (const size of [[32, 32], [33, 47]]) {
    const job = stageShot(model, { view: "south", pixelsPerUnit: 3, size });
    const [x, y] = pixelOf(job, [0, 0, 0]).map(Math.round);
    assertNear([...pixelOf(job, [0, 0, 0]), ...pixelOf(job, [3, 5, 0])], [x, y, x + 9, y - 15]);
    assertNear([x + 4.5, y - 7.5], size.map((side) => side / 2), 0.5);
  }
});

Deno.test("stageShot lays roll, shift, near and depth of field over any camera", () => {
  for (const placed of [{ view: { distance: 1 } }, { camera: { position: [0, 4, -30], target: [0, 4, 0] } }]) {
    const camera = (fields) => stageShot(MODEL, { ...placed, ...fields }).camera;
    const { rollDeg, shift, near, far } = camera({ rollDeg: 5, shift: [0.1, 0], near: 500 });
    assert.deepEqual([rollDeg, shift, near, far > near], [5, [0.1, 0], 500, true]);
    const lens = (depthOfField) => camera({ depthOfField }).lens;
    assert.deepEqual(lens({ aperture: 0.5, focusDistance: 9 }), {
      shape: "disc",
      width: 3,
      height: 3,
      focusDistance: 9,
    });
    assertNear(lens({ focusPoint: [2, 8, -4] }).focusDistance, depthOf(camera(), [2, 8, -4]));
    assertNear(lens({}).focusDistance, depthOf(camera(), [0, 4, 0]));
    assert.equal(lens({ aperture: 0 }), undefined);
  }
});

Deno.test("stageShot keeps a SceneCamera as it is given, over any view", () => {
  const projection = { kind: "orthographic", height: 12 };
  const camera = { position: [9, 9, 9], target: [0, 1, 0], up: [0, 1, 1], projection, near: 1, far: 99 };
  assert.deepEqual(stageShot(MODEL, { camera, view: "top" }).camera, camera);
});

Deno.test("stageShot rides a camera in the scene graph, hidden or not", () => {
  const eye = groupNode("eye", [], { camera: { fovYDeg: 70 }, matrix: moved([0, 0, 20]), visible: false });
  const crane = groupNode("crane", [eye], { matrix: compose([0, 4, 0], [0, Math.SQRT1_2, 0, Math.SQRT1_2]) });
  const model = modelOf([BODY, crane], [0, 10, 0]);
  const { camera } = stageShot(model, { camera: "eye", pose: at(1) });
  assertNear([...camera.position, ...viewBasis(camera).forward, camera.projection.fovYDeg], [20, 14, 0, -1, 0, 0, 70]);
  assert.throws(() => stageShot(model, { camera: "ear" }), { name: "InputError", message: /"ear".*"eye"/ });
});

Deno.test("stageShot clips a region to the picture", () => {
  const region = (x) => stageShot(MODEL, { size: [20, 20], region: { x, y: -2, width: 10, height: 5 } }).region;
  assert.deepEqual(region(15), { x: 15, y: 0, width: 5, height: 3 });
  assert.throws(() => region(20), { name: "InputError", message: /outside the 20x20 picture/ });
});

Deno.test("stageShot says why there is nothing to draw", () => {
  assert.throws(() => stageShot(modelOf([])), { name: "InputError", message: /no visible faces/ });
  assert.throws(() => stageShot(MODEL, { hide: ["*"] }), { name: "InputError", message: /hides everything/ });
});

Deno.test("stageShot frames a point, a blank model and one that is far away", () => {
  const cubes = [
    cubeNode("point", [1, 1, 1], [1, 1, 1]),
    cubeNode("blank", [0, 0, 0], [1, 1, 1], stencil(".")),
    cubeNode("far", [1e9, 0, 0], [1e9 + 1, 1, 1]),
  ];
  for (const cube of cubes) {
    const job = stageShot(modelOf([cube]), { view: "isometric" });
    assertNear(pixelOf(job, job.bounds.center), [512, 512], 0.01);
  }
});

Deno.test("PaintedPoints leaves out the unpainted parts of faces, and the fit and the floor follow", () => {
  const sign = cubeNode("sign", [0, 0, 0], [40, 40, 0], stencil("....", ".##.", ".##.", "...."));
  const model = modelOf([sign]);
  const { min, max } = pointBounds(paintedPointsOf(model.scene()));
  assertNear([...min, ...max], [10, 10, 0, 30, 30, 0], 0.21);
  assert.deepEqual(sceneBounds(model.scene()).max, [40, 40, 0]);
  const job = stageShot(model, { view: "front" });
  assertNear(pixelOf(job, [30, 30, 0]).map((pixel) => pixel / 1024), [0.08, 0.08], 0.01);
  assertNear(job.floorY, 10, 0.21);
});

Deno.test("PaintedPoints keeps whole a face whose UVs leave the image, and holds a billboard however it turns", () => {
  const positions = [0, 0, 0, 4, 0, 0, 0, 3, 0];
  const shape = { kind: "mesh", positions, uvs: [0, 0, 3, 0, 0, 3], materials: [stencil(".#")] };
  assert.deepEqual(paintedPointsOf({ nodes: [groupNode("tiled", [], { shape })] }), positions);
  const { min, max } = pointBounds(paintedPointsOf({ nodes: [groupNode("board", [], { shape, facing: "lookat" })] }));
  assert.deepEqual([min, max], [[-4, -4, -4], [4, 4, 4]]);
});
