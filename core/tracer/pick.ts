import { framedRadius } from "../camera/framing.ts";
import { along, type Vec3 } from "../math/vectors.ts";
import type { RenderJob } from "./job.ts";
import { aim, startCameraRay } from "./kernel/camera.ts";
import { hit } from "./kernel/intersect.ts";
import { findHit, startLayers } from "./kernel/layers.ts";
import { kernel } from "./kernel/mod.ts";
import { NOTHING, segment } from "./kernel/state.ts";
import { NO_GROUND } from "./layout.ts";
import { packScene } from "./prepare/scene.ts";
import { kernelInputs } from "./prepare/stage.ts";

/** The point of the model that shows at (x, y), in pixels from the top left of the whole picture. Holes are missed. */
export function pickPoint(job: RenderJob, x: number, y: number): Vec3 | undefined {
  const packing = packScene(job);
  let step = packing.next();
  while (!step.done) step = packing.next();
  const inputs = kernelInputs(job, step.value);
  kernel.bindInputs({ ...inputs, settings: { ...inputs.settings, ground: NO_GROUND, focusDistance: 0 } });
  Object.assign(aim, { x, y });
  startCameraRay();
  segment.root = step.value.root;
  startLayers();
  findHit();
  if (hit.face === NOTHING) return undefined;
  const point = along([segment.x, segment.y, segment.z], [segment.dx, segment.dy, segment.dz], hit.t);
  return along(job.bounds.center, point, framedRadius(job.bounds));
}
