/** Where trees, plants and stones are strewn in a landscape. */
import type { Block } from "./blocks.ts";
import { noiseAt, ramp } from "./noise.ts";
import { inView, isBehindTop, type SetPlan } from "./plan.ts";
import type { Prop } from "./props.ts";
import { only, type Scatter } from "./scatter.ts";
import { siteOf } from "./site.ts";

/** Trees stand back from the clearing, in groves, and leave the valley open. */
export function woods(plan: SetPlan, props: Prop[], density: number, on: Block, salt = 2): Scatter {
  const chance: Scatter["chance"] = (x, z, { block }) => {
    const { out, flank, relief } = siteOf(plan, x, z);
    const open = Math.max(ramp(0.55, 1, flank), 0.5 * ramp(55, 80, out));
    return block === on && !(out < 50 && isBehindTop(plan, x, z, 2))
      ? density * ramp(5, 10, out) * open * (0.3 + ramp(0.4, 0.6, relief(22, salt))) * (1 - 0.6 * ramp(30, 80, out))
      : 0;
  };
  return { props, spacing: 6, reach: 100, chance, isSquare: true };
}

/** Small things, in drifts that thin out with distance. */
export function cover(
  plan: SetPlan,
  props: Prop[],
  spacing: number,
  density: number,
  on: Block,
  salt: number,
): Scatter {
  const reach = Math.min(plan.clearing, 16) + 16;
  const chance: Scatter["chance"] = (x, z, { block }) => {
    const drift = ramp(0.3, 0.7, noiseAt(x / 2.5 + 100, z / 2.5 + 100, plan.seed * 64 + salt));
    const [right, behind] = inView(plan, x, z);
    // Few stand just behind the subject, where they would fray its outline.
    const clear = behind > 0 ? 0.15 + 0.85 * ramp(0.15, 0.45, Math.abs(right) / (behind + plan.clearing)) : 1;
    // A foreground has finer ones of its own.
    const isLeft = plan.isDetailed && !plan.isFlying && spacing < 1 && Math.hypot(x, z) < plan.clearing;
    return block === on && !isLeft
      ? clear * density * (0.2 + 0.8 * drift) * (1 - 0.85 * ramp(0.2, 0.7, Math.hypot(x, z) / reach))
      : 0;
  };
  return { props, spacing: spacing * Math.max(1, reach / 24), reach, chance };
}

/** Things of a block's size keep to the sides, where they do not muddle the subject's outline. */
export function aside(plan: SetPlan, scatter: Scatter): Scatter {
  const isAside = (x: number, z: number) => {
    const { flank, out } = siteOf(plan, x, z);
    return out > -1.5 && flank > 0.5;
  };
  return { ...only(scatter, isAside), isSquare: true };
}
