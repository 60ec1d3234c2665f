/** How a control reads and writes one part of a value that is never changed in place. */
import type { Color } from "../../core/look/mod.ts";
import { hexOf } from "./color.ts";
import { colorInput, type Control } from "./controls.ts";

export interface Binding<Value> {
  get(): Value;
  set(value: Value): void;
}

export function part<Whole, Key extends keyof Whole>(whole: Binding<Whole>, key: Key): Binding<Whole[Key]> {
  return { get: () => whole.get()[key], set: (value) => whole.set({ ...whole.get(), [key]: value }) };
}

/** Shows `fallback` while the value is absent. */
export function orElse<Value>(binding: Binding<Value | undefined>, fallback: () => Value): Binding<Value> {
  return { get: () => binding.get() ?? fallback(), set: binding.set };
}

/** On where the value is there. Turning it on gives it `initial`. */
export function presence<Value>(binding: Binding<Value | undefined>, initial: Value): Binding<boolean> {
  return { get: () => binding.get() !== undefined, set: (isOn) => binding.set(isOn ? initial : undefined) };
}

export function swatch(label: string, binding: Binding<Color>): Control {
  return colorInput({ label, get: () => hexOf(binding.get()), set: binding.set });
}
