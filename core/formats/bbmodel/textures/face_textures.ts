/** Which texture each face of a saved project has. The format says who picks it. */
import { type Fields, fields, list, records, text } from "../../../input/fields.ts";
import type { Texture } from "../../../model/textures/texture.ts";
import type { Entry } from "../outliner.ts";
import type { Project } from "../project.ts";
import { defaultTexture, type SavedTexture } from "./saved_texture.ts";

/** `choice` is a face's saved `texture`: an index or a uuid. */
export type FaceTextures = (element: Entry, choice: unknown) => Texture | undefined;

/** `textures` are those of `saved`, in the same order. */
export function faceTextures(
  { saved: project, rules }: Project,
  saved: SavedTexture[],
  textures: Texture[],
): FaceTextures {
  const byUuid = new Map<unknown, Texture>(
    textures.map((texture, index) => [text(saved[index].settings.uuid) || texture, texture]),
  );
  const collections = new Map<unknown, Fields>(
    records(project.collections).flatMap((collection) => list(collection.children).map((uuid) => [uuid, collection])),
  );
  // Backups remember which texture was selected.
  const selected = saved[textures.indexOf(byUuid.get(fields(project.editor_state).selected_texture)!)];
  const preferred = selected && rules.texturing === "single" ? [selected, ...saved] : saved;
  const usual: Texture | undefined = textures[saved.indexOf(defaultTexture(preferred, rules)!)];

  /** In Hytale's formats a collection is an attachment, with a texture of its own. */
  function attachmentTexture(entry: Entry | undefined): Texture | undefined {
    if (!entry) return usual;
    const collection = collections.get(entry.uuid);
    return collection ? byUuid.get(collection.texture) : attachmentTexture(entry.parent);
  }

  return (element, choice) => {
    const { texturing } = rules;
    if (texturing === "single" || element.type === "texture_mesh") return usual;
    if (texturing === "group") return byUuid.get(element.parent?.saved.texture) ?? usual;
    if (texturing === "collection") return attachmentTexture(element);
    const own = byUuid.get(choice) ?? textures[Number(text(choice) || NaN)];
    return texturing === "fallback" ? own ?? usual : own;
  };
}
