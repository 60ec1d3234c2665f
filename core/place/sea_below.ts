/** The sea far under a floating island, with green isles in turquoise shallows. It is far enough to be a flat map. */
import type { SceneNode } from "../scene/document.ts";
import { lying, placed, sheet } from "./blocks.ts";
import { chanceAt, ramp, reliefAt } from "./noise.ts";
import type { SetPlan } from "./plan.ts";
import { viewDistanceOf } from "./sightlines.ts";
import { painted, sceneryMaterial, TEXELS } from "./textures.ts";

/** In the camera's distance: how far down it lies, and how far its isles and its water reach. */
const DEPTH = 5.5, ISLE_REACH = 36, WATER_REACH = 800;
const MAP_SIDE = 320;

/** By the ground's height, rising. */
const BANDS: [from: number, color: string][] = [
  [-Infinity, "#0860cc"],
  [0.5, "#0a70d4"],
  [0.55, "#0c88dc"],
  [0.59, "#14a8e0"],
  [0.62, "#38d0e0"],
  [0.645, "#f4e4ac"],
  [0.665, "#6cc048"],
  [0.7, "#44a444"],
  [0.74, "#2c8444"],
];

export function seaBelow(plan: SetPlan): SceneNode {
  const away = viewDistanceOf(plan), seed = plan.seed * 64 + 40;
  const map = painted(MAP_SIDE, MAP_SIDE, (x, y) => {
    const right = 2 * x / MAP_SIDE - 1, behind = 1 - 2 * y / MAP_SIDE;
    // Open water lies behind the subject, and all round the map.
    const lane = behind > 0 ? ramp(0.45, 0.15, Math.abs(right) / behind) : 0;
    const open = 0.2 * lane + 0.5 * ramp(0.75, 1, Math.hypot(right, behind));
    const ground = reliefAt(x / 17, y / 17, seed) + 0.05 - open;
    const woods = ground > 0.68 ? 0.08 * (chanceAt(x, y, seed) - 0.5) : 0;
    return BANDS.findLast(([from]) => ground + woods > from)![1];
  });
  // Its glow stands in for the light of the air between, in which no shadow would show.
  const nodes = [
    sheet(WATER_REACH, 0, sceneryMaterial(painted(1, 1, () => BANDS[0][1]), { glow: 1 })),
    lying(sceneryMaterial(map, { glow: 1, wrap: "clamp" }), 2 * ISLE_REACH * TEXELS / MAP_SIDE),
  ];
  return placed(nodes, [0, Math.min(plan.eye[1] - away / 2, 0) - DEPTH * away, 0], plan.yawDeg, away);
}
