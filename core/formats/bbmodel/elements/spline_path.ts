/** The cross-sections along a spline's Bézier curves. */
import { type Fields, fields, number, text } from "../../../input/fields.ts";
import { aboutAxis, rotate } from "../../../math/rotation.ts";
import { cross, lerp, normalize, subtract, type Vec3 } from "../../../math/vectors.ts";
import { readVertices, type Vertices } from "./mesh.ts";

interface Heading {
  tangent: Vec3;
  up: Vec3;
}

export interface Section extends Heading {
  centre: Vec3;
  size: number;
  /** Whether the tube runs on from the section before. */
  joined: boolean;
}

export function splinePath(spline: Fields, steps: number): Section[] {
  const vertices = readVertices(spline), handles = fields(spline.handles);
  // Each segment's UVs start afresh, so its first section cannot be shared.
  const repeatsJoints = spline.uv_mode === "per_segment";
  const path: Section[] = [];
  /** Before tilting. Carrying it along keeps the tube from twisting. */
  let heading: Heading | undefined;
  let lastJoint: unknown, joined = true;

  /** Both curves at a joint take the mean of their headings. */
  function join(section: Section, tiltDeg: number): Heading {
    const mean = meanHeading(section, heading!);
    Object.assign(path.at(-1)!, tilted(mean, tiltDeg));
    if (repeatsJoints) path.push({ ...section, ...tilted(mean, tiltDeg) });
    return mean;
  }

  for (const curve of Object.values(fields(spline.curves)).map(fields)) {
    const start = fields(handles[text(curve.start_handle)]), end = fields(handles[text(curve.end_handle)]);
    joined = !heading || start.joint === lastJoint;
    for (let step = 0; step <= steps; step++) {
      const { section, tiltDeg } = sample(start, end, step / steps, vertices, heading?.up);
      if (step === 0 && heading && joined) heading = join(section, tiltDeg);
      else {
        path.push({ ...section, ...tilted(section, tiltDeg), joined: step > 0 || joined });
        heading = section;
      }
    }
    lastJoint = end.joint;
  }
  if (!spline.cyclic || !joined || !heading) return path;

  const ends = Object.values(handles).map(fields);
  const firstUp = path[0].up, lastUp = path.at(-1)!.up;
  for (let step = 0; step <= steps; step++) {
    const up = normalize(lerp(lastUp, firstUp, step / steps));
    const { section, tiltDeg } = sample(fields(ends.at(-1)), fields(ends[0]), step / steps, vertices, up);
    if (step === 0) join(section, tiltDeg);
    else path.push(section);
  }
  const seam = meanHeading(path[0], path.at(-1)!);
  Object.assign(path[0], seam);
  Object.assign(path.at(-1)!, seam);
  return path;
}

/** The untilted section `share` of the way from one handle to the next, with its up as near `lastUp` as can be. */
function sample(start: Fields, end: Fields, share: number, vertices: Vertices, lastUp?: Vec3) {
  let points = [start.joint, start.control2, end.control1, end.joint]
    .map((key): Vec3 => vertices.get(text(key)) ?? [0, 0, 0]);
  while (points.length > 2) points = points.slice(1).map((point, index) => lerp(points[index], point, share));
  const tangent = normalize(subtract(points[1], points[0]));
  const side = normalize(cross(tangent, lastUp ?? (tangent[1] === 1 ? [1, 0, 0] : [0, 1, 0])));
  const between = (key: string, absent: number) =>
    number(start[key], absent) * (1 - share) + number(end[key], absent) * share;
  const section: Section = {
    centre: lerp(points[0], points[1], share),
    tangent,
    up: normalize(cross(side, tangent)),
    size: between("size", 1),
    joined: true,
  };
  return { section, tiltDeg: between("tilt", 0) };
}

const meanHeading = (a: Heading, b: Heading): Heading => ({
  tangent: normalize(lerp(a.tangent, b.tangent, 0.5)),
  up: normalize(lerp(a.up, b.up, 0.5)),
});

const tilted = ({ tangent, up }: Heading, degrees: number): Heading => ({
  tangent,
  up: rotate(up, aboutAxis(tangent, degrees)),
});
