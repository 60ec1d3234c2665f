/** A Minecraft Skin project saves no elements, only the name of a model that the editor has built in. */
import { InputError } from "../../input/errors.ts";
import { type Fields, list, text } from "../../input/fields.ts";
import { along, type Vec2, type Vec3 } from "../../math/vectors.ts";

/** Three angles in degrees, then how far the limb is moved, if it is. */
type LimbPose = number[];

/** Each in the order waist, head, body, right arm, left arm, right leg, left leg. */
// deno-fmt-ignore
const POSES = new Map<unknown, LimbPose[]>([
  ["natural", [[], [6, -5], [], [10], [-12], [-11, 0, 2], [10, 0, -2]]],
  ["walking", [[], [-2], [], [-35], [35], [42, 0, 2], [-42, 0, -2]]],
  ["sitting", [[], [5.5], [], [36], [36], [72, -18], [72, 18]]],
  ["crouching", [
    [-28, 0, 0, 0, -1, 1], [23, 0, 0, 0, -3, 1], [0, 0, 0, 0, -1, 1],
    [12, 0, 0, 0, -1, 1], [-20, 0, 0, 0, -1, 1], [-14], [14],
  ]],
  ["jumping", [
    [], [20], [], [-175, 0, -20, 0, 2], [-170, 0, 15, 0, 2], [-5, 0, 15, 0, -1], [2.5, 0, -10, 0, 6, -3.75],
  ]],
  ["aiming", [[], [8, -35], [-2], [97, -17, -2, -1, 1, -1], [104, -44, -10], [2.5, 0, 0, 0, 1, -2], [-28]]],
]);

/** The saved fields of the player that the project names, with the outer layer that the game draws. */
export function skinProjectFields({ skin_model, skin_pose, textures }: Fields): Fields {
  const [model, edition] = text(skin_model).split(".");
  if (model !== "steve" && model !== "alex") {
    throw new InputError(
      `the skin's model "${model}" is part of Blockbench and not of the file; render it with the plugin`,
    );
  }
  const arm = model === "alex" ? 3 : 4, sag = model === "alex" && edition !== "java" ? 0.5 : 0;
  const pose = POSES.get(skin_pose) ?? [];
  const elements: Fields[] = [];
  let limbCount = 0;

  function limb(name: string, pivot: Vec3, box?: { from: Vec3; size: Vec3; uv: Vec2; outerUv: Vec2 }) {
    const [x = 0, y = 0, z = 0, dx = 0, dy = 0, dz = 0] = pose[limbCount++] ?? [];
    const moved = (point: Vec3) => along(point, [dx, dy, dz], 1);
    const children: unknown[] = [];
    const addCube = (name: string, uv_offset: Vec2, inflate: number) => {
      elements.push({ uuid: name, name, from: moved(box!.from), size: box!.size, box_uv: true, uv_offset, inflate });
      children.push(name);
    };
    if (box) addCube(name, box.uv, 0);
    // Untextured, the outer layer would be solid.
    if (box && list(textures).length > 0) {
      addCube(name === "Head" ? "Hat Layer" : `${name} Layer`, box.outerUv, name === "Head" ? 0.5 : 0.25);
    }
    return { name, origin: moved(pivot), rotation: [x, y, z], children };
  }

  const waist = limb("Waist", [0, 12, 0]);
  const armSize: Vec3 = [arm, 12, 4], legSize: Vec3 = [4, 12, 4];
  waist.children.push(
    limb("Head", [0, 24, 0], { from: [-4, 24, -4], size: [8, 8, 8], uv: [0, 0], outerUv: [32, 0] }),
    limb("Body", [0, 24, 0], { from: [-4, 12, -2], size: [8, 12, 4], uv: [16, 16], outerUv: [16, 32] }),
    limb("Right Arm", [5, 22 - sag, 0], { from: [4, 12 - sag, -2], size: armSize, uv: [40, 16], outerUv: [40, 32] }),
    limb("Left Arm", [-5, 22 - sag, 0], {
      from: [-4 - arm, 12 - sag, -2],
      size: armSize,
      uv: [32, 48],
      outerUv: [48, 48],
    }),
  );
  const legs = [
    limb("Right Leg", [1.9, 12, 0], { from: [-0.1, 0, -2], size: legSize, uv: [0, 16], outerUv: [0, 32] }),
    limb("Left Leg", [-1.9, 12, 0], { from: [-3.9, 0, -2], size: legSize, uv: [16, 48], outerUv: [0, 48] }),
  ];
  return { resolution: { width: 64, height: 64 }, elements, outliner: [waist, ...legs] };
}
