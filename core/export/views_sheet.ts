/** Four views of a model in one picture, at one scale. */
import { viewWindow } from "../camera/scene_camera.ts";
import { type Rect, wholeOf, windowToViewport } from "../math/rectangles.ts";
import type { Vec2 } from "../math/vectors.ts";
import { namedView, type ViewName } from "../shot/named_views.ts";
import type { ResolvedShot } from "../shot/resolve.ts";
import { shotField, shotSize } from "../shot/shot.ts";
import { shotCamera } from "../shot/shot_camera.ts";

/** Each with its corner in a window of two by two. */
export const VIEWPORTS: { corner: Vec2; from: ViewName }[] = [
  { corner: [0, 0], from: "top" },
  { corner: [1, 0], from: "isometric" },
  { corner: [0, 1], from: "front" },
  { corner: [1, 1], from: "left" },
];

const WINDOW: Rect = { x: 0, y: 0, width: 2, height: 2 };

export interface Viewport {
  /** The picture's top left in the sheet. */
  place: Vec2;
  shot: ResolvedShot;
}

export function layOutViews(shot: ResolvedShot): Viewport[] {
  const sheet = wholeOf(shotSize(shot));
  const pixelAt = (point: Vec2) => windowToViewport(point, WINDOW, sheet).map(Math.round) as Vec2;
  const viewports = VIEWPORTS.map(({ corner: [x, y], from }): Viewport => {
    const [place, end] = [pixelAt([x, y]), pixelAt([x + 1, y + 1])];
    const size: Vec2 = [end[0] - place[0], end[1] - place[1]];
    // As in a technical drawing, the plan stands above the front, turned to match it.
    const yawDeg = from === "top" ? namedView("front", shot.front).yawDeg : undefined;
    const view = { from, yawDeg, margin: shotField("view.margin").default as number };
    return { place, shot: { ...shot, view, size, camera: undefined, modelCamera: undefined, region: undefined } };
  });
  const pixelsPerUnit = Math.min(
    ...viewports.map(({ shot }) => shotSize(shot).height / (2 * viewWindow(shotCamera(shot), 1).halfHeight)),
  );
  return viewports.map(({ place, shot }) => ({ place, shot: { ...shot, pixelsPerUnit } }));
}
