/// <reference lib="dom" />
/// <reference types="blockbench-types" />
import { Renderer } from "../core/tracer/mod.ts";
import { setupDevice } from "./device.ts";
import { setupDoctor } from "./doctor.ts";
import { Lifetime } from "./lifetime.ts";
import { setupKeyGuard } from "./places/keys.ts";
import { revealPanel, setupPreviewPanel } from "./places/preview_panel.ts";
import { setupRenderMode } from "./places/render_mode.ts";
import { setupRenderWindow } from "./places/render_window.ts";
import { setupSaving } from "./project/saving.ts";
import { Studio } from "./project/studio.ts";
import { Renders } from "./render/renders.ts";
import { Thumbnails } from "./viewport/thumbnails.ts";
import { Viewport } from "./viewport/viewport.ts";
import { rendererHost } from "./workers.ts";

/** Put in by the build. */
declare const STYLES: string;

export interface LoadedPlugin {
  introduce(): void;
  unload(): void;
}

export function load(): LoadedPlugin {
  const lifetime = new Lifetime();
  lifetime.keep(Blockbench.addCSS(STYLES));
  const renderer = new Renderer(rendererHost(lifetime));
  lifetime.atEnd(() => renderer.dispose());
  const studio = new Studio(lifetime);
  const engine = { lifetime, studio, renderer, device: setupDevice(lifetime, studio.notify) };
  const renders = new Renders(engine), thumbnails = new Thumbnails(engine);
  const viewport = new Viewport(engine, { isRendering: () => renders.isBusy(), whenIdle: thumbnails.paintUntil });
  const services = { ...engine, renders, thumbnails, viewport };

  setupSaving(lifetime, studio);
  setupKeyGuard(lifetime);
  setupDoctor(lifetime);
  setupRenderMode(services);
  setupPreviewPanel(services, setupRenderWindow(services));
  return { introduce: () => revealPanel(lifetime), unload: () => lifetime.end() };
}
