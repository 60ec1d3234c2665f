/** Where a picture's subject is, which its finished pixels no longer tell over a floor, a sky or a vignette. */
import type { Look } from "../../look/look.ts";
import type { Rect } from "../../math/rectangles.ts";
import type { Developed } from "../back_end.ts";
import { DEVELOPED_COLOR, DEVELOPED_GLOW, DEVELOPED_SIZE } from "../layout.ts";

/** A shadow with no more alpha than this cannot be seen against a background. */
const FAINT = 4;

/** The box round the model, its outline and a caught shadow, from the corner of `region`. */
export function subjectRect(
  { rect, data }: Developed,
  { background, ground }: Pick<Look, "background" | "ground">,
  region: Rect,
  outline?: ArrayLike<number>,
): Rect | undefined {
  const isAlphaShadow = ground.type === "shadow" && background.type !== "sky";
  const isSubject = (x: number, y: number) => {
    const pixel = (region.y + y - rect.y) * rect.width + region.x + x - rect.x;
    return data[pixel * DEVELOPED_SIZE + DEVELOPED_GLOW] >>> 24 > 0 ||
      (isAlphaShadow && data[pixel * DEVELOPED_SIZE + DEVELOPED_COLOR] >>> 24 > FAINT) ||
      (outline !== undefined && outline[pixel] > 0);
  };
  let left = region.width, right = -1, top = region.height, bottom = -1;
  for (let y = 0; y < region.height; y++) {
    let first = 0, last = region.width - 1;
    while (first <= last && !isSubject(first, y)) first++;
    if (first > last) continue;
    while (last > right && !isSubject(last, y)) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    top = Math.min(top, y);
    bottom = y;
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
