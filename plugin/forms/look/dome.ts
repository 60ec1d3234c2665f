/** The sky seen from above, with the camera at the bottom. Dragging in it aims a light. */
import type { OrbitAngles } from "../../../core/camera/mod.ts";
import { sinCosDeg, toDegrees } from "../../../core/math/mod.ts";
import type { Control } from "../../ui/controls.ts";
import { el, icon } from "../../ui/dom.ts";
import type { Binding } from "../../ui/binding.ts";

export interface Marker extends OrbitAngles {
  color: string;
  isSelected: boolean;
}

/** From the zenith to the rim, which lies a little under the horizon. The style sheet draws the horizon to match. */
const RIM_DEG = 110;
const KEY_STEPS_DEG: Record<string, [yaw: number, pitch: number]> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, 5],
  ArrowDown: [0, -5],
};

export function dome(direction: Binding<OrbitAngles>, markers: () => Marker[]): Control {
  const dots = el("div");
  const element = el(
    "div",
    {
      className: "blockshot-dome",
      role: "application",
      tabIndex: 0,
      ariaLabel: "Light direction. Left and right arrows turn the light, up and down raise and lower it.",
      title: "Drag to aim the light. The middle is straight above, and the camera is at the bottom.",
    },
    icon("photo_camera"),
    dots,
  );

  /** Where it was as the drag began: the first edit of a look adds a tile, which can push it down. */
  let dragged = new DOMRect();
  const aimAt = ({ clientX, clientY }: PointerEvent) => {
    const { left, top, width, height } = dragged;
    const x = 2 * (clientX - left) / width - 1, y = 2 * (clientY - top) / height - 1;
    const pitchDeg = 90 - RIM_DEG * Math.min(1, Math.hypot(x, y));
    direction.set({ yawDeg: Math.round(toDegrees(Math.atan2(x, y))), pitchDeg: Math.round(pitchDeg) });
  };
  element.onpointerdown = (event) => {
    if (event.button !== 0) return;
    dragged = element.getBoundingClientRect();
    element.setPointerCapture(event.pointerId);
    aimAt(event);
  };
  element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && aimAt(event);
  element.onkeydown = (event) => {
    if (!(event.key in KEY_STEPS_DEG) || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [yawStep, pitchStep] = KEY_STEPS_DEG[event.key];
    const { yawDeg, pitchDeg } = direction.get();
    direction.set({ yawDeg: yawDeg + yawStep, pitchDeg: pitchDeg + pitchStep });
  };

  return { element, refresh: () => dots.replaceChildren(...markers().map(dot)) };
}

function dot({ yawDeg, pitchDeg, color, isSelected }: Marker): HTMLElement {
  const element = el("span", { className: isSelected ? "blockshot-aimed" : "" });
  const [left, top] = sinCosDeg(yawDeg).map((side) => `${50 + 50 * side * Math.min(1, (90 - pitchDeg) / RIM_DEG)}%`);
  Object.assign(element.style, { left, top, background: color });
  return element;
}
