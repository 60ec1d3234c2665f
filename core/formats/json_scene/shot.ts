/** A JSON scene's screen, lights and settings, as a model stores a shot. */
import { orbitAngles } from "../../camera/orbit.ts";
import { checkLimit, LIMITS } from "../../input/limits.ts";
import type { Warn } from "../../input/warnings.ts";
import { toDegrees } from "../../math/angles.ts";
import { along, dot, normalize, scale, type Vec2 } from "../../math/vectors.ts";
import { linear, rightHanded } from "./conventions.ts";
import type { JsonLight, JsonScene } from "./schema.ts";

/** The format's matt surfaces lack the 1/π of ours, so its lights are this much stronger. */
const BRIGHTER = Math.PI;
const SQUARE_COSINE = 1e-4;
/** As a share of the distance to the screen. The format clips nothing. */
const NEAR = 1e-6;

export function sceneShot(scene: JsonScene, warn: Warn): object {
  const { "#samples": pixelSamples, indirectIllumination: indirect } = scene.settings;
  const samples = pixelSamples * (indirect["turned on"] ? Math.max(1, indirect["#samples"]) : 1);
  checkLimit("samples", samples, "samples a pixel");
  const [width, height] = scene.screen.resolution;
  checkLimit("picturePixels", width * height, "pixels in the picture");
  return {
    name: "scene",
    camera: cameraOf(scene, warn),
    size: scene.screen.resolution,
    look: lookOf(scene, warn),
    samples,
    antialias: pixelSamples > 1,
    denoise: false,
  };
}

function cameraOf({ screen }: JsonScene, warn: Warn): object {
  const { center, distanceFromScreen: distance, sensor } = screen.camera;
  const [forward, up] = [screen.camera.forward, screen.camera.up].map((axis) => normalize(rightHanded(axis)));
  if (Math.abs(dot(forward, up)) > SQUARE_COSINE) {
    warn('the camera\'s "up" is not perpendicular to its "forward", and was straightened');
  }
  const position = rightHanded(center);
  const fovYDeg = toDegrees(2 * Math.atan(screen.resolution[1] * screen.unitsPerPixel / (2 * distance)));
  return {
    position,
    target: along(position, forward, distance),
    up,
    projection: { kind: "perspective", fovYDeg },
    near: Math.max(NEAR * distance, NEAR),
    // The view's axis goes through the middle of a pixel, also where a side has an even number of them.
    shift: screen.resolution.map((pixels) => pixels % 2 === 0 ? 1 / pixels : 0) as Vec2,
    lens: sensor && { shape: "rectangle", width: sensor[0], height: sensor[1], focusDistance: distance },
  };
}

function lookOf({ screen, lights, settings }: JsonScene, warn: Warn): object {
  if (settings.maxRecursion > LIMITS.bounces) {
    warn(`"maxRecursion" is ${settings.maxRecursion}, and reflections stop at ${LIMITS.bounces}`);
  }
  return {
    lights: lights.map(lightOf),
    sky: { zenith: linear(settings.defaultColor ?? screen.defaultColor ?? [0, 0, 0]) },
    background: { type: "sky" },
    surfaces: { glowLight: 0 },
    indirect: settings.indirectIllumination["turned on"],
    bounces: Math.min(settings.maxRecursion, LIMITS.bounces),
    sampleClamp: 1,
    gamma: "none",
  };
}

function lightOf(light: JsonLight): object {
  const shared = { color: linear(light.color), anchor: "world" } as const;
  if (light.type === "Sun") {
    const angles = orbitAngles(scale(rightHanded(light.direction), -1));
    return { type: "sun", ...shared, ...angles, strength: BRIGHTER, sizeDeg: 0 };
  }
  const strength = BRIGHTER * light.intensity / (4 * Math.PI);
  const lamp = { ...shared, position: rightHanded(light.center), strength, maxIrradiance: BRIGHTER };
  return light.type === "LightPoint" ? { type: "point", ...lamp } : { type: "sphere", ...lamp, radius: light.radius };
}
