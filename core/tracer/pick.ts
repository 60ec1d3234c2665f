import { framedRadius } from "../camera/framing.ts";
import { pixelRay } from "../camera/pixels.ts";
import { along, dot, subtract, type Vec3 } from "../math/vectors.ts";
import { WASM_BYTES } from "./cpu/wasm_bytes.ts";
import { WasmKernel } from "./cpu/wasm_kernel.ts";
import type { RenderJob } from "./job.ts";
import { updatesFor } from "./kernel_inputs.ts";
import { ScenePacker } from "./prepare/scene_packer.ts";
import { kernelInputs } from "./prepare/settings.ts";

/** The point of the model that shows at (x, y), in pixels from the top left of the whole picture. Holes are missed. */
export function pickPoint(job: RenderJob, x: number, y: number): Vec3 | undefined {
  const packing = new ScenePacker().pack({
    ...job,
    look: { ...job.look, surfaces: { ...job.look.surfaces, glowLight: 0 } },
  });
  let step = packing.next();
  while (!step.done) step = packing.next();
  const kernel = new WasmKernel(WASM_BYTES);
  kernel.update(updatesFor(kernelInputs({ ...job, camera: { ...job.camera, lens: undefined } }, step.value)));
  kernel.run({ x: 0, y: 0, width: 1, height: 1 }, [{ entry: "pickModel", pickX: x, pickY: y }]);
  const found = new Float32Array(kernel.buffer("developed", 4).slice().buffer);
  if (!found[3]) return undefined;
  // The kernel's point has 32 bits, so it is put back on the exact ray.
  const point = along(job.bounds.center, [found[0], found[1], found[2]], framedRadius(job.bounds));
  const { origin, direction } = pixelRay(job.camera, job, x, y);
  return along(origin, direction, dot(subtract(point, origin), direction));
}
