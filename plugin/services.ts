import type { Renderer } from "../core/tracer/mod.ts";
import type { DeviceField } from "./device.ts";
import type { Lifetime } from "./lifetime.ts";
import type { Studio } from "./project/studio.ts";
import type { Renders } from "./render/renders.ts";
import type { Thumbnails } from "./viewport/thumbnails.ts";
import type { Viewport } from "./viewport/viewport.ts";

/** What the viewport and the renders work with. */
export interface Engine {
  lifetime: Lifetime;
  studio: Studio;
  renderer: Renderer;
  device: DeviceField;
}

/** What the forms, and the places that hold them, work with. */
export interface Services extends Engine {
  renders: Renders;
  thumbnails: Thumbnails;
  viewport: Viewport;
}
