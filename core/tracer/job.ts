/** What hosts give the renderer, and what they get back. */
import type { SceneCamera } from "../camera/scene_camera.ts";
import type { Look, MaterialOverride } from "../look/look.ts";
import type { Rect } from "../math/rectangles.ts";
import type { DaySky } from "../place/day.ts";
import type { SetPlan } from "../place/plan.ts";
import type { SceneBounds } from "../scene/bounds.ts";
import type { SceneDocument } from "../scene/document.ts";
import type { Picture } from "../scene/picture.ts";
import type { DeviceKernel } from "./gpu/device_kernel.ts";

export const QUALITIES = ["draft", "standard", "final"] as const;
export type Quality = typeof QUALITIES[number];

export const DEVICE_CHOICES = ["auto", "cpu", "gpu"] as const;
export type DeviceChoice = typeof DEVICE_CHOICES[number];

export interface Sampling {
  /** Exactly this many light paths a pixel. Without it, `quality` samples adaptively. */
  samples?: number;
  quality: Quality;
  /** The file loses so much of its own, as a GIF does, that half the work of `quality` looks the same. */
  isCoarse?: boolean;
  seed: number;
  denoise: boolean;
  antialias: boolean;
  /** Seconds of tracing after which the picture is finished as it is. */
  timeLimit?: number;
}

/** One picture, fully decided. The renderer keeps its prepared scene while `document` is the same object. */
export interface RenderJob {
  document: SceneDocument;
  camera: SceneCamera;
  /** What lights and the ground are placed against: the rest pose's bounds, less what is hidden. */
  bounds: SceneBounds;
  /** In a scene of several models: how large one is. Rims and contact shadows go by that. */
  actorRadius?: number;
  /** The ground lies just under this height: the lowest point of the pose, or of a whole clip. */
  floorY: number;
  look: Look;
  /** Scenery, which the renderer builds and adds to the document. */
  set?: SetPlan;
  /** What shows in the sky at the look's time of day. */
  daySky?: DaySky;
  /** By texture name. */
  materials: Record<string, MaterialOverride>;
  width: number;
  height: number;
  /** Renders only this crop of the picture. */
  region?: Rect;
  sampling: Sampling;
}

export interface RenderOptions {
  /** `auto` when absent. */
  device?: DeviceChoice;
  /** Cancels: the render rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Stops and keeps: the render resolves with the picture so far. */
  stop?: AbortSignal;
  /** The share of the work that is done, 0..1. */
  onProgress?: (done: number) => void;
  /** Asks for a progressive render: called with whole, ever cleaner pictures before the last. */
  onPreview?: (picture: Picture) => void;
}

export interface Rendering {
  picture: Picture;
  /** The part of it that shows the model, its outline and its caught shadow. */
  subject?: Rect;
  /** For people: "CPU, 8 threads", or the adapter's name. */
  device: string;
  /** Light paths traced. */
  samples: number;
  traceMs: number;
  warnings: string[];
}

/** The part of a web worker that the renderer uses. */
export interface TracerWorker {
  postMessage(message: unknown, transfer: Transferable[]): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject): void;
  removeEventListener(type: string, listener: EventListenerOrEventListenerObject): void;
  onmessage: ((event: MessageEvent) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  terminate(): void;
}

/** What only a host can provide. */
export interface RendererHost {
  /** Starts a worker that runs `core/tracer/worker.ts`. */
  spawnWorker(): TracerWorker;
  threads: number;
  /** `navigator.gpu`, where there is one. Not called for the `cpu` device. */
  gpu?(): Pick<GPU, "requestAdapter"> | undefined;
  /** Opens the GPU's kernel elsewhere, with `openDeviceKernel`. Where it gives none, the renderer opens its own. */
  openKernel?(): Promise<DeviceKernel | undefined>;
  /** Milliseconds. */
  now(): number;
  /** Lets the host's event loop run during long preparations. */
  pause?(): Promise<void>;
}
