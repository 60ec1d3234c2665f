/** What the ruins are built of. */
import { allOver, type Block, box, placed, post } from "./blocks.ts";
import { campFire } from "./fires.ts";
import { plainBlock, type Prop } from "./props.ts";
import { bricks, groundTexture, painted, PALETTES, sceneryMaterial, TEXELS } from "./textures.ts";

const masonry = (width: number, height: number) =>
  sceneryMaterial(groundTexture(bricks(PALETTES.sandstone, width, height, "#a87438", PALETTES.dune)));

export const wallBlock = (): Block => allOver(masonry(16, 8));

export const flagstones = (): Block => ({ top: masonry(8, 8), side: masonry(16, 8) });

const GOLD = "#f0b030";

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

/** The height of its lamp. */
export const BRAZIER_FLAME = 2.2;

export function brazier(stone: Block): Prop {
  const bowl = plainBlock(PALETTES.clay);
  return [
    post(0.875, -2, 0.25, stone),
    post(0.5, 0.25, 1, stone),
    post(0.875, 1, 1.25, bowl),
    placed(campFire(), [0, 1.2, 0], 0, 0.45),
  ];
}
