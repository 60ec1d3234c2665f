/** Minecraft's player, who faces north with the right hand to the east. Skins and skin projects are both this. */
import type { Vec2, Vec3 } from "../../math/vectors.ts";
import type { Arms } from "../../model/textures/dressing.ts";

export type LimbName = "head" | "body" | "right_arm" | "left_arm" | "right_leg" | "left_leg";

/** In the model's space, standing straight. */
export interface Limb {
  name: LimbName;
  /** It bends with the waist. */
  isUpper: boolean;
  pivot: Vec3;
  from: Vec3;
  size: Vec3;
  /** The corner of its net in a skin of 64 x 64. */
  uv: Vec2;
  outerUv: Vec2;
  /** How far the outer layer stands off. */
  outerInflate: number;
  /** Where an item is held. */
  hand?: { name: string; pivot: Vec3 };
}

export const WAIST_PIVOT: Vec3 = [0, 12, 0];

/** `sag` lowers the arms, as Bedrock does with slim ones. */
export function playerLimbs(arms: Arms, sag = 0): Limb[] {
  const width = arms === "slim" ? 3 : 4;
  const limb = (name: LimbName, pivot: Vec3, from: Vec3, size: Vec3, uv: Vec2, outerUv: Vec2): Limb => (
    { name, isUpper: !name.endsWith("leg"), pivot, from, size, uv, outerUv, outerInflate: name === "head" ? 0.5 : 0.25 }
  );
  const hand = (name: string, side: number): Limb["hand"] => ({ name, pivot: [side * (4 + width / 2), 12, -2] });
  return [
    limb("head", [0, 24, 0], [-4, 24, -4], [8, 8, 8], [0, 0], [32, 0]),
    limb("body", [0, 24, 0], [-4, 12, -2], [8, 12, 4], [16, 16], [16, 32]),
    {
      ...limb("right_arm", [5, 22 - sag, 0], [4, 12 - sag, -2], [width, 12, 4], [40, 16], [40, 32]),
      hand: hand("right_hand", 1),
    },
    {
      ...limb("left_arm", [-5, 22 - sag, 0], [-4 - width, 12 - sag, -2], [width, 12, 4], [32, 48], [48, 48]),
      hand: hand("left_hand", -1),
    },
    limb("right_leg", [1.9, 12, 0], [-0.1, 0, -2], [4, 12, 4], [0, 16], [0, 32]),
    limb("left_leg", [-1.9, 12, 0], [-3.9, 0, -2], [4, 12, 4], [16, 48], [0, 48]),
  ];
}
