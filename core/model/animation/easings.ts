/** The easings that GeckoLib and AzureLib put on a keyframe. They share names, but differ in some curves. */

/** From the share of the time to the share of the way. */
export type Ease = (share: number) => number;

/** By family, the curve that eases in. `strength` is the keyframe's argument. */
type Families = Record<string, (strength: number | undefined, isBothWays: boolean) => Ease>;

const OVERSHOOT = 1.70158;

const power = (exponent: number) => () => (t: number) => t ** exponent;
const overshooting = (pull: number): Ease => (t) => t * t * ((pull + 1) * t - pull);
/** Four parabolas that touch 1, each a `keep` as deep as the one before. */
const bouncing = (keep: number, steepness: number[]): Ease => (t) =>
  Math.min(...[0, 6, 9, 10.5].map((low, hop) => steepness[hop] * (t - low / 11) ** 2 + 1 - keep ** hop));

const SHARED: Families = {
  Quad: power(2),
  Cubic: power(3),
  Quart: power(4),
  Quint: power(5),
  Sine: () => (t) => 1 - Math.cos(t * Math.PI / 2),
  Expo: () => (t) => 2 ** (10 * (t - 1)),
  Circ: () => (t) => 1 - Math.sqrt(1 - t * t),
};

const GECKOLIB: Families = {
  ...SHARED,
  Back: (strength = 1) => overshooting(OVERSHOOT * strength),
  Elastic: (strength = 1) => (t) => 1 - Math.cos(t * Math.PI / 2) ** 3 * Math.cos(t * strength * Math.PI),
  Bounce: (keep = 0.5) => bouncing(keep, [121 / 16, 121 / 4 * keep, 121 * keep ** 2, 484 * keep ** 3]),
};

const AZURELIB: Families = {
  ...SHARED,
  Back: (pull = OVERSHOOT, isBothWays) =>
    isBothWays ? overshooting(1.525 * OVERSHOOT) : (t) => t * t * ((OVERSHOOT + 1) * t - pull),
  Elastic: (strength = 1, isBothWays) => (t) => {
    const [phase, period] = isBothWays ? [11.125, 4.5] : [10.75, 3];
    return -(2 ** (10 * t - 10)) * Math.sin((10 * t - phase) * 2 * Math.PI / period * strength);
  },
  Bounce: () => (t) => 1 - bouncing(0.25, new Array(4).fill(121 / 16))(1 - t),
};

/** The easing of a name such as `easeInOutBack`. */
export function namedEase(name: string, strength: number | undefined, plugin: "geckolib" | "azurelib"): Ease {
  return (share) => eased(share, name, strength, plugin);
}

function eased(share: number, name: string, strength: number | undefined, plugin: "geckolib" | "azurelib"): number {
  if (name === "step") {
    const steps = Math.max(2, strength ?? (plugin === "geckolib" ? 5 : 4));
    return Math.floor(share * steps) / (plugin === "geckolib" ? steps : steps - 1);
  }
  const [, way, family] = /^ease(InOut|In|Out)([A-Z][a-z]+)$/.exec(name) ?? [];
  const easeIn = (plugin === "geckolib" ? GECKOLIB : AZURELIB)[family]?.(strength, way === "InOut");
  if (!easeIn) return share;
  if (way === "In") return easeIn(share);
  if (way === "Out") return 1 - easeIn(1 - share);
  if (share < 0.5) return easeIn(2 * share) / 2;
  // This one's second half is not its first turned round.
  if (plugin === "azurelib" && family === "Elastic") return 1 - easeIn(2 * share) * 2 ** (20 - 40 * share) / 2;
  return 1 - easeIn(2 - 2 * share) / 2;
}

/** Hytale's ease between two smooth rotations: a rational Bézier curve. */
export function hytaleEase(share: number): number {
  const rest = 1 - share;
  const weights = [2 * rest ** 3, 3 * rest ** 2 * share, 6 * rest * share ** 2, share ** 3];
  return (0.05 * weights[1] + 0.95 * weights[2] + weights[3]) / weights.reduce((sum, weight) => sum + weight);
}
