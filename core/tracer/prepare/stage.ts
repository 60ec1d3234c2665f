/** Fills the kernel's settings and stage for one picture: the camera, the lights, the ground and the finish. */
import * as layout from "../layout.ts";
import { framedRadius } from "../../camera/framing.ts";
import { orbitAngles } from "../../camera/orbit.ts";
import { type RayBasis, rayBasis } from "../../camera/rays.ts";
import { LIGHT_OF_BYTE, lightOf } from "../../look/color.ts";
import { sinCosDeg } from "../../math/angles.ts";
import { transformPoint } from "../../math/matrix.ts";
import { along, length, lerp, normalize, scale, subtract, type Vec3 } from "../../math/vectors.ts";
import type { RenderJob } from "../job.ts";
import type { settings } from "../kernel/settings.ts";
import { samplingSettings } from "../schedule.ts";
import { lightRecord } from "./lights.ts";
import { type PackedScene, toSceneSpace } from "./scene.ts";
import type { SkyImage } from "./sky_image.ts";

export type Settings = typeof settings;

/** All that the kernel reads, but for the film. */
export interface KernelInputs {
  settings: Settings;
  stage: Float32Array<ArrayBuffer>;
  words: Int32Array<ArrayBuffer>;
  texels: Int32Array<ArrayBuffer>;
  skyImage: Float32Array<ArrayBuffer>;
}

const GROUND_GAP = 0.001;
const GLOSSY_REFLECTANCE = 0.2;
const SHADOW_MARGIN = 0.28;
/** The yaw from which a corner view has north on its left. */
const CORNER_YAW_DEG = 225;
/** Keeps guides above zero in the dark, where only glow lights a surface. */
const LEAST_AMBIENT = 0.02;
const NO_SKY_IMAGE = new Float32Array(0);

const TONE_MAPS = {
  none: layout.TONE_NONE,
  neutral: layout.TONE_NEUTRAL,
  filmic: layout.TONE_FILMIC,
  soft: layout.TONE_SOFT,
};

export function kernelInputs(job: RenderJob, scene: PackedScene, sky?: SkyImage): KernelInputs {
  const { look, camera, width, height } = job;
  const { ground, surfaces, finish, faceShading, gamma } = look;
  const unit = 1 / framedRadius(job.bounds);
  const basis = rayBasis(camera, width / height);
  const yawDeg = cameraYawDeg(basis);
  const emitterCdf = layout.STAGE_LIGHTS + look.lights.length * layout.LIGHT_SIZE;
  const skyCdf = emitterCdf + scene.emitters.cdf.length;

  const stage = new Float32Array(skyCdf + (sky?.cdf.length ?? 0));
  stage.set(LIGHT_OF_BYTE[gamma]);
  const origin = transformPoint(toSceneSpace(job.bounds), basis.origin);
  stage.set([origin, scale(basis.originX, unit), scale(basis.originY, unit)].flat(), layout.STAGE_RAY_ORIGIN);
  stage.set([basis.direction, basis.directionX, basis.directionY].flat(), layout.STAGE_RAY_DIRECTION);
  if (camera.lens) {
    const { width, height } = camera.lens;
    stage.set([scale(basis.right, width * unit / 2), scale(basis.up, height * unit / 2)].flat(), layout.STAGE_LENS);
  }
  stage.set(lightOf(ground.color, gamma).map((channel) => Math.min(channel, 1)), layout.STAGE_GROUND_COLOR);
  if (surfaces.paint) stage.set(lightOf(surfaces.paint, gamma), layout.STAGE_PAINT);
  if (faceShading) {
    const { top, bottom, northSouth, eastWest, anchor } = faceShading;
    const [sin, cos] = sinCosDeg(anchor === "camera" ? yawDeg - CORNER_YAW_DEG : 0);
    stage.set([top, bottom, northSouth, eastWest, cos, sin], layout.STAGE_FACE_SHADES);
    if (faceShading.lamps) stage.set(faceShading.lamps.flatMap(normalize), layout.STAGE_ITEM_LAMPS);
  }
  const lights = look.lights.map((light) => lightRecord(light, job, yawDeg));
  lights.forEach((record, index) => stage.set(record, layout.STAGE_LIGHTS + index * layout.LIGHT_SIZE));
  stage.set(scene.emitters.cdf, emitterCdf);
  if (sky) stage.set(sky.cdf, skyCdf);

  // A camera under the floor looks up at the model, and wants no ground in the way.
  const groundY = (job.floorY - job.bounds.center[1]) * unit - GROUND_GAP;
  const underGround = camera.projection.kind === "perspective" ? origin[1] <= groundY : basis.forward[1] > 1e-6;
  const grounded = ground.type !== "none" && !underGround;
  writeSky(stage, job, grounded, lights, sky);

  const skyVisible = look.background.type === "sky";
  const distance = length(subtract(camera.target, camera.position));
  const settings: Settings = {
    ...samplingSettings(job),
    width,
    height,
    near: camera.near * unit,
    focusDistance: (camera.lens?.focusDistance ?? 0) * unit,
    roundLens: Number(camera.lens?.shape === "disc"),
    pixelSize: 2 * unit * length(along(basis.originY, basis.directionY, distance)) / height,
    root: scene.root,
    emitters: scene.emitters.link,
    emitterCount: surfaces.glowLight > 0 ? scene.emitters.cdf.length - 1 : 0,
    emitterCdf: emitterCdf + 1,
    emitterPower: scene.emitters.power,
    glowLight: surfaces.glowLight,
    lightCount: lights.length,
    caughtLightCount: Math.min(lights.length, ground.shadowsFrom === "key" ? 1 : Infinity),
    skyWidth: sky?.width ?? 0,
    skyHeight: sky?.height ?? 0,
    skyCdf: skyCdf + 1,
    skyTurns: look.sky.rotationDeg / 360 % 1,
    skyStrength: look.sky.strength,
    skyVisible: Number(skyVisible),
    ground: !grounded ? layout.NO_GROUND : ground.type === "shadow" ? layout.SHADOW_GROUND : layout.SOLID_GROUND,
    groundY,
    groundRoughness: ground.roughness,
    groundCoat: ground.type === "glossy" ? GLOSSY_REFLECTANCE : 0,
    groundFade: ground.fadeRadii ?? 0,
    shadowStrength: ground.shadow,
    shadowMargin: look.background.type === "transparent" ? SHADOW_MARGIN : 0,
    faceShading: Number(faceShading !== undefined),
    itemLamps: Number(faceShading?.lamps !== undefined),
    painted: Number(surfaces.paint !== undefined),
    glass: Number(surfaces.glass),
    bevel: faceShading ? 0 : surfaces.bevel * unit,
    indirect: Number(look.indirect),
    bounces: look.bounces,
    sampleClamp: look.sampleClamp ?? 1e30,
    occlusion: finish.ambientOcclusion,
    exposure: 2 ** finish.exposure,
    toneMap: TONE_MAPS[finish.toneMap],
    saturation: finish.saturation,
    srgb: Number(gamma === "srgb"),
  };
  return { settings, stage, words: scene.words, texels: scene.texels, skyImage: sky?.radiance ?? NO_SKY_IMAGE };
}

/** Straight down or up, the picture's bottom edge tells the side that the camera came from. */
function cameraYawDeg({ forward, up }: RayBasis): number {
  const vertical = Math.abs(forward[1]) > 1 - 1e-9;
  return orbitAngles(vertical ? scale(up, forward[1]) : scale(forward, -1)).yawDeg;
}

function writeSky(
  stage: Float32Array,
  { look }: RenderJob,
  grounded: boolean,
  lights: Float32Array[],
  image?: SkyImage,
) {
  const { zenith, horizon = zenith, nadir = horizon, strength } = look.sky;
  const [top, middle, bottom] = [zenith, horizon, nadir].map((color) => lightOf(color, look.gamma, strength));
  stage.set([top, middle, bottom].flat(), layout.STAGE_ZENITH);

  // A tenth of the light that a level face gets from the gradient has the horizon's colour.
  const [above, below] = image?.ambient.map((side) => scale(side, strength)) ??
    [lerp(top, middle, 0.1), lerp(bottom, middle, 0.1)];
  const onGround = lights.reduce((sum, light) => {
    const power = [...light.subarray(layout.LIGHT_POWER, layout.LIGHT_POWER + 3)] as Vec3;
    return along(sum, power, light[layout.LIGHT_IS_SUN] * Math.max(0, light[layout.LIGHT_PLACE + 1]) / Math.PI);
  }, above);
  const fromBelow = grounded
    ? onGround.map((light, channel) => light * stage[layout.STAGE_GROUND_COLOR + channel])
    : below;
  const ambient = [...above, ...fromBelow].map((light) =>
    (look.indirect ? light : 0) + LEAST_AMBIENT / 2 ** look.finish.exposure
  );
  stage.set(ambient, layout.STAGE_AMBIENT);
}
