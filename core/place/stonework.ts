/** What the ruins are built of. */
import type { SceneNode } from "../scene/document.ts";
import { allOver, type Block, box, lying, placed, post } from "./blocks.ts";
import { campFire } from "./fires.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { radiusOf, type SetPlan } from "./plan.ts";
import { plainBlock, type Prop } from "./props.ts";
import { bricks, groundTexture, painted, PALETTES, sceneryMaterial, TEXELS } from "./textures.ts";

const masonry = (width: number, height: number) =>
  sceneryMaterial(groundTexture(bricks(PALETTES.sandstone, width, height, "#a87438", PALETTES.dune)));

/** Pale paint would be lost against sandstone. */
export const wallBlock = ({ isPale }: SetPlan): Block =>
  allOver(
    isPale
      ? sceneryMaterial(groundTexture(bricks(PALETTES.granite, 16, 8, "#3c2c40", PALETTES.granite)))
      : masonry(16, 8),
  );

export const flagstones = (): Block => ({ top: masonry(8, 8), side: masonry(16, 8) });

const GOLD = "#f0b030";
/** How far a mosaic reaches past the feet, in the subject's radii, and how many tiles it has along one. */
const MOSAIC_VERGE = 0.34, TILES_A_RADIUS = 20;
/** How far from the feet a mosaic needs level ground: to its corners, and half a cell of land more. */
export const mosaicReach = (plan: SetPlan): number => 1.42 * MOSAIC_VERGE * radiusOf(plan) + 0.4;
/** In radii: over the paving, and still under the subject. */
const MOSAIC_LIFT = 0.0003;

/** Dark tiles in a golden border, under a pale subject that would be lost on sandstone. */
export function mosaic(plan: SetPlan): SceneNode {
  const [x, z, feetX, feetZ] = plan.footing, radius = radiusOf(plan), tile = radius / TILES_A_RADIUS;
  const [width, depth] = [feetX, feetZ].map((half) => 2 * Math.floor((half + MOSAIC_VERGE * radius) / tile) + 1);
  const picture = painted(width, depth, (across, down) => {
    const inset = Math.min(across, down, width - 1 - across, depth - 1 - down);
    if (inset === 0 || inset === 3) return GOLD;
    if (inset < 3) return (across + down) % 4 < 2 ? PALETTES.glaze[2] : PALETTES.glaze[0];
    return pickFrom(PALETTES.lapis, chanceAt(across, down, plan.seed));
  });
  const tiles = lying(sceneryMaterial(picture, { wrap: "clamp" }), TEXELS * tile, MOSAIC_LIFT * radius);
  return placed([tiles], [x, 0, z]);
}

/** About 1 wide. One under 4 tall is a stump, with no capital. */
export function column(height: number, stone: Block): Prop {
  const band = allOver(sceneryMaterial(painted(TEXELS / 4, 4, (x, y) => y % 3 ? PALETTES.glaze[x % 3] : GOLD)));
  const shaft = (bottom: number, top: number, grown: number, block: Block) => [
    post(0.875 + grown, bottom, top, block, 0.625 + grown),
    post(0.625 + grown, bottom, top - 0.01, block, 0.875 + grown),
  ];
  const top = height < 4 ? [box([-0.3, height, -0.3], [0.1, height + 0.375, 0.3], stone)] : [
    ...shaft(height - 1, height - 0.75, 0.06, band),
    post(1.125, height - 0.5, height - 0.25, stone),
    post(1.375, height - 0.25, height, stone),
  ];
  return [
    post(1.25, -2, 0.375, stone),
    ...shaft(0.375, height - 0.02, 0, stone),
    ...shaft(0.75, 1, 0.06, band),
    ...top,
  ];
}

export function brazier(stone: Block): Prop {
  const bowl = plainBlock(PALETTES.clay);
  return [
    post(0.875, -2, 0.25, stone),
    post(0.5, 0.25, 1, stone),
    post(0.875, 1, 1.25, bowl),
    placed(campFire(), [0, 1.2, 0], 0, 0.45),
  ];
}
