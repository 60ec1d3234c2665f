import { projectToPixel } from "../../../core/camera/pixels.ts";
import { pickPivot } from "../../../core/shot/pick.ts";
import { stageShot } from "../../../core/shot/stage.ts";
import { assertNear, cubeNode, modelOf, stencil } from "../../support/views.ts";

const WINDOW = cubeNode("window", [0, 0, 0], [9, 9, 0], stencil("###", "#.#", "###"));
const MODEL = modelOf([WINDOW, cubeNode("wall", [0, 0, 3], [9, 9, 4])]);
const VIEW = { yawDeg: 190, pitchDeg: 12, distance: 1 };

function pickAt(point, shot) {
  const job = stageShot(MODEL, {
    view: VIEW,
    look: "plain",
    rollDeg: 10,
    shift: [0.1, -0.2],
    size: [300, 200],
    ...shot,
  });
  const { x, y } = projectToPixel(job.camera, job, point);
  return pickPivot(job, x, y);
}

Deno.test("pickPivot is the inverse of projectToPixel on the model, and looks through holes", () => {
  for (const projection of ["perspective", "orthographic"]) {
    for (const point of [[1, 8, 0], [5, 4, 3]]) {
      assertNear(pickAt(point, { view: { ...VIEW, projection } }), point, 1e-3);
    }
  }
});

Deno.test("pickPivot falls back to the ground, and then to the depth of the target", () => {
  assertNear(pickAt([-3, 0, -4]), [-3, 0, -4]);
  assertNear(pickAt([-3, 1, 2], { view: "front", look: "flat" }), [-3, 1, 2]);
});
