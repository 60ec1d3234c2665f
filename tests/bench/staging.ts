/** How staging a shot grows with the model, and what a change of view costs after it. */
import { shotCamera } from "../../core/shot/shot_camera.ts";
import { stageShot } from "../../core/shot/stage.ts";
import { cubeNode, modelOf, stencil } from "../support/views.ts";

const VIEWS = 200;
const MATERIALS = { opaque: stencil("#"), "cut-out": stencil(".##.", "####", "####", ".##.") };

export function bench(): Promise<void> {
  const rows = Object.entries(MATERIALS).flatMap(([faces, material]) =>
    [500, 5000, 50_000].map((cubes) => {
      const model = modelOf(Array.from({ length: cubes }, (_, at) => {
        const [x, y, z] = [at % 37, at % 41, at % 43];
        return cubeNode("cube", [x, y, z], [x + 1, y + 1, z + 1], material);
      }));
      const start = performance.now();
      stageShot(model);
      const staged = performance.now();
      for (let yawDeg = 0; yawDeg < VIEWS; yawDeg++) shotCamera(model, { view: { yawDeg } });
      const viewMs = (performance.now() - staged) / VIEWS;
      return { faces, cubes, "stage ms": Math.round(staged - start), "new view ms": Number(viewMs.toFixed(3)) };
    })
  );
  return Promise.resolve(console.table(rows));
}
