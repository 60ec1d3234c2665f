/** Fits a quantizer's palette to the pixels. By itself it tells no colours apart whose top five or six bits agree. */

const FITTED_PIXELS = 12288;
const ROUNDS = 5;
/** How many entries a round may move from where they are least missed. */
const MOVED = 12;

/** The pixels that are nearest to one entry. Errors are squared distances. */
interface Group {
  color: number[];
  sum: number[];
  count: number;
  error: number;
  worst: number[];
  worstError: number;
}

export const channels = (rgb: number): number[] => [rgb & 0xff, rgb >> 8 & 0xff, rgb >> 16 & 0xff];

const gapOf = (a: number[], b: number[]): number => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

/** Where the nearest of a palette's triples starts, leaving out the one at `skipped`. */
export function nearestIn(palette: Int32Array, red: number, green: number, blue: number, skipped = -1): number {
  let nearest = 0, least = 2 ** 30;
  for (let at = 0; at < palette.length; at += 3) {
    const dr = palette[at] - red, dg = palette[at + 1] - green, db = palette[at + 2] - blue;
    const distance = dr * dr + dg * dg + db * db;
    if (distance < least && at !== skipped) least = distance, nearest = at;
  }
  return nearest;
}

/** Each entry has moved to the mean of its pixels (Lloyd 1982). */
function groupsOf(pixels: number[][], colors: number[][]): Group[] {
  const palette = Int32Array.from(colors.flat());
  const groups = colors.map((color) => ({ color, sum: [0, 0, 0], count: 0, error: 0, worst: color, worstError: 0 }));
  for (const pixel of pixels) {
    const group = groups[nearestIn(palette, pixel[0], pixel[1], pixel[2]) / 3], error = gapOf(pixel, group.color);
    for (let channel = 0; channel < 3; channel++) group.sum[channel] += pixel[channel];
    group.count++;
    group.error += error;
    if (error > group.worstError) group.worst = pixel, group.worstError = error;
  }
  for (const group of groups) if (group.count > 0) group.color = group.sum.map((sum) => Math.round(sum / group.count));
  return groups;
}

/** Takes out the entries that are least missed, and splits those that stand for the most error. */
function rearranged(groups: Group[], most: number): number[][] {
  const palette = Int32Array.from(groups.flatMap(({ color }) => color));
  // An entry with no pixels here may stand for some that were not looked at.
  const losses = groups.map(({ color, count }, index) => {
    const other = nearestIn(palette, color[0], color[1], color[2], 3 * index) / 3;
    return { index, other, loss: (count + 1) * gapOf(color, groups[other].color) };
  }).sort((a, b) => a.loss - b.loss);
  const neediest = groups.filter(({ error }) => error > 0).sort((a, b) => b.error - a.error);
  const dropped = new Set<number>(), relied = new Set<number>();
  for (const { index, other, loss } of losses.slice(0, MOVED)) {
    const gain = (neediest[most - groups.length + dropped.size]?.error ?? 0) / 2;
    if (loss >= gain || relied.has(index) || dropped.has(other)) continue;
    dropped.add(index);
    relied.add(other);
  }
  const kept = groups.filter((_, index) => !dropped.has(index)).map(({ color }) => color);
  const added = neediest.slice(0, most - kept.length)
    .map(({ color, worst }) => color.map((value, channel) => Math.round((value + worst[channel]) / 2)));
  return [...kept, ...added];
}

/** At most `most` colours, starting from `colors`. */
export function fittedPalette(pixels: Uint32Array, colors: number[][], most: number): number[][] {
  const stride = Math.floor(pixels.length / FITTED_PIXELS) | 1;
  const some = Array.from({ length: Math.ceil(pixels.length / stride) }, (_, at) => channels(pixels[at * stride]));
  // A round at most doubles the entries, so a palette that starts with few takes more.
  for (let round = 1, before = 0; round < ROUNDS || colors.length > before; round++) {
    before = colors.length;
    colors = rearranged(groupsOf(some, colors), most);
  }
  return groupsOf(some, colors).map(({ color }) => color);
}
