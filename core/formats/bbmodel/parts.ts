/** From a saved project's outliner to the model's parts. */
import type { Fields } from "../../input/fields.ts";
import { numberingRepeats } from "../../input/names.ts";
import { subtract } from "../../math/vectors.ts";
import { newPart, type Part, rescaling, type Transform } from "../../model/part.ts";
import { triangleCounter } from "../../model/polygons.ts";
import { textureMeshShape } from "../../model/texture_mesh.ts";
import { setDrawOrders } from "./draw_order.ts";
import { billboardShape, cubeShape } from "./elements/cube.ts";
import { type ElementContext, linkHandles, partTraits } from "./elements/element.ts";
import { type Mesh, meshShape, readMesh } from "./elements/mesh.ts";
import { bindSkins } from "./elements/skinning.ts";
import { splineReshaper, splineShape } from "./elements/spline.ts";
import type { FormatRules } from "./format_rules.ts";
import { type Entry, readOutliner } from "./outliner.ts";
import type { Project } from "./project.ts";
import type { FaceTextures } from "./textures/face_textures.ts";
import type { ProjectTextures } from "./textures/project_textures.ts";

/** `parts` are the groups and then the elements, each in the file's order, which is the order that the editor works in. */
export function readParts(
  project: Project,
  textures: ProjectTextures,
  textureOfFace: FaceTextures,
): { roots: Part[]; parts: Part[] } {
  const outliner = readOutliner(project), reserve = triangleCounter(), uniqueId = numberingRepeats();
  const made = new Map<Entry, Part>(), skinned = new Map<Part, Mesh>();

  function read(entry: Entry, parent?: Part): Part {
    const { uuid, name, type, saved, origin } = entry;
    const traits = partTraits(type, saved, project.rules, project.warn);
    const part = newPart({
      id: uniqueId(uuid),
      name,
      ...traits,
      rest: restOf(entry, project.rules),
      rotationOrder: type === "mesh" || type === "spline" ? "xyz" : "zyx",
      pivot: origin,
      // Only an element's own flag hides it: a group's is a summary of its children's.
      visible: traits.kind !== "element" || saved.visibility !== false,
    }, parent);
    made.set(entry, part);
    const textureOf = (face: Fields) => textureOfFace(entry, face.texture) ?? textures.markerOf(saved);
    giveShape(part, entry, { textureOf, reserve, warn: part.visible ? project.warn : () => {} });
    for (const child of entry.children) read(child, part);
    return part;
  }

  function giveShape(part: Part, entry: Entry, context: ElementContext): void {
    const { type, saved } = entry;
    if (type === "cube") part.shape = cubeShape(entry, context, project);
    else if (type === "billboard") part.shape = billboardShape(saved, context);
    else if (type === "mesh") {
      const mesh = readMesh(saved, context);
      part.shape = meshShape(mesh, context);
      if (entry.parent?.type === "armature") skinned.set(part, mesh);
    } else if (type === "texture_mesh") {
      part.shape = textureMeshShape(saved, context.textureOf(saved), reserve);
      part.reshape = (texture) => textureMeshShape(saved, texture);
    } else if (type === "spline") {
      const shape = part.shape = splineShape(saved, context);
      part.reshape = shape && splineReshaper(shape);
    }
  }

  const roots = outliner.roots.map((entry) => read(entry));
  const elements = new Map(outliner.entries.map((entry) => [made.get(entry)!, entry.saved]));
  linkHandles(elements);
  bindSkins(skinned, elements);
  setDrawOrders(elements, textures.list);
  return { roots, parts: [...elements.keys()] };
}

function restOf({ type, parent, origin, rotation, saved }: Entry, { bones }: FormatRules): Partial<Transform> {
  if (type === "armature" || type === "group" && !bones) return {};
  return {
    position: bones && parent?.type === "group" ? subtract(origin, parent.origin) : origin,
    rotation,
    scale: type === "cube" && saved.rescale === true ? rescaling(rotation) : undefined,
  };
}
