/** The panel's picture of the shot: raster while anything moves, and traced once it rests. */
import { dequal } from "dequal";
import { OrbitController, type OrbitState, type SceneCamera } from "../../core/camera/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Size, Vec3 } from "../../core/math/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import { placedShapes } from "../../core/scene/mod.ts";
import {
  pickPivot,
  resolveShot,
  type Shot,
  shotCamera,
  shotJob,
  shotOrbitState,
  shotScene,
  warningsOf,
} from "../../core/shot/mod.ts";
import type { RenderJob } from "../../core/tracer/mod.ts";
import { onEditorEvent } from "../lifetime.ts";
import type { Services } from "../services.ts";
import { messageOf } from "../ui/messages.ts";
import { FrameSteps, type Steps } from "./frame_steps.ts";
import { bindOrbitInput } from "./orbit_input.ts";
import { previewJob } from "./preview_job.ts";
import { Raster } from "./raster.ts";
import { Screen } from "./screen.ts";
import { PanelTracing } from "./tracing.ts";

export interface ViewportHooks {
  /** While Render Shot has the workers, the viewport keeps to its raster picture. */
  isRendering(): boolean;
  /** Runs before the model is read, so that the two never share a frame. */
  showControls(): Steps;
  /** The picture is finished and the workers are free, until `signal` aborts. */
  whenIdle(signal: AbortSignal): void;
}

const FRAME_MS = 16;
/** At this pace easing is only lag, and its frames take the processor from the tracer. */
const SLOW_FRAME_MS = 45;
/** Readings of the model start at least this many times their own length apart. */
const READ_SPACING = 4;

/** But for the rounding of a preview's size. */
const hasSameShape = (a: Size, b: Size) => Math.abs(a.width / a.height * b.height - b.width) < 2;

export class Viewport {
  /** What is on show, once the view has come to rest. Undefined where there is nothing to draw. */
  job: RenderJob | undefined;
  /** Whether the next click on the picture sets the focus of the lens. */
  isPickingFocus = false;
  readonly controller = new OrbitController();
  readonly #screen = new Screen();
  readonly element = this.#screen.element;
  readonly #tracing: PanelTracing;
  #raster: Raster | undefined;
  #isAwake = false;
  #isOnScreen = false;
  #shownWidth = 0;
  #hasGpu = false;
  readonly #steps = new FrameSteps(() => this.#draw());
  #readDue = 0;
  #shotWarnings: string[] = [];
  #tracerWarnings: string[] = [];
  /** The job that the picture is of. `job` can be a step ahead. */
  #presented: RenderJob | undefined;
  /** What `job` was made from. */
  #inputs: unknown[] = [];
  /** The view that the controller last gave the shot. Any other is one for the controller to take. */
  #steeredView: Shot["view"];
  /** While the controller eases, the time of its last step. */
  #easedAt: number | undefined;

  constructor(private readonly services: Services, private readonly hooks: ViewportHooks) {
    const { lifetime, studio, renderer } = services;
    const { frame } = this.#screen;
    this.#screen.show("blank");
    this.#tracing = new PanelTracing(renderer, {
      picture: (picture, isSettled) => {
        if (isSettled) this.#skipEasing();
        this.#screen.showPicture(picture);
      },
      progress: (done) => this.#screen.setProgress(done),
      requested: () => this.#screen.state === "done" && this.#screen.show("tracing"),
      finished: ({ device, warnings }) => {
        this.#tracerWarnings = warnings;
        this.#screen.show("done", device);
        studio.notify();
      },
      idle: hooks.whenIdle,
      failed: (message) => {
        this.#skipEasing();
        this.#raster!.draw(this.#presented!);
        this.#screen.show("failed", message);
      },
    });

    // What is on show is the last tab's, and must not steer this one's shot.
    onEditorEvent(lifetime, "select_project", () => {
      this.#steps.drop();
      this.job = undefined;
      this.#inputs = [];
    });

    const unbind = bindOrbitInput(frame, this.controller, { onChange: () => this.steer() });
    frame.addEventListener("pointerup", () => {
      this.update();
      this.#tracing.start();
    });
    frame.addEventListener("click", (event) => this.#focusOn(event));
    frame.addEventListener("dblclick", (event) => this.job && this.steer((it) => it.pivotOn(this.#pointAt(event))));

    const sight = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)!.isIntersecting;
      studio.notify();
    });
    const size = new ResizeObserver(([{ contentRect }]) => {
      this.#shownWidth = contentRect.width;
      studio.notify();
    });
    sight.observe(frame);
    size.observe(frame);
    // A hidden window draws no frames, so this cannot wait for one.
    const onVisibility = () => this.update();
    document.addEventListener("visibilitychange", onVisibility);
    lifetime.atEnd(() => {
      document.removeEventListener("visibilitychange", onVisibility);
      sight.disconnect();
      size.disconnect();
      unbind();
      this.#tracing.rest();
      this.#raster?.dispose();
    });
  }

  isShown(): boolean {
    return Boolean(Project) && this.#isOnScreen && this.#shownWidth > 0 && !document.hidden;
  }

  /** About `job`. Asking never reads the model, which is left to the steps. */
  warnings(): string[] {
    return this.job ? [...this.#shotWarnings, ...this.#tracerWarnings] : [];
  }

  /** Makes the controller's view the shot's, after `move` has changed it. */
  steer(move?: (controller: OrbitController) => void): void {
    if (!this.job) return;
    move?.(this.controller);
    this.#steeredView = this.controller.state();
    this.services.studio.setView(this.#steeredView);
  }

  update(): void {
    this.element.ariaBusy = "false";
    if (!this.isShown()) {
      this.#steps.drop();
      return this.#tracing.rest();
    }
    this.#screen.frame.classList.toggle("blockshot-picking", this.isPickingFocus);
    try {
      if (!this.#steps.advance()) return;
      this.element.ariaBusy = "true";
      this.services.studio.notify();
    } catch (error) {
      this.job = this.#presented = undefined;
      this.#inputs = [];
      this.#tracing.rest();
      this.#screen.show("blank", messageOf(error));
      if (!(error instanceof InputError)) console.error(error);
    }
  }

  *#draw(): Steps {
    const { studio, device } = this.services;
    if (!this.#isAwake) yield* this.#wake();
    yield* this.hooks.showControls();
    const model = studio.readModel() && studio.model() === this.#inputs[0] ? studio.model() : yield* this.#read();
    const shot = studio.shot();
    // A fitted view would follow every step of a playing animation.
    if (Timeline.playing && this.job && !shot.camera) shot.view = this.#steeredView = this.controller.state();
    const usesGpu = this.#hasGpu && device.get() !== "cpu";
    const inputs = [model, shot, this.#shownWidth, usesGpu];
    if (model !== this.#inputs[0] || !dequal(inputs, this.#inputs)) this.job = this.#stage(model, shot, usesGpu);
    this.#inputs = inputs;
    if (this.job!.document !== this.#presented?.document) {
      yield;
      yield* this.#raster!.load(this.job!);
      yield;
    }
    yield* this.#raster!.warmUp(this.job!);
    this.#present(this.job!, (view) => shotCamera(resolveShot(model, { ...shot, view })), usesGpu);
  }

  /** The model remembers what is read here. A large one is read less often, to keep a drag in the editor smooth. */
  *#read(): Generator<"frame" | void, Model> {
    const { studio } = this.services;
    while (performance.now() < this.#readDue) yield "frame";
    const start = performance.now(), model = studio.model();
    this.#readDue = start + READ_SPACING * (performance.now() - start);
    yield;
    const shapes = placedShapes(model.shown.document(resolveShot(model, studio.shot()).scene));
    for (const { shape } of shapes) yield void model.shown.paint.of(shape);
    yield void shotScene(resolveShot(model, studio.shot()));
    return model;
  }

  #present(job: RenderJob, cameraAt: (view: OrbitState) => SceneCamera, usesGpu: boolean): void {
    const before = this.#presented, mayTrace = !this.hooks.isRendering();
    this.#presented = job;
    if (mayTrace) this.#tracing.request(job, this.services.device.get());
    else this.#tracing.rest();

    const wasEasing = this.#easedAt !== undefined, now = performance.now();
    const frameMs = wasEasing ? now - this.#easedAt! : FRAME_MS;
    // Easing that went on would hold up the very picture that ends it.
    if (frameMs > SLOW_FRAME_MS || this.#tracing.isPictureDue()) this.#skipEasing();
    const isEasing = this.controller.update(frameMs);
    this.#easedAt = isEasing ? now : undefined;
    if (isEasing) this.services.studio.notify();
    const isSameScene = job.document === before?.document;
    if (isSameScene && !wasEasing && dequal(job.camera, before.camera) && hasSameShape(job, before)) return;

    const shown = isEasing ? { ...job, camera: cameraAt(this.controller.shownState()) } : job;
    const isLive = usesGpu && mayTrace && isSameScene;
    if (isLive) this.#tracing.traceLive(shown);
    if (isLive && this.#screen.state === "tracing") return;
    this.#raster!.draw(shown);
    this.#screen.show("moving");
  }

  /** Nothing is started before the panel is first seen. */
  *#wake(): Steps {
    const { renderer, studio } = this.services;
    // This waits for the graphics process, which starting workers would slow.
    this.#raster ??= new Raster(this.#screen.rasterCanvas);
    yield "frame";
    this.#isAwake = true;
    renderer.warmUp();
    renderer.hardwareGpu().then((name) => {
      this.#hasGpu = name !== undefined;
      studio.notify();
    });
    yield "frame";
  }

  /** What has not changed stays the same object, so the renderer keeps its work and the picture stays up. */
  #stage(model: Model, shot: Shot, usesGpu: boolean): RenderJob {
    const resolved = resolveShot(model, shot), whole = shotJob(resolved);
    this.#shotWarnings = [...model.warnings, ...warningsOf(resolved)];
    this.#screen.setOutput(whole, whole.region);
    this.#screen.setBackdrop(whole.look);
    this.controller.rollDeg = shot.rollDeg ?? 0;
    this.controller.setAspect(whole.width / whole.height);
    this.controller.setBounds(shotScene(resolved).orbitBounds);
    const isSteered = shot.view && shot.view === this.#steeredView && !shot.camera && !shot.pixelsPerUnit;
    if (!isSteered) this.controller.setView(shotOrbitState(resolved));

    const job = previewJob(whole, this.#shownWidth * devicePixelRatio, usesGpu ? "gpu" : "cpu");
    if (dequal(job.document, this.job?.document)) job.document = this.job!.document;
    return dequal(job, this.job) ? this.job! : job;
  }

  /** What is traced at rest is the controller's goal, which the picture on show must not fall behind again. */
  #skipEasing(): void {
    this.controller.setView({});
    this.#easedAt = undefined;
  }

  #focusOn(event: MouseEvent): void {
    if (!this.isPickingFocus || !this.job) return;
    const { studio } = this.services;
    this.isPickingFocus = false;
    studio.change({
      depthOfField: { aperture: studio.shot().depthOfField?.aperture, focusPoint: this.#pointAt(event) },
    });
  }

  #pointAt({ clientX, clientY }: MouseEvent): Vec3 {
    const job = this.job!, { left, top, width, height } = this.#screen.frame.getBoundingClientRect();
    return pickPivot(job, (clientX - left) / width * job.width, (clientY - top) / height * job.height);
  }
}
