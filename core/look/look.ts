/** A look: everything about a picture's light and finish, as data. */
import * as v from "valibot";
import { LIMITS } from "../input/limits.ts";
import { between, coordinate, MOST, point, usually, whole } from "../input/numbers.ts";

const share = between(0, 1);
const strength = between(0, MOST);

/** A field that may be absent. In a look that has a `base`, null takes the base's away. */
const removable = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(v.nullish(schema), v.transform((value) => value ?? undefined));

/** `"#rrggbb"` as a colour picker gives it, or linear `[r, g, b]`. */
export const ColorSchema = v.union(
  [v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i)), v.strictTuple([strength, strength, strength])],
  (issue) => `expected "#rrggbb" or [r, g, b], found ${issue.received}`,
);

const lightEntries = {
  color: v.optional(ColorSchema, "#ffffff"),
  strength: v.optional(usually(strength, 0, 10, 0.01), 1),
  /** It lights no set, ground or fog. */
  modelOnly: v.optional(v.boolean(), false),
};

const SunSchema = v.strictObject({
  type: v.literal("sun"),
  ...lightEntries,
  /** Where the light comes from, as in `orbitDirection`. With `camera`, yaw 0 is the camera's side. */
  yawDeg: v.optional(usually(coordinate, -180, 180, 1), 0),
  pitchDeg: v.optional(usually(between(-90, 90), -90, 90, 1), 45),
  anchor: v.optional(v.picklist(["world", "camera"]), "world"),
  /** The disc's full width: wider is softer. */
  sizeDeg: v.optional(usually(between(0, 120), 0, 120, 1), 10),
});

const lampEntries = {
  ...lightEntries,
  /** `world`: in model units. `model`: in radii from the bounds' centre. `camera`: the same, turning with its yaw. */
  anchor: v.optional(v.picklist(["world", "model", "camera"]), "model"),
  position: v.optional(point, [0, 2, 0]),
  /** Caps each channel of the irradiance, which is `color * strength / distance²` in the anchor's units. */
  maxIrradiance: v.optional(strength),
};

const LightSchema = v.variant("type", [
  SunSchema,
  v.strictObject({ type: v.literal("point"), ...lampEntries }),
  v.strictObject({
    type: v.literal("sphere"),
    ...lampEntries,
    radius: v.optional(usually(strength, 0, 2, 0.01), 0.25),
  }),
  v.strictObject({
    type: v.literal("spot"),
    ...lampEntries,
    radius: v.optional(usually(strength, 0, 2, 0.01), 0.05),
    /** What it points at, in the anchor's units. */
    target: v.optional(point, [0, 0, 0]),
    /** The beam's full width. */
    coneDeg: v.optional(between(1, 180), 40),
    /** The share of the way to its middle over which the beam's edge fades. */
    softness: v.optional(share, 0.3),
  }),
]);

export const SET_TYPES = [
  "none",
  "meadow",
  "glade",
  "blossom",
  "desert",
  "ruins",
  "snow",
  "shore",
  "cave",
  "crypt",
  "island",
  "skylands",
  "plinth",
] as const;
export type SetType = typeof SET_TYPES[number];

/** It brings its own fires and daylight, and has no sky. */
export const isIndoors = (type: SetType): boolean => type === "cave" || type === "crypt";

const LOGO_PLACES = [
  "top-left",
  "top",
  "top-right",
  "left",
  "centre",
  "right",
  "bottom-left",
  "bottom",
  "bottom-right",
] as const;

const section = <Entries extends v.ObjectEntries>(entries: Entries) => {
  const schema = v.strictObject(entries);
  return v.optional(schema, {} as v.InferInput<typeof schema>);
};

/** Every field is optional. What is left out is off or neutral, so `{}` is a dark room. */
export const LookSchema = v.strictObject({
  name: v.optional(v.string()),
  /** Replaces lights and shadows with one factor for each way a face can point. */
  faceShading: removable(v.strictObject({
    top: v.optional(share, 1),
    bottom: v.optional(share, 1),
    northSouth: v.optional(share, 1),
    eastWest: v.optional(share, 1),
    /** With `camera`, `northSouth` is always the face on the left of a corner view. */
    anchor: v.optional(v.picklist(["world", "camera"]), "world"),
    /** As in the game: `shade: false` takes the factor 1, and light emission lifts the factor towards 1. */
    game: v.optional(v.boolean(), false),
    /** An item or a block in the `gui` display slot is lit by the inventory's lamps. */
    inventory: v.optional(v.boolean()),
    /** World-space directions towards the game's two item lamps, which shade the faces in place of the four factors. */
    lamps: v.optional(v.strictTuple([point, point])),
  })),
  lights: v.optional(v.pipe(v.array(LightSchema), v.maxLength(LIMITS.lights)), []),
  sky: section({
    zenith: v.optional(ColorSchema, "#000000"),
    /** The zenith's colour when absent. */
    horizon: removable(ColorSchema),
    /** The horizon's colour when absent. */
    nadir: removable(ColorSchema),
    strength: v.optional(usually(strength, 0, 4, 0.01), 1),
    /** A data URL of an equirectangular image, which replaces the gradient and the time of day. */
    image: removable(v.string()),
    rotationDeg: v.optional(usually(coordinate, -180, 180, 1), 0),
    /** In hours. It replaces the gradient, and brings a sun or a moon as the key light. */
    time: removable(usually(between(0, 24), 0, 24, 0.1)),
    /** Where that stands: 0 is behind the viewer, -90 on their left, and 180 behind the model. */
    sunYawDeg: v.optional(usually(coordinate, -180, 180, 1), -60),
    /** How much of a time's sky has clouds. */
    clouds: v.optional(share, 0.4),
    /** Northern lights, while the stars are out. */
    aurora: v.optional(share, 0),
  }),
  /** Scenery. All but a plinth show only against a background of `sky`. */
  set: section({
    type: v.optional(v.picklist(SET_TYPES), "none"),
    seed: v.optional(usually(whole(0, 1_000_000), 0, 100, 1), 1),
    /** In model units. 16 when absent, unless the model is tiny or huge. */
    blockSize: removable(usually(between(1e-3, 1e6), 1, 64, 1)),
    torches: v.optional(v.boolean(), false),
    /** A low model stands on a rock in the water, with props out of its way, and the light suits its paint. */
    suitModel: v.optional(v.boolean(), false),
    /** How much further a set that suits the model goes to set it off, and to keep its own colours off the paint. */
    contrast: v.optional(share, 0),
    /** A foreground, a backlight, a camp fire in place of torches, and more of each set's own scenery. */
    detailed: v.optional(v.boolean(), false),
    /** With `auto`, a model flies if it has wings or fins and no footing. `show` also poses a creature, and shows a thing from its best side. */
    stance: v.optional(v.picklist(["stand", "fly", "auto", "show"]), "stand"),
    /** Puts the distance out of focus. The model stays sharp. */
    blur: v.optional(share, 0),
    /** Darkens the picture's corners, but not the model. */
    vignette: v.optional(share, 0),
  }),
  air: section({
    /** Fades what is far behind the model into the sky. */
    haze: v.optional(share, 0),
    /** Mist round the model, in which lights draw shafts. */
    fog: v.optional(share, 0),
    /** A glow in the air behind the model. */
    halo: v.optional(share, 0),
    haloColor: v.optional(ColorSchema, "#ffffff"),
    /** Rays that fan out over a set from the key light. */
    sunbeams: v.optional(share, 0),
    /** Rays that fan out over a set from behind the model. */
    glory: v.optional(share, 0),
    gloryColor: v.optional(ColorSchema, "#ffffff"),
  }),
  ground: section({
    type: v.optional(v.picklist(["none", "shadow", "solid", "glossy"]), "none"),
    color: v.optional(ColorSchema, [0.5, 0.5, 0.5]),
    /** Of a glossy ground. */
    roughness: v.optional(share, 0.15),
    /** How dark a shadow catcher's full shadow is. */
    shadow: v.optional(share, 0.7),
    /** With `key`, a shadow catcher shows the shadows of the sky and the first light alone. */
    shadowsFrom: v.optional(v.picklist(["all", "key"]), "all"),
    /** The distance, in the model's radii, by which the ground has melted into the background. Endless when absent. */
    fadeRadii: removable(usually(between(0.1, 1000), 0.5, 20, 0.1)),
    /** A data URL of a texture, tiled over a solid or glossy ground in place of its colour. */
    image: removable(v.string()),
    /** The width of one tile, in model units. */
    tileSize: v.optional(usually(between(1e-3, 1e6), 1, 128, 1), 16),
  }),
  background: section({
    type: v.optional(v.picklist(["transparent", "color", "gradient", "radial", "sky", "image"]), "transparent"),
    /** The whole background, a gradient's top, or a radial one's centre. */
    color: v.optional(ColorSchema, "#ffffff"),
    bottom: v.optional(ColorSchema, "#000000"),
    edge: v.optional(ColorSchema, "#000000"),
    /** With `subject`, a radial one's centre follows a lens shift. */
    centre: v.optional(v.picklist(["picture", "subject"]), "picture"),
    /** A data URL of a backdrop, which is scaled to cover the picture. */
    image: removable(v.string()),
  }),
  logo: section({
    /** A data URL of an image to lay over the picture. */
    image: removable(v.string()),
    place: v.optional(v.picklist(LOGO_PLACES), "bottom-right"),
    /** The most that it takes of the picture's width, and of its height. */
    size: v.optional(between(0.01, 1), 0.25),
  }),
  /** The default view is low for figures and high for flat things. A `heroic` one is lower in a landscape. */
  suitView: v.optional(v.union([v.boolean(), v.literal("heroic")]), false),
  surfaces: section({
    /** How strongly glowing texels light their surroundings. At 0 they are only self-lit. */
    glowLight: v.optional(usually(between(0, 1000), 0, 40, 0.1), 4),
    /** `all` adds glow textures and `light_emission` to the editor's emissive and additive modes. */
    glow: v.optional(v.picklist(["all", "editor", "none"]), "all"),
    /** Metal, roughness, mirrors and normal maps. Without it every surface is matt. */
    pbr: v.optional(v.boolean(), true),
    /** Translucent texels reflect, and tint what is behind them. */
    glass: v.optional(v.boolean(), false),
    /** Takes the milkiness out of white `glass` cubes, and draws reflections on them. */
    clarity: v.optional(share, 0),
    /** A varnish on textures that have no material of their own. */
    gloss: v.optional(share, 0),
    /** The width of cubes' rounded edges, in model units. */
    bevel: v.optional(usually(between(0, 4), 0, 1, 0.01), 0),
    /** A line of light on the rounded edges that turn away from the camera. */
    rim: v.optional(usually(between(0, 4), 0, 2, 0.01), 0),
    /** Streaks of light on metal and, as far as the `bevel` reaches, denser edges on glass cubes. */
    glints: v.optional(share, 0),
    /** The index of refraction of translucent cubes, where there is `glass`. At 1 they do not bend light. */
    refraction: v.optional(between(1, 2.5), 1),
    /** The share of the light on a flat cube or on leaves that comes out on the other side. */
    translucency: v.optional(between(0, 0.5), 0),
    /** Paints everything in one colour, keeping the cut-outs. */
    paint: removable(ColorSchema),
  }),
  /** False: only lamps and suns light a matt surface. */
  indirect: v.optional(v.boolean(), true),
  bounces: v.optional(whole(0, LIMITS.bounces), 4),
  /** The most that a channel of one sample can be. */
  sampleClamp: removable(strength),
  /** `none` takes stored colours as light and writes light as it is. */
  gamma: v.optional(v.picklist(["srgb", "none"]), "srgb"),
  finish: section({
    /** In stops. */
    exposure: v.optional(usually(between(-16, 16), -4, 4, 0.05), 0),
    toneMap: v.optional(v.picklist(["none", "neutral", "filmic", "soft"]), "none"),
    saturation: v.optional(usually(between(0, 4), 0, 2, 0.01), 1),
    bloom: v.optional(usually(between(0, 4), 0, 2, 0.01), 0),
    /** In pixels. */
    outlineWidth: v.optional(usually(between(0, 64), 0, 16, 0.5), 0),
    outlineColor: v.optional(ColorSchema, "#000000"),
    ambientOcclusion: v.optional(share, 0),
  }),
});

export type Color = v.InferOutput<typeof ColorSchema>;
export type Light = v.InferOutput<typeof LightSchema>;
/** A look with its defaults filled in. */
export type Look = v.InferOutput<typeof LookSchema>;
/** A look as users write it. */
export type LookInput = v.InferInput<typeof LookSchema>;

export const isTiled = ({ type, image }: Look["ground"]): boolean =>
  image !== undefined && (type === "solid" || type === "glossy");

/** What a shot can change about one texture. */
export const MaterialOverrideSchema = v.strictObject({
  /** Multiplies the glow that the texture has; on one that has none, 1 makes all of it glow. */
  glow: v.optional(usually(between(0, 100), 0, 10, 0.01)),
  metal: v.optional(share),
  roughness: v.optional(share),
});
export type MaterialOverride = v.InferOutput<typeof MaterialOverrideSchema>;
