/// <reference types="blockbench-types" />
/** All that runs as the plugin's file is read. The store's checks run that much, with no real globals. */
import type { load, LoadedPlugin } from "../main.ts";

/** Put in by the build: the plugin's entry in the store, and the rest of its code. */
declare const STORE_ENTRY: Parameters<typeof BBPlugin.register>[1];
declare function program(): { load: typeof load };

let plugin: LoadedPlugin | undefined;

BBPlugin.register("blockshot", {
  ...STORE_ENTRY,
  onload: () => void (plugin = program().load()),
  oninstall: () => plugin?.introduce(),
  onunload: () => plugin?.unload(),
});
