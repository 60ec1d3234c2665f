/** Places a look's lights in the scene. */
import { framedRadius } from "../../camera/framing.ts";
import { orbitDirection } from "../../camera/orbit.ts";
import { lightOf } from "../../look/color.ts";
import type { Light } from "../../look/look.ts";
import { sinCosDeg } from "../../math/angles.ts";
import { transformPoint } from "../../math/matrix.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { RenderJob } from "../job.ts";
import { LIGHT_CAP, LIGHT_IS_SUN, LIGHT_PLACE, LIGHT_POWER, LIGHT_RADIUS, LIGHT_SIZE } from "../layout.ts";
import { toSceneSpace } from "./scene.ts";

const UNCAPPED = 1e30;

/** A light's record for the stage. */
export function lightRecord(light: Light, { bounds, look }: RenderJob, cameraYawDeg: number): Float32Array {
  const record = new Float32Array(LIGHT_SIZE);
  const yawDeg = light.anchor === "camera" ? cameraYawDeg : 0;
  if (light.type === "sun") {
    record[LIGHT_IS_SUN] = 1;
    record.set(orbitDirection(light.yawDeg + yawDeg, light.pitchDeg), LIGHT_PLACE);
    record.set(lightOf(light.color, look.gamma, light.strength), LIGHT_POWER);
    record[LIGHT_RADIUS] = sinCosDeg(light.sizeDeg / 2)[0];
    return record;
  }
  const [sin, cos] = sinCosDeg(yawDeg);
  const [x, y, z] = light.position;
  const turned: Vec3 = [x * cos + z * sin, y, z * cos - x * sin];
  const unit = light.anchor === "world" ? 1 / framedRadius(bounds) : 1;
  record.set(light.anchor === "world" ? transformPoint(toSceneSpace(bounds), turned) : turned, LIGHT_PLACE);
  record.set(lightOf(light.color, look.gamma, light.strength * unit * unit), LIGHT_POWER);
  record[LIGHT_RADIUS] = light.type === "sphere" ? light.radius * unit : 0;
  record[LIGHT_CAP] = light.maxIrradiance ?? UNCAPPED;
  return record;
}
