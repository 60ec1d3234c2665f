/** The pose that the editor shows, and a way to read the rest pose without disturbing it. */
import type { Pose } from "../../core/model/mod.ts";
import { named } from "./selection.ts";

/** Undefined for the rest pose. */
export function editorPose(): Pose | undefined {
  const animations = shownAnimations().map(named);
  return animations.length ? { animations, time: Timeline.time } : undefined;
}

/** Paint mode keeps the pose of Animate mode, when it is entered from there. */
const isPosed = () => Animator.open || Modes.paint && Modes.previous_id === "animate";

function shownAnimations(): BBAnimation[] {
  if (!isPosed()) return [];
  const state = (AnimationController.selected as unknown as AnimationController | null)?.selected_state;
  return Animator.animations.filter((animation) =>
    state ? state.animations.some((entry) => entry.animation === animation.uuid) : animation.playing
  );
}

let isBorrowed = false;

/** Whether the editor's objects are being posed by us, so that what they report is no edit. */
export const isPosing = (): boolean => isBorrowed;

/** Calls `read` while the editor's objects stand at rest. No frame is drawn in between, so nobody sees it. */
export function atRest<Result>(read: () => Result): Result {
  if (!isPosed()) return read();
  const restore = remember([...Group.all, ...Outliner.elements].map(({ mesh }) => mesh));
  isBorrowed = true;
  try {
    Animator.showDefaultPose(true);
    // Other plugins animate more than transforms, and an animator without keyframes puts their channels at rest.
    const [any] = Animator.animations;
    for (const { uuid, name } of any ? Group.all : []) new BoneAnimator(uuid, any, name).displayFrame();
    return read();
  } finally {
    for (const animation of shownAnimations()) {
      for (const { uuid } of Group.all) animation.animators[uuid]?.displayFrame();
    }
    restore();
    isBorrowed = false;
  }
}

function remember(objects: THREE.Object3D[]): () => void {
  const { variables, context: { animation } } = Animator.MolangParser;
  Animator.MolangParser.variables = { ...variables };
  const states = objects.map(({ position, rotation, scale, visible }) => ({
    position: position.clone(),
    rotation: rotation.clone(),
    scale: scale.clone(),
    visible,
  }));
  return () => {
    Animator.MolangParser.variables = variables;
    Animator.MolangParser.context.animation = animation;
    objects.forEach((object, index) => {
      const { position, rotation, scale, visible } = states[index];
      object.position.copy(position);
      object.rotation.copy(rotation);
      object.scale.copy(scale);
      object.visible = visible;
    });
    Project.model_3d.updateMatrixWorld();
  };
}
