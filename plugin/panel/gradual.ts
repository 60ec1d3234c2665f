import { type Control, group } from "../ui/controls.ts";
import type { Steps } from "./frame_steps.ts";

export interface GradualList extends Control {
  /** Adds the controls that are still missing. */
  show(): Steps;
}

/** A list that gains one control a frame. A first layout loads fonts and styles, and all at once it would stutter. */
export function gradual(className: string, builders: (() => Control)[]): GradualList {
  const { element } = group(className), shown: Control[] = [];
  return {
    element,
    refresh: () => shown.forEach((control) => control.refresh()),
    *show() {
      while (shown.length < builders.length) {
        const control = builders[shown.length]();
        shown.push(control);
        element.append(control.element);
        yield "frame";
      }
    },
  };
}
