/** Puts a look's set and sky round a shot's subject, as its camera needs them. */
import { orbitAngles } from "../camera/orbit.ts";
import { type SceneCamera, viewBasis } from "../camera/scene_camera.ts";
import { LIMITS } from "../input/limits.ts";
import type { Look } from "../look/look.ts";
import { halfFovTangent, toDegrees } from "../math/angles.ts";
import { composeAbout, transformPoint } from "../math/matrix.ts";
import { aboutAxis } from "../math/rotation.ts";
import { scale, subtract, type Vec2, type Vec3 } from "../math/vectors.ts";
import { atRest } from "../model/shown_scenes.ts";
import { withCamp } from "../place/camp.ts";
import { hasLava } from "../place/cave.ts";
import { contrasted, deepenedSky } from "../place/contrast.ts";
import { hasAmberLight } from "../place/crypt.ts";
import { type DaySky, daySky, type Frame, underSky } from "../place/day.ts";
import { onDais } from "../place/dais.ts";
import { withHeroLight } from "../place/hero_light.ts";
import { planSet, type SetPlan } from "../place/plan.ts";
import { setLights } from "../place/set.ts";
import type { PaintTone } from "../scene/paint_tone.ts";
import { leaps } from "./flight.ts";
import type { ResolvedShot } from "./resolve.ts";
import { defaultYawDeg } from "./shot_camera.ts";
import { shotScene } from "./shot_scene.ts";
import { framedBounds } from "./subjects.ts";
import { isHeroic } from "./suited_framing.ts";

const MOST_OUTLINE_POINTS = 4000;

export interface ShotPlace {
  /** With the lights that the set and the sky bring. */
  look: Look;
  set?: SetPlan;
  daySky?: DaySky;
}

export function shotPlace(shot: ResolvedShot, camera: SceneCamera, floorY: number): ShotPlace {
  const isParallel = camera.projection.kind === "orthographic";
  // A flier's bank must not bring its belly into the count.
  const level = shot.isFlying && shot.look.set.detailed ? { ...shot.scene, placement: undefined } : shot.scene;
  const tone = shot.look.set.suitModel ? shot.model.shown.measured(atRest(level)).tone : undefined;
  const set = setOf(shot, camera, floorY, tone);
  let { look } = shot, day = dayOf(shot, camera);
  if (!set && !day) return { look };
  if (set && !set.isCutOut && tone) {
    day &&= deepenedSky(day, look.set, tone);
    look = contrasted(look, tone, hasLava(set) || hasAmberLight(set), day);
    if (shot.hero) look = withHeroLight(look, shot.hero, set, Boolean(day?.isMoon));
  }
  if (day) look = underSky(look, day);
  if (set) {
    const lights = [...look.lights, ...setLights(set)];
    look = { ...look, lights, ground: { ...look.ground, type: "none" } };
  }
  // Parallel rays would all see one point of the sky.
  if (day && isParallel && look.background.type === "sky") {
    const background = { ...look.background, type: "gradient", color: day.zenith, bottom: day.horizon } as const;
    look = { ...look, background, air: { ...look.air, haze: 0, halo: 0 } };
  }
  return { look: { ...look, lights: look.lights.slice(0, LIMITS.lights) }, set, daySky: day };
}

/** A landscape has no horizon in a parallel view, and would hide the subject from below. */
function setOf(shot: ResolvedShot, camera: SceneCamera, floorY: number, tone?: PaintTone): SetPlan | undefined {
  const { set } = shot.look, subject = { bounds: shotScene(shot).bounds, floorY };
  const isParallel = camera.projection.kind === "orthographic";
  const isUnder = isParallel ? viewBasis(camera).forward[1] > 1e-6 : camera.position[1] <= floorY;
  if (set.type === "none" || (isUnder && set.type !== "plinth")) return undefined;
  if (isParallel) return planSet(set, subject);
  const yawDeg = defaultYawDeg(shot);
  const pivot = framedBounds(shot).center;
  const { pitchDeg, yawDeg: eyeYawDeg } = anglesOf(camera);
  const { rubble } = shot, { feet } = rubble ?? shot.model.shown.measured(atRest(shot.scene));
  const isPosed = Boolean(shot.scene.pose ?? shot.scene.bones);
  // The set goes by the outline from its own side, so that it stays as it is while the view goes round.
  const usualEye = transformPoint(composeAbout(pivot, aboutAxis([0, 1, 0], yawDeg - eyeYawDeg)), camera.position);
  const flight = { isFlying: shot.isFlying, isLeaping: leaps(shot), hasOpenHall: shot.hero === "hall swimmer" };
  const seen = { ...subject, ...flight, feet, rubble, tone, isPosed };
  return withCamp(planSet(set, shot.daisSpot ? onDais(seen, shot.daisSpot) : seen, {
    eye: camera.position,
    eyeYawDeg,
    pivot,
    yawDeg,
    pitchDeg,
    ...frameOf(shot, camera),
    outline: outlineOf(shot, usualEye, yawDeg),
  }));
}

const anglesOf = (camera: SceneCamera) => orbitAngles(scale(viewBasis(camera).forward, -1));

function frameOf(shot: ResolvedShot, camera: SceneCamera): Frame {
  if (camera.projection.kind !== "perspective") return { sideDeg: 90, topDeg: 90 };
  const { fovYDeg } = camera.projection, [width, height] = shot.size;
  const sideDeg = toDegrees(Math.atan(halfFovTangent(fovYDeg) * width / height));
  return { sideDeg, topDeg: fovYDeg / 2 - anglesOf(camera).pitchDeg, isHeroic: isHeroic(shot) };
}

/** Of the rest pose, so that the sun stands still in a clip. */
function outlineOf(shot: ResolvedShot, eye: Vec3, viewYawDeg: number): Vec2[] {
  if (!shot.look.set.detailed) return [];
  const { paintedPoints: points } = shot.model.shown.measured(atRest(shot.scene));
  const step = 3 * Math.ceil(points.length / 3 / MOST_OUTLINE_POINTS), outline: Vec2[] = [];
  for (let at = 0; at < points.length; at += step) {
    const { yawDeg, pitchDeg } = orbitAngles(subtract([points[at], points[at + 1], points[at + 2]], eye));
    outline.push([180 - (yawDeg - viewYawDeg + 720) % 360, pitchDeg]);
  }
  return outline;
}

function dayOf(shot: ResolvedShot, camera: SceneCamera): DaySky | undefined {
  const { time, image, sunYawDeg, rotationDeg } = shot.look.sky;
  if (time === undefined || image !== undefined) return undefined;
  const { yawDeg } = anglesOf(camera), isParallel = camera.projection.kind !== "perspective";
  const outline = isParallel ? [] : outlineOf(shot, camera.position, yawDeg);
  const day = daySky(time, sunYawDeg + rotationDeg, { ...frameOf(shot, camera), outline });
  const turned = <Part extends { yawDeg: number }>(part: Part): Part => ({
    ...part,
    yawDeg: part.yawDeg + yawDeg,
  });
  return { ...turned(day), cloudGap: day.cloudGap && turned(day.cloudGap) };
}
