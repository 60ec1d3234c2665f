/** What the game tells the animations of a mob that is walking. */

/** The game's limbs swing by the cosine of 38.17 degrees for each unit moved, so this is one stride a second. */
const DISTANCE_PER_SECOND = 360 / 38.17;
const TICKS_PER_SECOND = 20;
const SWING = DISTANCE_PER_SECOND / TICKS_PER_SECOND;
const BLOCKS_PER_SECOND = 2;

/** By Molang's full names, `seconds` after it set off. */
export function walkingVariables(seconds: number): Map<string, number> {
  const moved = DISTANCE_PER_SECOND * seconds, ticks = TICKS_PER_SECOND * seconds;
  return new Map(Object.entries({
    "query.modified_distance_moved": moved,
    "query.modified_move_speed": SWING,
    "query.limb_swing": moved,
    "query.limb_swing_amount": SWING,
    "query.walk_distance": BLOCKS_PER_SECOND * seconds,
    "query.ground_speed": BLOCKS_PER_SECOND,
    "query.is_moving": 1,
    "query.is_on_ground": 1,
    "query.is_alive": 1,
    "query.age_in_ticks": ticks,
    "query.frame_alpha": ticks % 1,
    "query.time_of_day": 0.25 + ticks / 24_000,
    "variable.gliding_speed_value": 1,
    "variable.tcos0": Math.cos(2 * Math.PI * seconds) * SWING * 180 / Math.PI,
  }));
}
