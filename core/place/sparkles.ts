/** Four-pointed stars round a thing that is on show. */
import type { SceneNode } from "../scene/document.ts";
import { placed, upright } from "./blocks.ts";
import { drawn, sceneryMaterial } from "./textures.ts";

const STAR = ["...a...", "...b...", "..bcb..", "abcccba", "..bcb..", "...b...", "...a..."];

/** 1 wide, round its origin. It is the same from both sides and crossed, so that it shows all round a turntable. */
export function sparkle(): SceneNode[] {
  const texture = drawn(STAR, { a: "#ffc040", b: "#ffe070", c: "#ffffff" });
  const sheet = upright(sceneryMaterial(texture, { glow: 1, doubleSided: true, wrap: "clamp" }), 1, -0.5, 0.5);
  return [sheet, placed([sheet], [0, 0, 0], 90)];
}
