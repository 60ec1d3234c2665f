import type { Renderer } from "../core/tracer/mod.ts";
import type { DeviceField } from "./device.ts";
import type { Lifetime } from "./lifetime.ts";
import type { Studio } from "./studio.ts";

/** What the panel and the render window share. */
export interface Services {
  lifetime: Lifetime;
  studio: Studio;
  renderer: Renderer;
  device: DeviceField;
}
