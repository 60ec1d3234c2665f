/** From the files, folders and packs on the command line to a list of models, in an order that is the same everywhere. */
import systemPaths, { join } from "node:path";
import { uniqueNames } from "../../core/export/mod.ts";
import type { PackEntry, Properties } from "../../core/formats/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { InputFlags } from "../flags/options.ts";
import { AssetSource } from "./asset_source.ts";
import { dress } from "./dressing.ts";
import { isFolder } from "./files.ts";
import { type OpenedModel, openModel } from "./model_file.ts";
import { chosenInputs, type FoundEntry, packEntries } from "./packs.ts";
import { withoutFileExtension } from "./paths.ts";
import { type OnUnreadable, search } from "./search.ts";
import { Sources } from "./sources.ts";

export interface Input {
  /** Of the file, or of the pack. */
  path: string;
  /** In the pack: `namespace:kind/name`, and the state that was asked for. */
  id?: string;
  /** Its place in the output folder, without an extension. No two are alike, even ignoring case. */
  stem: string;
  /** The user named this very one, so that it fails where it would else be passed over. */
  isAskedFor: boolean;
  /** By a settings file. It is passed over. */
  isLeftOut?: boolean;
  /** What players call it. */
  title?(): Promise<string | undefined>;
  /** Those of its state, each with its values. */
  properties?(): Promise<Properties>;
  /** Every file that the picture depends on is read through `sources`. Open one input at a time. */
  open(sources: Sources): Promise<OpenedModel>;
}

export interface InputOptions extends InputFlags {
  /** An id that is a block's and an item's then means the block. */
  wantsOne?: boolean;
  skipUnchanged?: boolean;
  /** Gains what is read of each pack as a whole. */
  sources?: Map<string, Sources>;
  onPackRead?(path: string, entries: PackEntry[]): void;
  onUnreadable?: OnUnreadable;
  onWarning?(path: string, warning: string): void;
  onPassedOver?(name: string, reason: string): void;
}

/** A pack's own path stands for what all of its entries are made from, and the empty id for its lists of files. */
export const keyOf = ({ path, id }: Pick<Input, "path" | "id">): string => id === undefined ? path : `${path}\0${id}`;

export const pathOfKey = (key: string): string => key.split("\0")[0];

/** The way to each file from the folder that holds all of `folders`, with `/`. Several drives become a folder each. */
export function placesOf(files: string[], folders: string[], paths: typeof systemPaths = systemPaths): string[] {
  const partsOf = (path: string) => paths.resolve(path).split(paths.sep).filter(Boolean);
  const fold = (part = "") => paths.sep === "\\" ? part.toLowerCase() : part;
  const [first, ...others] = folders.map(partsOf);
  const parting = first.findIndex((part, depth) => others.some((other) => fold(other[depth]) !== fold(part)));
  return files.map((file) => {
    const place = partsOf(file).slice(parting < 0 ? first.length : parting).join("/");
    return paths.sep === "\\" ? place.replace(/[:?]/g, "") : place;
  });
}

/** A file that is missing stays on the list, to fail in its turn. */
export async function findInputs(args: string[], options: InputOptions = {}): Promise<Input[]> {
  let isAllRead = true;
  const onUnreadable: OnUnreadable = (path, error) => {
    isAllRead = false;
    options.onUnreadable?.(path, error);
  };
  const { files, packs, archives } = await search(args, onUnreadable);
  const source = await AssetSource.over(options.assets ?? [], options.onWarning);
  const read: { entries: FoundEntry[]; whyEmpty?: string }[] = [];
  for (const path of packs) {
    const shared = new Sources({ keepsDigests: options.skipUnchanged }), listings = new Sources();
    options.sources?.set(path, shared).set(keyOf({ path, id: "" }), listings);
    await packEntries(path, source, { shared, listings }, (warning) => options.onWarning?.(path, warning))
      .then((found) => {
        for (const inner of found.unreadable) onUnreadable(join(path, inner.path), inner.error);
        if (found.entries.length > 0 || found.unreadable.length === 0) read.push(found);
        options.onPackRead?.(path, found.entries.map(({ entry }) => entry));
      }, (error) => onUnreadable(path, error));
  }
  if (read.length === 0 && files.length === 0 && !isAllRead) return [];

  const entries = read.flatMap((pack) => pack.entries);
  const inputs = [...options.id ? [] : fileInputs(files, args, source), ...chosenInputs(entries, options)];
  if (inputs.length === 0 && isAllRead) {
    const hint = read[0]?.whyEmpty ??
      (archives[0] && `an archive is opened only when it is named, as in ${archives[0]}`);
    throw new InputError(`${args.join(", ")}: there is no model in it${hint ? `; ${hint}` : ""}`);
  }
  for (const path of archives) options.onPassedOver?.(path, "archives that were not named");
  const stems = uniqueNames(inputs.map(({ stem }) => stem));
  return inputs.map((input, index) => ({
    ...input,
    stem: stems[index],
    async open(sources) {
      const opened = await input.open(sources);
      return { ...opened, model: await dress(opened.model, options, sources) };
    },
  }));
}

function fileInputs(paths: string[], args: string[], source: AssetSource): Input[] {
  const folders = args.map((arg) => isFolder(arg) ? arg : systemPaths.dirname(arg));
  const byPlace = new Map(placesOf(paths, folders).map((place, index) => [place, paths[index]]));
  return [...byPlace.keys()].sort().map((place) => {
    const path = byPlace.get(place)!, stem = withoutFileExtension(place);
    return {
      path,
      stem,
      isAskedFor: args.length === 1 && args[0] === path,
      open: (sources) => openModel(path, sources, source),
    };
  });
}
