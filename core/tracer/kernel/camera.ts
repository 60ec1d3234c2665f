import { STAGE_LENS, STAGE_RAY_DIRECTION, STAGE_RAY_ORIGIN } from "../layout.ts";
import { circle, pickOnCircle } from "./directions.ts";
import { CAMERA_RAY } from "./intersect.ts";
import { drawPair, LENS_PAIR, random } from "./sampler.ts";
import { settings } from "./settings.ts";
import { segment } from "./state.ts";
import { abs, buffers, f32, FLOAT, max, min, register, sqrt } from "./vocabulary.ts";

/** A place in the picture, in pixels from its top left corner. */
export const aim = register({ x: FLOAT, y: FLOAT });

/** Starts the segment on the near plane, along the ray that `rayBasis` defines for `aim`. */
export function startCameraRay(): void {
  "use gpu";
  const stage = buffers.stage;
  const across = aim.x * 2 / f32(settings.width) - 1;
  const up = 1 - aim.y * 2 / f32(settings.height);
  let x = stage[STAGE_RAY_ORIGIN] + across * stage[STAGE_RAY_ORIGIN + 3] + up * stage[STAGE_RAY_ORIGIN + 6];
  let y = stage[STAGE_RAY_ORIGIN + 1] + across * stage[STAGE_RAY_ORIGIN + 4] + up * stage[STAGE_RAY_ORIGIN + 7];
  let z = stage[STAGE_RAY_ORIGIN + 2] + across * stage[STAGE_RAY_ORIGIN + 5] + up * stage[STAGE_RAY_ORIGIN + 8];
  const basis = STAGE_RAY_DIRECTION;
  let dx = stage[basis] + across * stage[basis + 3] + up * stage[basis + 6];
  let dy = stage[basis + 1] + across * stage[basis + 4] + up * stage[basis + 7];
  let dz = stage[basis + 2] + across * stage[basis + 5] + up * stage[basis + 8];
  if (settings.focusDistance > 0) {
    drawPair(LENS_PAIR);
    let u = random.u * 2 - 1;
    let v = random.v * 2 - 1;
    if (settings.roundLens !== 0) {
      pickOnCircle();
      u = circle.x * sqrt(random.u);
      v = circle.y * sqrt(random.u);
    }
    const lensX = u * stage[STAGE_LENS] + v * stage[STAGE_LENS + 3];
    const lensY = u * stage[STAGE_LENS + 1] + v * stage[STAGE_LENS + 4];
    const lensZ = u * stage[STAGE_LENS + 2] + v * stage[STAGE_LENS + 5];
    x += lensX;
    y += lensY;
    z += lensZ;
    dx -= lensX / settings.focusDistance;
    dy -= lensY / settings.focusDistance;
    dz -= lensZ / settings.focusDistance;
  }
  const scale = 1 / sqrt(dx * dx + dy * dy + dz * dz);
  segment.kind = CAMERA_RAY;
  segment.x = x + dx * settings.near;
  segment.y = y + dy * settings.near;
  segment.z = z + dz * settings.near;
  segment.dx = dx * scale;
  segment.dy = dy * scale;
  segment.dz = dz * scale;
  segment.shadowShare = settings.shadowStrength;
  if (settings.shadowMargin > 0) {
    const side = max(f32(0), min(f32(1), (1 - abs(across)) / settings.shadowMargin));
    const end = max(f32(0), min(f32(1), (1 - abs(up)) / settings.shadowMargin));
    segment.shadowShare *= side * side * (3 - 2 * side) * end * end * (3 - 2 * end);
  }
}
