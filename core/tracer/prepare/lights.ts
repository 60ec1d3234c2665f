/** Places a look's lights in the scene. */
import { framedRadius } from "../../camera/framing.ts";
import { orbitDirection } from "../../camera/orbit.ts";
import { lightOf } from "../../look/color.ts";
import type { Light } from "../../look/look.ts";
import { sinCosDeg } from "../../math/angles.ts";
import { transformPoint } from "../../math/matrix.ts";
import { normalize, subtract, type Vec3 } from "../../math/vectors.ts";
import type { RenderJob } from "../job.ts";
import { toSceneSpace } from "./scene_packer.ts";

/** As `Light` in `kernel/settings.ts`. */
export interface PlacedLight {
  isSun: boolean;
  radius: number;
  cap: number;
  beamCosine: number;
  beamSharpness: number;
  beamAxis: Vec3;
  place: Vec3;
  power: Vec3;
}

export const UNCAPPED = 1e30;

const NO_BEAM = { beamCosine: 0, beamSharpness: 0, beamAxis: [0, 0, 0] as Vec3 };

function beamOf({ coneDeg, softness }: Extract<Light, { type: "spot" }>, axis: Vec3): typeof NO_BEAM {
  const beamCosine = sinCosDeg(coneDeg / 2)[1], fullCosine = sinCosDeg(coneDeg / 2 * (1 - softness))[1];
  return { beamCosine, beamSharpness: 1 / Math.max(fullCosine - beamCosine, 1e-6), beamAxis: normalize(axis) };
}

export function placeLight(light: Light, { bounds, look }: RenderJob, cameraYawDeg: number): PlacedLight {
  const exposure = 2 ** look.finish.exposure;
  const yawDeg = light.anchor === "camera" ? cameraYawDeg : 0;
  if (light.type === "sun") {
    return {
      ...NO_BEAM,
      isSun: true,
      radius: sinCosDeg(light.sizeDeg / 2)[0],
      cap: UNCAPPED,
      place: orbitDirection(light.yawDeg + yawDeg, light.pitchDeg),
      power: lightOf(light.color, look.gamma, light.strength * exposure),
    };
  }
  const [sin, cos] = sinCosDeg(yawDeg);
  const turn = ([x, y, z]: Vec3): Vec3 => [x * cos + z * sin, y, z * cos - x * sin], turned = turn(light.position);
  const unit = light.anchor === "world" ? 1 / framedRadius(bounds) : 1;
  return {
    ...light.type === "spot" ? beamOf(light, subtract(turn(light.target), turned)) : NO_BEAM,
    isSun: false,
    radius: light.type === "point" ? 0 : light.radius * unit,
    cap: (light.maxIrradiance ?? UNCAPPED) * exposure,
    place: light.anchor === "world" ? transformPoint(toSceneSpace(bounds), turned) : turned,
    power: lightOf(light.color, look.gamma, light.strength * exposure * unit * unit),
  };
}
