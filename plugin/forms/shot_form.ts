/** Controls for the fields of one project's draft. A field is named by its path, and its range and default are the schema's. */
import { isRecord } from "../../core/input/mod.ts";
import { type Color, type Look, type LookChoice, resolveLook } from "../../core/look/mod.ts";
import { type Shot, shotField, valueAt, withField } from "../../core/shot/mod.ts";
import { withKeptLook } from "../project/draft.ts";
import type { Workspace } from "../project/workspace.ts";
import type { Services } from "../services.ts";
import { type Binding, swatch } from "../ui/binding.ts";
import { checkbox, type Control, numberInput, type Options, type Range, select, slider } from "../ui/controls.ts";

export class ShotForm {
  #look: { choice: LookChoice | undefined; resolved: Look } | undefined;

  constructor(readonly workspace: Workspace, readonly services: Services) {}

  get shot(): Shot {
    return this.workspace.draft.shot;
  }

  /** With its defaults filled in, and without the shot's own background. */
  get look(): Look {
    const choice = this.shot.look;
    if (!this.#look || this.#look.choice !== choice) this.#look = { choice, resolved: resolveLook(choice) };
    return this.#look.resolved;
  }

  /** `path` is such as `look.finish.exposure`. Setting undefined takes the field out. */
  field<Value>(path: string): Binding<Value> {
    if (!path.startsWith("look.")) {
      const fallback = shotField(path).default;
      return {
        get: () => (valueAt(this.shot, path) ?? fallback) as Value,
        set: (value) => this.edit("Edit shot", (shot) => withField(shot, path, value === fallback ? undefined : value)),
      };
    }
    return {
      get: () => valueAt({ look: this.look }, path) as Value,
      set: (value) =>
        this.workspace.change("Edit shot look", (draft) => {
          // The look stays a list of changes to its base, in which null takes the base's field away.
          const { look } = withField(draft.shot, path, value ?? null), { background, ...others } = draft.shot;
          // The shot's own background would hide a change to the look's.
          const shot = path.startsWith("look.background.") ? others : { ...others, background };
          return withKeptLook({ ...draft, shot }, look!, isRecord(draft.shot.look) ? draft.shot.look : undefined);
        }),
    };
  }

  edit(label: string, edit: (shot: Shot) => Shot): void {
    this.workspace.editShot(label, edit);
  }

  slider(label: string, path: string, hint?: string): Control {
    return sliderFor(path, label, this.field(path), hint);
  }

  /** Left empty, it takes the field out, and `placeholder` says what that means. */
  number(label: string, path: string, placeholder = String(shotField(path).default), hint?: string): Control {
    const get = () => valueAt(this.shot, path) as number | undefined;
    return numberInput({ label, hint, placeholder, ...typedRange(path), ...this.field(path), get });
  }

  checkbox(label: string, path: string, hint?: string): Control {
    const { get, set } = this.field<boolean | undefined>(path), isOptional = shotField(path).default === undefined;
    return checkbox({
      label,
      hint,
      get: () => Boolean(get()),
      set: (isOn) => set(isOn || !isOptional ? isOn : undefined),
    });
  }

  /** The option `""` takes the field out. */
  select(label: string, path: string, options: Options<string>, hint?: string): Control {
    const { get, set } = this.field<string | undefined>(path);
    return select({ label, hint, options, get: () => get() ?? "", set: (choice) => set(choice || undefined) });
  }

  swatch(label: string, path: string): Control {
    return swatch(label, this.field<Color>(path));
  }
}

/** All that the schema allows. */
export function typedRange(path: string): Range {
  const { min, max, isWhole } = shotField(path);
  return { min: min!, max: max!, step: isWhole ? 1 : 0.001 };
}

/** Has the range of the field at `path`, for a value that is not simply that field. */
export function sliderFor(path: string, label: string, value: Binding<number | undefined>, hint?: string): Control {
  const { usual } = shotField(path);
  return slider({ label, hint, ...usual!, typed: typedRange(path), get: () => value.get() ?? 0, set: value.set });
}
