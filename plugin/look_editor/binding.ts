/** How the look editor's controls read and write one part of a value that is never changed in place. */
import { type Color, storedOf } from "../../core/look/mod.ts";
import { colorInput, type Control, type Field, slider } from "../ui/controls.ts";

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

export function field<Value>(label: string, binding: Binding<Value>, hint?: string): Field<Value> {
  return { label, hint, ...binding };
}

/** A slider from 0. */
export function amount(label: string, binding: Binding<number>, max: number, hint?: string): Control {
  return slider({ ...field(label, binding, hint), min: 0, max, step: max > 10 ? 0.1 : 0.01 });
}

export function degrees(label: string, binding: Binding<number>, min: number, max: number, hint?: string): Control {
  return slider({ ...field(label, binding, hint), min, max, step: 1 });
}

export function swatch(label: string, binding: Binding<Color>, hint?: string): Control {
  return colorInput({ label, hint, get: () => hexOf(binding.get()), set: binding.set });
}

export function hexOf(color: Color): string {
  return `#${storedOf(color, "srgb").map((byte) => Math.round(byte).toString(16).padStart(2, "0")).join("")}`;
}
