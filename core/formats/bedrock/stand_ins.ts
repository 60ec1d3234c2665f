/** Our own versions of the few files of the game that most add-ons lean on. The game's win, where they are given. */
import type { Fields } from "../../input/fields.ts";
import type { JsonFile } from "./packs/files.ts";

const box =
  (name: string, pivot: number[], origin: number[], size: number[], uv: number[], mirror = false) =>
  (inflate: number): Fields => ({ name, pivot, cubes: [{ origin, size, uv, mirror, inflate }] });

const LIMB = [4, 12, 4];
const head = box("head", [0, 24, 0], [-4, 24, -4], [8, 8, 8], [0, 0]);
const hat = box("hat", [0, 24, 0], [-4, 24, -4], [8, 8, 8], [32, 0]);
const body = box("body", [0, 24, 0], [-4, 12, -2], [8, 12, 4], [16, 16]);
const arms = [
  box("rightArm", [-5, 22, 0], [-8, 12, -2], LIMB, [40, 16]),
  box("leftArm", [5, 22, 0], [4, 12, -2], LIMB, [40, 16], true),
];
const legs = [
  box("rightLeg", [-2, 12, 0], [-4, 0, -2], LIMB, [0, 16]),
  box("leftLeg", [2, 12, 0], [0, 0, -2], LIMB, [0, 16], true),
];

const ARMOR = {
  helmet: [head(1), hat(1.5)],
  chestplate: [body(1.01), ...arms.map((arm) => arm(1))],
  leggings: [body(0.51), ...legs.map((leg) => leg(0.5))],
  boots: legs.map((leg) => leg(1)),
};

/** A loop that turns each bone about x by its factor times `angle`. */
const pitching = (angle: string, factors: Record<string, number>): Fields => ({
  loop: true,
  bones: Object.fromEntries(
    Object.entries(factors).map(([bone, factor]) => [bone, { rotation: [`(${angle}) * ${factor}`, 0, 0] }]),
  ),
});

const STRIDE = "math.cos(query.modified_distance_moved * 38.17)";
const plain = { geometry: "geometry.default", materials: [{ "*": "material.default" }], textures: ["texture.default"] };

export const STAND_INS: JsonFile = {
  path: "",
  json: {
    ...Object.fromEntries(
      Object.entries(ARMOR).flatMap(([piece, bones]) =>
        ["humanoid", "player"].map((wearer) => [
          `geometry.${wearer}.armor.${piece}`,
          { texturewidth: 64, textureheight: 32, bones },
        ])
      ),
    ),
    animations: {
      // Nothing is there to look at.
      "animation.common.look_at_target": { loop: true },
      "animation.quadruped.walk": {
        ...pitching(STRIDE, { leg0: 80, leg1: -80, leg2: -80, leg3: 80 }),
        anim_time_update: "query.modified_distance_moved",
      },
      "animation.humanoid.move": pitching(`${STRIDE} * query.modified_move_speed`, {
        leftArm: 57,
        rightArm: -57,
        leftLeg: -80,
        rightLeg: 80,
      }),
      "animation.zombie.attack_bare_hand": pitching("-90 - this", { leftArm: 1, rightArm: 1 }),
    },
    render_controllers: Object.fromEntries(
      ["default", "item_default", "armor"].map((name) => [`controller.render.${name}`, plain]),
    ),
  },
};
