/** Fills the kernel's settings for one picture: the camera, the lights, the sky, the ground and the tone. */
import * as layout from "../layout.ts";
import { framedRadius } from "../../camera/framing.ts";
import { orbitAngles } from "../../camera/orbit.ts";
import { type RayBasis, rayBasis } from "../../camera/rays.ts";
import { lightOf } from "../../look/color.ts";
import { isTiled, type Look } from "../../look/look.ts";
import { sinCosDeg } from "../../math/angles.ts";
import { transformPoint } from "../../math/matrix.ts";
import { along, length, lerp, normalize, scale, subtract, type Vec3 } from "../../math/vectors.ts";
import { GROUND_GAP } from "../../place/plan.ts";
import type { RenderJob } from "../job.ts";
import { type KernelInputs, uniformWords, wordsIn } from "../kernel_inputs.ts";
import { samplingSettings } from "../effort.ts";
import { type PlacedLight, placeLight, UNCAPPED } from "./lights.ts";
import { placeSettings } from "./place_settings.ts";
import { type PackedScene, toSceneSpace } from "./scene_packer.ts";
import type { SkyImage } from "./sky_image.ts";

/** In an actor's radii. A rim rounds edges at least this widely, so that it shows on a large model too. */
const LEAST_RIM = 0.011;
const GLOSSY_REFLECTANCE = 0.2;
const SHADOW_MARGIN = 0.28;
/** The yaw from which a corner view has north on its left. */
const CORNER_YAW_DEG = 225;
/** Keeps unshadowed colours above zero in the dark, where only glow lights a surface. */
const LEAST_AMBIENT = 0.02;
const ZERO: Vec3 = [0, 0, 0];

const TONE_MAPS = {
  none: layout.TONE_NONE,
  neutral: layout.TONE_NEUTRAL,
  filmic: layout.TONE_FILMIC,
  soft: layout.TONE_SOFT,
};

export function kernelInputs(job: RenderJob, scene: PackedScene, sky?: SkyImage): KernelInputs {
  const { look, width, height } = job;
  const { surfaces, finish, gamma } = look;
  const exposure = 2 ** finish.exposure;
  const basis = rayBasis(job.camera, width / height);
  const yawDeg = cameraYawDeg(basis);
  const lights = look.lights.toSorted((a, b) => Number(a.modelOnly) - Number(b.modelOnly)).map((light) =>
    placeLight(light, job, yawDeg)
  );
  const sharedLightCount = look.lights.filter(({ modelOnly }) => !modelOnly).length;
  const ground = groundSettings(job, basis);
  const actorRadius = Math.min((job.actorRadius ?? Infinity) / framedRadius(job.bounds), 1);
  const settings = uniformWords("settings", {
    ...samplingSettings(job),
    ...cameraSettings(job, basis),
    ...ground,
    ...skySettings(look, lights, ground.ground === layout.NO_GROUND ? undefined : ground.groundColor, sky),
    ...faceShadingSettings(look, yawDeg),
    ...placeSettings(job),
    width,
    height,
    root: scene.root,
    treeRadius: scene.radius,
    emitters: scene.emitters.link,
    actorRadius,
    emitterPower: scene.emitters.power * exposure,
    glowLight: surfaces.glowLight,
    lightCount: lights.length,
    sharedLightCount,
    caughtLightCount: Math.min(sharedLightCount, look.ground.shadowsFrom === "key" ? 1 : Infinity),
    skyCells: wordsIn(scene.chunks) / 4,
    painted: surfaces.paint !== undefined,
    paint: lightOf(surfaces.paint ?? ZERO, gamma),
    glass: surfaces.glass,
    bevel: look.faceShading
      ? 0
      : Math.max(surfaces.bevel / framedRadius(job.bounds), surfaces.rim > 0 ? LEAST_RIM * actorRadius : 0),
    rim: look.faceShading ? 0 : surfaces.rim,
    glints: look.faceShading ? 0 : surfaces.glints,
    clarity: surfaces.glass && !look.faceShading ? surfaces.clarity : 0,
    rimColor: scale(job.daySky?.rim ?? [1, 1, 1], surfaces.rim * exposure),
    refraction: surfaces.refraction,
    translucency: surfaces.translucency,
    indirect: look.indirect,
    bounces: look.bounces,
    sampleClamp: (look.sampleClamp ?? UNCAPPED) * exposure,
    occlusion: finish.ambientOcclusion,
    exposure,
    toneMap: TONE_MAPS[finish.toneMap],
    saturation: finish.saturation,
    srgb: gamma === "srgb",
  });
  return {
    settings: [settings],
    lights: [uniformWords("lights", ...lights)],
    scene: sky ? [...scene.chunks, sky.cells] : scene.chunks,
    texels: scene.texels,
    skyImage: sky ? [sky.radiance] : [],
  };
}

/** Straight down or up, the picture's bottom edge tells the side that the camera came from. */
function cameraYawDeg({ forward, up }: RayBasis): number {
  const vertical = Math.abs(forward[1]) > 1 - 1e-9;
  return orbitAngles(vertical ? scale(up, forward[1]) : scale(forward, -1)).yawDeg;
}

function cameraSettings({ camera, bounds, height }: RenderJob, basis: RayBasis) {
  const unit = 1 / framedRadius(bounds), { lens } = camera;
  const distance = length(subtract(camera.target, camera.position));
  return {
    origin: transformPoint(toSceneSpace(bounds), basis.origin),
    originX: scale(basis.originX, unit),
    originY: scale(basis.originY, unit),
    direction: basis.direction,
    directionX: basis.directionX,
    directionY: basis.directionY,
    near: camera.near * unit,
    focusDistance: (lens?.focusDistance ?? 0) * unit,
    roundLens: lens?.shape === "disc",
    lensX: scale(basis.right, (lens?.width ?? 0) * unit / 2),
    lensY: scale(basis.up, (lens?.height ?? 0) * unit / 2),
    pixelSize: 2 * unit * length(along(basis.originY, basis.directionY, distance)) / height,
  };
}

function groundSettings({ look: { ground, background, gamma }, camera, bounds, floorY }: RenderJob, basis: RayBasis) {
  const sceneY = (y: number) => (y - bounds.center[1]) / framedRadius(bounds);
  const groundY = sceneY(floorY) - GROUND_GAP;
  // A camera under the floor looks up at the model, and wants no ground in the way.
  const isUnder = camera.projection.kind === "perspective"
    ? sceneY(basis.origin[1]) <= groundY
    : basis.forward[1] > 1e-6;
  const kind = ground.type === "shadow" ? layout.SHADOW_GROUND : layout.SOLID_GROUND;
  return {
    ground: ground.type === "none" || isUnder || isTiled(ground) ? layout.NO_GROUND : kind,
    groundY,
    groundColor: lightOf(ground.color, gamma).map((channel) => Math.min(channel, 1)),
    groundRoughness: ground.roughness,
    groundCoat: ground.type === "glossy" ? GLOSSY_REFLECTANCE : 0,
    groundFade: ground.fadeRadii ?? 0,
    shadowStrength: ground.shadow,
    shadowMargin: background.type === "transparent" ? SHADOW_MARGIN : 0,
  };
}

function skySettings(look: Look, lights: PlacedLight[], groundColor?: number[], image?: SkyImage) {
  const { zenith, horizon = zenith, nadir = horizon } = look.sky;
  const strength = look.sky.strength * 2 ** look.finish.exposure;
  const [top, middle, bottom] = [zenith, horizon, nadir].map((color) => lightOf(color, look.gamma, strength));
  // A tenth of the light that a level face gets from the gradient has the horizon's colour.
  const [above, below] = image?.ambient.map((side) => scale(side, strength)) ??
    [lerp(top, middle, 0.1), lerp(bottom, middle, 0.1)];
  const onGround = lights.filter(({ isSun }) => isSun)
    .reduce((sum, { place, power }) => along(sum, power, Math.max(0, place[1]) / Math.PI), above);
  const ambient = (light: number[]) => light.map((channel) => (look.indirect ? channel : 0) + LEAST_AMBIENT);
  return {
    zenith: top,
    horizon: middle,
    nadir: bottom,
    ambientAbove: ambient(above),
    ambientBelow: ambient(groundColor?.map((albedo, channel) => albedo * onGround[channel]) ?? below),
    skyWidth: image?.width ?? 0,
    skyHeight: image?.height ?? 0,
    skyTurns: look.sky.rotationDeg / 360 % 1,
    skyStrength: strength,
    skyVisible: look.background.type === "sky",
  };
}

function faceShadingSettings({ faceShading }: Look, cameraYawDeg: number) {
  const { top = 1, bottom = 1, northSouth = 1, eastWest = 1, anchor, lamps } = faceShading ?? {};
  const [sin, cos] = sinCosDeg(anchor === "camera" ? cameraYawDeg - CORNER_YAW_DEG : 0);
  return {
    faceShading: faceShading !== undefined,
    faceShades: [top, bottom, northSouth, eastWest],
    shadingEast: [cos, 0, -sin],
    itemLamps: lamps !== undefined,
    firstItemLamp: normalize(lamps?.[0] ?? ZERO),
    secondItemLamp: normalize(lamps?.[1] ?? ZERO),
  };
}
