/** What a shot says of one model: of its own, or of an actor in its `cast`. */
import * as v from "valibot";
import { isDataUrl } from "../input/data_url.ts";
import { LIMITS } from "../input/limits.ts";
import { between, MOST, point, positive } from "../input/numbers.ts";
import { isRecord } from "../input/records.ts";
import { MaterialOverrideSchema } from "../look/look.ts";
import { DISPLAY_SLOTS, type DisplaySlot } from "../model/display.ts";
import type { Pose } from "../model/model.ts";
import { ARMS } from "../model/textures/dressing.ts";

const NamedSchema = v.strictObject({ id: v.string(), name: v.string() });
export const reference = v.lazy((input) => isRecord(input) ? NamedSchema : v.string());
export const references = v.array(reference);

export const optionalFields = <Entries extends v.ObjectEntries>(entries: Entries) => v.partial(v.strictObject(entries));

/** Plain words for the slots that people ask for most. */
const SLOT_ALIASES = { hand: "thirdperson_righthand", frame: "fixed" } as const;

const PoseSchema = optionalFields({
  animation: v.lazy((input) => Array.isArray(input) ? references : reference),
  time: between(0, MOST),
});

const scale = v.lazy((input) => Array.isArray(input) ? point : positive);
const id = v.optional(v.string());

export const FIGURE_FIELDS = {
  pose: v.lazy((input) => Array.isArray(input) ? references : PoseSchema),
  /** By name, added to the pose. An `id` wins over the name. */
  bones: v.record(v.string(), optionalFields({ id, rotation: point, position: point, scale })),
  texture: reference,
  hide: references,
  show: references,
  /** By the name of a texture, or else of a part. An `id` wins over the name. */
  materials: v.record(v.string(), v.strictObject({ id, ...MaterialOverrideSchema.entries })),
  /** Places the model as the game does in this slot. `gui` brings its own camera. */
  display: v.picklist([...DISPLAY_SLOTS, ...Object.keys(SLOT_ALIASES) as (keyof typeof SLOT_ALIASES)[]]),
};

/** Pictures are paths, so only a shot in a file of its own can have them. */
const OUTFIT_FIELDS = {
  arms: v.picklist(ARMS),
  cape: v.string(),
  /** By the name of the texture that each replaces. */
  textureFiles: v.record(v.string(), v.string()),
};

const ActorSchema = optionalFields({
  name: v.pipe(v.string(), v.check((name) => /^[^/]+$/.test(name), "a name cannot be empty, or have a /")),
  /** A path from the shot's file, or a data URL. The shot's own model when absent. */
  model: v.string(),
  /** The name of the editor's project that `model` is a copy of. */
  copyOf: v.string(),
  position: point,
  rotation: point,
  scale,
  /** `to` is the shot's own model when absent. */
  attach: v.strictObject({ to: v.optional(v.string()), bone: reference }),
  /** The camera and the lights do not go by it. */
  scenery: v.boolean(),
  ...OUTFIT_FIELDS,
  ...FIGURE_FIELDS,
});

const dressesOnlyFiles = v.check<Actor, string>(
  (actor) => !outfitOf(actor) || actor.model !== undefined && !isDataUrl(actor.model),
  'arms, cape and textureFiles are for an actor whose "model" is a path',
);

export const CastSchema = v.pipe(v.array(v.pipe(ActorSchema, dressesOnlyFiles)), v.maxLength(LIMITS.actors));

export type Actor = v.InferInput<typeof ActorSchema>;
export type Figure = Pick<Actor, keyof typeof FIGURE_FIELDS>;
export type Outfit = Pick<Actor, keyof typeof OUTFIT_FIELDS>;

/** Undefined for an actor that is as its file has it. */
export const outfitOf = ({ arms, cape, textureFiles }: Actor): Outfit | undefined =>
  (arms ?? cape ?? textureFiles) === undefined ? undefined : { arms, cape, textureFiles };

export const slotOf = (name: NonNullable<Figure["display"]>): DisplaySlot =>
  name === "hand" || name === "frame" ? SLOT_ALIASES[name] : name;

/** Undefined for the rest pose. */
export function shotPose(figure: Figure): Pose | undefined {
  if (!figure.pose) return undefined;
  const { animation = [], time = 0 } = poseFields(figure);
  return { animations: [animation].flat(), time };
}

export function poseFields({ pose = {} }: Figure): v.InferInput<typeof PoseSchema> {
  return Array.isArray(pose) ? { animation: pose } : pose;
}
