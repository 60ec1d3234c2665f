/** Keeps an `OrbitController` and the draft's view in step, whichever of them moves. */
import { dequal } from "dequal";
import { OrbitController, orbitStateOf } from "../../core/camera/mod.ts";
import type { Reference } from "../../core/input/mod.ts";
import {
  isFitted,
  type ResolvedShot,
  type Shot,
  shotOrbitState,
  shotScene,
  viewFields,
  type ViewName,
} from "../../core/shot/mod.ts";
import { editorCamera } from "../live/editor_camera.ts";
import { anchorOf, rounded } from "../project/draft.ts";
import type { Workspace } from "../project/workspace.ts";
import type { Move } from "./orbit_input.ts";

const LEVEL: Shot = { rollDeg: undefined, shift: undefined, pixelsPerUnit: undefined };

export class Steering {
  readonly controller = new OrbitController(null, { mayEnter: true });
  /** What the controller's view is of. Without it there is nothing to steer. */
  #shown: { workspace: Workspace; shot: ResolvedShot } | undefined;
  /** The view that the controller last gave the shot. Any other is one for the controller to take. */
  #given: Shot["view"];
  /** While an animation plays: the view that is shown in place of a fitted one, and the one that it stands for. */
  #steady: { view: Shot["view"]; written: Shot["view"] } | undefined;

  get isReady(): boolean {
    return this.#shown !== undefined;
  }

  letGo(): void {
    this.#shown = this.#given = this.#steady = undefined;
  }

  /** A fitted view would follow every step of a playing animation. */
  steadied(shot: Shot): Shot {
    if (!Timeline.playing || !this.#shown || !dequal(shot.view, (this.#steady ?? { written: shot.view }).written)) {
      this.#steady = undefined;
      return shot;
    }
    this.#steady ??= { view: this.controller.state(), written: shot.view };
    return { ...shot, view: this.#steady.view };
  }

  follow(workspace: Workspace, written: Shot, shot: ResolvedShot): void {
    const { controller } = this, [width, height] = shot.size;
    this.#shown = { workspace, shot };
    controller.rollDeg = shot.rollDeg ?? 0;
    controller.setAspect(width / height);
    controller.setBounds(shotScene(shot).orbitBounds);
    const isOwn = this.#given && dequal(written.view, this.#given) && !shot.camera && !shot.modelCamera &&
      !shot.pixelsPerUnit;
    if (!isOwn) {
      this.#given = undefined;
      controller.setView(shotOrbitState(shot));
    } else if (isFitted(shot)) controller.setFraming(shotOrbitState(shot));
  }

  /** Makes the controller's view the draft's, after `act` has changed it. A fitted view stays so through a turn. */
  steer(move: Move, act?: (controller: OrbitController) => void): void {
    if (!this.#shown) return;
    const { controller } = this,
      { workspace, shot } = this.#shown,
      { view, camera, pixelsPerUnit } = workspace.draft.shot;
    // An atlas names its sprites by the way that they face, which a drag should not change by accident.
    if (!act && shot.output.sheet === "sprites") controller.setView({ yawDeg: shotOrbitState(shot).yawDeg });
    act?.(controller);
    const { distance, orthoHeight, target, ...angles } = rounded(controller.state());
    const { margin, frame, fit = isFitted(shot) } = viewFields({ view });
    const framing = move === "turn" && fit && !camera
      ? { fit, ...frame && { frame } }
      : { distance, orthoHeight, target, fit: false };
    this.#given = { ...angles, ...framing, ...margin !== undefined && { margin } };
    this.#place({ view: this.#given, pixelsPerUnit: angles.projection === "perspective" ? undefined : pixelsPerUnit });
  }

  goTo(view: ViewName): void {
    this.#jump({ view });
  }

  reset(): void {
    this.#jump({ ...LEVEL, view: undefined });
  }

  /** `frame` are the parts or actors to fill the picture with, in place of all. */
  frameToFit(frame?: Reference[]): void {
    const { yawDeg, pitchDeg, fovYDeg, projection } = rounded(this.controller.state());
    this.#jump({ ...LEVEL, view: { yawDeg, pitchDeg, fovYDeg, projection, fit: true, frame } });
  }

  takeEditorView(): void {
    if (!this.#shown) return;
    const { shot } = this.#shown, [width, height] = shot.size;
    const view = rounded(orbitStateOf(editorCamera(), shotScene(shot).orbitBounds, width / height));
    this.#jump({ ...LEVEL, view: { ...view, fit: false } });
  }

  #jump(fields: Shot): void {
    this.#given = undefined;
    this.#place(fields);
  }

  /** Leaves any camera that the shot had, that of the inventory slot included. */
  #place(fields: Shot): void {
    if (!this.#shown) return;
    const { workspace, shot: { model, camera, scene } } = this.#shown;
    const isInInventory = camera && scene.placement && workspace.intent().display === "gui";
    // Display mode decides the slot, so there its camera cannot be left.
    if (isInInventory && Modes.display) return this.controller.setView(shotOrbitState(this.#shown.shot));
    const changes = { ...fields, camera: undefined, ...isInInventory && { display: undefined } };
    workspace.change("Move shot camera", (draft) => ({
      ...draft,
      shot: { ...draft.shot, ...changes },
      anchor: anchorOf(model, { ...workspace.intent(), ...changes }),
    }), { isCasual: true });
  }
}
