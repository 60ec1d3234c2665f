/** Places a look's lights in the scene. */
import { framedRadius } from "../../camera/framing.ts";
import { orbitDirection } from "../../camera/orbit.ts";
import { lightOf } from "../../look/color.ts";
import type { Light } from "../../look/look.ts";
import { sinCosDeg } from "../../math/angles.ts";
import { transformPoint } from "../../math/matrix.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { RenderJob } from "../job.ts";
import { toSceneSpace } from "./scene_packer.ts";

/** As `Light` in `kernel/settings.ts`. */
export interface PlacedLight {
  isSun: boolean;
  radius: number;
  cap: number;
  place: Vec3;
  power: Vec3;
}

export const UNCAPPED = 1e30;

export function placeLight(light: Light, { bounds, look }: RenderJob, cameraYawDeg: number): PlacedLight {
  const exposure = 2 ** look.finish.exposure;
  const yawDeg = light.anchor === "camera" ? cameraYawDeg : 0;
  if (light.type === "sun") {
    return {
      isSun: true,
      radius: sinCosDeg(light.sizeDeg / 2)[0],
      cap: UNCAPPED,
      place: orbitDirection(light.yawDeg + yawDeg, light.pitchDeg),
      power: lightOf(light.color, look.gamma, light.strength * exposure),
    };
  }
  const [sin, cos] = sinCosDeg(yawDeg);
  const [x, y, z] = light.position;
  const turned: Vec3 = [x * cos + z * sin, y, z * cos - x * sin];
  const unit = light.anchor === "world" ? 1 / framedRadius(bounds) : 1;
  return {
    isSun: false,
    radius: light.type === "sphere" ? light.radius * unit : 0,
    cap: (light.maxIrradiance ?? UNCAPPED) * exposure,
    place: light.anchor === "world" ? transformPoint(toSceneSpace(bounds), turned) : turned,
    power: lightOf(light.color, look.gamma, light.strength * exposure * unit * unit),
  };
}
