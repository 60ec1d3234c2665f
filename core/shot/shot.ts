/** A shot: everything that decides a picture of a model, as data. Every field is optional. */
import * as v from "valibot";
import { PROJECTION_KINDS } from "../camera/scene_camera.ts";
import { InputError } from "../input/errors.ts";
import { checkLimit, LIMITS } from "../input/limits.ts";
import { between, coordinate, MOST, point, positive, whole } from "../input/numbers.ts";
import { isRecord } from "../input/records.ts";
import { validate } from "../input/validation.ts";
import { MaterialOverrideSchema } from "../look/look.ts";
import { BackgroundChoiceSchema, LookChoiceSchema } from "../look/look_choice.ts";
import { clipRect, type Size, wholeOf } from "../math/rectangles.ts";
import type { Pose } from "../model/model.ts";
import { QUALITIES } from "../tracer/job.ts";
import { VIEW_NAMES } from "./named_views.ts";
import { OutputSchema } from "./output.ts";

export const SHOT_VERSION = 1;
export const DEFAULT_SIZE: [number, number] = [1024, 1024];

const side = whole(1, LIMITS.pictureSide);
const fov = v.pipe(positive, v.ltValue(180));
const shift = v.strictTuple([between(-100, 100), between(-100, 100)]);
const names = v.array(v.string());
const nameOrNames = v.lazy((input) => Array.isArray(input) ? names : v.string());
const fields = <Entries extends v.ObjectEntries>(entries: Entries) => v.partial(v.strictObject(entries));

const ViewNameSchema = v.picklist(VIEW_NAMES);

export const ViewSchema = fields({
  /** The named view that the other fields change. */
  from: ViewNameSchema,
  yawDeg: coordinate,
  /** The way the camera faces, clockwise from north. Wins over `yawDeg`. */
  headingDeg: coordinate,
  pitchDeg: coordinate,
  fovYDeg: fov,
  projection: v.picklist(PROJECTION_KINDS),
  distance: positive,
  orthoHeight: positive,
  target: point,
  /** Finds the distance and the target that fill the picture. On for a named view that is given neither. */
  fit: v.boolean(),
  /** The share of the picture that a fit leaves free on each side. */
  margin: between(0, 0.45),
});

const CameraSchema = v.pipe(
  v.strictObject({
    position: point,
    target: point,
    up: v.optional(point),
    projection: v.optional(v.variant("kind", [
      v.strictObject({ kind: v.literal("perspective"), fovYDeg: fov }),
      v.strictObject({ kind: v.literal("orthographic"), height: positive }),
    ])),
    near: v.optional(positive),
    far: v.optional(positive),
    rollDeg: v.optional(coordinate),
    shift: v.optional(shift),
    lens: v.optional(v.strictObject({
      shape: v.picklist(["disc", "rectangle"]),
      width: between(0, MOST),
      height: between(0, MOST),
      focusDistance: positive,
    })),
  }),
  v.check(({ position, target }) => position.some((x, i) => x !== target[i]), "position and target are the same point"),
  v.check(({ near = 0, far = Infinity }) => near < far, "near must be less than far"),
);

const PoseSchema = fields({ animation: nameOrNames, time: between(0, MOST) });

const ShotSchema = fields({
  version: v.literal(SHOT_VERSION),
  name: v.string(),
  view: v.lazy((input) => isRecord(input) ? ViewSchema : ViewNameSchema),
  /** A camera of the shot's own, or the name of one in the model. Wins over `view`. */
  camera: v.lazy((input) => typeof input === "string" ? v.string() : CameraSchema),
  rollDeg: coordinate,
  shift,
  /** Makes the view orthographic, at this scale. */
  pixelsPerUnit: between(1e-6, 1e6),
  /** Cuts away what is closer to the camera than this. */
  near: positive,
  /** `aperture` is the lens's width in the model's radii. The focus is at the target unless it is given. */
  depthOfField: fields({ aperture: between(0, 4), focusPoint: point, focusDistance: positive }),
  size: v.strictTuple([side, side]),
  region: v.strictObject({
    x: whole(-MOST, MOST),
    y: whole(-MOST, MOST),
    width: whole(1, MOST),
    height: whole(1, MOST),
  }),
  look: LookChoiceSchema,
  background: BackgroundChoiceSchema,
  materials: v.record(v.string(), MaterialOverrideSchema),
  pose: v.lazy((input) => Array.isArray(input) ? names : PoseSchema),
  texture: v.string(),
  hide: names,
  quality: v.picklist(QUALITIES),
  samples: whole(1, LIMITS.samples),
  /** In seconds. */
  timeLimit: positive,
  seed: whole(0, 2 ** 32 - 1),
  denoise: v.boolean(),
  antialias: v.boolean(),
  output: OutputSchema,
});

/** As users write it: no default is filled in. */
export type Shot = v.InferInput<typeof ShotSchema>;
export type ShotView = v.InferInput<typeof ViewSchema>;

/** Checks a shot, or a bare `OrbitState`. Throws an `InputError` that names the field at fault. */
export function parseShot(value: unknown): Shot {
  if (isRecord(value) && typeof value.version === "number" && value.version > SHOT_VERSION) {
    throw new InputError(
      `shot: version ${value.version} needs a newer Blockshot; this one reads version ${SHOT_VERSION}`,
    );
  }
  if (isBareView(value)) return { view: validate(ViewSchema, value, "view") };
  validate(ShotSchema, value, "shot");
  const { width, height } = shotSize(value as Shot);
  checkLimit("picturePixels", width * height, "pixels in the picture");
  return value as Shot;
}

function isBareView(value: unknown): boolean {
  const keys = isRecord(value) ? Object.keys(value) : [];
  return keys.some((key) => key in ViewSchema.entries) && !keys.some((key) => key in ShotSchema.entries);
}

export function shotSize({ size: [width, height] = DEFAULT_SIZE }: Shot): Size {
  return { width, height };
}

/** The part of the shot's region that is in its picture. */
export function shotRegion(shot: Shot): Shot["region"] {
  const size = shotSize(shot);
  const region = shot.region && clipRect(shot.region, wholeOf(size));
  if (shot.region && !region) throw new InputError(`the region lies outside the ${size.width}x${size.height} picture`);
  return region;
}

/** Undefined for the rest pose. */
export function shotPose(shot: Shot): Pose | undefined {
  if (!shot.pose) return undefined;
  const { animation = [], time = 0 } = poseFields(shot);
  return { animations: [animation].flat(), time };
}

export function poseFields({ pose = {} }: Shot): v.InferInput<typeof PoseSchema> {
  return Array.isArray(pose) ? { animation: pose } : pose;
}

/** The shot's view as fields, whichever way it was written. */
export function viewFields({ view = "default" }: Shot): ShotView {
  return typeof view === "string" ? { from: view } : view;
}
