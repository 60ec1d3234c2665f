import type { Mat4 } from "../../math/matrix.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { Model } from "../model.ts";
import type { ShownRequest } from "../shown_scenes.ts";

/** One model of a scene of several. */
export interface ActorRequest {
  /** No other actor has it. */
  name: string;
  /** Its model's place in the scene's `cast`. The scene's own model when absent. */
  source?: number;
  /** Its pose's time is where it is when the scene's clock is at 0. */
  scene: ShownRequest;
  /** It stands beside the others when absent, unless it is attached. */
  position?: Vec3;
  rotation: Vec3;
  scale: Vec3;
  /** `to` is a place in the list of actors, with no circle. `grip` goes between the part and the actor's own transform. */
  attach?: { to: number; part: string; grip?: Mat4 };
  /** The camera and the lights do not go by it. */
  isScenery?: boolean;
}

/** The model of each actor. */
export function actorModels(host: Model, actors: ActorRequest[]): Model[] {
  const models = [...host.cast?.values() ?? []];
  return actors.map(({ source }) => source === undefined ? host : models[source]);
}
