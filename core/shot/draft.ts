/** The shot that is being set up in the editor, as it is saved with the project. */
import * as v from "valibot";
import { point, positive } from "../input/numbers.ts";
import { validate } from "../input/validation.ts";
import { LookChoiceSchema } from "../look/look_choice.ts";
import { references } from "./figure_schema.ts";
import { parseShot, ShotSchema } from "./shot.ts";

const DraftSchema = v.strictObject({
  shot: ShotSchema,
  /** The name of the stored shot that is open. */
  source: v.optional(v.string()),
  /** The fields that are taken from what the editor shows, in place of the shot's own. */
  follows: v.array(v.picklist(["pose", "texture"])),
  /** What a clip plays. It is kept apart from the pose, which comes back with a still. */
  plays: v.optional(references),
  /** What a view that was placed by hand is relative to, so that it stays still when the model's bounds change. */
  anchor: v.optional(v.strictObject({ center: point, radius: positive, display: v.optional(v.string()) })),
  /** Edited and imported looks, which stay within reach while others are tried. */
  looks: v.array(LookChoiceSchema),
});

export type Draft = v.InferInput<typeof DraftSchema>;

/** Throws an `InputError` that names the field at fault. */
export function parseDraft(value: unknown): Draft {
  validate(DraftSchema, value, "draft");
  parseShot((value as Draft).shot);
  return value as Draft;
}
