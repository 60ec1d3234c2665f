/** Strews props over the land, clear of the subject and of the camera's view of it. */
import { sceneBounds } from "../scene/bounds.ts";
import type { SceneNode } from "../scene/document.ts";
import { placed } from "./blocks.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { headroomAt, type SetPlan, unfrayingHeightAt, unshadingHeightAt } from "./plan.ts";
import type { Prop } from "./props.ts";
import { type Column, type ColumnAt, columnUnder } from "./terrain.ts";

export interface Scatter {
  props: Prop[];
  /** Stand in for them beyond `DETAIL_REACH`, and cost less. */
  farProps?: Prop[];
  /** There is at most one in each square of this side, out to `reach`. */
  spacing: number;
  reach: number;
  /** That a square has one. */
  chance(x: number, z: number, column: Column): number;
  /** It keeps to the grid of blocks. */
  isSquare?: boolean;
}

export const only = (scatter: Scatter, isFit: (x: number, z: number, column: Column) => boolean): Scatter => ({
  ...scatter,
  chance: (x, z, column) => isFit(x, z, column) ? scatter.chance(x, z, column) : 0,
});

/** In blocks from the clearing. */
const DETAIL_REACH = 9;

/** `salt` tells the scatters of one set apart. */
export function* scattered(plan: SetPlan, columnAt: ColumnAt, scatter: Scatter, salt: number): Iterable<SceneNode> {
  const { spacing, reach, isSquare } = scatter, cells = Math.ceil(reach / spacing);
  const measured = (prop: Prop) => {
    const { min, max } = sceneBounds({ nodes: prop })!;
    return { prop, height: max[1], width: Math.max(-min[0], -min[2], max[0], max[2]) * (isSquare ? Math.SQRT2 : 0.6) };
  };
  const near = scatter.props.map(measured), far = scatter.farProps?.map(measured) ?? near;
  for (let row = -cells; row < cells; row++) {
    for (let file = -cells; file < cells; file++) {
      const draw = (index: number) => chanceAt(file, row, plan.seed * 256 + salt * 8 + index);
      const [x, z] = [file, row].map((cell, axis) => {
        const place = (cell + draw(axis)) * spacing;
        return isSquare ? Math.floor(place) + 0.5 : place;
      });
      const column = Math.hypot(x, z) < reach ? columnUnder(columnAt, x, z) : undefined;
      if (!column || draw(2) >= scatter.chance(x, z, column)) continue;
      // A block's middle is a corner of four cells, and at a brink they differ.
      const isOverEdge = isSquare && [[-0.25, -0.25], [-0.25, 0.25], [0.25, -0.25]]
        .some(([byX, byZ]) => (columnUnder(columnAt, x + byX, z + byZ)?.height ?? -Infinity) < column.height);
      if (isOverEdge) continue;
      const props = Math.hypot(x, z) > plan.clearing + DETAIL_REACH ? far : near;
      const unfraying = isSquare ? Infinity : unfrayingHeightAt(plan, x, z);
      const fitting = props.filter(({ height, width }) =>
        height <= Math.min(headroomAt(plan, x, z, width), unshadingHeightAt(plan, x, z, width), unfraying)
      );
      const turnDeg = isSquare ? 90 * Math.floor(4 * draw(4)) : 360 * draw(4);
      if (fitting.length > 0) yield placed(pickFrom(fitting, draw(3)).prop, [x, column.height, z], turnDeg);
    }
  }
}
