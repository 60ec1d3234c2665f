/** From the models that a block or an item shows to one `Model`. */
import { type Fields, fields, number, records, text, vec2 } from "../../input/fields.ts";
import { checkLimit, limitCounter } from "../../input/limits.ts";
import { Warnings } from "../../input/warnings.ts";
import { composeAbout, identity, invert, type Mat4, multiply, type Quat } from "../../math/matrix.ts";
import { buildModel } from "../../model/definition.ts";
import { BLOCK_UNITS, type Display, readDisplay, slotTransform } from "../../model/display.ts";
import type { Model } from "../../model/model.ts";
import { newPart, type Part } from "../../model/part.ts";
import { triangleCounter } from "../../model/polygons.ts";
import { extrusion } from "../../model/texture_mesh.ts";
import type { Texture } from "../../model/textures/texture.ts";
import type { Assets } from "../assets.ts";
import { PassedOver } from "../pack.ts";
import { fileNameOf } from "../paths.ts";
import { BLOCK_DISPLAY } from "./common_parents.ts";
import { BLOCK_CENTRE, readElement } from "./elements.ts";
import { type JavaModel, loadModel, resolveTexture } from "./inheritance.ts";
import type { ForgeMaterial } from "./obj_model.ts";
import { fullId, namespaceOf, pathOf, type Resources } from "./resources.ts";
import { FORGE_WHITE, JavaTextures } from "./textures.ts";
import { colorOf, type Tint, type Tints, WHITE } from "./tints.ts";
import { readTransformation } from "./transformation.ts";

/** One model of a block state or an item definition. */
export interface Piece {
  /** Its id, or its file's JSON. */
  model: string | Fields;
  tints: Tints;
  /** About the block's centre. */
  turn?: Quat;
  uvLock?: boolean;
  /** The outermost first. */
  transforms?: Mat4[];
}

export interface Subject {
  name: string;
  /** A `model` is a file by itself, which may be either of the others. */
  kind: "block" | "item" | "model";
  pieces: Piece[];
  /** Nothing says that the game ever draws it, so a variable that is not set makes it a template. */
  mayBeTemplate?: boolean;
  /** The folder of a file that was named. */
  beside?: Assets;
}

/** Those whose model loaders are the same as Forge's. */
const FORGES = ["forge", "neoforge", "porting_lib"];
/** What the editor writes for a face with no texture. */
const NO_TEXTURE = "missing";

/** Rejects with `PassedOver` where the files hold nothing to draw. */
export async function assemble(resources: Resources, subject: Subject, warnings = new Warnings()): Promise<Model> {
  return await new Assembly(resources, subject, warnings).model();
}

class Assembly {
  readonly #textures: JavaTextures;
  readonly #countParts = limitCounter("elements", "elements");
  readonly #countModels = limitCounter("pieces", "models in one block or item");
  readonly #reserve = triangleCounter();
  #partCount = 0;
  #shapeCount = 0;

  constructor(
    private readonly resources: Resources,
    private readonly subject: Subject,
    private readonly warnings: Warnings,
  ) {
    this.#textures = new JavaTextures(resources, this.warnings.warn, subject.beside);
  }

  async model(): Promise<Model> {
    const { name, kind, pieces } = this.subject, roots: Part[] = [];
    let first: { model: JavaModel; display: Display } | undefined;
    for (const piece of pieces) {
      const model = await this.#load(piece.model), display = displayOf(model, kind);
      first ??= { model, display };
      // Each model of an item has transforms of its own. It is placed as it is in an inventory.
      const beside = kind === "block" || model === first.model
        ? []
        : [invert(slotTransform(first.display, "gui")), slotTransform(display, "gui")];
      const transforms = [
        ...beside,
        ...piece.transforms ?? [],
        ...piece.turn ? [composeAbout(BLOCK_CENTRE, piece.turn)] : [],
      ];
      const label = typeof piece.model === "string" ? fileNameOf(pathOf(piece.model)) : name;
      const root = this.#part({ name: label, restMatrix: transforms.reduce(multiply, identity()) });
      roots.push(root);
      await this.#fill(root, model, piece, 0);
    }
    if (!first || this.#shapeCount === 0) throw new PassedOver(whyEmpty(first?.model, this.subject));
    const textures = this.#textures.finish();
    // A flat item is painted on its south side.
    const front = first.model.builtin === "generated" ? "south" : "north";
    return buildModel({ name, roots, textures, front, display: first.display, warnings: this.warnings });
  }

  /** Of a model with another for each slot, the inventory's. */
  async #load(source: string | Fields): Promise<JavaModel> {
    this.#countModels(1);
    const model = await loadModel(this.resources, source, this.warnings.warn), { base, perspectives } = model.fields;
    if (!/^separate[-_](transforms|perspective)$/.test(loaderOf(model))) return model;
    const chosen = this.subject.kind === "block" ? base : fields(perspectives).gui ?? base;
    return within(model, await this.#load(fields(chosen)));
  }

  async #fill(parent: Part, model: JavaModel, piece: Piece, depth: number): Promise<void> {
    const restMatrix = readTransformation(model.fields.transform, "opposing-corner");
    const group = restMatrix ? this.#part({ name: "transform", restMatrix }, parent) : parent;
    const loader = loaderOf(model);
    if (loader === "composite") return await this.#addChildren(group, model, piece, depth);
    if (loader === "obj") return await this.#addMeshes(group, model, piece);
    if (/^item[-_]layers$/.test(loader) || !loader && model.builtin === "generated" && !model.fields.elements) {
      return await this.#addLayers(group, model, piece);
    }
    if (loader && loader !== "elements" && loader !== "empty") throw new PassedOver(`unknown loader ${loader}`);
    if (model.builtin === "entity") throw new PassedOver("drawn by code");
    if (loader !== "empty") await this.#addElements(group, model, piece);
  }

  async #addChildren(parent: Part, model: JavaModel, piece: Piece, depth: number): Promise<void> {
    checkLimit("parents", depth, "composite models inside each other");
    for (const [name, saved] of Object.entries(fields(model.fields.children ?? model.fields.parts))) {
      if (!isVisible(model, name)) continue;
      await this.#fill(this.#part({ name }, parent), within(model, await this.#load(fields(saved))), piece, depth + 1);
    }
  }

  async #addElements(parent: Part, model: JavaModel, { tints, turn, uvLock }: Piece): Promise<void> {
    for (const [index, saved] of records(model.fields.elements).entries()) {
      const textureOf = (face: Fields) => {
        const { color } = fields(face.neoforge_data ?? face.forge_data ?? saved.neoforge_data ?? saved.forge_data);
        const tintIndex = number(face.tintindex, -1);
        return this.#texture(model, text(face.texture, NO_TEXTURE), tintIndex >= 0 ? tints(tintIndex) : colorOf(color));
      };
      const { lighting, ...element } = await readElement(saved, textureOf, uvLock ? turn : undefined);
      // Only the world's renderer heeds `shade`.
      const heeded = lighting && this.subject.kind === "item" ? { glow: lighting.glow } : lighting;
      this.#part({ name: text(saved.name) || `element ${index + 1}`, ...element, lighting: heeded }, parent);
    }
  }

  async #addLayers(parent: Part, model: JavaModel, { tints }: Piece): Promise<void> {
    for (let index = 0; Object.hasOwn(model.textures, `layer${index}`); index++) {
      const name = `layer${index}`, texture = await this.#texture(model, name, tints(index));
      const shape = extrusion(texture, {
        place: (u, v, depth) => [BLOCK_UNITS * u, BLOCK_UNITS * (1 - v), BLOCK_UNITS / 2 - 0.5 + depth],
        solidAlpha: 0,
        frames: texture.flipbook?.frames,
      }, this.#reserve);
      this.#part({ name, shape }, parent);
    }
  }

  async #addMeshes(parent: Part, model: JavaModel, { tints }: Piece): Promise<void> {
    const textureOf = ({ texture = FORGE_WHITE, color, tintIndex }: ForgeMaterial) => {
      const tint = tintIndex >= 0 ? tints(tintIndex) : colorOf(color);
      return texture.startsWith("#") ? this.#texture(model, texture, tint) : this.#textures.get(fullId(texture), tint);
    };
    const { readObjModel } = await import("./obj_model.ts");
    for (const { names, shape } of await readObjModel(this.resources, model.fields, textureOf, this.warnings.warn)) {
      if (!names.every((name) => isVisible(model, name))) continue;
      this.#reserve(shape.materials.length);
      this.#part({ name: names.at(-1) ?? "mesh", shape }, parent);
    }
  }

  #texture(model: JavaModel, variable: string, tint: Tint = WHITE): Promise<Texture> {
    const found = resolveTexture(model, variable);
    if ("id" in found) return this.#textures.get(found.id, tint, editorAspectOf(model));
    if (this.subject.mayBeTemplate && found.unset !== NO_TEXTURE) {
      throw new PassedOver("template", `it leaves #${found.unset} to the models that have it as their parent`);
    }
    return this.#textures.get(`#${found.unset}`);
  }

  #part(traits: Omit<Parameters<typeof newPart>[0], "id">, parent?: Part): Part {
    this.#countParts(1);
    if (traits.shape && (traits.shape.kind !== "box" || traits.shape.faces.some(Boolean))) this.#shapeCount++;
    return newPart({ id: `${this.#partCount++}`, ...traits }, parent);
  }
}

/** Without the namespace where it is one of Forge's. */
function loaderOf({ fields: { loader, ...others } }: JavaModel): string {
  const id = text(fields(loader).id ?? loader ?? others["porting_lib:loader"] ?? others["fabric:type"]);
  return FORGES.includes(namespaceOf(id)) ? pathOf(id) : id;
}

function editorAspectOf({ fields: { credit, format_version, texture_size } }: JavaModel): number | undefined {
  const [width, height] = vec2(texture_size, 1);
  return texture_size || format_version || /blockbench/i.test(text(credit)) ? height / width : undefined;
}

const isVisible = ({ files }: JavaModel, name: string): boolean =>
  files.map(({ visibility }) => fields(visibility)[name]).find((it) => it !== undefined) !== false;

/** A model that is written inside another also has that one's textures, transforms and light. */
function within(outer: JavaModel, inner: JavaModel): JavaModel {
  return {
    ...inner,
    fields: { gui_light: outer.fields.gui_light, ...inner.fields },
    textures: { ...outer.textures, ...inner.textures },
    display: { ...outer.display, ...inner.display },
  };
}

/** A block in the world has no transforms, so it is shown as a plain block is. */
function displayOf(model: JavaModel, kind: Subject["kind"]): Display {
  if (kind === "block") return readDisplay(BLOCK_DISPLAY, BLOCK_CENTRE, "side");
  const light = model.fields.gui_light ?? (model.builtin === "generated" ? "front" : "side");
  const slots = kind === "item" ? { gui: {}, ...model.display } : model.display;
  return readDisplay(slots, BLOCK_CENTRE, light === "front" ? "front" : "side");
}

/** A model with only a particle texture is the mark of a block that code draws. */
function whyEmpty(model: JavaModel | undefined, { mayBeTemplate }: Subject): string {
  if (model?.textures.particle !== undefined && model.builtin !== "generated") return "drawn by code";
  return mayBeTemplate ? "template" : "invisible";
}
