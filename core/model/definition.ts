/** What a reader makes of a file or a project, and how that becomes a `Model`. */
import { pickAnimation, pickTexture } from "../input/names.ts";
import { Warnings } from "../input/warnings.ts";
import type { Mat4 } from "../math/matrix.ts";
import type { PaintedPoints } from "../scene/painted_points.ts";
import type { Animation } from "./animation/clip.ts";
import type { Director } from "./animation/director.ts";
import { Molang } from "./animation/molang.ts";
import { Poser } from "./animation/poser.ts";
import type { Model, SceneRequest } from "./model.ts";
import type { Part } from "./part.ts";
import { SceneBuilder } from "./scene_builder.ts";
import { ShownScenes } from "./shown_scenes.ts";
import { type Dressing, redrawnTextures } from "./textures/dressing.ts";
import type { Texture } from "./textures/texture.ts";
import { Texturing } from "./textures/texturing.ts";
import { NO_SWAP, type TextureSwap, variantSwap } from "./textures/variants.ts";

export interface ModelDefinition
  extends Pick<Model, "name">, Partial<Pick<Model, "front" | "display" | "storedShots" | "texturePaths">> {
  /** The parts that have no parent. */
  roots: Part[];
  /** Every part, in the order in which they are posed. Parents first when absent. */
  parts?: Part[];
  textures?: Texture[];
  /** Several are stacked in this order. */
  animations?: Animation[];
  /** Molang for the variables and queries that the game would give, by their full names. */
  placeholders?: Map<string, string>;
  /** What it plays by itself, also at rest. */
  director?: Director;
  /** One texture serves every face, and the placeholder `preview.texture` may pick it. */
  previewsTexture?: boolean;
  /** Pictures that take the place of textures, by their names or ids. */
  pictures?: Dressing["pictures"];
  /** What the reader has said so far. */
  warnings?: Warnings;
}

/** `paint` is for a reader that makes one model after another out of mostly the same shapes. */
export function buildModel(definition: ModelDefinition, paint?: PaintedPoints): Model {
  const { name, roots, textures = [], animations = [], front = "north", display, storedShots } = definition;
  const { parts = roots.flatMap(withDescendants), warnings = new Warnings() } = definition;
  const redrawn = redrawnTextures(textures, definition.pictures ?? new Map());
  const texturing = new Texturing(textures, warnings.warn, redrawn);
  const builder = new SceneBuilder(roots, texturing, warnings.warn);
  const molang = new Molang(definition.placeholders ?? new Map(), parts, warnings.warn);
  const poser = new Poser(animations, parts, molang, definition.director);
  const rest = definition.director ? builder.build(poser.pose([], 0), { swap: NO_SWAP }) : builder.rest;
  let faceCounts: Map<Texture, number> | undefined;

  function swapFor(variant: SceneRequest["texture"]): TextureSwap {
    if (variant !== undefined) {
      return variantSwap(pickTexture(variant, textures), faceCounts ??= texturing.faceCounts(parts));
    }
    const index = definition.previewsTexture ? molang.placeholder("preview.texture") : undefined;
    const previewed = index === undefined ? undefined : textures[index % textures.length];
    return previewed ? () => previewed : NO_SWAP;
  }

  function scene({ texture, held, ...own }: SceneRequest = {}) {
    const { pose, bones } = held ?? own;
    if (!pose && !bones && texture === undefined) return rest;
    const playing = pose?.animations.map((reference) => pickAnimation(reference, animations)) ?? [];
    const rig = poser.pose(playing, pose?.time ?? 0, pose?.walking);
    for (const part of bones ? parts : []) if (Object.hasOwn(bones!, part.id)) rig.adjust(part, bones![part.id]);
    return builder.build(rig, { swap: swapFor(texture), time: own.pose?.time });
  }

  function bonesFor(moves: Map<string, Mat4>): SceneRequest["bones"] {
    const rig = poser.pose([], 0), moved = parts.filter(({ id }) => moves.has(id));
    return Object.fromEntries(moved.map((part) => [part.id, rig.changeFor(part, moves.get(part.id)!)]));
  }

  function dressed({ pictures = new Map(), arms, cape }: Dressing): Model {
    const fresh = new Warnings(), faults = new Set(textures.map(({ fault }) => fault));
    for (const message of warnings.list) if (!faults.has(message)) fresh.warn(message);
    if (arms || cape) fresh.warn("arms and a cape are for a player skin, and this is not one");
    return buildModel({
      ...definition,
      pictures: new Map([...definition.pictures ?? [], ...pictures]),
      warnings: fresh,
    });
  }

  return {
    name,
    animations: animations.map(({ id, name, length, loop }) => ({ id, name, length, loop })),
    textures: [...texturing.materialNames].map(([texture, materialName]) => {
      const { id, name, flipbook } = redrawn.get(texture) ?? texture;
      return { id, name, materialName, flipbook };
    }),
    parts,
    front,
    display,
    storedShots,
    texturePaths: definition.texturePaths,
    warnings: warnings.list,
    scene,
    bonesFor,
    dressed,
    shown: new ShownScenes(scene, paint),
  };
}

/** What stands in for a model where a shot is only its cast. */
export const emptyModel = (name: string): Model => buildModel({ name, roots: [] });

export const withDescendants = (part: Part): Part[] => [part, ...part.children.flatMap(withDescendants)];
