/** Light for what a place's own lamps miss, such as what a glass case holds, a face between claws, or a staff's upper side. */
import { lightOf } from "../look/color.ts";
import type { Light, Look, SetType } from "../look/look.ts";
import { isFill } from "./contrast.ts";
import type { Hero } from "./framing.ts";
import type { SetPlan } from "./plan.ts";

const DISTANCE = 3;

const spot = (height: number, irradiance: number, color: string): Extract<Light, { type: "spot" }> => ({
  type: "spot",
  anchor: "camera",
  modelOnly: true,
  position: [0, 0.6, DISTANCE],
  target: [0, height, 0],
  radius: 0.3,
  coneDeg: 22,
  softness: 0.8,
  strength: irradiance * DISTANCE ** 2,
  color,
});

interface Filter {
  /** Of the lamp's strength. */
  share: number;
  color?: string;
}

/** The look's lights, with those in front filtered. A pool is one that also lights the ground. */
const withFill = ({ lights }: Look, onModel: Filter, pool = onModel): Light[] =>
  lights.map((light) => {
    if (!isFill(light)) return light;
    const { share, color = light.color } = light.modelOnly ? onModel : pool;
    return { ...light, color, strength: share * light.strength };
  });

/** Under a bright sky and many lamps, white behind glass would be one shape, and as light as the clouds. */
function offClouds(look: Look): Look {
  const { sky, air, gamma } = look, deep = (color: typeof sky.nadir) => color && lightOf(color, gamma, 0.33);
  const zenith = lightOf(sky.zenith, gamma, 0.45);
  return {
    ...look,
    lights: look.lights.map((light, index) => index === 0 ? light : { ...light, strength: 0.42 * light.strength }),
    sky: { ...sky, zenith, horizon: deep(sky.horizon), nadir: deep(sky.nadir) },
    air: { ...air, halo: 0.85, haloColor: zenith },
  };
}

/** The crypt's warm lamps would wash white behind glass into one cream shape with its base, which alone stays warm. */
function offLamps(look: Look): Look {
  const lights = withFill(look, { share: 0.4, color: "#a8c8ff" }, { share: 0.64, color: "#ffecd8" });
  const onBase: Light = { ...spot(-0.8, 1.7, "#ffc088"), position: [-1.4, -0.3, 2.6], coneDeg: 27 };
  return { ...look, lights: [...lights, onBase] };
}

const FOR_PALE_GLASS: Partial<Record<SetType, (look: Look) => Look>> = { skylands: offClouds, crypt: offLamps };

/** A shaft has only two long faces to show form with, so the upper one is lit from behind. The set gives way. */
function forStaff(look: Look, isNight: boolean): Look {
  const { lights, set, finish } = look;
  const fill: Light = { ...spot(0, isNight ? 5.5 : 3.6, "#ffecd0"), position: [2.1, 1.2, 1.8], coneDeg: 140 };
  // It is aimed low, and so spares the head, which it would wash out.
  const edge: Light = { ...spot(0, 18, "#ffe0b0"), position: [2.2, 1.7, -0.7], target: [0.35, -0.4, 0], coneDeg: 44 };
  return {
    ...look,
    lights: [...lights, fill, edge],
    set: { ...set, blur: Math.min(1.5 * set.blur, 1), vignette: 1 - (1 - set.vignette) ** 1.75 },
    finish: { ...finish, exposure: finish.exposure - 0.25 },
  };
}

/** Its front faces the key, and would be one flat colour. Its side, which it is known by, would be in shade. */
function forProfile(look: Look, isNight: boolean): Look {
  const side: Light = { ...spot(-0.1, isNight ? 3 : 2.3, "#fff0e0"), position: [2.3, 0.75, 1.8], coneDeg: 100 };
  return { ...look, lights: [...withFill(look, { share: 0.8 }), side] };
}

/** Grey paint would seem pasted into the hall without the colour of its water. Other paint keeps its own. */
function forHallSwimmer(look: Look, { isWarm, isBlue }: SetPlan): Look {
  if (isWarm || isBlue) return look;
  // The water glows already, and a pool of light at full strength would bleach it.
  const lights = withFill(look, { share: 1.6, color: "#d0eaff" }, { share: 0.55, color: "#d0eaff" });
  const fromWater: Light = { ...spot(0, 3.5, "#80dcff"), position: [0.3, -0.25, 2.4], coneDeg: 100 };
  return { ...look, lights: [...lights, fromWater], air: { ...look.air, haze: 0.3 * look.air.haze } };
}

const withLamp = (look: Look, lamp: Light): Look => ({ ...look, lights: [...look.lights, lamp] });

export function withHeroLight(look: Look, hero: Hero, plan: SetPlan, isNight: boolean): Look {
  if (hero === "mascot") return withLamp(look, spot(0, isNight ? 2 : 0.7, "#ffe0d8"));
  if (hero === "staff") return forStaff(look, isNight);
  if (hero === "profile") return forProfile(look, isNight);
  if (hero === "hall swimmer") return forHallSwimmer(look, plan);
  if (hero !== "glass case") return look;
  const lit = withLamp(plan.isPale && FOR_PALE_GLASS[plan.type]?.(look) || look, spot(0.25, 0.9, "#d8f0ff"));
  // Darkened creases would look like dirt behind the glass.
  return { ...lit, finish: { ...look.finish, ambientOcclusion: 0 } };
}
