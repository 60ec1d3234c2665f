/** Where each part stands: at rest, or as an animation has moved it. */
import { identity, invert, type Mat4, multiply, translationOf } from "../math/matrix.ts";
import { rotationOf, toEuler } from "../math/rotation.ts";
import { along, subtract, type Vec2, type Vec3 } from "../math/vectors.ts";
import { matrixOf, type Part, type Transform } from "./part.ts";

export interface Joint extends Transform {
  /** Of a camera. */
  fovYDeg?: number;
  /** Scales a box about its centre, and not its children. */
  stretch?: Vec3;
  /** Slides a box's UVs, in its textures' UV units. */
  uvOffset?: Vec2;
  visible?: boolean;
  /** The weight of each of its morph targets. */
  morph?: number[];
}

export class Rig {
  /** The parts that have left their rest pose. */
  readonly moved: Map<Part, Joint> = new Map();

  /** The part's joint. Assign to its fields; the vectors in it may be the rest pose's own. */
  move(part: Part): Joint {
    if (!this.moved.has(part)) this.moved.set(part, { ...part.rest });
    return this.moved.get(part)!;
  }

  /** Adds to the part's rotation and position, and multiplies its scale. */
  adjust(part: Part, { rotation, position, scale }: Partial<Transform>): void {
    const joint = this.move(part);
    if (rotation) joint.rotation = along(joint.rotation, rotation, 1);
    if (position) joint.position = along(joint.position, position, 1);
    if (scale) joint.scale = joint.scale.map((factor, axis) => factor * scale[axis]) as Vec3;
  }

  /** What `adjust` needs, to move the part so in the world. */
  changeFor(part: Part, move: Mat4): Partial<Transform> {
    const { position, rotation } = this.moved.get(part) ?? part.rest;
    const local = multiply(invert(this.world(part.parent)), multiply(move, this.world(part)));
    return {
      position: subtract(translationOf(local), position),
      rotation: subtract(toEuler(rotationOf(local), part.rotationOrder), rotation),
    };
  }

  local(part: Part): Mat4 {
    const joint = this.moved.get(part);
    return joint ? matrixOf(joint, part.rotationOrder) : part.restMatrix;
  }

  world(part: Part | undefined): Mat4 {
    return part ? multiply(this.world(part.parent), this.local(part)) : identity();
  }
}
