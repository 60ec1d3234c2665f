/** The picture of the draft: raster while anything moves, and traced once it rests. */
import { dequal } from "dequal";
import type { OrbitState, SceneCamera } from "../../core/camera/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Size, Vec3 } from "../../core/math/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import { placedShapes } from "../../core/scene/mod.ts";
import {
  pickPivot,
  type ResolvedShot,
  resolveShot,
  type Shot,
  shotCamera,
  shotJob,
  shotScene,
  warningsOf,
} from "../../core/shot/mod.ts";
import type { RenderJob } from "../../core/tracer/mod.ts";
import type { Workspace } from "../project/workspace.ts";
import type { Engine } from "../services.ts";
import { messageOf, sentence } from "../ui/messages.ts";
import { FrameSteps, type Steps } from "./frame_steps.ts";
import { bindOrbitInput } from "./orbit_input.ts";
import { previewJob } from "./preview_job.ts";
import { Raster } from "./raster.ts";
import { Screen } from "./screen.ts";
import { Steering } from "./steering.ts";
import { PreviewTracing } from "./tracing.ts";

export interface ViewportHooks {
  /** While a render has the workers, the viewport keeps to its raster picture. */
  isRendering(): boolean;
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
  /** What `job` is of. */
  shot: ResolvedShot | undefined;
  readonly steering = new Steering();
  readonly #screen = new Screen();
  readonly element = this.#screen.element;
  readonly frame = this.#screen.frame;
  #heldCamera: SceneCamera | undefined;
  readonly #tracing: PreviewTracing;
  #raster: Raster | undefined;
  #isAwake = false;
  #isOnScreen = false;
  /** In the screen's own pixels. */
  #room: Size = { width: 0, height: 0 };
  #hasGpu = false;
  readonly #steps = new FrameSteps(() => this.#draw());
  #readDue = 0;
  #shotWarnings: string[] = [];
  #tracerWarnings: string[] = [];
  /** The job that the picture is of. `job` can be a step ahead. */
  #presented: RenderJob | undefined;
  /** What `job` was made from. */
  #inputs: unknown[] = [];
  /** Whose picture is on show. */
  #workspace: Workspace | undefined;
  /** While the controller eases, the time of its last step. */
  #easedAt: number | undefined;

  constructor(private readonly engine: Engine, private readonly hooks: ViewportHooks) {
    const { lifetime, studio, renderer } = engine;
    const { frame } = this.#screen;
    this.#screen.show("blank");
    this.#tracing = new PreviewTracing(renderer, {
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

    const { steering } = this;
    const unbind = bindOrbitInput(frame, steering.controller, {
      onChange: (move) => steering.steer(move),
      keys: { reset: () => steering.reset(), isometric: () => steering.goTo("isometric") },
    });
    frame.addEventListener("pointerup", () => {
      this.update();
      this.#tracing.start();
    });
    frame.addEventListener("click", (event) => this.#focusOn(event));
    frame.addEventListener("dblclick", (event) => steering.steer("frame", (it) => it.pivotOn(this.#pointAt(event))));
    studio.onChange(() => this.update());

    const sight = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)!.isIntersecting;
      studio.notify();
    });
    const size = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      this.#room = { width: width * devicePixelRatio, height: height * devicePixelRatio };
      studio.notify();
    });
    sight.observe(this.element);
    size.observe(this.element);
    // A hidden window draws no frames, so this cannot wait for one.
    document.addEventListener("visibilitychange", () => this.update(), { signal: lifetime.signal });
    lifetime.atEnd(() => {
      sight.disconnect();
      size.disconnect();
      unbind();
      this.#tracing.rest();
      this.#raster?.dispose();
    });
  }

  /** About `job`, a line each. Asking never reads the model, which is left to the steps. */
  warnings(): string {
    return this.job ? [...this.#shotWarnings, ...this.#tracerWarnings].map(sentence).join("\n") : "";
  }

  /** While an actor is dragged, a fitted view must not follow it, and nothing is traced. */
  holdCamera(isHeld: boolean): void {
    this.#heldCamera = isHeld ? this.job?.camera : undefined;
    this.engine.studio.notify();
  }

  update(): void {
    const { studio } = this.engine;
    if (studio.workspace !== this.#workspace) this.#clear();
    this.#workspace = studio.workspace;
    this.element.ariaBusy = "false";
    if (!this.#workspace || !this.#isOnScreen || this.#room.width === 0 || document.hidden) {
      this.#steps.drop();
      return this.#tracing.rest();
    }
    this.#screen.frame.classList.toggle("blockshot-picking", this.#workspace.isPickingFocus);
    try {
      if (!this.#steps.advance()) return;
      this.element.ariaBusy = "true";
      studio.notify();
    } catch (error) {
      this.#clear(messageOf(error));
      if (!(error instanceof InputError)) console.error(error);
    }
  }

  #clear(message?: string): void {
    this.job = this.shot = this.#presented = undefined;
    this.#inputs = [];
    this.#steps.drop();
    this.steering.letGo();
    this.#tracing.rest();
    this.#screen.show("blank", message);
  }

  *#draw(): Steps {
    const workspace = this.#workspace!;
    if (!this.#isAwake) yield* this.#wake();
    const isKnown = workspace.isRead && workspace.lastRead === this.#inputs[0];
    const model = isKnown ? workspace.model() : yield* this.#read(workspace);
    if (workspace.castModels.isReading(workspace.draft.shot)) return yield "frame";
    const shot = this.steering.steadied(workspace.shot(model));
    const usesGpu = this.#hasGpu && this.engine.device.get() !== "cpu";
    const inputs = [model, shot, this.#room, usesGpu, this.#heldCamera];
    if (model !== this.#inputs[0] || !dequal(inputs, this.#inputs)) this.job = this.#jobFor(model, shot, usesGpu);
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
  *#read(workspace: Workspace): Generator<"frame" | void, Model> {
    while (performance.now() < this.#readDue) yield "frame";
    const start = performance.now(), model = workspace.model();
    this.#readDue = start + READ_SPACING * (performance.now() - start);
    if (workspace.castModels.isReading(workspace.draft.shot)) return model;
    yield;
    const shapes = placedShapes(model.shown.document(resolveShot(model, workspace.intent()).scene));
    for (const { shape } of shapes) yield void model.shown.paint.of(shape);
    yield void shotScene(resolveShot(model, workspace.intent()));
    return model;
  }

  #present(job: RenderJob, cameraAt: (view: OrbitState) => SceneCamera, usesGpu: boolean): void {
    const before = this.#presented, mayTrace = !this.hooks.isRendering() && !this.#heldCamera;
    this.#presented = job;
    if (mayTrace) this.#tracing.request(job, this.engine.device.get());
    else this.#tracing.rest();

    const wasEasing = this.#easedAt !== undefined, now = performance.now();
    const frameMs = wasEasing ? now - this.#easedAt! : FRAME_MS;
    // Easing that went on would hold up the very picture that ends it.
    if (frameMs > SLOW_FRAME_MS || this.#tracing.isPictureDue()) this.#skipEasing();
    const isEasing = this.steering.controller.update(frameMs);
    this.#easedAt = isEasing ? now : undefined;
    if (isEasing) this.engine.studio.notify();
    const isSameScene = job.document === before?.document;
    if (isSameScene && !wasEasing && dequal(job.camera, before.camera) && hasSameShape(job, before)) return;

    const shown = isEasing ? { ...job, camera: cameraAt(this.steering.controller.shownState()) } : job;
    const isLive = usesGpu && mayTrace && isSameScene;
    if (isLive) this.#tracing.traceLive(shown);
    if (isLive && this.#screen.state === "tracing") return;
    this.#raster!.draw(shown);
    this.#screen.show("moving");
  }

  /** Nothing is started before the panel is first seen. */
  *#wake(): Steps {
    const { renderer, studio } = this.engine;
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
  #jobFor(model: Model, shot: Shot, usesGpu: boolean): RenderJob {
    const resolved = resolveShot(model, shot), whole = shotJob(resolved, { camera: this.#heldCamera });
    this.shot = resolved;
    this.#shotWarnings = [...model.warnings, ...warningsOf(resolved)];
    this.#screen.setOutput(whole, whole.region);
    this.#screen.setBackdrop(whole.look);
    this.steering.follow(this.#workspace!, shot, resolved);

    const job = previewJob(whole, this.#room, usesGpu ? "gpu" : "cpu");
    if (dequal(job.document, this.job?.document)) job.document = this.job!.document;
    return dequal(job, this.job) ? this.job! : job;
  }

  /** What is traced at rest is the controller's goal, which the picture on show must not fall behind again. */
  #skipEasing(): void {
    this.steering.controller.setView({});
    this.#easedAt = undefined;
  }

  #focusOn(event: MouseEvent): void {
    const workspace = this.#workspace;
    if (!workspace?.isPickingFocus || !this.job) return;
    workspace.isPickingFocus = false;
    const depthOfField = { aperture: workspace.draft.shot.depthOfField?.aperture, focusPoint: this.#pointAt(event) };
    workspace.changeShot("Focus shot", { depthOfField });
  }

  #pointAt({ clientX, clientY }: MouseEvent): Vec3 {
    const job = this.job!, { left, top, width, height } = this.#screen.frame.getBoundingClientRect();
    return pickPivot(job, (clientX - left) / width * job.width, (clientY - top) / height * job.height);
  }
}
