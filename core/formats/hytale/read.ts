/** Reads Hytale's .blockymodel files, with the textures and animations near them. */
import { fields, records } from "../../input/fields.ts";
import { pickTexture } from "../../input/names.ts";
import { Warnings } from "../../input/warnings.ts";
import { buildModel, withDescendants } from "../../model/definition.ts";
import type { Model } from "../../model/model.ts";
import { missingPicture } from "../../model/textures/pictures.ts";
import { plainTexture, type Texture } from "../../model/textures/texture.ts";
import type { Assets } from "../assets.ts";
import { type NamedPicture, NamedPictures } from "../images/named_pictures.ts";
import type { ModelFile } from "../model_file.ts";
import { fileNameOf } from "../paths.ts";
import { animationsOf, findAnimationFiles } from "./animations.ts";
import { readNodes } from "./nodes.ts";
import { texturePathsOf } from "./textures.ts";

export async function readBlockymodel(file: ModelFile, assets: Assets): Promise<Model> {
  const { name } = file, pictures = new NamedPictures(assets), found: Texture[] = [], faults: string[] = [];
  for (const path of await texturePathsOf(name, assets)) {
    found.push({ ...textureOf(fileNameOf(path), await pictures.at(path)), id: path });
  }
  const fault = `its texture is missing: looked for ${name}*.png, Texture.png and ${name}_Textures/; ` +
    "give one with --texture texture=FILE";
  const animationFiles = await findAnimationFiles(assets, (message) => faults.push(message));

  function modelIn(textures: Texture[]): Model {
    const warnings = new Warnings(), roots = readNodes(records(fields(file.json).nodes), textures[0], warnings.warn);
    faults.forEach(warnings.warn);
    const animations = animationsOf(animationFiles, roots.flatMap(withDescendants));
    return buildModel({ name, roots, textures, animations, front: "south", warnings });
  }

  const textures = found.length > 0 ? found : [textureOf("texture", { fault })], model = modelIn(textures);
  if (!textures[0].fault) return model;
  return {
    ...model,
    // UVs are in texels, so they wait for the picture that says how many there are.
    dressed(dressing) {
      const [, picture] = [...dressing.pictures ?? []].find(([name]) => pickTexture(name, textures) === textures[0]) ??
        [];
      return (picture ? modelIn(textures.with(0, textureOf(textures[0].name, { picture }))) : model).dressed(dressing);
    },
  };
}

function textureOf(name: string, { picture = missingPicture(), fault }: NamedPicture): Texture {
  const texture = plainTexture(name, picture, { wrap: fault ? "repeat" : "clamp" });
  return { ...texture, uvSize: [picture.width, picture.height], fault };
}
