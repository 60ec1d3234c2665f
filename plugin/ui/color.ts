import { type Color, storedOf } from "../../core/look/mod.ts";

export function hexOf(color: Color): string {
  return `#${storedOf(color, "srgb").map((byte) => Math.round(byte).toString(16).padStart(2, "0")).join("")}`;
}
