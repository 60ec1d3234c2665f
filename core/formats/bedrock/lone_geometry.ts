/** A geometry that no entity or block uses, as GeckoLib and AzureLib have them. Its other files are found by name. */
import { checkLimit } from "../../input/limits.ts";
import { isRecord } from "../../input/records.ts";
import { Warnings } from "../../input/warnings.ts";
import { quoted } from "../../input/wording.ts";
import { buildModel } from "../../model/definition.ts";
import type { Model } from "../../model/model.ts";
import { missingPicture } from "../../model/textures/pictures.ts";
import { plainTexture, type Texture } from "../../model/textures/texture.ts";
import type { Assets } from "../assets.ts";
import { glowPaths, isNamedAsGlow } from "../images/glow_textures.ts";
import { fileSource, PictureLoader } from "../images/picture_loader.ts";
import { fileNameOf } from "../paths.ts";
import { animationsIn, readAnimation, type SavedAnimation } from "./animations.ts";
import { type Geometry, uvSizeOf } from "./geometry/geometry.ts";
import { Skeleton } from "./geometry/skeleton.ts";
import { entriesOf, filesUnder, readJson } from "./packs/files.ts";
import { withFrames } from "./textures/frames.ts";

interface Found {
  assets: Assets;
  path: string;
  /** In lower case, without folders or endings. */
  stem: string;
}

export interface LonePlace {
  fileName: string;
  /** The file's own folder, and the top of the pack or the mod's namespace that it is in. */
  folder: Assets;
  pack?: Assets;
}

const GEOMETRY_FOLDERS = ["geo", "geckolib/models", "models"];
const ANIMATION_FOLDERS = ["animations", "geckolib/animations"];

const modelNameOf = (path: string): string =>
  fileNameOf(path).toLowerCase().replace(/(\.(geo|geometry|animations?))?\.\w+$/, "");

export async function openLoneGeometry(
  geometry: Geometry,
  name: string,
  place: LonePlace,
  warnings = new Warnings(),
): Promise<Model> {
  const stems = [modelNameOf(place.fileName), geometry.id.replace(/^geometry\./, "").toLowerCase()];
  const files = await nearbyFiles(place), textures = await findTextures(geometry, stems, files, warnings);
  const skeleton = new Skeleton(warnings.warn);
  skeleton.draw(geometry, () => ({ visible: true, textureOf: () => textures[0] }));
  const animations = [...await findAnimations(stems, files, warnings)]
    .map(([id, saved]) => readAnimation(id, id, saved, skeleton.bones));
  return buildModel({ name, roots: skeleton.roots, textures, animations, warnings });
}

/** Those beside it come first, and then those in folders that are named like its own, as `item` or `entity`. */
async function nearbyFiles({ fileName, folder, pack }: LonePlace): Promise<Found[]> {
  const found = (assets: Assets) => (path: string): Found => ({ assets, path, stem: modelNameOf(path) });
  const beside = (await entriesOf(folder, "")).flatMap(({ name, isFolder }) => isFolder ? [] : [name]).map(
    found(folder),
  );
  if (!pack) return beside;
  const under = async (folders: string[]) => (await Array.fromAsync(folders, (it) => filesUnder(pack, it))).flat();
  const own = (await under(GEOMETRY_FOLDERS)).find((path) => path.endsWith(`/${fileName}`))?.split("/") ?? [];
  const likeness = (path: string) => path.split("/").filter((name) => own.includes(name)).length;
  // An item's sprite or a particle may have the name of an entity.
  const rank = (path: string) => 2 * likeness(path) + Number(/\/(entit|model|armor)/.test(path));
  const paths = await under(["textures", ...ANIMATION_FOLDERS]);
  return [...beside, ...paths.sort((a, b) => rank(b) - rank(a)).map(found(pack))];
}

/** The first is drawn. Variants are named `NAME_*` or `*_NAME`, or lie in a folder `NAME`. */
async function findTextures(
  geometry: Geometry,
  stems: string[],
  files: Found[],
  { warn }: Warnings,
): Promise<Texture[]> {
  const images = files.filter(({ path }) => /\.(png|tga|jpe?g)$/i.test(path) && !isNamedAsGlow({ name: path }));
  const exact = stems.flatMap((stem) => images.filter((it) => it.stem === stem));
  const alike = images.filter(({ path, stem }) =>
    !/_(mers?|normal|heightmap|n|s)$|spawn_egg/.test(stem) &&
    stems.some((it) => stem.startsWith(`${it}_`) || stem.endsWith(`_${it}`) || path.toLowerCase().includes(`/${it}/`))
  );
  const folderOf = ({ path }: Found) => path.slice(0, path.lastIndexOf("/") + 1);
  const painted = async (found: Found[]) =>
    (await Array.fromAsync(found, async (it) => await it.assets.isRender?.(it.path) ? [] : [it])).flat();
  const chosen = [...new Set([...(await painted(exact)).slice(0, 1), ...await painted(alike)])].filter((
    it,
    _,
    [first],
  ) => folderOf(it) === folderOf(first));
  checkLimit("textures", chosen.length, "textures");

  const loader = new PictureLoader(), textures: Texture[] = [];
  for (const { assets, path, stem } of chosen) {
    const { picture, faults } = await loader.first([fileSource(assets, path)]);
    if (!picture) warn(`the texture ${quoted(stem)} is damaged: ${faults[0]}`);
    if (!picture) continue;
    const glowMap = (await loader.first(glowPaths(path).map((it) => fileSource(assets, it)))).picture;
    const { animation } = (await readJson(assets, `${path}.mcmeta`))?.json ?? {}, uvSize = uvSizeOf(geometry, picture);
    // A frame has the shape of the geometry's UVs.
    const frame = { width: picture.width, height: picture.width * uvSize[1] / uvSize[0] };
    const texture = { ...plainTexture(stem, picture, { glowMap }), id: path, uvSize };
    textures.push(isRecord(animation) ? withFrames(texture, { ...frame, ...animation }, warn) : texture);
  }
  const [name] = stems;
  const fault = `the texture ${quoted(name)} is missing: looked for ${name}.png beside the model, and under textures/`;
  return textures.length > 0
    ? textures
    : [{ ...plainTexture(name, missingPicture()), uvSize: uvSizeOf(geometry), fault }];
}

async function findAnimations(
  stems: string[],
  files: Found[],
  { warn }: Warnings,
): Promise<Map<string, SavedAnimation>> {
  const isAnimation = (path: string) => /(^|\/)animations\/.*\.json$|\.animations?\.json$/i.test(path);
  const [found] = stems.flatMap((stem) => files.filter((it) => it.stem === stem && isAnimation(it.path)));
  const file = found && await readJson(found.assets, found.path);
  if (file?.fault) warn(`its animations cannot be read: ${file.fault}`);
  return new Map(animationsIn(file?.json ?? {}));
}
