/** Selects actors and bones by a click on the picture, and moves and turns them by handles drawn over it. */
import { pixelRay } from "../../core/camera/mod.ts";
import { along, subtract, type Vec2, type Vec3 } from "../../core/math/mod.ts";
import { pathTo, placedShapes, shapePicker } from "../../core/scene/mod.ts";
import { figuresOf, type ResolvedShot, shotScene } from "../../core/shot/mod.ts";
import { isRenderMode, type Workspace } from "../project/workspace.ts";
import type { Services } from "../services.ts";
import { actorsOf, boneChange, changedActor, figureOf, turnedBone, withHeldPose } from "./cast_edits.ts";
import { type Handle, moveHandles, type Sight, turnHandles } from "./handles.ts";
import {
  bonesOf,
  type Held,
  heldActor,
  heldBone,
  heldInPlace,
  positionAfterTurn,
  standingHeight,
} from "./selection.ts";

const SVG = "http://www.w3.org/2000/svg";
/** A pointer that moves farther than this was orbiting. */
const CLICK_PIXELS = 4;
/** With Shift there is no snapping. */
const SNAP = { units: 0.5, degrees: 5, toFloorUnits: 2 };
const FINE = 0.01;

const snapped = (value: number, step: number) => Number((Math.round(value / step) * step).toFixed(2));

export class Gizmo {
  readonly #svg = document.createElementNS(SVG, "svg");
  #drag: ((to: Vec2, isFine: boolean) => void) | undefined;

  constructor(private readonly services: Services) {
    const { studio, viewport: { frame } } = services, svg = this.#svg;
    svg.classList.add("blockshot-gizmo");
    frame.append(svg);
    let pressed: Vec2 = [0, 0];
    frame.addEventListener("pointerdown", (event) => pressed = this.#pixelOf(event));
    // Before the viewport's own listener, which ends the picking of a focus.
    frame.addEventListener("click", (event) => {
      const [x, y] = this.#pixelOf(event);
      if (event.target !== svg && Math.hypot(x - pressed[0], y - pressed[1]) < CLICK_PIXELS) this.#selectAt(x, y);
    }, { capture: true });
    svg.addEventListener("pointermove", (event) => this.#drag?.(this.#pixelOf(event), event.shiftKey));
    svg.addEventListener("lostpointercapture", () => {
      this.#drag = undefined;
      services.viewport.holdCamera(false);
    });
    studio.onChange(() => this.#draw());
  }

  #pixelOf({ clientX, clientY }: MouseEvent): Vec2 {
    const { left, top } = this.services.viewport.frame.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  #scene(): { workspace: Workspace; shot: ResolvedShot; sight: Sight } | undefined {
    const { studio: { workspace }, viewport: { job, shot, frame } } = this.services;
    // As Render mode opens, the picture is still in the hidden panel.
    if (!workspace || !job || !shot || !isRenderMode() || !frame.clientWidth || !frame.clientHeight) return undefined;
    return {
      workspace,
      shot,
      sight: { camera: job.camera, size: { width: frame.clientWidth, height: frame.clientHeight } },
    };
  }

  #selectAt(x: number, y: number): void {
    const scene = this.#scene();
    if (!scene || scene.workspace.isPickingFocus) return;
    const { workspace, shot, sight: { camera, size } } = scene, { selection } = workspace;
    if (!shot.scene.cast && selection.tool !== "pose") return;
    const { nodes } = shotScene(shot).document,
      documents = shot.scene.cast ? nodes.map((node) => ({ nodes: [node] })) : [{ nodes }];
    const shapes = documents.map((document) => placedShapes(document)),
      { origin, direction } = pixelRay(camera, size, x, y);
    const hit = shapePicker(shapes.flat(), shot.model.shown.paint)(origin, direction);
    const actor = shapes.findIndex((own) => own.includes(hit!));
    if (!hit) selection.select();
    else {
      const bones = new Set(bonesOf(figuresOf(shot)[actor].model).map(({ id }) => id));
      selection.select(actor, pathTo(documents[actor], hit.node.uuid)!.findLast(({ uuid }) => bones.has(uuid))?.uuid);
    }
    workspace.notify();
  }

  #draw(): void {
    const scene = this.#scene(), { actor, boneId, tool } = scene?.workspace.selection ?? {};
    const held = !scene || actor === undefined
      ? undefined
      : tool === "pose"
      ? boneId === undefined ? undefined : heldBone(scene.shot, actor, boneId)
      : heldActor(scene.shot, actor);
    const handles = held ? (tool === "move" ? moveHandles : turnHandles)(held, scene!.sight) : [];
    if (handles.length === 0 && !this.#svg.hasChildNodes()) return;
    this.#svg.replaceChildren(...handles.map((handle) => {
      const group = document.createElementNS(SVG, "g");
      group.dataset.handle = handle.name;
      // The first line is wide and unseen, and easy to take hold of.
      for (const _ of ["grip", "line"]) {
        group.appendChild(document.createElementNS(SVG, "polyline")).setAttribute("points", handle.points.join(" "));
      }
      group.addEventListener("pointerdown", (event) => this.#take(handle, held!, event));
      return group;
    }));
  }

  #take(handle: Handle, held: Held, event: PointerEvent): void {
    const scene = this.#scene();
    if (!scene || event.button !== 0) return;
    event.stopPropagation();
    this.#svg.setPointerCapture(event.pointerId);
    this.services.viewport.holdCamera(true);
    const { workspace, shot } = scene,
      { model } = shot,
      { tool, boneId } = workspace.selection,
      index = workspace.selection.actor!;
    const from = this.#pixelOf(event),
      start = withHeldPose(heldInPlace(workspace.draft.shot, shot), shot),
      actor = actorsOf(model, start)[index];
    const floorY = tool === "move" && !actor.attach ? standingHeight(shot, index) : Infinity;
    const bone = bonesOf(figuresOf(shot)[index].model).find(({ id }) => id === boneId)!;
    /** Only what the handle has changed is rounded. */
    const settled = (value: Vec3, old: Vec3, step: number) =>
      value.map((it, axis) => Math.abs(it - old[axis]) < 1e-6 ? old[axis] : snapped(it, step)) as Vec3;

    this.#drag = (to, isFine) => {
      const dragged = handle.dragged(from, to), degrees = isFine ? FINE : SNAP.degrees;
      if (tool === "pose") {
        const old = boneChange(figureOf(start, actor), bone).rotation ?? [0, 0, 0];
        const rotation = settled(along(old, subtract(dragged, held.rotation), 1), old, degrees);
        return workspace.editScene("Turn bone", () => turnedBone(model, start, index, bone, rotation));
      }
      const rotation = tool === "turn" ? settled(dragged, held.rotation, degrees) : held.rotation;
      const position = tool === "move"
        ? settled(dragged, held.position, isFine ? FINE : SNAP.units)
        : settled(positionAfterTurn(held, rotation), held.position, FINE);
      if (handle.name === "y" && !isFine && Math.abs(dragged[1] - floorY) < SNAP.toFloorUnits) position[1] = floorY;
      workspace.editScene("Place actor", () => changedActor(model, start, index, { position, rotation }));
    };
  }
}
