/** A Minecraft Skin project saves no elements, only the name of a model that the editor has built in. */
import { InputError } from "../../input/errors.ts";
import { type Fields, list, text } from "../../input/fields.ts";
import { along, type Vec2, type Vec3 } from "../../math/vectors.ts";
import { type Limb, playerLimbs, WAIST_PIVOT } from "../skin/player.ts";

type Group = Fields & { children: unknown[] };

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
  const limbs = model === "alex" ? playerLimbs("slim", edition === "java" ? 0 : 0.5) : playerLimbs("wide");
  const [waistPose = [], ...limbPoses] = POSES.get(skin_pose) ?? [];
  const elements: Fields[] = [];

  function limbGroup(limb: Limb, pose: LimbPose = []): Group {
    const name = limb.name.split("_").map((word) => word[0].toUpperCase() + word.slice(1)).join(" ");
    const group = posedGroup(name, limb.pivot, pose), from = moved(limb.from, pose);
    const addCube = (name: string, uv_offset: Vec2, inflate: number) => {
      elements.push({ uuid: name, name, from, size: limb.size, box_uv: true, uv_offset, inflate });
      group.children.push(name);
    };
    addCube(name, limb.uv, 0);
    // Untextured, the outer layer would be solid.
    if (list(textures).length > 0) {
      addCube(name === "Head" ? "Hat Layer" : `${name} Layer`, limb.outerUv, limb.outerInflate);
    }
    if (limb.hand) group.children.push(posedGroup(limb.hand.name, moved(limb.hand.pivot, pose), []));
    return group;
  }

  const waist = posedGroup("Waist", WAIST_PIVOT, waistPose), outliner = [waist];
  limbs.forEach((limb, index) => (limb.isUpper ? waist.children : outliner).push(limbGroup(limb, limbPoses[index])));
  return { resolution: { width: 64, height: 64 }, elements, outliner };
}

const moved = (point: Vec3, [, , , x = 0, y = 0, z = 0]: LimbPose): Vec3 => along(point, [x, y, z], 1);

function posedGroup(name: string, pivot: Vec3, pose: LimbPose): Group {
  return { name, origin: moved(pivot, pose), rotation: pose.slice(0, 3), children: [] };
}
