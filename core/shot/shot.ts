/** A shot: everything that decides a picture of a model, as data. Every field is optional. */
import * as v from "valibot";
import { MAX_FOV_DEG, MIN_FOV_DEG } from "../camera/orbit_state.ts";
import { PROJECTION_KINDS } from "../camera/scene_camera.ts";
import { InputError } from "../input/errors.ts";
import { checkLimit, LIMITS } from "../input/limits.ts";
import type { Reference } from "../input/names.ts";
import { between, coordinate, MOST, point, positive, usually, whole } from "../input/numbers.ts";
import { isRecord } from "../input/records.ts";
import { type FieldFacts, fieldFacts } from "../input/schema_fields.ts";
import { validate } from "../input/validation.ts";
import { BackgroundChoiceSchema, LookChoiceSchema } from "../look/look_choice.ts";
import { clipRect, type Size, wholeOf } from "../math/rectangles.ts";
import { FRONTS } from "../model/model.ts";
import { QUALITIES } from "../tracer/job.ts";
import { CastSchema, FIGURE_FIELDS, optionalFields, reference, references } from "./figure_schema.ts";
import { VIEW_NAMES } from "./named_views.ts";
import { OutputSchema } from "./output.ts";

export const SHOT_VERSION = 2;
/** Version 2 only adds to version 1. */
export const READ_VERSIONS = [1, SHOT_VERSION] as const;
const DEFAULT_CELL: [number, number] = [128, 128];
export const DEFAULT_SIZE: [number, number] = [1024, 1024];

const side = whole(1, LIMITS.pictureSide);
const fov = v.pipe(positive, v.ltValue(180));
const shiftAxis = usually(between(-100, 100), -1, 1, 0.01);
const shift = v.strictTuple([shiftAxis, shiftAxis]);

const ViewNameSchema = v.picklist(VIEW_NAMES);

export const ViewSchema = v.strictObject({
  ...optionalFields({
    /** The named view that the other fields change. */
    from: ViewNameSchema,
    yawDeg: coordinate,
    /** The way the camera faces, clockwise from north. Wins over `yawDeg`. */
    headingDeg: usually(coordinate, 0, 359, 1),
    pitchDeg: usually(coordinate, -90, 90, 1),
    fovYDeg: usually(fov, MIN_FOV_DEG, MAX_FOV_DEG, 1),
    projection: v.picklist(PROJECTION_KINDS),
    distance: positive,
    orthoHeight: positive,
    target: point,
    /** Finds the distance and the target that fill the picture. On for a named view that is given neither. */
    fit: v.boolean(),
    /** The parts or actors that a fit goes by, in place of all. */
    frame: references,
  }).entries,
  /** The share of the picture that a fit leaves free on each side. The default has room for a contact shadow. */
  margin: v.optional(between(0, 0.45), 0.08),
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

export const ShotSchema = v.strictObject({
  ...optionalFields({
    version: v.picklist(READ_VERSIONS),
    name: v.string(),
    view: v.lazy((input) => isRecord(input) ? ViewSchema : ViewNameSchema),
    /** A camera of the shot's own, or one in the model. Wins over `view`. */
    camera: v.lazy((input) => isReference(input) ? reference : CameraSchema),
    /** Where the model faces, if not where its format has it. */
    front: v.picklist(FRONTS),
    rollDeg: usually(coordinate, -180, 180, 1),
    shift,
    /** Makes the view orthographic, at this scale. */
    pixelsPerUnit: usually(between(1e-6, 1e6), 0.01, 1024, 0.01),
    /** Cuts away what is closer to the camera than this. */
    near: positive,
    /** `aperture` is the lens's width in the model's radii. The focus is at the target unless it is given. */
    depthOfField: v.strictObject({
      aperture: v.optional(usually(between(0, 4), 0, 1, 0.01), 0.2),
      focusPart: v.optional(reference),
      focusPoint: v.optional(point),
      focusDistance: v.optional(positive),
    }),
    size: v.strictTuple([side, side]),
    region: v.strictObject({
      x: whole(-MOST, MOST),
      y: whole(-MOST, MOST),
      width: whole(1, MOST),
      height: whole(1, MOST),
    }),
    look: LookChoiceSchema,
    background: BackgroundChoiceSchema,
    ...FIGURE_FIELDS,
    cast: CastSchema,
    /** The height of the floor. */
    floor: coordinate,
    samples: whole(1, LIMITS.samples),
    /** In seconds. */
    timeLimit: positive,
  }).entries,
  quality: v.optional(v.picklist(QUALITIES), "standard"),
  seed: v.optional(whole(0, 2 ** 32 - 1), 1),
  denoise: v.optional(v.boolean(), true),
  antialias: v.optional(v.boolean(), true),
  output: v.optional(OutputSchema, {}),
});

/** As users write it: no default is filled in. */
export type Shot = v.InferInput<typeof ShotSchema>;
export type ShotCamera = v.InferInput<typeof CameraSchema>;
export type ShotView = v.InferInput<typeof ViewSchema>;

/** Checks a shot, or a bare `OrbitState`. Throws an `InputError` that names the field at fault. */
export function parseShot(value: unknown): Shot {
  if (isRecord(value) && typeof value.version === "number" && value.version > SHOT_VERSION) {
    throw new InputError(
      `shot: version ${value.version} needs a newer Blockshot; this one reads version ${SHOT_VERSION}`,
    );
  }
  if (isBareView(value)) return { view: parseView(value) };
  validate(ShotSchema, value, "shot");
  const { width, height } = shotSize(value as Shot);
  checkLimit("picturePixels", width * height, "pixels in the picture");
  return value as Shot;
}

export function parseView(value: unknown): ShotView {
  validate(ViewSchema, value, "view");
  return value as ShotView;
}

/** The range and the default of a field, by a path such as `look.finish.exposure`. */
export const shotField = (path: string): FieldFacts => fieldFacts(ShotSchema, path);

export const isReference = (value: unknown): value is Reference =>
  isRecord(value) ? "id" in value : typeof value === "string";

function isBareView(value: unknown): boolean {
  const keys = isRecord(value) ? Object.keys(value) : [];
  return keys.some((key) => key in ViewSchema.entries) && !keys.some((key) => key in ShotSchema.entries);
}

type Sized = Pick<Shot, "size" | "region" | "output">;

/** Of the picture, or of one sprite. */
export function shotSize({ size, output }: Sized): Size {
  const [width, height] = size ?? (output?.sheet === "sprites" ? DEFAULT_CELL : DEFAULT_SIZE);
  return { width, height };
}

/** The part of the shot's region that is in its picture. */
export function shotRegion(shot: Sized): Shot["region"] {
  const size = shotSize(shot);
  const region = shot.region && clipRect(shot.region, wholeOf(size));
  if (shot.region && !region) throw new InputError(`the region lies outside the ${size.width}x${size.height} picture`);
  return region;
}

/** The shot's view as fields, whichever way it was written. */
export function viewFields({ view = "default" }: Shot): ShotView {
  return typeof view === "string" ? { from: view } : view;
}
