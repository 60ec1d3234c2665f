/** A ray passes translucent layers in order, and the path goes on from one of them, picked by how much it shows. */
import { d, std } from "typegpu";
import { DARK, FAR, NO_GROUND } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { keeps, Reservoir } from "../choice.ts";
import { GROUND, type Hit, noHit, nothingPassed, Passed, type Ray } from "../geometry/ray.ts";
import { DIMENSIONS, drawPair, LAYER_PAIR, type Sampler } from "../sampler.ts";
import { Surface } from "../shading/surface.ts";
import { sumOf } from "../vectors.ts";

/** The layer to go on from, and what its light is worth to the ray. `face` is `NONE` where there is nothing to light. */
export const Layer = d.struct({ surface: Surface, weight: d.vec3f, face: d.i32 });
export type Layer = d.Infer<typeof Layer>;

/** How far a ray has come. */
export const Walk = d.struct({ passed: Passed, transmittance: d.vec3f, reservoir: Reservoir, picked: Layer });
export type Walk = d.Infer<typeof Walk>;

export function startWalk(): Walk {
  "use gpu";
  return Walk({ passed: nothingPassed(), transmittance: d.vec3f(1), reservoir: Reservoir(), picked: Layer() });
}

/** Where the ray ends if it meets no face. The ground may lie behind its start: the near plane does not cut it. */
export function groundHit(ray: Ray): Hit {
  "use gpu";
  const hit = noHit(d.f32(FAR));
  if (settings.ground !== NO_GROUND && ray.direction.y < -1e-6) {
    hit.face = GROUND;
    hit.t = (settings.groundY - ray.origin.y) / ray.direction.y;
  }
  return hit;
}

export function groundPoint(ray: Ray, hit: Hit): d.v3f {
  "use gpu";
  return d.vec3f(ray.origin.x + ray.direction.x * hit.t, settings.groundY, ray.origin.z + ray.direction.z * hit.t);
}

/** Offers a layer as the one to go on from, and passes it. False where nothing is left to see behind it. */
export function passLayer(walk: d.ref<Walk>, hit: Hit, surface: Surface, sampler: Sampler, depth: number): boolean {
  "use gpu";
  const weight = sumOf(walk.$.transmittance) * surface.presence;
  if (weight > 0) {
    // A copy, since WGSL passes no pointer to a field.
    const reservoir = Reservoir(walk.$.reservoir);
    // Most rays meet one layer, and need no number.
    if (reservoir.total > 0 && reservoir.random === 0) {
      reservoir.random = drawPair(sampler, depth * DIMENSIONS + LAYER_PAIR).x;
    }
    if (keeps(d.ref(reservoir), weight)) {
      walk.$.picked = Layer({ surface, weight: walk.$.transmittance.div(weight), face: hit.face });
    }
    walk.$.reservoir = Reservoir(reservoir);
  }
  walk.$.transmittance = walk.$.transmittance.mul(surface.transmittance);
  // The distance never goes back, so that a walk through coplanar faces always ends.
  walk.$.passed = Passed({ t: std.max(walk.$.passed.t, hit.t), rank: hit.rank });
  return hit.face !== GROUND && sumOf(walk.$.transmittance) >= DARK;
}

export function pickedLayer(walk: Walk): Layer {
  "use gpu";
  const picked = walk.picked;
  return Layer({ surface: picked.surface, weight: picked.weight.mul(walk.reservoir.total), face: picked.face });
}
