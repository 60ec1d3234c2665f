/** How many ticks a frame lasts. Each ends at the tick nearest to its true end, so that rounding never adds up. */
export function frameTicks(index: number, fps: number, ticksPerSecond: number): number {
  return Math.round(ticksPerSecond * (index + 1) / fps) - Math.round(ticksPerSecond * index / fps);
}
