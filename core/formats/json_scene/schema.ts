/** A JSON scene as it is written: left-handed, with colours in 0..255. Unknown keys are ignored. */
import * as v from "valibot";
import { LIMITS } from "../../input/limits.ts";
import { between, coordinate, point, positive, whole } from "../../input/numbers.ts";

const amount = v.pipe(coordinate, v.minValue(0));
const color = v.strictTuple([amount, amount, amount]);
const direction = v.pipe(point, v.check((xyz) => Math.hypot(...xyz) > 1e-12, "a direction cannot be [0, 0, 0]"));
const side = whole(1, LIMITS.pictureSide);
const samples = whole(1, LIMITS.samples);

const surface = { color, albedo: v.optional(between(0, 1), 0) };
const lamp = { center: point, intensity: amount, color };

const ObjectSchema = v.variant("type", [
  v.object({ type: v.literal("Plane"), point, normal: direction, ...surface }),
  v.object({ type: v.literal("Sphere"), center: point, radius: amount, ...surface }),
]);

const LightSchema = v.variant("type", [
  v.object({ type: v.literal("Sun"), direction, color }),
  v.object({ type: v.literal("LightPoint"), ...lamp }),
  v.object({ type: v.literal("LightSphere"), ...lamp, radius: amount }),
]);

const ScreenSchema = v.object({
  // The format's own spelling comes first.
  type: v.optional(v.picklist(["PerpectiveScreen", "PerspectiveScreen"])),
  resolution: v.strictTuple([side, side]),
  defaultColor: v.optional(color),
  unitsPerPixel: positive,
  camera: v.object({
    center: point,
    forward: direction,
    up: direction,
    distanceFromScreen: positive,
    sensor: v.optional(v.strictTuple([amount, amount])),
  }),
});

const SettingsSchema = v.object({
  defaultColor: v.optional(color),
  maxRecursion: v.optional(whole(0, Number.MAX_SAFE_INTEGER), 10),
  "#samples": v.optional(samples, 1),
  indirectIllumination: v.optional(
    v.object({ "turned on": v.optional(v.boolean(), false), "#samples": v.optional(whole(0, LIMITS.samples), 32) }),
    {},
  ),
});

export const JsonSceneSchema = v.object({
  screen: ScreenSchema,
  structure: v.optional(v.object({ type: v.literal("ListStructure") })),
  objects: v.pipe(v.array(v.unknown()), v.maxLength(LIMITS.elements), v.array(ObjectSchema)),
  lights: v.pipe(v.array(LightSchema), v.maxLength(LIMITS.lights)),
  settings: v.optional(SettingsSchema, {}),
});

export type JsonScene = v.InferOutput<typeof JsonSceneSchema>;
export type JsonLight = v.InferOutput<typeof LightSchema>;
export type JsonObject = v.InferOutput<typeof ObjectSchema>;
