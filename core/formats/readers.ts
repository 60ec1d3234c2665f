/** Every format that is read, and how a file of it is told by its content. A reader loads when it is first needed. */
import { InputError } from "../input/errors.ts";
import { type Fields, fields } from "../input/fields.ts";
import { isRecord } from "../input/records.ts";
import type { Model } from "../model/model.ts";
import type { Assets } from "./assets.ts";
import { isPacked } from "./bbmodel/project.ts";
import type { ModelFile } from "./model_file.ts";

export interface Reader {
  label: string;
  /** The first reader that says yes gets the file. */
  recognises(file: ModelFile): boolean;
  /** `assets` start from the file's own folder. */
  read(file: ModelFile, assets: Assets): Promise<Model>;
  /** The file is a whole picture, whose one stored shot is under every setting. */
  isPicture?: boolean;
}

const READERS: Reader[] = [
  {
    label: "a Blockbench project",
    recognises: (file) => isPacked(file) || isProject(jsonOf(file)),
    read: async (file, assets) => (await import("./bbmodel/read.ts")).readProject(file, assets),
  },
  {
    label: "a JSON scene",
    recognises: (file) => "screen" in jsonOf(file),
    read: async (file) => (await import("./json_scene/mod.ts")).readScene(file),
    isPicture: true,
  },
];

/** Throws for a file that means to be JSON and is not, since where it goes wrong is the message to give. */
function jsonOf(file: ModelFile): Fields {
  return /^\s*[{/]/.test(file.text) || /\.(json|bbmodel)$/i.test(file.fileName) ? fields(file.json) : {};
}

/** A sprite atlas has a `meta` too. */
function isProject({ meta }: Fields): boolean {
  return isRecord(meta) && !("image" in meta);
}

/** Throws an `InputError` for a file that no reader takes. */
export function readerOf(file: ModelFile): Reader {
  const reader = READERS.find(({ recognises }) => recognises(file));
  if (reader) return reader;
  throw new InputError(
    `not a model: it is not ${READERS.map(({ label }) => label).join(" or ")}; ` +
      "for a model in another format, open it in Blockbench and save it as a .bbmodel",
  );
}
