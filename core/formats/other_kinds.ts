/** Files that people take for models, so that each is refused by its name and with the way forward. */
import { type Fields, fields } from "../input/fields.ts";

const VIA_EDITOR = "open it in Blockbench and save it as a .bbmodel";
const VIA_GLTF = "export it as glTF";
const WHOLE_PACK = "name the pack's folder instead";

const BY_NAME: [RegExp, string][] = [
  [/\.(jem|jpm)$/i, `an OptiFine model; ${VIA_EDITOR}`],
  [/\.java$/i, `Java source; if it is an entity's model, ${VIA_EDITOR}`],
  [/\.(tcn|tbl)$/i, `a Techne or Tabula model; ${VIA_EDITOR}`],
  [/\.fbx$/i, `an FBX file; ${VIA_GLTF}`],
  [/\.blend$/i, `a Blender file; ${VIA_GLTF}`],
  [/\.dae$/i, `a Collada file; ${VIA_GLTF}`],
  [/\.(stl|ply|3mf)$/i, `a mesh for printing or scanning; ${VIA_GLTF}`],
  [/\.blockyanim$/i, "a Hytale animation; name its .blockymodel, and play it with --animation"],
  [/\.(jpe?g|webp|gif|tga|bmp)$/i, "a picture; if it is a player's skin, save it as a PNG"],
  [/\.mtl$/i, "an OBJ file's materials; name the .obj"],
  [/\.vox$/i, "a MagicaVoxel file; export it as OBJ"],
  [/\.(schem|schematic|litematic|nbt|mcstructure)$/i, "a structure of blocks, which Blockshot does not draw"],
  [/\.(mcworld|mctemplate)$/i, "a Bedrock world; unpack it as a zip, and name a pack in it"],
  [/\.mrpack$/i, "a list of mods; name their jars instead"],
  [/\.(rar|7z|tar|gz|tgz)$/i, "an archive that is not a zip; unpack it first"],
  [/^pack\.mcmeta$/i, `a pack's description; ${WHOLE_PACK}`],
  [/\.mcmeta$/i, "a texture's animation; name a model that has the texture"],
];

const BY_JSON: [(json: Fields) => unknown, string][] = [
  [({ meta }) => fields(meta).image, "a sprite sheet's atlas"],
  [
    ({ format_version, animations }) => format_version && animations,
    "a Bedrock animation; name the entity that has it",
  ],
  [
    (json) => json.animation_controllers ?? json.render_controllers,
    "a Bedrock controller; name the entity that has it",
  ],
  [(json) => json["minecraft:entity"], "a Bedrock entity's behaviour; name its client entity, in the resource pack"],
  [(json) => json["minecraft:item"], "a Bedrock item's behaviour; name its attachable, in the resource pack"],
  [({ header, modules }) => header && modules, `a pack's description; ${WHOLE_PACK}`],
  [({ schemaVersion, id }) => schemaVersion && id, `a mod's description; ${WHOLE_PACK}`],
  [({ type, result, pools }) => type && (result || pools), "a recipe or a loot table"],
  [({ sources }) => Array.isArray(sources), `a list of textures for an atlas; ${WHOLE_PACK}`],
];

/** What the file is, and what to do with it. */
export function otherKindOf(fileName: string, json: Fields): string | undefined {
  return (BY_NAME.find(([names]) => names.test(fileName)) ?? BY_JSON.find(([isOne]) => isOne(json)))?.[1];
}
