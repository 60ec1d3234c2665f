/** Tells a thing whose front hides the rest of it, as a gramophone's horn does, and which is so known by its side. */
import { orbitBasis } from "../camera/orbit.ts";
import { along } from "../math/vectors.ts";
import type { ShownScene } from "../model/shown_scenes.ts";
import { PROFILE_TURN_DEG } from "../place/framing.ts";
import type { SceneBounds } from "../scene/bounds.ts";
import type { PaintedPoints } from "../scene/painted_points.ts";
import { type ShapePicker, shapePicker } from "../scene/pick_shape.ts";
import { type PlacedShape, placedShapes } from "../scene/placed_shapes.ts";

/** Rays along each side of a view. */
const GRID = 32;
const PITCH_DEG = 6;
/** The side shows at least this many times the front's variety. */
const LEAST_GAIN = 1.25;
/** More would slow each edit, and in such a model one element is not one part. */
const MOST_SHAPES = 500;

/** How many elements a view shows, where a large one and a sliver make little more than one. */
function varietyOf(pick: ShapePicker, { center, radius }: SceneBounds, yawDeg: number): number {
  const { forward, right, up } = orbitBasis({ yawDeg, pitchDeg: PITCH_DEG }), eye = along(center, forward, -2 * radius);
  const offset = (cell: number) => radius * ((2 * cell + 1) / GRID - 1);
  const hits = Array.from({ length: GRID * GRID }, (_, at) => {
    return pick(along(along(eye, right, offset(at % GRID)), up, offset(Math.floor(at / GRID))), forward);
  }).filter((hit): hit is PlacedShape => hit !== undefined);
  const shares = [...Map.groupBy(hits, (hit) => hit).values()].map(({ length }) => length / hits.length);
  return Math.exp(-shares.reduce((sum, share) => sum + share * Math.log(share), 0));
}

function survey({ document, paintedBounds }: ShownScene, paint: PaintedPoints, yawDeg: number): boolean {
  const shapes = placedShapes(document);
  if (shapes.length > MOST_SHAPES) return false;
  const pick = shapePicker(shapes, paint);
  const [front, side] = [0, PROFILE_TURN_DEG].map((turnDeg) => varietyOf(pick, paintedBounds!, yawDeg + turnDeg));
  return side > Math.max(LEAST_GAIN * front, front + 1);
}

const known = new WeakMap<ShownScene, { yawDeg: number; hasProfile: boolean }>();

/** `yawDeg` is that of its usual view. Cheap for the same scene and yaw. */
export function hasProfile(thing: ShownScene, paint: PaintedPoints, yawDeg: number): boolean {
  if (known.get(thing)?.yawDeg !== yawDeg) known.set(thing, { yawDeg, hasProfile: survey(thing, paint, yawDeg) });
  return known.get(thing)!.hasProfile;
}
