/** From light to the colours of a screen. */
import { TONE_FILMIC, TONE_NEUTRAL, TONE_SOFT } from "../layout.ts";
import { settings } from "./settings.ts";
import { f32, FLOAT, max, min, pow, register } from "./vocabulary.ts";

export const tone = register({ r: FLOAT, g: FLOAT, b: FLOAT });

/** Leaves colours under `knee` as they were painted, and rolls brighter ones off in their own hue, towards white. */
function rollOff(knee: number, bleach: number): void {
  "use gpu";
  const peak = max(tone.r, max(tone.g, tone.b));
  if (peak <= knee) return;
  const room = 1 - knee;
  const shown = 1 - room * room / (peak + room - knee);
  const white = 1 - 1 / (1 + bleach * (peak - shown));
  const scale = (1 - white) * shown / peak;
  tone.r = tone.r * scale + shown * white;
  tone.g = tone.g * scale + shown * white;
  tone.b = tone.b * scale + shown * white;
}

/** An S-curve that keeps middle grey, with deeper shadows and a long shoulder. */
function filmic(value: number): number {
  "use gpu";
  const raised = pow(value + 1e-9, 1.35);
  return 1.04 * raised / (raised + 0.4);
}

function encode(value: number): number {
  "use gpu";
  const held = max(f32(0), min(value, f32(1)));
  if (settings.srgb === 0) return held;
  return held <= 0.0031308 ? held * 12.92 : 1.055 * pow(held, 1 / 2.4) - 0.055;
}

export function mapTone(): void {
  "use gpu";
  const grey = (0.2126 * tone.r + 0.7152 * tone.g + 0.0722 * tone.b) * (1 - settings.saturation);
  tone.r = max(f32(0), tone.r * settings.saturation + grey) * settings.exposure;
  tone.g = max(f32(0), tone.g * settings.saturation + grey) * settings.exposure;
  tone.b = max(f32(0), tone.b * settings.saturation + grey) * settings.exposure;
  if (settings.toneMap === TONE_NEUTRAL) {
    rollOff(0.78, 0.15);
  } else if (settings.toneMap === TONE_SOFT) {
    rollOff(0.35, 0.25);
  } else if (settings.toneMap === TONE_FILMIC) {
    tone.r = filmic(tone.r);
    tone.g = filmic(tone.g);
    tone.b = filmic(tone.b);
  }
  tone.r = encode(tone.r);
  tone.g = encode(tone.g);
  tone.b = encode(tone.b);
}
