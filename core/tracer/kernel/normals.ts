/** The ways in which a shading normal leaves its face's: smooth meshes, normal maps and rounded edges. */
import { BOX, FACE_CORNER_NORMALS, FACE_UV_PER_A, FACE_UV_PER_B, PRIMITIVE_KIND } from "../layout.ts";
import { direction, normalizeDirection } from "./directions.ts";
import { hit, ray } from "./intersect.ts";
import { settings } from "./settings.ts";
import { modelLetsThrough } from "./shadow.ts";
import { segment, surface } from "./state.ts";
import { byteOf } from "./texels.ts";
import { buffers, f32, min, sqrt } from "./vocabulary.ts";

/** Takes `direction` as the shading normal, unless that would turn the surface away from the path. */
function adoptNormal(): void {
  "use gpu";
  normalizeDirection();
  const away = direction.x * segment.dx + direction.y * segment.dy + direction.z * segment.dz + 0.02;
  if (away > 0) {
    direction.x -= segment.dx * away;
    direction.y -= segment.dy * away;
    direction.z -= segment.dz * away;
    normalizeDirection();
  }
  surface.nx = direction.x;
  surface.ny = direction.y;
  surface.nz = direction.z;
}

function leanNormal(amount: number): void {
  "use gpu";
  direction.x = surface.nx + direction.x * amount;
  direction.y = surface.ny + direction.y * amount;
  direction.z = surface.nz + direction.z * amount;
  adoptNormal();
}

/** The row of the hit primitive's matrix that gives the face's a (0) or b (1). */
function rowOf(coordinate: number): number {
  "use gpu";
  return hit.primitive + ((hit.axis + 1 + coordinate) % 3) * 4;
}

export function sphereNormal(): void {
  "use gpu";
  const m = buffers.floats;
  direction.x = 0;
  direction.y = 0;
  direction.z = 0;
  for (let row = hit.primitive; row < hit.primitive + 12; row += 4) {
    const local = m[row] * surface.x + m[row + 1] * surface.y + m[row + 2] * surface.z + m[row + 3];
    direction.x += m[row] * local;
    direction.y += m[row + 1] * local;
    direction.z += m[row + 2] * local;
  }
  normalizeDirection();
}

export function smoothNormal(): void {
  "use gpu";
  const floats = buffers.floats;
  const at = hit.face + FACE_CORNER_NORMALS;
  const rest = 1 - hit.a - hit.b;
  const x = floats[at] * rest + floats[at + 3] * hit.a + floats[at + 6] * hit.b;
  const y = floats[at + 1] * rest + floats[at + 4] * hit.a + floats[at + 7] * hit.b;
  const z = floats[at + 2] * rest + floats[at + 5] * hit.a + floats[at + 8] * hit.b;
  const side = x * surface.faceX + y * surface.faceY + z * surface.faceZ < 0 ? f32(-1) : f32(1);
  // The face's own normal stands in where the corners' cancel out.
  direction.x = x * side + surface.faceX * 1e-6;
  direction.y = y * side + surface.faceY * 1e-6;
  direction.z = z * side + surface.faceZ * 1e-6;
  adoptNormal();
}

/** Leans the normal as the last two bytes of a finish texel say: along the image's right, then its top. */
export function mapNormal(finish: number): void {
  "use gpu";
  const m = buffers.floats;
  const right = f32(byteOf(finish, 2) - 128) / 127;
  const top = f32(byteOf(finish, 3) - 128) / 127;
  const outward = sqrt(1 - min(right * right + top * top, 0.96));
  const a = rowOf(0);
  const b = rowOf(1);
  for (let uv = 0; uv < 2; uv++) {
    const perA = m[hit.face + FACE_UV_PER_A + uv];
    const perB = m[hit.face + FACE_UV_PER_B + uv];
    direction.x = perA * m[a] + perB * m[b];
    direction.y = perA * m[a + 1] + perB * m[b + 1];
    direction.z = perA * m[a + 2] + perB * m[b + 2];
    normalizeDirection();
    leanNormal((uv === 0 ? right : -top) / outward);
  }
}

/** Leans the normal over a box's nearby edges, but not where another face carries on: that would draw a seam. */
export function roundEdges(): void {
  "use gpu";
  if (buffers.ints[hit.primitive + PRIMITIVE_KIND] !== BOX) return;
  const m = buffers.floats;
  for (let coordinate = 0; coordinate < 2; coordinate++) {
    const row = rowOf(coordinate);
    const along = coordinate === 0 ? hit.a : hit.b;
    const share = min(along, 1 - along);
    const perLengthSquared = m[row] * m[row] + m[row + 1] * m[row + 1] + m[row + 2] * m[row + 2];
    if (share > 0.25 || share * share > settings.bevel * settings.bevel * perLengthSquared) continue;
    const length = 1 / sqrt(perLengthSquared);
    const width = min(settings.bevel, length * 0.25);
    const outward = along < 0.5 ? -length : length;
    const x = m[row] * outward;
    const y = m[row + 1] * outward;
    const z = m[row + 2] * outward;
    // A short probe from above the face dips through its plane just past the edge.
    const step = width * 0.25;
    const start = share * length - step;
    ray.x = surface.x + x * start + surface.faceX * step;
    ray.y = surface.y + y * start + surface.faceY * step;
    ray.z = surface.z + z * start + surface.faceZ * step;
    ray.reach = step * 4;
    direction.x = x * 2 - surface.faceX;
    direction.y = y * 2 - surface.faceY;
    direction.z = z * 2 - surface.faceZ;
    normalizeDirection();
    if (!modelLetsThrough() || ray.g < 1) continue;
    direction.x = x;
    direction.y = y;
    direction.z = z;
    leanNormal(1 - share * length / width);
  }
}
