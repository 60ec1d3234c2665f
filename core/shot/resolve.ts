/** A shot as it is written becomes, once, the value that the panel, the command line and the exports all use. */
import type * as v from "valibot";
import { InputError } from "../input/errors.ts";
import { merged } from "../input/merge.ts";
import { type Named, pickByName, referenceTo } from "../input/names.ts";
import { validate } from "../input/validation.ts";
import type { Look, MaterialOverride } from "../look/look.ts";
import { lookFields, resolveLook } from "../look/look_choice.ts";
import { actorModels } from "../model/cast/actor.ts";
import type { Front, Model } from "../model/model.ts";
import type { ShownRequest } from "../model/shown_scenes.ts";
import { framingOf, type Hero } from "../place/framing.ts";
import type { Rubble } from "../place/rubble.ts";
import type { SceneBounds } from "../scene/bounds.ts";
import type { Sampling } from "../tracer/job.ts";
import { resolveCast } from "./cast/resolve_cast.ts";
import { inDisplaySlot } from "./display.ts";
import { resolveFigure } from "./figure.ts";
import { banked, flies, spansHall } from "./flight.ts";
import { formatOf, FORMATS, formatsFor, isClip } from "./formats.ts";
import { namedView } from "./named_views.ts";
import type { FormatName } from "./output.ts";
import { isReference, type Shot, type ShotCamera, ShotSchema, shotSize, viewFields, ViewSchema } from "./shot.ts";
import { staged } from "./staging.ts";

type Filled = v.InferOutput<typeof ShotSchema>;

/** Every default is filled in, every name is found, and the look suits the file that it is for. */
export interface ResolvedShot
  extends Pick<Filled, "rollDeg" | "shift" | "pixelsPerUnit" | "near" | "depthOfField" | "region"> {
  model: Model;
  scene: ShownRequest;
  front: Front;
  /** It is in the air over its set. */
  isFlying?: boolean;
  /** Of a model that is on show: see `staged`. */
  hero?: Hero;
  /** What its dais holds: its feet, or the spot that it hovers over. */
  daisSpot?: SceneBounds;
  /** What it leans on. */
  rubble?: Rubble;
  view: v.InferOutput<typeof ViewSchema>;
  /** Either wins over `view`. */
  camera?: ShotCamera;
  modelCamera?: Named;
  size: [number, number];
  look: Look;
  /** By the names of the scene's materials. */
  materials: Record<string, MaterialOverride>;
  sampling: Sampling;
  output: Filled["output"] & { format: FormatName };
}

/** Cheap: at most the rest pose is measured. Throws an `InputError` for a wrong field, name or format. */
export function resolveShot(model: Model, shot: Shot = {}, format?: FormatName): ResolvedShot {
  const filled = validate(ShotSchema, shot, "shot");
  const { scene, materials } = shot.cast ? resolveCast(model, shot) : resolveFigure(model, shot);
  const { camera, rollDeg, shift, pixelsPerUnit, near, depthOfField, region } = filled;
  const { samples, quality, seed, denoise, antialias, timeLimit } = filled;
  const output = { ...filled.output, format: chooseFormat(filled.output, format) };
  const { width, height } = shotSize(shot);
  const look = lookFor(shot, output);
  const cameras = () => model.parts.filter(({ kind }) => kind === "camera");
  const resolved: ResolvedShot = {
    model,
    scene: { ...scene, floor: filled.floor },
    front: filled.front ?? model.front,
    view: viewOf(shot, look),
    camera: isReference(camera) ? undefined : camera,
    modelCamera: isReference(camera) ? referenceTo(pickByName("camera", camera, cameras())) : undefined,
    ...{ rollDeg, shift, pixelsPerUnit, near, depthOfField, region },
    size: [width, height],
    look,
    materials,
    sampling: { samples, quality, isCoarse: output.format === "gif", seed, denoise, antialias, timeLimit },
    output,
  };
  const slot = filled.display ?? (output.inventory ? "gui" : undefined);
  if (slot && !scene.cast) return inDisplaySlot(resolved, slot);
  if (!flies(resolved)) return staged(resolved);
  const flier = { ...resolved, isFlying: true, view: viewOf(shot, look, true) };
  return banked(spansHall(flier) ? { ...flier, hero: "hall swimmer" } : flier);
}

function chooseFormat(output: Filled["output"], asked: FormatName | undefined): FormatName {
  const fitting = formatsFor({ output });
  if (!asked) return formatOf({ output });
  if (fitting.includes(asked)) return asked;
  const what = isClip(output) ? "a clip" : output.sheet ? "a sheet" : "a still";
  const labels = fitting.map((format) => FORMATS[format].label).join(", ");
  throw new InputError(`${FORMATS[asked].label} cannot hold ${what}; choose from ${labels}`);
}

/** Unless the shot says otherwise, the first sprite shows the front in parallel from a little above. */
function viewOf(shot: Shot, look: Look, isFlying = false): ResolvedShot["view"] {
  const { margin } = framingOf(look, isFlying), usual = look.suitView && margin ? { margin } : {};
  const view = validate(ViewSchema, merged(usual, viewFields(shot)), "view");
  const isUsualSprite = shot.output?.sheet === "sprites" && view.from === "default";
  return isUsualSprite ? { pitchDeg: namedView("wiki").pitchDeg, ...view, from: "front" } : view;
}

/** Where the file cannot keep a transparent background as it is, the look gives way rather than the picture. */
function lookFor(shot: Shot, { format, sheet, shadow }: ResolvedShot["output"]): Look {
  const look = resolveLook(shot.look, shot.background), written = lookFields(shot.look);
  const { background, finish, ground } = look;
  const alpha = background.type === "transparent" ? FORMATS[format].alpha : undefined;
  // A look that is spelled out has a ground because it has every field, and has not asked for one.
  const keepsShadow = !sheet || (shadow ?? Boolean(written.base && written.ground?.type));
  // All or nothing, a soft shadow or a halo would be a hard blot.
  const dropsShadow = ground.type === "shadow" && (alpha === "binary" || !keepsShadow);
  const paper = shot.background === "transparent" ? "#ffffff" : background.color;
  return {
    ...look,
    background: alpha === "none" ? { ...background, type: "color", color: paper } : background,
    ground: dropsShadow ? { ...ground, type: "none" } : ground,
    finish: alpha === "binary" ? { ...finish, bloom: 0 } : finish,
    logo: sheet ? { ...look.logo, image: undefined } : look.logo,
  };
}

/** Each model of the shot with what is asked of it: the shot's own, or those of its actors. */
export function figuresOf({ model, scene }: ResolvedShot): { model: Model; scene: ShownRequest; actor?: string }[] {
  if (!scene.cast) return [{ model, scene }];
  return actorModels(model, scene.cast).map((model, index) => ({
    model,
    scene: scene.cast![index].scene,
    actor: scene.cast![index].name,
  }));
}
