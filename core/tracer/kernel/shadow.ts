import { LIFT, NO_GROUND } from "../layout.ts";
import { direction } from "./directions.ts";
import { ray, SHADOW_RAY } from "./intersect.ts";
import { settings } from "./settings.ts";
import { surface } from "./state.ts";
import { traverse } from "./traverse.ts";

/** Whether any light crosses the model from the ray's origin along `direction`, within `ray.reach`. */
export function modelLetsThrough(): boolean {
  "use gpu";
  ray.kind = SHADOW_RAY;
  ray.dx = direction.x;
  ray.dy = direction.y;
  ray.dz = direction.z;
  ray.r = 1;
  ray.g = 1;
  ray.b = 1;
  traverse(settings.root);
  return ray.reach >= 0;
}

/** Whether any light reaches the surface from `ray.reach` away along `direction`. The ray's colour says how much. */
export function surfaceSees(): boolean {
  "use gpu";
  ray.x = surface.x + surface.faceX * LIFT;
  ray.y = surface.y + surface.faceY * LIFT;
  ray.z = surface.z + surface.faceZ * LIFT;
  if (settings.ground !== NO_GROUND && ray.y + direction.y * ray.reach < settings.groundY) return false;
  return modelLetsThrough();
}
