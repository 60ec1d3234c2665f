/** What the command line asks of every shot, with the files that it names read in. */
import { dirname, extname, resolve } from "node:path";
import { nameOf, parseJson, pickTexture } from "../../core/input/mod.ts";
import {
  type CustomLook,
  LOOK_NAMES,
  type LookChoice,
  lookFields,
  type MaterialOverride,
  parseLook,
} from "../../core/look/mod.ts";
import { type Model, unmatchedReferences } from "../../core/model/mod.ts";
import {
  changeLook,
  type Output,
  overrideShot,
  parseShot,
  poseFields,
  PRESETS,
  type Shot,
} from "../../core/shot/mod.ts";
import { skyImageUrl } from "../../core/tracer/mod.ts";
import { type Sources, statOf } from "../input/files.ts";
import { about, UsageError } from "../terminal/failures.ts";
import type { RenderFlags } from "./options.ts";
import { MATERIAL_FLAGS, shotOfFlags } from "./shot_flags.ts";

/** Lays `--state`, then `--preset`, then the other flags over a shot. */
export type ApplySettings = (shot: Shot, model: Model) => Shot;

/** Reads its files through `sources`. */
export async function readSettings(flags: RenderFlags, sources: Sources): Promise<ApplySettings> {
  const read = <Value>(path: string, parse: (bytes: Uint8Array) => Value | Promise<Value>) =>
    about(path, () => parse(sources.read(path)));
  const readSky = (path: string) => read(path, skyImageUrl);
  /** A file may name its sky by a path from its own folder. */
  const withSky = async <Choice extends LookChoice | undefined>(look: Choice, file: string): Promise<Choice> => {
    if (typeof look !== "object" || !look.sky?.image || look.sky.image.startsWith("data:")) return look;
    const image = await readSky(resolve(dirname(file), look.sky.image.replaceAll("\\", "/")));
    return { ...look, sky: { ...look.sky, image } };
  };
  const readLook = (choice: string): LookChoice | Promise<LookChoice> => {
    const name = LOOK_NAMES.find((name) => name === choice.toLowerCase());
    if (name) return name;
    if (extname(choice) || statOf(choice)) return read(choice, (bytes) => withSky(parseLook(parseJson(bytes)), choice));
    throw new UsageError(`no look is named "${choice}"; choose from ${LOOK_NAMES.join(", ")}, or give a JSON file`);
  };
  const readState = (path: string) =>
    read(path, async (bytes): Promise<Shot> => {
      const shot = parseShot(parseJson(bytes));
      return { ...shot, look: await withSky(shot.look, path) };
    });

  const given = shotOfFlags(flags);
  const lookChanges = { ...given.look as CustomLook };
  if (flags.sky !== undefined) lookChanges.sky = { ...lookChanges.sky, image: await readSky(flags.sky) };
  const state = flags.state === undefined ? {} : await readState(flags.state);
  const layers: Shot[] = [
    flags.preset ? PRESETS[flags.preset].shot : {},
    {
      ...given,
      hide: undefined,
      show: undefined,
      look: flags.look === undefined ? undefined : await readLook(flags.look),
      output: { ...impliedOutput(given, flags), ...given.output },
    },
  ];

  return (stored, model) => {
    // Alone, a state means just what it would if it were stored. Laid over nothing, its view would become a fitted one.
    const base = Object.keys(stored).length === 0 ? state : overrideShot(stored, state);
    const shot = changeLook(layers.reduce(overrideShot, base), lookChanges);
    const hidden = shot.hide ?? [],
      [hide, show] = [given.hide, given.show].map((names = []) => asList(names.map(nameOf), model));
    return overrideShot(shot, {
      hide: [...hidden.filter((it) => !show.includes(nameOf(it))), ...hide],
      show: [...(shot.show ?? []).filter((it) => !hide.includes(nameOf(it))), ...show],
      materials: materialChanges(shot, flags, model),
    });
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

/** A texture that the shot knows by its id keeps its entry, whatever it has been renamed to. */
function materialChanges({ materials = {} }: Shot, flags: RenderFlags, { textures }: Model): Shot["materials"] {
  const changes = new Map<string, MaterialOverride>();
  for (const property of Object.keys(MATERIAL_FLAGS) as (keyof MaterialOverride)[]) {
    for (const { texture, amount } of flags[property] ?? []) {
      const picked = texture ? pickTexture(texture, textures) : undefined;
      const isById = picked?.id === texture && picked?.name !== texture;
      for (
        const { id, name } of textures.filter((it) => !picked || (isById ? it === picked : it.name === picked.name))
      ) {
        const key = Object.keys(materials).find((key) => materials[key].id === id) ?? (isById ? id : name);
        changes.set(key, { ...changes.get(key), ...isById && { id }, [property]: amount });
      }
    }
  }
  return Object.fromEntries(changes);
}
