/** A line of light along the subject's silhouette. It is drawn and not traced, so that it also shows on black paint. */
import { d, std } from "typegpu";
import { FACE_FLAGS, LIFT, NONE, SCENERY, SMOOTH } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { intAt } from "../fields.ts";
import { type Hit, noHit, nothingPassed, Ray } from "../geometry/ray.ts";
import { nextSeenFace } from "../geometry/traverse.ts";
import { ease, meanOf, unit } from "../vectors.ts";
import { isScenery, type Surface } from "./surface.ts";

/** In an actor's radii. An edge with more of the subject this close behind it is no part of the silhouette. */
const DEPTH = 0.6;

/** On a rounded edge that leads to a face which the camera cannot see. Lower edges and pale colours get least. */
export function rimLight(hit: Hit, surface: Surface, direction: d.v3f): d.v3f {
  "use gpu";
  const lean = surface.normal.sub(surface.faceNormal.mul(std.dot(surface.normal, surface.faceNormal)));
  const amount = std.length(lean);
  if (amount < 0.01 || (intAt(hit.face, FACE_FLAGS) & (SMOOTH | SCENERY)) !== 0) return d.vec3f();
  const color = surface.albedo.add(surface.gloss);
  const away = ease(std.dot(lean, direction) * 6 / amount) * std.saturate(1 + lean.y / amount);
  const share = amount * away * std.saturate(1 - meanOf(color) * 1.3);
  if (share === 0) return d.vec3f();
  const origin = surface.position.add(lean.mul(1.1 * settings.bevel / amount)).add(surface.faceNormal.mul(LIFT));
  // The edge must be open behind, and to a light above that, which a leg under a body is not.
  for (let lift = 0; lift < 2; lift++) {
    const probe = Ray({ origin, direction: unit(direction.add(d.vec3f(0, 2.5 * d.f32(lift), 0))) });
    const behind = nextSeenFace(probe, settings.root, nothingPassed(), noHit(DEPTH * settings.actorRadius));
    if (behind.face !== NONE && !isScenery(behind.face)) return d.vec3f();
  }
  return settings.rimColor.mul(color.mul(1.5).add(0.22)).mul(share);
}
