/** Scenes of several models. Each actor is one node, round the very nodes of its own model's scene. */
import { rethrowAbout } from "../../input/errors.ts";
import type { Mat4 } from "../../math/matrix.ts";
import { appendPlacedPoints, pointBounds } from "../../scene/bounds.ts";
import type { SceneDocument } from "../../scene/document.ts";
import type { PaintedPoints } from "../../scene/painted_points.ts";
import { boxCorners } from "../../scene/shape_corners.ts";
import type { Model, Pose } from "../model.ts";
import { atRest, type Scenes, type ShownRequest, type ShownScene, ShownScenes } from "../shown_scenes.ts";
import { actorModels, type ActorRequest } from "./actor.ts";
import { actorMatrices, standingPositions } from "./placement.ts";

/** In a crowd, each actor's box frames it well enough, and takes no memory. */
const MAX_EXACT_ACTORS = 64;

/** `model`, for shots that put `cast` beside it. Keep the result, which remembers their scenes. */
export function withCast(model: Model, cast: Map<string, Model>): Model {
  const host = { ...model, cast };
  return { ...host, shown: new CastScenes(host) };
}

/** The id of an actor's node. */
export const actorId = (name: string): string => `actor:${name}`;

interface Entry {
  key: string;
  document: SceneDocument;
  measure(): ShownScene;
  measured?: ShownScene;
}

/** One model in one pose, for all the actors that have it so. */
interface Role {
  /** As the shot has it, and as the clock has moved it on. */
  held: Scenes;
  playing: Scenes;
}

class CastScenes implements Scenes {
  readonly paint: PaintedPoints;
  readonly #latest: { held?: Entry; playing?: Entry } = {};
  #roles = new Map<string, Role>();

  constructor(private readonly host: Model) {
    this.paint = host.shown.paint;
  }

  document(request: ShownRequest): SceneDocument {
    return request.cast ? this.#entry(request).document : this.host.shown.document(request);
  }

  measured(request: ShownRequest): ShownScene {
    if (!request.cast) return this.host.shown.measured(request);
    const entry = this.#entry(request);
    return entry.measured ??= entry.measure();
  }

  #entry({ cast, pose: clock, floor }: ShownRequest): Entry {
    const key = JSON.stringify([cast, clock, floor]), kind = clock ? "playing" : "held";
    if (this.#latest[kind]?.key !== key) this.#latest[kind] = { key, ...this.#compose(cast!, clock, floor) };
    return this.#latest[kind]!;
  }

  #compose(actors: ActorRequest[], clock: Pose | undefined, floor: number | undefined): Omit<Entry, "key"> {
    const roles = this.#rolesOf(actors);
    const ask = <Result>(index: number, question: (role: Role, scene: ShownRequest) => Result) => {
      try {
        return question(roles[index], actors[index].scene);
      } catch (error) {
        rethrowAbout(`the actor "${actors[index].name}"`, error);
      }
    };
    const now = (role: Role, scene: ShownRequest): [Scenes, ShownRequest] => {
      const { animations = [], time = 0 } = scene.pose ?? {};
      return clock
        ? [role.playing, { ...scene, pose: { ...clock, animations, time: time + clock.time } }]
        : [role.held, scene];
    };
    const rest = (index: number) => ask(index, ({ held }, scene) => held.measured(atRest(scene)));
    const own = actors.findIndex(({ source }) => source === undefined);
    const floorY = floor ?? (own < 0 ? 0 : rest(own).paintedBounds?.min[1] ?? 0);
    const heldPoints = (index: number) => ask(index, ({ held }, scene) => held.measured(scene).paintedPoints);
    const positions = standingPositions(actors, heldPoints, floorY);

    const views = actors.map((_, index) => ask(index, now));
    const documents = views.map(([scenes, scene], index) => ask(index, () => scenes.document(scene)));
    const matrices = actorMatrices(actors, positions, documents);
    const nodes = actors.map(({ name }, index) => (
      { uuid: actorId(name), name, visible: true, matrix: matrices[index], children: documents[index].nodes }
    ));
    const measure = (): ShownScene => {
      const subjects = [...actors.keys()].filter((index) => !actors[index].isScenery);
      const standing = subjects.filter((index) => !actors[index].attach);
      const paintedPoints = pointsOf(subjects, matrices, (index) => views[index][0].measured(views[index][1]));
      const bounds = pointBounds(pointsOf(standing, matrices, rest)), paintedBounds = pointBounds(paintedPoints);
      const radii = standing.flatMap((index) => {
        const box = rest(index).paintedBounds;
        return box ? box.radius * Math.hypot(...matrices[index].slice(0, 3)) : [];
      });
      const actorRadius = radii.reduce((sum, radius) => sum + radius / radii.length, 0) || undefined;
      return { document, bounds, elementBounds: bounds, paintedPoints, paintedBounds, floorY, actorRadius };
    };
    const document = { nodes };
    return { document, measure };
  }

  /** Those of the last scene are kept where nothing but the actor's place has changed. */
  #rolesOf(actors: ActorRequest[]): Role[] {
    const roles = new Map<string, Role>(), models = actorModels(this.host, actors);
    const found = actors.map(({ source, scene }, index) => {
      const key = JSON.stringify([source, scene]), { scene: sceneOf, shown: { paint } } = models[index];
      const role = roles.get(key) ?? this.#roles.get(key) ??
        { held: new ShownScenes(sceneOf, paint), playing: new ShownScenes(sceneOf, paint) };
      roles.set(key, role);
      return role;
    });
    this.#roles = roles;
    return found;
  }
}

function pointsOf(indices: number[], matrices: Mat4[], sceneAt: (index: number) => ShownScene): number[] {
  const world: number[] = [];
  for (const index of indices) {
    const { paintedPoints, paintedBounds: box } = sceneAt(index);
    const isBoxed = box && indices.length > MAX_EXACT_ACTORS;
    appendPlacedPoints(world, isBoxed ? boxCorners({ from: box.min, to: box.max }) : paintedPoints, matrices[index]);
  }
  return world;
}
