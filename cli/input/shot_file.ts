/** Shots and looks in files of their own, which may name other files by a path from their folder. */
import { dirname, resolve } from "node:path";
import { InputError, isDataUrl, quoted } from "../../core/input/mod.ts";
import type { CustomLook, LookChoice } from "../../core/look/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import { IMAGE_SECTIONS, type ImageSection, pictureUrl } from "../../core/place/mod.ts";
import { type Actor, namedActors, parseShot, type Shot } from "../../core/shot/mod.ts";
import { skyImageUrl } from "../../core/tracer/mod.ts";
import { about } from "../terminal/failures.ts";
import type { Sources } from "./sources.ts";

const namedIn = (file: string, path: string): string => resolve(dirname(file), path.replaceAll("\\", "/"));

export function readLookImage(section: ImageSection, path: string, sources: Sources): Promise<string> {
  return about(path, () => (section === "sky" ? skyImageUrl : pictureUrl)(sources.read(path)));
}

/** The look of `file`, with its images read in. */
export async function withImages<Choice extends LookChoice | undefined>(
  look: Choice,
  file: string,
  sources: Sources,
): Promise<Choice> {
  if (typeof look !== "object") return look;
  const read: CustomLook = { ...look };
  for (const section of IMAGE_SECTIONS) {
    const fields = read[section], image = fields?.image;
    if (!image || isDataUrl(image)) continue;
    Object.assign(read, {
      [section]: { ...fields, image: await readLookImage(section, namedIn(file, image), sources) },
    });
  }
  return read as Choice;
}

function withPathsFrom(file: string, actor: Actor): Actor {
  const { model, cape, textureFiles } = actor;
  if (!model || isDataUrl(model)) return actor;
  return {
    ...actor,
    model: namedIn(file, model),
    cape: cape && namedIn(file, cape),
    textureFiles: textureFiles &&
      Object.fromEntries(Object.entries(textureFiles).map(([name, path]) => [name, namedIn(file, path)])),
  };
}

/** The shot that is the JSON of `file`, with its look's images read in and its actors' paths made absolute. */
export async function shotOfFile(json: unknown, file: string, sources: Sources): Promise<Shot> {
  const shot = parseShot(json);
  const cast = shot.cast?.map((actor) => withPathsFrom(file, actor));
  const { background } = typeof shot.background === "object"
    ? await withImages({ background: shot.background }, file, sources)
    : shot;
  return {
    ...shot,
    look: await withImages(shot.look, file, sources),
    ...background && { background },
    ...cast && { cast },
  };
}

/** A shot that is stored in `model`, unless it names a file: a stranger's model must not put the user's files in its picture. */
export function withoutPaths(shot: Shot, model: Model): Shot {
  const naming = namedActors(model, shot.cast ?? []).find((actor) =>
    actor.model !== undefined && !isDataUrl(actor.model)
  );
  if (naming) {
    throw new InputError(`the actor ${quoted(naming.name)}: a shot that is stored in a model cannot name a file`);
  }
  return shot;
}
