/** A player in a skin. */
import { pickTexture } from "../../input/names.ts";
import { along, subtract, type Vec2, type Vec3 } from "../../math/vectors.ts";
import { boxNet, rectFace } from "../../model/box_uv.ts";
import { buildModel } from "../../model/definition.ts";
import type { Model } from "../../model/model.ts";
import { newPart, type Part } from "../../model/part.ts";
import type { Dressing } from "../../model/textures/dressing.ts";
import { solidPicture } from "../../model/textures/pictures.ts";
import { plainTexture, type Texture } from "../../model/textures/texture.ts";
import type { BoxShape } from "../../scene/document.ts";
import type { Picture } from "../../scene/picture.ts";
import { armsOf, capeUvSize, hasOuterLayer, skinUvSize, withSolidInnerLayer } from "./layout.ts";
import { type Limb, playerLimbs, WAIST_PIVOT } from "./player.ts";
import { playerAnimations } from "./poses.ts";

export type SkinOptions = Pick<Dressing, "arms" | "cape">;

const TEXTURES = ["skin", "cape"].map((name) => ({ id: name, name }));
const CAPE_PIVOT: Vec3 = [0, 24, 2.25];
/** It hangs a little away from the back, and its front faces south. */
const CAPE_ROTATION: Vec3 = [6, 180, 0];

/** Throws an `InputError` for a picture that is not the shape of a skin, or of a cape. */
export function skinModel(name: string, picture: Picture, { arms, cape }: SkinOptions = {}): Model {
  const uvSize = skinUvSize(picture), isOld = picture.height < picture.width;
  const skin = { ...plainTexture("skin", withSolidInnerLayer(picture)), uvSize }, textures = [skin];
  const limbs = playerLimbs(arms ?? armsOf(picture)), bones = new Map<string, Part>();

  function addBone(name: string, pivot: Vec3, parent?: Part): Part {
    const position = subtract(pivot, parent?.pivot ?? [0, 0, 0]);
    return bones.set(name, newPart({ id: name, name, pivot, rest: { position } }, parent)).get(name)!;
  }

  function addLimb(limb: Limb, parent: Part): void {
    const bone = addBone(limb.name, limb.pivot, parent), from = subtract(limb.from, limb.pivot);
    const addLayer = (layer: string, shape: BoxShape) =>
      newPart({ id: `${limb.name}_${layer}`, name: `${limb.name}_${layer}`, shape }, bone);
    // An old skin paints the right side only, and has no outer layer but the hat.
    const painted = isOld ? limbs.find(({ name }) => name === limb.name.replace("left", "right"))! : limb;
    addLayer("inner", netBox(skin, from, limb.size, painted.uv, { isMirrored: painted !== limb }));
    if (hasOuterLayer(picture) && (!isOld || limb.name === "head")) {
      addLayer("outer", netBox(skin, from, limb.size, limb.outerUv, { inflate: limb.outerInflate }));
    }
    if (limb.hand) addBone(limb.hand.name, limb.hand.pivot, bone);
  }

  const player = addBone("player", [0, 0, 0]), waist = addBone("waist", WAIST_PIVOT, player);
  addBone("bust", WAIST_PIVOT, waist).extent = bustExtent();
  for (const limb of limbs) addLimb(limb, limb.isUpper ? waist : player);
  const capeBone = addBone("cape", CAPE_PIVOT, waist);
  if (cape) {
    textures.push({ ...plainTexture("cape", cape), uvSize: capeUvSize(cape) });
    const shape = netBox(textures[1], [-5, -16, -1], [10, 16, 1], [0, 0]);
    newPart({ id: "cape_cloth", name: "cape_cloth", shape, rest: { rotation: CAPE_ROTATION } }, capeBone);
  }

  /** Another skin may have another layout, so the player is made anew. */
  function dressed({ pictures = new Map(), ...options }: Dressing): Model {
    const worn = new Map([...pictures].map(([name, picture]) => [pickTexture(name, TEXTURES).id, picture]));
    return skinModel(name, worn.get("skin") ?? picture, {
      arms: options.arms ?? arms,
      cape: options.cape ?? worn.get("cape") ?? cape,
    });
  }
  return { ...buildModel({ name, roots: [player], textures, animations: playerAnimations(bones) }), dressed };
}

/** From the waist's pivot: the head and the shoulders, down to the middle of the chest. */
function bustExtent(): BoxShape {
  return netBox(plainTexture("", solidPicture([0, 0, 0, 255])), [-6, 6, -3], [12, 15, 6], [0, 0]);
}

function netBox(
  texture: Texture,
  from: Vec3,
  size: Vec3,
  uv: Vec2,
  { inflate = 0, isMirrored = false } = {},
): BoxShape {
  return {
    kind: "box",
    from: along(from, [1, 1, 1], -inflate),
    to: along(along(from, size, 1), [1, 1, 1], inflate),
    faces: boxNet(size, uv, isMirrored).map((rect) => rectFace(texture, rect)),
  };
}
