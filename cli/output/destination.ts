/** What `-o` means: one file, a run of numbered files, or a folder. */
import { basename, dirname, extname, join } from "node:path";
import { FORMAT_NAMES, type FormatName, FORMATS } from "../../core/shot/mod.ts";
import type { RenderFlags } from "../flags/options.ts";
import { isFolder } from "../input/files.ts";
import { UsageError } from "../terminal/failures.ts";
import { HIDDEN_FOLDER } from "./stamps.ts";

export interface FileDestination {
  kind: "file";
  /** The path up to the extension, or up to the frame number. */
  base: string;
  /** The rest of the path. */
  suffix(frameNumber: number): string;
  /** What the name allows. `.png` and `.webp` are a still for a still, and a clip for a clip. */
  formats: FormatName[];
}

export interface FolderDestination {
  kind: "folder";
  path: string;
  /** The one file that was asked for. The folder is then a hidden one, of the pictures that go into it. */
  contactSheet?: { path: string; format: FormatName };
}

export type Destination = FileDestination | FolderDestination;

const DEFAULT_FOLDER = "renders";
/** `%04d`, `%d` or `####`. A `%d` that starts a word, as in `50%done`, is plain text. */
const FRAME_NUMBER = /^(.*?)(?:%(0\d(?=d)|\d?(?=d(?!\p{L})))d|(##+))([^/\\]*\.png)$/isu;

function formatsOfExtension(extension: string): FormatName[] {
  if (extension === ".png") return ["png", "apng"];
  return FORMAT_NAMES.filter((name) => FORMATS[name].extension === extension.replace(".jpeg", ".jpg"));
}

/** `many`: the inputs are a folder or several files. */
export function destinationOf({ output, format, contact, index, prune }: RenderFlags, many: boolean): Destination {
  const destination = parseDestination(output, contact ? undefined : format, many && !contact);
  if (destination.kind === "folder") return destination;
  if (index || prune) {
    throw new UsageError(`${index ? "--index" : "--prune"} needs a folder, and -o ${output} is a file; try -o site/`);
  }
  if (!contact) return destination;
  const still = destination.formats.find((format) => FORMATS[format].kind === "still");
  if (!still) throw new UsageError(`-o ${output}: a contact sheet is one picture; choose from .png, .jpg, .webp`);
  const path = join(dirname(output!), HIDDEN_FOLDER, `${basename(output!)}.tiles`);
  return { kind: "folder", path, contactSheet: { path: output!, format: still } };
}

export function parseDestination(path = DEFAULT_FOLDER, format: FormatName | undefined, many: boolean): Destination {
  const extension = extname(basename(path));
  const formats = formatsOfExtension(extension.toLowerCase());
  if (!extension || /[/\\]$/.test(path) || isFolder(path) || (many && formats.length === 0)) {
    return { kind: "folder", path };
  }
  if (many) {
    throw new UsageError(`-o ${path} is one file, and there are several inputs; give a folder, as in -o renders/`);
  }
  if (formats.length === 0) {
    const known = [...new Set(FORMAT_NAMES.map((name) => FORMATS[name].extension))].join(", ");
    throw new UsageError(`-o ${path}: cannot write ${extension}; choose from ${known}, or end a folder's name with /`);
  }

  const numbered = FRAME_NUMBER.exec(path) ??
    (format === "frames" ? FRAME_NUMBER.exec(`${path.slice(0, -extension.length)}_####${extension}`) : null);
  const file: FileDestination = numbered
    ? {
      kind: "file",
      base: numbered[1],
      suffix: (number) => String(number).padStart(numbered[3]?.length ?? Number(numbered[2]), "0") + numbered[4],
      formats: ["frames"],
    }
    : { kind: "file", base: path.slice(0, -extension.length), suffix: () => extension, formats };
  if (format && !file.formats.includes(format)) throw new UsageError(`--format ${format} does not go with -o ${path}`);
  return format ? { ...file, formats: formatsNamed(format) } : file;
}

/** What `--format` allows. Nobody looks for a second name of WebP. */
export const formatsNamed = (format: FormatName): FormatName[] => format === "webp" ? ["webp", "awebp"] : [format];
