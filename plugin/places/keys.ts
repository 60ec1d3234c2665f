/** The editor acts on keys whatever has the focus. In Render mode, and after a click on anything of ours, none may. */
import { type Lifetime, onEditorEvent } from "../lifetime.ts";
import { isRenderMode } from "../project/workspace.ts";

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
const HISTORY_ACTIONS = ["undo", "redo"];

const leavesModelAlone = (action: KeybindItem): boolean =>
  action instanceof Mode || action.id.startsWith("blockshot") || Reflect.get(action, "category") === "file" ||
  HISTORY_ACTIONS.includes(action.id);

const rootOf = (target: EventTarget | null) => target instanceof Element ? target.closest(".blockshot") : null;

export function setupKeyGuard(lifetime: Lifetime): void {
  const { signal } = lifetime;
  /** The focus does not tell: it falls to the page when a button is disabled or removed. */
  let lastUsed: Element | null = null;
  addEventListener("focusin", ({ target }) => lastUsed = rootOf(target), { capture: true, signal });
  addEventListener("pointerdown", ({ target }) => {
    lastUsed = rootOf(target);
    // The editor's own views do not take the focus.
    if (!lastUsed && rootOf(document.activeElement)) (document.activeElement as HTMLElement).blur();
  }, { capture: true, signal });
  onEditorEvent(lifetime, "select_mode", () => void (lastUsed = null));

  // The editor listens on the document, which is the next stop.
  document.body.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (MODIFIERS.includes(event.key) || Dialog.open || Menu.open || ActionControl.open) return;
    const isOthersField = !rootOf(target) && (target.matches("input, textarea") || target.isContentEditable);
    if (isOthersField || !(isRenderMode() || rootOf(target) || lastUsed?.isConnected)) return;
    const action = Keybinds.actions.find((it) => leavesModelAlone(it) && it.keybind?.isTriggered(event));
    if (!action) return event.stopPropagation();
    // In a text field the editor leaves undo to the browser, which is right only in the middle of typing.
    const isIdleField = target.matches("input:is([type=text], [type=number]):not([data-typing])");
    if (isIdleField && HISTORY_ACTIONS.includes(action.id)) target.blur();
  }, { signal });
}
