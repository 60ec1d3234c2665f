import { d, std } from "typegpu";
import { FAR, NONE } from "../layout.ts";
import { buffers, pass, settings } from "./bindings.ts";
import { cameraRay } from "./geometry/camera.ts";
import { noHit, nothingPassed, pointAlong } from "./geometry/ray.ts";
import { nextSeenFace } from "./geometry/traverse.ts";
import { Sampler } from "./sampler.ts";

/** Writes four floats to `developed`: the point of the model at the pass's place, and 1 if there is one. */
export function pickModel(_x: number, _y: number): void {
  "use gpu";
  const ray = cameraRay(pass.pickX, pass.pickY, Sampler());
  const hit = nextSeenFace(ray, settings.root, nothingPassed(), noHit(d.f32(FAR)));
  const found = d.vec4f(pointAlong(ray, hit.t), hit.face === NONE ? d.f32(0) : d.f32(1));
  for (let word = 0; word < 4; word++) buffers.developed[word] = std.bitcast(d.f32, d.i32)(found[word]);
}
