/** Form controls in the editor's style. They hold no state: each reads with `get` and writes with `set`. */
import { el, icon } from "./dom.ts";

export interface Control {
  element: HTMLElement;
  /** Shows the current value. Called after every change, so it must be cheap and keep the focus. */
  refresh(): void;
}

export interface Field<Value> {
  label: string;
  /** The tooltip. */
  hint?: string;
  get(): Value;
  set(value: Value): void;
}

export type Options<Value extends string> = readonly (readonly [value: Value, label: string])[];

export interface Range {
  min: number;
  max: number;
  step: number;
}

/** Wraps something that never changes. */
export function fixed(element: HTMLElement): Control {
  return { element, refresh() {} };
}

export function group(className: string, ...controls: Control[]): Control {
  return {
    element: el("div", { className }, ...controls.map((control) => control.element)),
    refresh: () => controls.forEach((control) => control.refresh()),
  };
}

export const stack = (...controls: Control[]): Control => group("blockshot-stack", ...controls);

export const row = (...controls: Control[]): Control => group("blockshot-row", ...controls);

/** Shows and refreshes the control only while the condition holds. */
export function when(condition: () => unknown, { element, refresh }: Control): Control {
  return {
    element,
    refresh() {
      element.hidden = !condition();
      if (!element.hidden) refresh();
    },
  };
}

/** Folded at first. What is folded away is neither built nor refreshed. */
export function section(title: string, build: () => Control[]): Control {
  const body = lazy(build);
  const element = el(
    "details",
    { className: "blockshot-section" },
    el("summary", {}, icon("chevron_right"), title),
    body.element,
  );
  element.firstElementChild!.addEventListener("click", body.refresh);
  return { element, refresh: () => element.open && body.refresh() };
}

/** A list of controls that is built again whenever `key` gives something else. */
export function dynamic(key: () => unknown, build: () => Control[]): Control {
  const element = el("div", { className: "blockshot-stack" });
  let controls: Control[] = [];
  let builtFor: string | undefined;
  return {
    element,
    refresh() {
      const current = JSON.stringify([key()]);
      if (current !== builtFor) {
        builtFor = current;
        controls = build();
        element.replaceChildren(...controls.map((control) => control.element));
      }
      controls.forEach((control) => control.refresh());
    },
  };
}

/** A list of controls that is built when it is first shown. */
export const lazy = (build: () => Control[]): Control => dynamic(() => undefined, build);

/** A line of text, hidden while it is empty. */
export function text(get: () => string | undefined, className = "blockshot-note"): Control {
  const element = el("p", { className });
  return when(get, { element, refresh: () => element.textContent === get() || (element.textContent = get()!) });
}

function labelled({ label, hint }: { label: string; hint?: string }, ...inputs: HTMLElement[]): HTMLElement {
  return el("label", { className: "blockshot-field", title: hint ?? "" }, el("span", {}, label), ...inputs);
}

export interface ButtonOptions {
  label: string;
  icon?: string;
  hint?: string;
  /** `tool` shows only the icon. `primary` is the one thing to do next. */
  kind?: "tool" | "primary";
  click(): void;
  pressed?(): boolean;
  enabled?(): boolean;
}

export function button(options: ButtonOptions): Control {
  const { label, kind, pressed, enabled } = options;
  let hadFirstClick = false;
  const element = el("button", {
    type: "button",
    className: `blockshot-${kind ?? "button"}`,
    ariaLabel: label,
    title: options.hint ?? (kind === "tool" ? label : ""),
    // The second half of a double click must not press a button that the first has brought under the pointer.
    onclick: ({ detail }) => void ((hadFirstClick ||= detail < 2) && (enabled?.() ?? true) && options.click()),
    onpointerleave: () => void (hadFirstClick = false),
  });
  if (options.icon) element.append(icon(options.icon));
  if (kind !== "tool") element.append(label);
  return {
    element,
    refresh() {
      if (pressed) element.ariaPressed = String(pressed());
      if (enabled) element.disabled = !enabled();
    },
  };
}

type SelectField<Value extends string> = Field<Value> & { options: Options<Value> | (() => Options<Value>) };

/** A drop-down list with no visible label. */
export function dropdown<Value extends string>(field: SelectField<Value>): Control {
  const input = el("select", { ariaLabel: field.label, onchange: () => field.set(input.value as Value) });
  let listed = "";
  return {
    element: el("span", { className: "blockshot-select", title: field.hint ?? field.label }, input),
    refresh() {
      const options = typeof field.options === "function" ? field.options() : field.options;
      if (JSON.stringify(options) !== listed) {
        listed = JSON.stringify(options);
        input.replaceChildren(...options.map(([value, label]) => el("option", { value }, label)));
      }
      input.value = field.get();
    },
  };
}

export function select<Value extends string>(field: SelectField<Value>): Control {
  const { element, refresh } = dropdown(field);
  return { element: labelled(field, element), refresh };
}

/** A few choices side by side. */
export function segmented<Value extends string>(field: Field<Value> & { options: Options<Value> }): Control {
  const choices = group(
    "blockshot-segmented",
    ...field.options.map(([value, label]) =>
      button({ label, click: () => field.set(value), pressed: () => field.get() === value })
    ),
  );
  const element = el(
    "div",
    { className: "blockshot-field", role: "group", ariaLabel: field.label, title: field.hint ?? "" },
    el("span", {}, field.label),
    choices.element,
  );
  return { element, refresh: choices.refresh };
}

export function checkbox(field: Field<boolean>): Control {
  const input = el("input", { type: "checkbox", onchange: () => field.set(input.checked) });
  return { element: labelled(field, input), refresh: () => input.checked = field.get() };
}

/** `get` and `set` use `#rrggbb`. */
export function colorInput(field: Field<string>): Control {
  const input = el("input", { type: "color", oninput: () => field.set(input.value) });
  return { element: labelled(field, input), refresh: () => input.value = field.get() };
}

/** Shows `value`, unless the user is in the middle of typing another. */
function typedInput(input: HTMLInputElement, value: () => string, commit: () => void): Control {
  const refresh = () => {
    if (!input.dataset.typing) input.value = value();
  };
  const stopTyping = () => {
    delete input.dataset.typing;
    refresh();
  };
  input.className = "dark_bordered";
  input.oninput = () => void (input.dataset.typing = "yes");
  input.onblur = stopTyping;
  input.onchange = () => {
    if (input.dataset.typing) commit();
    stopTyping();
  };
  input.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    stopTyping();
  };
  return { element: input, refresh };
}

export function textInput(field: Field<string> & { placeholder?: string }): Control {
  const input = el("input", { type: "text", placeholder: field.placeholder ?? "", spellcheck: false });
  const { refresh } = typedInput(input, field.get, () => field.set(input.value));
  return { element: labelled(field, input), refresh };
}

type NumberField = Field<number | undefined> & Range & { placeholder?: string };

/** A number with no visible label. It is kept in range, whole if `step` is, and `undefined` when left empty. */
export function numberBox(field: NumberField): Control {
  const { min, max, step } = field;
  const input = el("input", {
    type: "number",
    ariaLabel: field.label,
    min: String(min),
    max: String(max),
    step: String(step),
    placeholder: field.placeholder ?? "",
  });
  const shown = () => String(field.get() === undefined ? "" : Number(field.get()!.toFixed(3)));
  return typedInput(input, shown, () => {
    const typed = Number.isInteger(step) ? Math.round(input.valueAsNumber) : input.valueAsNumber;
    field.set(Number.isNaN(typed) ? undefined : Math.min(max, Math.max(min, typed)));
  });
}

export function numberInput(field: NumberField): Control {
  const { element, refresh } = numberBox(field);
  return { element: labelled(field, element), refresh };
}

/** A slider with its number beside it. What is `typed` there may have a wider range. */
export function slider(field: Field<number> & Range & { typed?: Partial<Range> }): Control {
  const input = el("input", {
    type: "range",
    ariaLabel: field.label,
    min: String(field.min),
    max: String(field.max),
    step: String(field.step),
    oninput: () => field.set(input.valueAsNumber),
  });
  const box = numberBox({ ...field, ...field.typed, set: (value) => value !== undefined && field.set(value) });
  return {
    element: labelled(field, input, box.element),
    refresh() {
      input.value = String(field.get());
      box.refresh();
    },
  };
}
