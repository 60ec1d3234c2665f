/** Every format that is read, and how a file of it is told by its content. A reader loads when it is first needed. */
import { InputError } from "../input/errors.ts";
import { type Fields, fields } from "../input/fields.ts";
import { isRecord } from "../input/records.ts";
import { LFS_FAULT, LFS_MARK } from "../input/text.ts";
import { emptyModel } from "../model/definition.ts";
import type { Model, TexturePaths } from "../model/model.ts";
import { inAnyCase } from "./any_case.ts";
import { type Assets, memoryAssets } from "./assets.ts";
import { isPacked } from "./bbmodel/project_json.ts";
import { isBedrockFile } from "./bedrock/recognise.ts";
import { javaFileKind } from "./java/layout.ts";
import { ModelFile } from "./model_file.ts";
import { otherKindOf } from "./other_kinds.ts";

export interface Reader {
  label: string;
  /** The first reader that says yes gets the file. */
  recognises(file: ModelFile): boolean;
  /** `assets` start from the file's own folder. `beneath` are packs to look in last, each from its own top. */
  read(file: ModelFile, assets: Assets, beneath: Assets[]): Promise<Model>;
  /** What `read` gives as `texturePaths`, with less work. */
  texturePaths?(file: ModelFile): Promise<TexturePaths>;
  /** Which files a search of a folder takes. Without it, a file is read only when it is named. */
  search?: FileSearch;
  /** The file is a whole picture, whose one stored shot is under every setting. */
  isPicture?: boolean;
}

export interface FileSearch {
  names: RegExp;
  /** What its text must hold, where most files of such a name are something else. */
  mentions?: (string | RegExp)[];
  /** It counts in a pack's folder too, since it is never one of the pack's own files. */
  inPacks?: boolean;
}

const READERS: Reader[] = [
  {
    label: "a player skin",
    recognises: (file) => file.startsWith("\x89PNG"),
    read: async (file) => (await import("./skin/read.ts")).readSkin(file),
  },
  {
    label: "glTF",
    recognises: (file) => file.startsWith("glTF") || !isPacked(file) && "version" in fields(jsonOf(file).asset),
    read: async (file, assets) => (await import("./gltf/read.ts")).readGltf(file, inAnyCase(assets)),
    search: { names: /\.(gltf|glb)$/i },
  },
  {
    label: "a Blockbench project",
    recognises: (file) => isPacked(file) || isProject(jsonOf(file)),
    read: async (file, assets) => (await import("./bbmodel/read.ts")).readProject(file, assets),
    texturePaths: async (file) => (await import("./bbmodel/read.ts")).readTexturePaths(file),
    search: { names: /\.(bbmodel|ajblueprint|ajmodel)$/i, inPacks: true },
  },
  {
    label: "a Bedrock model",
    recognises: (file) => isBedrockFile(jsonOf(file)),
    read: async (file, assets, beneath) => (await import("./bedrock/read.ts")).readBedrockFile(file, assets, beneath),
    search: { names: /\.geo\.json$/i },
  },
  {
    label: "a JSON scene",
    recognises: (file) => "screen" in jsonOf(file),
    read: async (file) => (await import("./json_scene/mod.ts")).readScene(file),
    search: { names: /\.json$/i, mentions: ['"camera"', '"screen"'], inPacks: true },
    isPicture: true,
  },
  {
    label: "a Java model",
    recognises: (file) => javaFileKind(jsonOf(file)) !== undefined,
    read: async (...inputs) => (await import("./java/read_file.ts")).readJavaFile(...inputs),
    search: {
      names: /\.json$/i,
      mentions: [/"parent"\s*:\s*"([\w.-]+:)?(block|item|builtin|custom)\/|"faces"\s*:\s*\{/],
    },
  },
  {
    // It has no parts of its own. The host reads the files that its shot names.
    label: "a shot with a cast",
    recognises: (file) => "cast" in jsonOf(file),
    read: ({ name }) => Promise.resolve(emptyModel(name)),
    search: { names: /\.json$/i, mentions: ['"cast"', '"model"'] },
    isPicture: true,
  },
  {
    label: "a Hytale model",
    recognises: (file) =>
      Array.isArray(jsonOf(file).nodes) && (/\.blockymodel$/i.test(file.fileName) || "lod" in jsonOf(file)),
    read: async (file, assets) => (await import("./hytale/read.ts")).readBlockymodel(file, assets),
    search: { names: /\.blockymodel$/i },
  },
  {
    label: "OBJ",
    recognises: (file) =>
      /\.obj$/i.test(file.fileName) || [/^v[ \t]+[-\d]/m, /^f[ \t]+[-\d]/m].every((line) => line.test(file.text)),
    read: async (file, assets) => (await import("./obj/read.ts")).readObj(file, inAnyCase(assets)),
    search: { names: /\.obj$/i },
  },
];

/** Throws for a file that means to be JSON and is not, since where it goes wrong is the message to give. */
function jsonOf(file: ModelFile): Fields {
  return /^\s*[{/]/.test(file.text) || /\.(json|bbmodel|gltf|blockymodel)$/i.test(file.fileName)
    ? fields(file.json)
    : {};
}

/** A sprite atlas has a `meta` too. */
function isProject({ meta }: Fields): boolean {
  return isRecord(meta) && !("image" in meta);
}

/** A model in any format that is one file. `assets` are the files around it, from its own folder. */
export async function readModel(
  fileName: string,
  bytes: Uint8Array,
  assets: Assets = memoryAssets(new Map()),
): Promise<Model> {
  const file = new ModelFile(fileName, bytes);
  return await readerOf(file).read(file, assets, []);
}

/** Whether a search takes a file. `text` is asked for only where its name does not settle that. */
export function isWorthOpening(name: string, isInPack: boolean, text: () => string): boolean {
  let read: string | undefined;
  return READERS.some(({ search }) =>
    search?.names.test(name) && (search.inPacks || !isInPack) &&
    (search.mentions ?? []).every((word) =>
      typeof word === "string" ? (read ??= text()).includes(word) : word.test(read ??= text())
    )
  );
}

/** Throws an `InputError` for a file that no reader takes. */
export function readerOf(file: ModelFile): Reader {
  if (file.startsWith(LFS_MARK)) throw new InputError(`not a model: ${LFS_FAULT}`);
  const reader = READERS.find(({ recognises }) => recognises(file));
  if (reader) return reader;
  const kind = otherKindOf(file.fileName, jsonOf(file));
  if (kind) throw new InputError(`not a model that Blockshot reads: it is ${kind}`);
  throw new InputError(
    `not a model: it is none of ${READERS.map(({ label }) => label).join(", ")}; ` +
      "for a model in another format, open it in Blockbench and save it as a .bbmodel",
  );
}
