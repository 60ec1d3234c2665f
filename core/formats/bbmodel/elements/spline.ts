/** A tube along a spline. */
import { type Fields, fields, number } from "../../../input/fields.ts";
import { along, cross, length, normalize, scale, subtract } from "../../../math/vectors.ts";
import type { Part } from "../../../model/part.ts";
import { type Corner, Polygons } from "../../../model/polygons.ts";
import type { MeshShape } from "../../../scene/document.ts";
import type { ElementContext } from "./element.ts";
import { splinePath } from "./spline_path.ts";

export function splineShape(saved: Fields, { textureOf, reserve }: ElementContext): MeshShape | undefined {
  const sides = Math.floor(number(saved.radial_resolution, 6));
  const steps = Math.floor(number(saved.tubular_resolution, 12));
  if (saved.render_mode === "path" || sides < 1 || steps < 1) return undefined;
  reserve(2 * sides * (steps + 1) * (Object.keys(fields(saved.curves)).length + 1));
  const path = splinePath(saved, steps);

  let total = 0;
  const lengths = path.map(({ centre }, index) => total += index && length(subtract(centre, path[index - 1].centre)));
  const uAt = (index: number) => {
    if (saved.uv_mode === "per_segment") return index % (steps + 1) / steps;
    return saved.uv_mode === "uniform" ? index / (path.length - 1) : lengths[index] / total || 0;
  };
  const rings = path.map(({ centre, tangent, up, size }, index) => {
    const across = normalize(cross(tangent, up));
    return Array.from({ length: sides + 1 }, (_, side): Corner => {
      const angle = 2 * Math.PI * side / sides;
      const outward = along(scale(up, -Math.cos(angle)), across, Math.sin(angle));
      return {
        position: along(centre, outward, size * number(saved.radius_multiplier, 1)),
        uv: [uAt(index), 1 - side / sides],
        normal: saved.shading === "smooth" ? normalize(outward) : undefined,
      };
    });
  });

  const { material } = textureOf(saved);
  const polygons = new Polygons();
  rings.forEach((ring, index) => {
    if (index === 0 || !path[index].joined) return;
    const previous = rings[index - 1];
    for (let side = 0; side < sides; side++) {
      polygons.add([previous[side], ring[side], ring[side + 1], previous[side + 1]], material);
    }
  });
  return polygons.shape();
}

/** A spline's UVs span its whole image, whatever the flipbook's frame. */
export const splineReshaper = (shape: MeshShape): Part["reshape"] => ({ material }) => ({
  ...shape,
  materials: shape.materials.map(() => material),
});
