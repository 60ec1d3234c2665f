/** Mouse, touch, wheel and keys for an `OrbitController`. It knows nothing of the editor. */
import type { OrbitController } from "../../core/camera/mod.ts";

/** A `turn` leaves what is in the middle of the picture, and its size, as they are. */
export type Move = "turn" | "frame";

export interface OrbitInputOptions {
  /** Called after each input that moved the controller's goal. */
  onChange?(move: Move): void;
  /** What these keys do in place of the controller's `reset` and `isometric`. */
  keys?: Record<"reset" | "isometric", () => void>;
}

interface Point {
  x: number;
  y: number;
}

/** For a drag as long as the element is high. */
const DRAG_DEG = 240;
const KEY_DEG = 10;
const KEY_PAN_HEIGHTS = 0.05;
const KEY_ZOOM = 1.15;
const WHEEL_ZOOM_PER_PIXEL = 0.001;
/** By `WheelEvent.deltaMode`: pixels, lines, pages. */
const WHEEL_PIXELS = [1, 33, 400];
/** The way that a drag would go. */
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const VIEW_KEYS: Record<string, "reset" | "isometric"> = { Home: "reset", 0: "reset", i: "isometric", I: "isometric" };

/** Returns a function that removes every listener. The keys that it uses go no further than `element`. */
export function bindOrbitInput(
  element: HTMLElement,
  controller: OrbitController,
  { onChange, keys }: OrbitInputOptions = {},
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const pointers = new Map<number, Point>();

  if (!element.hasAttribute("tabindex")) element.tabIndex = 0;
  element.style.touchAction = "none";

  const damping = controller.damping;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const followMotionSetting = () => controller.damping = damping && !reducedMotion.matches;
  followMotionSetting();
  reducedMotion.addEventListener("change", followMotionSetting, { signal });

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    element.focus({ preventScroll: true });
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }, { signal });

  element.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = { x: event.clientX, y: event.clientY };
    if (!from || (from.x === to.x && from.y === to.y)) return;
    pointers.set(event.pointerId, to);
    const [dx, dy, height] = [to.x - from.x, to.y - from.y, element.clientHeight];
    const other = [...pointers.values()].find((point) => point !== to);
    if (pointers.size > 2) return;
    const isTurn = !other && !event.shiftKey && event.buttons === 1;
    if (other) {
      const gap = (point: Point) => Math.hypot(point.x - other.x, point.y - other.y);
      controller.zoom(gap(from) / gap(to));
      controller.pan(dx / 2, dy / 2, height);
    } else if (isTurn) controller.rotate(-dx * DRAG_DEG / height, dy * DRAG_DEG / height);
    else controller.pan(dx, dy, height);
    onChange?.(isTurn ? "turn" : "frame");
  }, { signal });

  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, (event) => pointers.delete(event.pointerId), { signal });
  }

  // Otherwise the right button opens a menu and the middle one starts scrolling.
  element.addEventListener("contextmenu", claim, { signal });
  element.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault(), { signal });

  element.addEventListener("wheel", (event) => {
    claim(event);
    controller.zoom(Math.exp(event.deltaY * WHEEL_PIXELS[event.deltaMode] * WHEEL_ZOOM_PER_PIXEL));
    onChange?.("frame");
  }, { signal, passive: false });

  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const view = VIEW_KEYS[event.key], move = applyKey(event, controller);
    if (!view && !move) return;
    claim(event);
    if (view) (keys ?? controller)[view]();
    if (move || !keys) onChange?.(move ?? "frame");
  }, { signal });

  return () => {
    listening.abort();
    controller.damping = damping;
  };
}

function claim(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Undefined for a key that moves nothing. */
function applyKey({ key, shiftKey }: KeyboardEvent, controller: OrbitController): Move | undefined {
  const arrow = ARROWS[key];
  if (arrow && shiftKey) controller.pan(arrow.x, arrow.y, 1 / KEY_PAN_HEIGHTS);
  else if (arrow) controller.rotate(-arrow.x * KEY_DEG, arrow.y * KEY_DEG);
  else if (key === "+" || key === "=") controller.zoom(1 / KEY_ZOOM);
  else if (key === "-" || key === "_") controller.zoom(KEY_ZOOM);
  else if (key === "o" || key === "O") {
    controller.setProjection(controller.state().projection === "perspective" ? "orthographic" : "perspective");
  } else return undefined;
  return (arrow ? !shiftKey : key.toLowerCase() === "o") ? "turn" : "frame";
}
