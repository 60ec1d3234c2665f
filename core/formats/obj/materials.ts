/** From MTL files to textures. */
import { checkLimit, limitCounter } from "../../input/limits.ts";
import type { Warn } from "../../input/warnings.ts";
import { quoted } from "../../input/wording.ts";
import { decodeSrgb } from "../../math/srgb.ts";
import type { Vec2, Vec3 } from "../../math/vectors.ts";
import { missingPicture } from "../../model/textures/pictures.ts";
import { type Amount, plainSurface, type Surface, SurfaceBaker } from "../../model/textures/surfaces.ts";
import { plainTexture, type Texture } from "../../model/textures/texture.ts";
import type { Picture } from "../../scene/picture.ts";
import type { Assets } from "../assets.ts";
import { isBlockbench } from "../conventions.ts";
import { NamedPictures } from "../images/named_pictures.ts";
import { ModelFile } from "../model_file.ts";
import { fileNameOf, isLocalPath, joinPath, pathsOfAddress } from "../paths.ts";
import { mtlMap, type MtlMaterial, mtlNumbers, parseMtl } from "./parse_mtl.ts";
import { numberOf, textOf } from "./statements.ts";

export interface ObjMaterial {
  texture: Texture;
  /** Where its map has a scale or an offset. */
  moveUv?(u: number, v: number): Vec2;
}

interface Library {
  path: string;
  materials: Map<string, MtlMaterial>;
  /** Its first lines, which name the program that wrote it. */
  header: string;
}

/** Blockbench names a material by its texture's id. */
const GENERATED_NAME = /^m_[\da-f-]{36}$/;

export class ObjMaterials {
  readonly #libraries: Library[] = [];
  readonly #baker = new SurfaceBaker();
  readonly #pictures: NamedPictures;
  readonly #countBytes = limitCounter("fileBytes", "bytes of material files");

  constructor(private readonly assets: Assets, private readonly warn: Warn) {
    this.#pictures = new NamedPictures(assets);
  }

  /** `named` is what an `mtllib` said. A model that was renamed or moved may have its file at `usual`. */
  async addLibrary(named: string, usual: string): Promise<void> {
    const path = named.replaceAll("\\", "/");
    for (const each of pathsOfAddress(path)) if (await this.#open(each) || await this.#open(fileNameOf(each))) return;
    let isFound = false;
    for (const each of path.split(/\s+/, 64)) isFound = await this.#open(each) || isFound;
    if (!isFound && !await this.#open(usual) && named) this.warn(`its material file ${quoted(named)} is missing`);
  }

  async #open(path: string): Promise<boolean> {
    const bytes = isLocalPath(path) ? await this.assets.read(path) : undefined;
    if (!bytes) return false;
    this.#countBytes(bytes.length);
    const text = textOf(new ModelFile(path, bytes));
    checkLimit(
      "textures",
      this.#libraries.push({ path, materials: parseMtl(text), header: text.slice(0, 200) }),
      "material files",
    );
    return true;
  }

  async read(name: string, hasVertexColors: boolean): Promise<ObjMaterial> {
    const plain = plainSurface(hasVertexColors), library = this.#libraries.find(({ materials }) => materials.has(name));
    if (library) return await this.#material(name, library.materials.get(name)!, library, plain);
    if (this.#libraries.length > 0 && !/^(|none|\(null\))$/i.test(name)) {
      this.warn(`the material ${quoted(name)} is in none of its material files`);
    }
    return { texture: plainTexture(name || "untextured", this.#baker.bake(plain).texture) };
  }

  async #material(
    name: string,
    material: MtlMaterial,
    { path, header }: Library,
    plain: Surface,
  ): Promise<ObjMaterial> {
    const load = async (keyword: string) => {
      const map = mtlMap(material, keyword);
      return map && await this.#pictures.at(map.path, joinPath(path, ".."));
    };
    const pictureOf = async (keyword: string) => {
      const loaded = await load(keyword);
      if (loaded?.fault) this.warn(loaded.fault);
      return loaded?.picture;
    };
    /** Blender writes light, and other programs what their colour pickers show. */
    const colorOf = (keyword: string, absent: Vec3): Vec3 => {
      const [red, green = red, blue = red] = mtlNumbers(material, keyword);
      if (red === undefined) return absent;
      return [red, green, blue].map((value) => /blender/i.test(header) ? value : decodeSrgb(value)) as Vec3;
    };
    const amountOf = async (keyword: string, absent: number): Promise<Amount> => {
      const map = await pictureOf(`map_${keyword}`);
      return { map, factor: map ? 1 : mtlNumbers(material, keyword)[0] ?? absent };
    };

    const painted = mtlMap(material, "map_kd"), loaded = await load("map_kd");
    const colorMap = loaded && (loaded.picture ?? missingPicture());
    const emissionMap = await pictureOf("map_ke"), alphaMap = await pictureOf("map_d") ?? colorMap;
    const relief = await pictureOf("norm") ?? await pictureOf("map_bump") ?? await pictureOf("bump");
    const isNormalMap = relief && !isGrey(relief);
    const { texture, ...baked } = this.#baker.bake({
      // Exporters write any colour beside a map, and mean the map alone.
      color: colorMap ? [1, 1, 1] : colorOf("kd", plain.color),
      colorMap,
      opacity: {
        factor: opacityOf(material),
        map: alphaMap,
        channel: alphaMap === colorMap || hasAlpha(alphaMap!) ? 3 : 0,
      },
      metal: await amountOf("pm", 0),
      roughness: await amountOf("pr", 1),
      emission: emissionMap ? [1, 1, 1] : colorOf("ke", [0, 0, 0]),
      emissionMap,
      normalMap: isNormalMap ? relief : undefined,
    });
    const clamps = painted?.options.get("clamp")?.[0] === "on" || isBlockbench(header);
    const shownName = painted && GENERATED_NAME.test(name) ? fileNameOf(painted.path) : name;
    const fields = {
      ...baked,
      heightMap: isNormalMap ? undefined : relief,
      wrap: clamps ? "clamp" : "repeat",
    } as const;
    return {
      texture: { ...plainTexture(shownName, texture, fields), id: name, fault: loaded?.fault },
      moveUv: painted && uvMover(painted.options),
    };
  }
}

/** Programs disagree on which way `Tr` runs, and none means a material to be invisible. */
function opacityOf(material: MtlMaterial): number {
  const [dissolve] = mtlNumbers(material, "d"), [clearness = 0] = mtlNumbers(material, "tr");
  return dissolve ?? (clearness < 1 ? 1 - clearness : 1);
}

const hasAlpha = ({ pixels }: Picture): boolean => pixels.some((value, at) => at % 4 === 3 && value < 255);

/** A bump map holds heights or normals. Normals are far bluer than they are red. */
function isGrey({ pixels }: Picture): boolean {
  let blueness = 0;
  for (let at = 0; at < pixels.length; at += 4) blueness += pixels[at + 2] - pixels[at];
  return blueness < 64 * pixels.length / 4;
}

function uvMover(options: Map<string, string[]>): ObjMaterial["moveUv"] {
  if (!options.has("s") && !options.has("o")) return undefined;
  const pair = (name: string) => (options.get(name) ?? []).map(numberOf).filter((value) => Math.abs(value) < 1e9);
  const [scaleU = 1, scaleV = 1] = pair("s"), [offsetU = 0, offsetV = 0] = pair("o");
  return (u, v) => [u * scaleU + offsetU, 1 - ((1 - v) * scaleV + offsetV)];
}
