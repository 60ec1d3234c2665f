/** What the command line asks of every shot, with the files that it names read in. */
import { extname } from "node:path";
import {
  attempt,
  InputError,
  merged,
  nameOf,
  parseJson,
  pickAnimation,
  pickPart,
  pickTexture,
} from "../../core/input/mod.ts";
import {
  type CustomLook,
  LOOK_NAMES,
  type LookChoice,
  lookFields,
  type MaterialOverride,
  parseLook,
} from "../../core/look/mod.ts";
import { type Model, unmatchedReferences } from "../../core/model/mod.ts";
import type { ImageSection } from "../../core/place/mod.ts";
import {
  changeLook,
  namedActors,
  type Output,
  overrideShot,
  poseFields,
  PRESETS,
  type Shot,
  withSet,
  withTime,
} from "../../core/shot/mod.ts";
import { statOf } from "../input/files.ts";
import type { OpenedModel } from "../input/model_file.ts";
import { readLookImage, shotOfFile, withImages } from "../input/shot_file.ts";
import type { Sources } from "../input/sources.ts";
import { about, UsageError } from "../terminal/failures.ts";
import type { RenderFlags } from "./options.ts";
import { MATERIAL_FLAGS, shotOfFlags } from "./shot_flags.ts";

/** Lays the rules of a settings file, then `--state`, then `--preset`, then the other flags over a shot. */
export type ApplySettings = (shot: Shot, opened: OpenedModel) => Shot;

/** Reads its files through `sources`. */
export async function readSettings(flags: RenderFlags, sources: Sources): Promise<ApplySettings> {
  const read = <Value>(path: string, parse: (bytes: Uint8Array) => Value | Promise<Value>) =>
    about(path, () => parse(sources.read(path)));
  const readLook = (choice: string): LookChoice | Promise<LookChoice> => {
    const name = LOOK_NAMES.find((name) => name === choice.toLowerCase());
    if (name) return name;
    if (extname(choice) || statOf(choice)) {
      return read(choice, (bytes) => withImages(parseLook(parseJson(bytes)), choice, sources));
    }
    throw new UsageError(`no look is named "${choice}"; choose from ${LOOK_NAMES.join(", ")}, or give a JSON file`);
  };
  const readState = (path: string) => read(path, (bytes) => shotOfFile(parseJson(bytes), path, sources));

  const given = shotOfFlags(flags);
  const { background = given.background, ...images } = await readImages(flags, sources);
  const lookChanges = merged<CustomLook>(images, given.look as CustomLook ?? {});
  const state = flags.state === undefined ? {} : await readState(flags.state);
  const look = flags.look === undefined ? undefined : await readLook(flags.look);
  const layersOf = (given: Shot): Shot[] => [
    flags.preset ? PRESETS[flags.preset].shot : {},
    { ...given, hide: undefined, show: undefined, look, output: { ...impliedOutput(given, flags), ...given.output } },
  ];

  return (stored, { model, rules = [] }) => {
    const ruled = rules.reduce(overrideShot, stored), base = overrideShot(ruled, state);
    // Alone, a state means just what it would if it were stored. Laid over nothing, its view would become a fitted one.
    if (Object.keys(stored).length === 0 && !ruled.view && state.view) base.view = state.view;
    const asked = rules.some(({ pose }) => pose) ? withKnownAnimation(given, ruled, model) : given;
    const placed = withPlace(layersOf(asked).reduce(overrideShot, base), lookChanges, look !== undefined);
    const shot = overrideShot(changeLook(placed, lookChanges), { background });
    const hidden = shot.hide ?? [],
      [hide, show] = [given.hide, given.show].map((names = []) => asList(names.map(nameOf), model));
    return overrideShot(shot, {
      hide: [...hidden.filter((it) => !show.includes(nameOf(it))), ...hide],
      show: [...(shot.show ?? []).filter((it) => !hide.includes(nameOf(it))), ...show],
      materials: materialChanges(shot, flags, model),
    });
  };
}

/** A model that lacks what `--animation` names plays what its settings give it, which may be nothing. */
function withKnownAnimation(given: Shot, ruled: Shot, { animations }: Model): Shot {
  const { animation = [], time } = poseFields(given);
  const lacks = [animation].flat().some((name) => attempt(() => pickAnimation(name, animations)) instanceof InputError);
  if (!lacks) return given;
  const own = [poseFields(ruled).animation ?? []].flat();
  return { ...given, pose: { animation: own.length > 0 ? own : undefined, time } };
}

/** `--set` and `--time` bring what they need to show. */
function withPlace(shot: Shot, { set, sky }: CustomLook, keepsLook: boolean): Shot {
  const inSet = set?.type ? withSet(shot, set.type, keepsLook) : shot;
  return typeof sky?.time === "number" ? withTime(inSet, sky.time, keepsLook || set?.type !== undefined) : inSet;
}

/** What the flags that name an image change in the look, and the backdrop. */
async function readImages(flags: RenderFlags, sources: Sources): Promise<CustomLook> {
  const { sky, groundImage, backdrop, logo } = flags;
  const read = async (section: ImageSection, path: string) => ({ image: await readLookImage(section, path, sources) });
  return {
    sky: sky === undefined ? undefined : await read("sky", sky),
    ground: groundImage === undefined ? undefined : { type: "solid", ...await read("ground", groundImage) },
    background: backdrop === undefined ? undefined : { type: "image", ...await read("background", backdrop) },
    logo: logo === undefined ? undefined : await read("logo", logo),
  };
}

/** PowerShell passes `a,b` as `a b`. A name that the model has keeps its spaces. */
function asList(names: string[], model: Model): string[] {
  const areKnown = (names: string[]) => unmatchedReferences(model.scene(), names).length === 0;
  return names.flatMap((name) =>
    name.includes(" ") && !areKnown([name]) && areKnown(name.split(" ")) ? name.split(" ") : name
  );
}

/** What flags mean for fields other than their own. */
function impliedOutput(given: Shot, { still }: RenderFlags): Output {
  const { animation, time } = poseFields(given);
  return {
    animate: still || time !== undefined ? false : animation ? true : undefined,
    turntable: still ? false : undefined,
    trim: given.output?.padding === undefined ? undefined : true,
    sheet: given.output?.directions ? "sprites" : undefined,
    shadow: lookFields(given.look).ground?.type === "shadow" || undefined,
  };
}

/** What the shot knows by its id keeps its entry, whatever it has been renamed to. */
function materialChanges(shot: Shot, flags: RenderFlags, model: Model): Shot["materials"] {
  const { materials = {} } = shot, changes = new Map<string, MaterialOverride>();
  for (const property of Object.keys(MATERIAL_FLAGS) as (keyof MaterialOverride)[]) {
    for (const { texture, amount } of flags[property] ?? []) {
      for (const { id, name } of materialTargets(texture, shot, model)) {
        const key = Object.keys(materials).find((key) => id !== undefined && materials[key].id === id) ?? name;
        changes.set(key, { ...changes.get(key), ...id === name && { id }, [property]: amount });
      }
    }
  }
  return Object.fromEntries(changes);
}

/** A name is a texture's, or else a part's. With none, it is all. In a scene, the shot finds the names itself. */
function materialTargets(wanted: string | undefined, { cast }: Shot, model: Model): { id?: string; name: string }[] {
  if (cast) return wanted ? [{ name: wanted }] : namedActors(model, cast).map(({ name }) => ({ name }));
  if (!wanted) return model.textures;
  const texture = attempt(() => pickTexture(wanted, model.textures));
  const picked = texture instanceof InputError ? attempt(() => pickPart("part", wanted, model.parts)) : texture;
  if (picked instanceof InputError) throw texture;
  if (picked.id === wanted && picked.name !== wanted) return [{ id: wanted, name: wanted }];
  return picked === texture ? model.textures.filter(({ name }) => name === picked.name) : [picked];
}
