/** What the panel, Render mode and Render Shot have in common. */
import { ShotForm } from "../forms/shot_form.ts";
import type { Services } from "../services.ts";
import { type Control, dynamic, group, when } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";

/** Built anew for each project, so that nothing in it, half-typed text included, reaches another. */
export function forProject(services: Services, className: string, build: (form: ShotForm) => Control[]): Control {
  const { studio } = services;
  const list = dynamic(() => Project.uuid, () => build(new ShotForm(studio.workspace!, services)));
  list.element.className = className;
  return when(() => studio.workspace, list);
}

/** The outermost element of a place. Its controls are refreshed only while it is on the screen. */
export function root({ lifetime, studio }: Services, className: string, ...controls: Control[]): HTMLElement {
  const { element, refresh } = group(`blockshot ${className}`, ...controls);
  element.tabIndex = -1;
  let isShown = false;
  const size = new ResizeObserver((entries) => {
    isShown = entries.at(-1)!.contentRect.width > 0;
    studio.notify();
  });
  size.observe(element);
  lifetime.atEnd(() => size.disconnect());
  studio.onChange(() => isShown && element.isConnected && refresh());
  return element;
}

/** There is one viewport, and it goes to the place that is on the screen. */
export function viewportSlot({ viewport }: Services): Control {
  const element = el("div", { className: "blockshot-slot" });
  return { element, refresh: () => viewport.element.parentElement === element || element.append(viewport.element) };
}

/** One control more at each frame. A first layout loads fonts and styles, and all at once it would stutter. */
export function gradual({ studio }: Services, className: string, ...controls: Control[]): Control {
  const { element } = group(className);
  return {
    element,
    refresh() {
      const next = controls[element.childElementCount];
      if (next) {
        element.append(next.element);
        studio.notify();
      }
      for (const control of controls.slice(0, element.childElementCount)) control.refresh();
    },
  };
}
