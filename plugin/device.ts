/** Which processor traces. It belongs to the machine, so it is a setting of the editor and no part of a shot. */
import type { DeviceChoice } from "../core/tracer/mod.ts";
import type { Lifetime } from "./lifetime.ts";
import type { Field, Options } from "./ui/controls.ts";

export type DeviceField = Field<DeviceChoice> & { options: Options<DeviceChoice> };

const OPTIONS: Options<DeviceChoice> = [["auto", "Auto"], ["cpu", "CPU"], ["gpu", "GPU"]];
const HINT = "Auto takes the graphics card where there is one, and otherwise the processor";

export function setupDevice(lifetime: Lifetime, onChange: () => void): DeviceField {
  const setting = lifetime.keep(
    new Setting("blockshot_device", {
      name: "Blockshot Device",
      description: HINT,
      category: "preview",
      type: "select",
      value: "auto",
      options: Object.fromEntries(OPTIONS),
      onChange,
    }),
  );
  return {
    label: "Device",
    hint: HINT,
    options: OPTIONS,
    get: () => setting.value as DeviceChoice,
    set: (value) => setting.set(value),
  };
}
