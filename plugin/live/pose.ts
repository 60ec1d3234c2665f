/** The pose that the editor shows, and a way to look at another without disturbing it. */
import { dequal } from "dequal";
import { pickAnimation } from "../../core/input/mod.ts";
import type { Pose } from "../../core/model/mod.ts";

/** The Cameras plugin keeps a camera's animated field of view on its object. */
export type PosedObject = THREE.Object3D & { fov?: number };

/** Undefined for the rest pose. */
export function editorPose(): Pose | undefined {
  const animations = shownAnimations().map(({ name }) => name);
  return animations.length ? { animations, time: Timeline.time } : undefined;
}

function shownAnimations(): BBAnimation[] {
  if (!Animator.open) return [];
  const state = (AnimationController.selected as unknown as AnimationController | null)?.selected_state;
  return Animator.animations.filter((animation) =>
    state ? state.animations.some((entry) => entry.animation === animation.uuid) : animation.playing
  );
}

/** In the types, the DOM's `Animation` hides the editor's. */
const editorAnimation = () => Animation as unknown as typeof BBAnimation;

let isBorrowed = false;

/** Whether the editor's objects are being posed by us, so that what they report is no edit. */
export const isPosing = (): boolean => isBorrowed;

/** Calls `read` while the editor's objects stand in `pose`. No frame is drawn in between, so nobody sees it. */
export function inPose<Result>(pose: Pose | undefined, read: () => Result): Result {
  if (dequal(pose, editorPose())) return read();
  const named = pose?.animations.map((name) => pickAnimation(name, Animator.animations));
  const nodes = [...Group.all, ...Outliner.elements];
  const { time } = Timeline;
  const restore = remember(nodes.map((node) => node.mesh));
  isBorrowed = true;
  try {
    show(nodes, Animator.animations.filter((animation) => named?.includes(animation)), pose?.time ?? 0);
    return read();
  } finally {
    // Other plugins animate more than transforms, and only they can put that back.
    show(nodes, shownAnimations(), time);
    restore();
    isBorrowed = false;
  }
}

function show(nodes: OutlinerNode[], animations: BBAnimation[], time: number): void {
  Animator.showDefaultPose(true);
  Animator.MolangParser.variables = {};
  Timeline.time = time;
  // Inverse kinematics follows a null object only while an animation is selected, and reads world matrices as they are.
  editorAnimation().selected ??= animations[0];
  for (const node of nodes.filter(animatorType)) {
    if (node instanceof NullObject) node.mesh.updateWorldMatrix(true, false);
    // An animator without keyframes puts other plugins' channels at rest.
    else if (node instanceof Group && Animator.animations.length) {
      blankAnimator(node, Animator.animations[0]).displayFrame();
    }
    animate(node, animations);
  }
}

/** Not `Animator.stackAnimations`, which also sets off particles and scripts. */
function animate(node: OutlinerNode, animations: BBAnimation[]): void {
  Animator.resetLastValues();
  for (const animation of animations) {
    if (animation.loop === "once" && animation.length && Timeline.time > animation.length) continue;
    const weight = animation.blend_weight ? Math.max(0, Animator.MolangParser.parse(animation.blend_weight)) : 1;
    animatorOf(node, animation).displayFrame(weight);
  }
}

/** The one that `getBoneAnimator` would find, without the changes that it makes to the animation. */
function animatorOf(node: OutlinerNode, animation: BBAnimation): GeneralAnimator {
  const { uuid, name } = node, { animators } = animation;
  const isStray = (animator: GeneralAnimator) =>
    !OutlinerNode.uuids[animator.uuid] && animator.type === "bone" &&
    animator.name.toLowerCase() === name.toLowerCase();
  if (animators[uuid]) return animators[uuid];
  const stray = Object.values(animators).find(isStray);
  return stray ? Object.create(stray, { uuid: { value: uuid } }) : blankAnimator(node, animation);
}

const animatorType = (node: OutlinerNode): typeof BoneAnimator => Reflect.get(node.constructor, "animator");

const blankAnimator = (node: OutlinerNode, animation: BBAnimation) =>
  new (animatorType(node))(node.uuid, animation, node.name);

function remember(objects: PosedObject[]): () => void {
  const { selected } = editorAnimation();
  const { variables, context: { animation } } = Animator.MolangParser;
  const states = objects.map(({ position, rotation, scale, visible, fov }) => ({
    position: position.clone(),
    rotation: rotation.clone(),
    scale: scale.clone(),
    visible,
    fov,
  }));
  return () => {
    editorAnimation().selected = selected;
    Animator.MolangParser.variables = variables;
    Animator.MolangParser.context.animation = animation;
    objects.forEach((object, index) => {
      const { position, rotation, scale, ...flags } = states[index];
      object.position.copy(position);
      object.rotation.copy(rotation);
      object.scale.copy(scale);
      Object.assign(object, flags);
    });
    Project.model_3d.updateMatrixWorld();
  };
}
