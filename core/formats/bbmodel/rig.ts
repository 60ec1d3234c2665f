/** Where each part stands in its parent: at rest, or as an animation has moved it. */
import { toRadians } from "../../math/angles.ts";
import { compose, identity, type Mat4, multiply } from "../../math/matrix.ts";
import { fromEuler } from "../../math/rotation.ts";
import type { Vec2, Vec3 } from "../../math/vectors.ts";
import type { FormatRules } from "./format_rules.ts";
import type { Part } from "./outliner.ts";

export interface Joint {
  position: Vec3;
  /** In degrees. */
  rotation: Vec3;
  scale: Vec3;
  /** A camera's animated field of view, in degrees. */
  fov?: number;
  /** Hytale animates these on a bone's cube. */
  stretch?: Vec3;
  uvOffset?: Vec2;
  visible?: boolean;
}

export class Rig {
  /** The parts that have left their rest pose. */
  readonly moved = new Map<Part, Joint>();

  constructor(private readonly rules: FormatRules) {}

  rest(part: Part): Joint {
    const { type, parent, origin, rotation, saved } = part;
    if (type === "armature" || type === "group" && !this.rules.bones) {
      return { position: [0, 0, 0], rotation: [0, 0, 0], scale: [1, 1, 1] };
    }
    const base = this.rules.bones && parent?.type === "group" ? parent.origin : [0, 0, 0];
    return {
      position: [origin[0] - base[0], origin[1] - base[1], origin[2] - base[2]],
      rotation: [...rotation],
      scale: type === "cube" && saved.rescale === true ? rescaling(rotation) : [1, 1, 1],
    };
  }

  /** The part's joint, to be changed in place. */
  move(part: Part): Joint {
    if (!this.moved.has(part)) this.moved.set(part, this.rest(part));
    return this.moved.get(part)!;
  }

  local(part: Part): Mat4 {
    const { position, rotation, scale } = this.moved.get(part) ?? this.rest(part);
    return compose(
      position,
      fromEuler(rotation, part.type === "mesh" || part.type === "spline" ? "xyz" : "zyx"),
      scale,
    );
  }

  world(part: Part | undefined): Mat4 {
    return part ? multiply(this.world(part.parent), this.local(part)) : identity();
  }
}

/** Minecraft stretches a turned cube back out to the block's sides. */
function rescaling(rotation: Vec3): Vec3 {
  const [x, y, z] = rotation.map(Math.abs).map((angle) => 1 / Math.cos(toRadians(Math.min(angle, 90 - angle))));
  return [y * z, x * z, x * y];
}
