/** Finds a creature's limbs, by their names and their places. Lengths are as if it faced north: its right is +x. */
import { wordsOf } from "../input/names.ts";
import { type Mat4, multiply } from "../math/matrix.ts";
import { subtract, type Vec3 } from "../math/vectors.ts";
import { pointBounds, type SceneBounds } from "../scene/bounds.ts";
import type { SceneDocument, SceneNode } from "../scene/document.ts";
import type { PaintedPoints } from "../scene/painted_points.ts";
import { placedShapes } from "../scene/placed_shapes.ts";

/** Nodes that move as one. */
export interface Limb {
  kind: Kind;
  box: SceneBounds;
  /** Its own, and those that it carries, which `box` leaves out. */
  pieces: Piece[];
}

export interface Limbs {
  /** The left, then the right. */
  arms: Limb[];
  /** The same, or none unless it stands upright on two. */
  legs: Limb[];
  head?: Limb;
  /** Something that is no limb reaches round its shins. */
  isRobed?: boolean;
}

const KINDS = ["arm", "leg", "head"] as const;
type Kind = typeof KINDS[number];

interface Piece {
  id: string;
  /** Those that are painted. */
  points: readonly number[];
  box: SceneBounds;
  kind?: Kind;
  /** The kinds of limb in its parent. A plate at the hips is no part of the hand that hangs beside it. */
  mayJoin: Kind[];
}

const NAMES = { arm: /^([lr]|left|right)?(fore)?arm$/, leg: /^([lr]|left|right)?(fore)?leg$/, head: /^head$/ };
/** A figure of more loose pieces than this is not rigged to be posed. */
const MOST_PIECES = 200;

const isNamed = ({ name }: SceneNode, kind: Kind) => wordsOf(name).some((word) => NAMES[kind].test(word));

const holds = (nodes: SceneNode[], kinds: readonly Kind[]): boolean =>
  nodes.some((node) => node.visible && (kinds.some((kind) => isNamed(node, kind)) || holds(node.children, kinds)));

/** The outermost nodes that are one limb, or hold none. */
function piecesOf(nodes: SceneNode[], parent: Mat4, paint: PaintedPoints): Piece[] {
  const mayJoin = KINDS.filter((kind) => holds(nodes, [kind]));
  return nodes.filter(({ visible }) => visible).flatMap((node) => {
    const matrix = multiply(parent, node.matrix), kind = KINDS.find((kind) => isNamed(node, kind));
    if (holds(node.children, KINDS.filter((other) => other !== kind))) return piecesOf(node.children, matrix, paint);
    const points = paint.inWorld(placedShapes({ nodes: [{ ...node, matrix }] })), box = pointBounds(points);
    return box ? { id: node.uuid, points, box, kind, mayJoin } : [];
  });
}

const limbOf = (pieces: Piece[]): Limb[] =>
  pieces.length === 0 ? [] : [{
    kind: pieces[0].kind!,
    box: pointBounds(pieces.flatMap(({ box }) => [...box.min, ...box.max]))!,
    pieces,
  }];

export const sizeOf = ({ box }: Limb): Vec3 => subtract(box.max, box.min);

/** How far two boxes reach into each other. Under 0 they are apart. */
const overlapOf = (a: SceneBounds, b: SceneBounds) =>
  Math.min(...a.min.map((low, axis) => Math.min(a.max[axis] - b.min[axis], b.max[axis] - low)));

/** What touches one limb most, and is not in the trunk, goes with it: a boot, a hat, or a sword that has no parent. */
function addCarried(limbs: Limb[], pieces: Piece[], trunk: SceneBounds): void {
  const slack = 0.02 * trunk.radius, reaches = limbs.map(({ box }) => [box]);
  const loose = new Set(pieces.filter(({ box }) => overlapOf(box, trunk) < 6 * slack));
  for (let before = Infinity; loose.size < before;) {
    before = loose.size;
    for (const piece of loose) {
      const depths = reaches.map((boxes, limb) =>
        piece.mayJoin.includes(limbs[limb].kind)
          ? Math.max(...boxes.map((box) => overlapOf(box, piece.box)))
          : -Infinity
      );
      const deepest = Math.max(...depths), limb = depths.indexOf(deepest);
      if (deepest < -slack || depths.filter((depth) => depth > deepest - slack).length > 1) continue;
      limbs[limb].pieces.push(piece);
      reaches[limb].push(piece.box);
      loose.delete(piece);
    }
  }
}

/** Undefined unless it has an arm on each side. `facing` turns it to the north. */
export function limbsOf({ nodes }: SceneDocument, paint: PaintedPoints, facing: Mat4): Limbs | undefined {
  // Most models have no limbs, and need not be measured.
  if (!holds(nodes, ["arm"]) || !holds(nodes, ["leg"])) return undefined;
  const pieces = piecesOf(nodes, facing, paint), named = (kind?: Kind) => pieces.filter((it) => it.kind === kind);
  const [stand] = limbOf(named("leg")), [head] = limbOf(named("head"));
  if (!stand || pieces.length > MOST_PIECES) return undefined;
  const { min, max, center } = stand.box, [, legLength, legDepth] = sizeOf(stand);
  const pairOf = (kind: Kind) =>
    [-1, 1].flatMap((side) => limbOf(named(kind).filter(({ box }) => side * (box.center[0] - center[0]) > 0)));
  const arms = pairOf("arm"), legs = pairOf("leg"), shoulder = Math.min(...arms.map(({ box }) => box.max[1]));
  if (arms.length < 2) return undefined;
  if (legs.length < 2 || legDepth > legLength || shoulder < max[1] + 0.3 * legLength) return { arms, legs: [], head };
  const trunk = pointBounds([min[0], max[1], min[2], max[0], shoulder, max[2]])!;
  addCarried([...arms, ...legs, ...head ? [head] : []], named(), trunk);
  const shins = pointBounds(center.with(1, min[1] + 0.4 * legLength))!;
  return { arms, legs, head, isRobed: named().some(({ box }) => overlapOf(box, shins) > 0) };
}
