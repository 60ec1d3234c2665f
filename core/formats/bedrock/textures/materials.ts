/** What an entity's material does with alpha and with the backs of faces. */
import { list, text } from "../../../input/fields.ts";
import type { Definitions } from "../packs/definitions.ts";

export interface Material {
  /** A low alpha is ignored, is a hole, lets through what is behind, or adds less light to it. */
  alpha: "opaque" | "cutout" | "blend" | "additive";
  /** A low alpha glows. */
  emissive?: boolean;
  /** A high alpha takes the entity's dye. */
  dyed?: boolean;
  /** A render controller's further textures lie over its first. */
  layered?: boolean;
  doubleSided: boolean;
}

/** The game's materials for its mobs, by the general material that each is like. Add-ons borrow them. */
const LIKE: [RegExp, string][] = [
  [/^(slime|sulfur_cube)_outer$|^(guardian_ghost|breeze_wind|player_spectator|warden_biolum.*)$/, "entity_alphablend"],
  [/^(charged_creeper|wither_boss_armor)$/, "entity_additive"],
  [
    /^(blaze_.*|drowned|ender_dragon|ghast|glow_squid|magma_cube|(enderman|phantom|spider)(_invisible)?)$/,
    "entity_emissive_alpha",
  ],
  [/^(sheep|wolf|cat|armor_leather(_enchanted)?)$/, "entity_alphatest_change_color"],
  [/^(tropicalfish)$/, "entity_alphatest_multitexture_change_color"],
  [/^(armor|elytra)(_enchanted|_glint)?$/, "entity_alphatest"],
];

export function materialOf(name: string, custom: Definitions["materials"]): Material {
  const line = new Set<NonNullable<ReturnType<typeof custom.get>>>();
  let base = name.replace(/\.skinning$/, "");
  for (let found; (found = custom.get(base)) && !line.has(found); base = found.parent || "entity") line.add(found);
  return [...line].reduceRight((material, { saved }) => {
    const has = (word: string, kind: string, before = false) =>
      !list(saved[`-${kind}`]).includes(word) &&
      (list(saved[`+${kind}`]).includes(word) || (kind in saved ? list(saved[kind]).includes(word) : before));
    const { alpha, emissive, dyed, layered, doubleSided } = material;
    const adds = saved.blendDst ? text(saved.blendDst) === "One" : alpha === "additive";
    return {
      alpha: has("Blending", "states", alpha === "blend" || alpha === "additive")
        ? adds ? "additive" : "blend"
        : has("ALPHA_TEST", "defines", alpha === "cutout")
        ? "cutout"
        : "opaque",
      emissive: has("USE_EMISSIVE", "defines", emissive) || has("USE_ONLY_EMISSIVE", "defines"),
      dyed: has("USE_COLOR_MASK", "defines", dyed),
      layered: has("USE_MULTITEXTURE", "defines", layered) || has("MASKED_MULTITEXTURE", "defines"),
      doubleSided: has("DisableCulling", "states", doubleSided),
    };
  }, builtIn(base.toLowerCase()));
}

/** The name of a general material says what it does. One that we do not know cuts out, as most do. */
function builtIn(name: string): Material {
  const general = LIKE.find(([names]) => names.test(name))?.[1] ??
    (/^entity(_|$)/.test(name) && !name.includes("dissolve") ? name : "entity_alphatest_multitexture");
  const has = (words: RegExp) => words.test(general);
  const alpha = has(/additive/)
    ? "additive"
    : has(/alphablend|beam/)
    ? "blend"
    : has(/alpha|multitexture/)
    ? "cutout"
    : "opaque";
  return {
    alpha,
    emissive: has(/emissive/),
    dyed: has(/change_color|color_mask/),
    layered: has(/multitexture/),
    doubleSided: !has(/one_sided/) && (alpha === "cutout" || has(/nocull|change_color|additive|beam/)),
  };
}

const RENDER_METHODS: [RegExp, Material][] = [
  [/^alpha_test_single_sided/, { alpha: "cutout", doubleSided: false }],
  [/^alpha_test/, { alpha: "cutout", doubleSided: true }],
  [/^blend/, { alpha: "blend", doubleSided: false }],
  [/^double_sided/, { alpha: "opaque", doubleSided: true }],
];

export function blockMaterial(renderMethod: string): Material {
  return RENDER_METHODS.find(([names]) => names.test(renderMethod))?.[1] ?? { alpha: "opaque", doubleSided: false };
}
