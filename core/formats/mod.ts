/** From files to models. */
export { folded } from "./any_case.ts";
export { archiveOf, type AssetEntry, type Assets, byName, isArchiveName, isSearched, memoryAssets } from "./assets.ts";
export { ModelFile } from "./model_file.ts";
export { ENTRY_KINDS, type PackEntry, PassedOver, type Properties, type State, topicOf } from "./pack.ts";
export { entryOfFullId, fullIdOf, parseEntryChoice, withoutNamespace } from "./pack_choice.ts";
export { packReaderOf, readPack, type Unreadable } from "./pack_readers.ts";
export { isWorthOpening, readerOf } from "./readers.ts";
export { decodePicture } from "./images/image.ts";
