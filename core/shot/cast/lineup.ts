/** Arranges a cast as a group picture: at true scale, the small in front, and none hidden behind another. */
import { orbitBasis } from "../../camera/orbit.ts";
import { sinCosDeg } from "../../math/angles.ts";
import { clipRect } from "../../math/rectangles.ts";
import { along, dot, type Vec3 } from "../../math/vectors.ts";
import type { Model } from "../../model/model.ts";
import { matrixOf } from "../../model/part.ts";
import { appendPlacedPoints, pointBounds } from "../../scene/bounds.ts";
import { overrideShot } from "../override.ts";
import { figuresOf, resolveShot } from "../resolve.ts";
import { type Shot, shotSize } from "../shot.ts";
import { paintedRect, shotCamera, writtenView } from "../shot_camera.ts";
import { namedActors } from "./actors.ts";

/** A long lens keeps the back row nearly as large as the front one. */
export const LINEUP_SHOT: Shot = {
  size: [1920, 1080],
  view: { from: "default", fovYDeg: 16, pitchDeg: 28, margin: 0.04 },
};

/** Between neighbours, as a share of the middling model's size. It grows while perspective makes any two overlap. */
const FIRST_GAP = 0.12;
const TRIES = 12;
/** From lower than this, a row behind another would have to stand too far off. */
const LEAST_PITCH_DEG = 10;

/** What a model covers of a parallel view, from the point of the floor under its origin. */
interface Footprint {
  index: number;
  left: number;
  bottom: number;
  width: number;
  height: number;
  /** Puts its lowest point on the floor. */
  lift: number;
}

/** `host` is from `loadCast`. The shot's view is kept, and each actor gets a position. */
export function linedUp(host: Model, shot: Shot): Shot {
  const resolved = resolveShot(host, shot), view = writtenView(resolved), floor = shot.floor ?? 0;
  const { right, up } = orbitBasis(view),
    [sinYaw, cosYaw] = sinCosDeg(view.yawDeg),
    [sinPitch] = sinCosDeg(view.pitchDeg);
  const actors = namedActors(host, shot.cast!), requests = resolved.scene.cast!;
  const points = figuresOf(resolved).map(({ model, scene }, index) => {
    const turned: number[] = [];
    appendPlacedPoints(
      turned,
      model.shown.measured(scene).paintedPoints,
      matrixOf({ ...requests[index], position: undefined }),
    );
    return turned;
  });
  const footprints = points.flatMap((own, index) => own.length > 0 ? footprintOf(own, index, right, up) : [])
    .sort((a, b) => a.height - b.height);
  const sizes = footprints.map(({ width, height }) => Math.max(width, height)).sort((a, b) => a - b);
  const size = shotSize(resolved), aspect = view.pitchDeg < LEAST_PITCH_DEG ? Infinity : size.width / size.height;

  for (let attempt = 1, gap = FIRST_GAP * sizes[sizes.length >> 1];; attempt++, gap *= 1.4) {
    const positions = actors.map((): Vec3 => [0, 0, 0]);
    for (const { footprint, x, y } of shelved(footprints, gap, aspect)) {
      const back = aspect === Infinity ? 0 : y / sinPitch;
      positions[footprint.index] = along(along([0, floor + footprint.lift, 0], right, x), [-sinYaw, 0, -cosYaw], back);
    }
    const cast = actors.map((actor, index) => ({
      ...actor,
      position: positions[index],
      rotation: requests[index].rotation,
    }));
    const arranged = overrideShot(shot, { cast }), camera = shotCamera(resolveShot(host, arranged));
    const rects = footprints.map(({ index }) =>
      paintedRect(points[index].map((value, at) => value + positions[index][at % 3]), camera, {
        width: 1e5 * size.width,
        height: 1e5 * size.height,
      })!
    );
    const overlaps = rects.some((rect, index) => rects.slice(0, index).some((other) => clipRect(rect, other)));
    if (!overlaps || attempt === TRIES) return arranged;
  }
}

function footprintOf(points: number[], index: number, right: Vec3, up: Vec3): Footprint {
  const lift = -pointBounds(points)!.min[1], onScreen: number[] = [];
  for (let at = 0; at < points.length; at += 3) {
    const point: Vec3 = [points[at], points[at + 1] + lift, points[at + 2]];
    onScreen.push(dot(point, right), dot(point, up), 0);
  }
  const { min, max } = pointBounds(onScreen)!;
  return { index, left: min[0], bottom: min[1], width: max[0] - min[0], height: max[1] - min[1], lift };
}

/** In centred rows from the bottom up, of the width at which they fill a picture of this aspect best. */
function shelved(
  footprints: Footprint[],
  gap: number,
  aspect: number,
): { footprint: Footprint; x: number; y: number }[] {
  const widthOf = (row: Footprint[]) => row.reduce((sum, { width }) => sum + width + gap, -gap);
  const heightOf = (row: Footprint[]) => row.at(-1)!.height + gap;
  const rowsWithin = (most: number) =>
    footprints.reduceRight<Footprint[][]>((rows, footprint) => {
      if (rows.length === 0 || widthOf([footprint, ...rows[0]]) > most) rows.unshift([]);
      rows[0].unshift(footprint);
      return rows;
    }, []);
  const extentOf = (rows: Footprint[][]) =>
    Math.max(...rows.map(widthOf), aspect * rows.reduce((sum, row) => sum + heightOf(row), 0));
  const whole = widthOf(footprints) + gap;
  const choices = Array.from({ length: aspect === Infinity ? 1 : 80 }, (_, step) => rowsWithin(whole * 0.95 ** step));
  const rows = choices.reduce((best, rows) => extentOf(rows) < extentOf(best) ? rows : best);

  let bottom = 0;
  return rows.flatMap((row) => {
    // The tallest stand in the middle.
    const peaked = [...row.filter((_, at) => at % 2 === 0), ...row.filter((_, at) => at % 2 === 1).reverse()];
    let left = -widthOf(row) / 2;
    const placed = peaked.map((footprint) => {
      left += footprint.width + gap;
      return { footprint, x: left - footprint.width - gap - footprint.left, y: bottom - footprint.bottom };
    });
    bottom += heightOf(row);
    return placed;
  });
}
