/// <reference lib="dom" />
/// <reference types="blockbench-types" />
import { Renderer } from "../core/tracer/mod.ts";
import { setupDevice } from "./device.ts";
import { Lifetime } from "./lifetime.ts";
import { revealPanel, setupPanel } from "./panel/panel.ts";
import { setupRenderWindow } from "./render/window.ts";
import { setupShotStore } from "./shot_store.ts";
import { Studio } from "./studio.ts";
import { rendererHost } from "./workers.ts";

/** Put in by the build. */
declare const ASSETS: Record<"about" | "icon" | "styles" | "version", string>;

const lifetime = new Lifetime();

BBPlugin.register("blockshot", {
  title: "Blockshot",
  author: "Blockshot contributors",
  description: "Path-traced pictures, turntables and sprite sheets of your model, with real light and shadows.",
  about: ASSETS.about,
  icon: ASSETS.icon,
  tags: ["Rendering", "Screenshots", "Animation"],
  version: ASSETS.version,
  min_version: "5.0.0",
  variant: "both",
  onload() {
    lifetime.keep(Blockbench.addCSS(ASSETS.styles));
    setupShotStore(lifetime);
    const renderer = new Renderer(rendererHost(lifetime));
    lifetime.atEnd(() => renderer.dispose());
    const studio = new Studio(lifetime);
    const services = { lifetime, studio, renderer, device: setupDevice(lifetime, () => studio.notify()) };
    setupPanel(services, setupRenderWindow(services));
  },
  oninstall: () => revealPanel(lifetime),
  onunload: () => lifetime.end(),
});
