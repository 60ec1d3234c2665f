/** How a shot asks for a look: by name, or as fields that may build on a built-in look. */
import * as v from "valibot";
import { InputError } from "../input/errors.ts";
import { merged } from "../input/merge.ts";
import { isRecord } from "../input/records.ts";
import { validate } from "../input/validation.ts";
import { quoted } from "../input/wording.ts";
import { BUILT_IN_LOOKS, DEFAULT_LOOK, type LookName } from "./built_in_looks.ts";
import { ColorSchema, type Look, LookSchema } from "./look.ts";

export const LOOK_NAMES = Object.keys(BUILT_IN_LOOKS) as LookName[];

const LookNameSchema = v.picklist(LOOK_NAMES);
const CustomLookSchema = v.strictObject({ base: v.optional(LookNameSchema), ...LookSchema.entries });

export const LookChoiceSchema = v.lazy((input) => isRecord(input) ? CustomLookSchema : LookNameSchema);

const BackgroundWordSchema = v.custom<string>(
  (input) => input === "transparent" || input === "sky" || (typeof input === "string" && v.is(ColorSchema, input)),
  ({ input }) => `expected "transparent", "sky", "#rrggbb" or an object, found ${quoted(input)}`,
);

export const BackgroundChoiceSchema = v.lazy((input) =>
  isRecord(input) ? LookSchema.entries.background.wrapped : BackgroundWordSchema
);

export type CustomLook = v.InferInput<typeof CustomLookSchema>;
export type LookChoice = LookName | CustomLook;
export type BackgroundChoice = v.InferInput<typeof BackgroundChoiceSchema>;

/** The contents of a look file, checked and otherwise as they were written. */
export function parseLook(value: unknown): CustomLook {
  validate(CustomLookSchema, value, "look");
  return value as CustomLook;
}

/** The choice as an object, whichever way it was written. */
export const lookFields = (choice: LookChoice = DEFAULT_LOOK): CustomLook =>
  typeof choice === "string" ? { base: choice } : choice;

/** With every default filled in. A section changes its base field by field; a list replaces the base's. */
export function resolveLook(choice?: LookChoice, background?: BackgroundChoice): Look {
  const { base, ...changes } = parseLook(lookFields(choice));
  const layers = [base ? displacedBy(changes) : {}, changes, {
    background: background && backgroundFields(background),
  }];
  const layered = layers.reduce((look, layer) => merged(look, layer), base ? BUILT_IN_LOOKS[base] : {});
  const look = validate(LookSchema, layered, "look");
  if (look.background.type === "image" && !look.background.image) {
    throw new InputError("look: a background of type image needs an image");
  }
  return look.background.type === "sky" ? look : withoutPlace(look);
}

/** What a base must give up for a change to show: its set to a ground, and its time of day to a gradient. */
function displacedBy({ ground, sky }: CustomLook): CustomLook {
  const hasGround = ground?.type === "solid" || ground?.type === "glossy";
  return {
    ...hasGround && { set: { type: "none" } },
    ...sky?.zenith && { sky: { time: null } },
  };
}

/** Any background but the sky leaves out scenery and air. The light stays. */
function withoutPlace(look: Look): Look {
  const { set, air, background } = look, fog = background.type === "transparent" ? 0 : air.fog;
  return {
    ...look,
    set: set.type === "plinth" ? set : { ...set, type: "none" },
    air: { ...air, haze: 0, halo: 0, sunbeams: 0, glory: 0, fog },
  };
}

function backgroundFields(choice: BackgroundChoice): object {
  if (typeof choice !== "string") return choice;
  return choice.startsWith("#") ? { type: "color", color: choice } : { type: choice };
}
