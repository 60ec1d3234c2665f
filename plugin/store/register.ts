/// <reference types="blockbench-types" />
/** All that runs as the plugin's file is read. The store's checks run that much, with no real globals. */
import type { load, LoadedPlugin } from "../main.ts";

/** Put in by the build: the plugin's entry in the store, and the rest of its code. */
declare const STORE_ENTRY: Parameters<typeof BBPlugin.register>[1];
declare function program(): { load: typeof load };

let plugin: LoadedPlugin | undefined, nextStep: ReturnType<typeof setTimeout> | undefined, isNew = false;

BBPlugin.register("blockshot", {
  ...STORE_ENTRY,
  // Reading the file, running it and starting up are a task each, so that none stalls the editor.
  onload() {
    nextStep = setTimeout(() => {
      const { load } = program();
      nextStep = setTimeout(() => {
        plugin = load();
        if (isNew) plugin.introduce();
        isNew = false;
      });
    });
  },
  oninstall: () => void (isNew = true),
  onunload() {
    clearTimeout(nextStep);
    plugin?.unload();
    plugin = undefined;
  },
});
