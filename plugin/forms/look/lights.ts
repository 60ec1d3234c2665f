import * as v from "valibot";
import type { OrbitAngles } from "../../../core/camera/mod.ts";
import { LIMITS } from "../../../core/input/mod.ts";
import { type Light, type Look, LookSchema } from "../../../core/look/mod.ts";
import { length, normalize, scale } from "../../../core/math/mod.ts";
import {
  button,
  checkbox,
  type Control,
  dropdown,
  row,
  segmented,
  slider,
  stack,
  text,
  when,
} from "../../ui/controls.ts";
import { type Binding, part, swatch } from "../../ui/binding.ts";
import { hexOf } from "../../ui/color.ts";
import { sliderFor } from "../shot_form.ts";
import { dome } from "./dome.ts";
import { aimed, directionOf } from "./light_direction.ts";

type Sun = Extract<Light, { type: "sun" }>;
type Lamp = Exclude<Light, Sun>;
type Sphere = Extract<Light, { type: "sphere" }>;
type Spot = Extract<Light, { type: "spot" }>;

const TYPES = [["sun", "Sun"], ["point", "Point"], ["sphere", "Sphere"], ["spot", "Spot"]] as const;
const NEW_LIGHT = { type: "sun", anchor: "camera", yawDeg: 60, pitchDeg: 30, sizeDeg: 20 } as const;
/** In the model's radii. */
const NEW_LAMP_DISTANCE = 2;

const withDefaults = (light: object): Light => v.parse(LookSchema, { lights: [light] }).lights[0];

const lightSlider = (key: string, label: string, value: Binding<number>, hint?: string) =>
  sliderFor(`look.lights.0.${key}`, label, value, hint);

/** One light at a time, at first the key light. */
export function lightControls(lights: Binding<Look["lights"]>, cameraYawDeg: () => number): Control {
  let chosen = 0;
  const index = () => Math.max(0, Math.min(chosen, lights.get().length - 1));
  const light: Binding<Light> = {
    get: () => lights.get()[index()],
    set: (changed) => lights.set(lights.get().with(index(), changed)),
  };
  const markers = () =>
    lights.get().map((each, at) => ({
      ...directionOf(each, cameraYawDeg()),
      color: hexOf(each.color),
      isSelected: at === index(),
    }));
  const direction: Binding<OrbitAngles> = {
    get: () => directionOf(light.get(), cameraYawDeg()),
    set: (angles) => light.set(aimed(light.get(), angles, cameraYawDeg())),
  };

  const controls: Control = stack(
    row(
      when(
        () => lights.get().length,
        dropdown({
          label: "Light",
          options: () => lights.get().map((_, at) => [String(at), at === 0 ? "Key light" : `Light ${at + 1}`]),
          get: () => String(index()),
          set(value) {
            chosen = Number(value);
            controls.refresh();
          },
        }),
      ),
      text(() => lights.get().length ? undefined : "No lights: only the sky shines."),
      button({
        label: "Add a light",
        icon: "add",
        kind: "tool",
        enabled: () => lights.get().length < LIMITS.lights,
        click() {
          chosen = lights.get().length;
          lights.set([...lights.get(), withDefaults(NEW_LIGHT)]);
        },
      }),
      button({
        label: "Remove this light",
        icon: "delete",
        kind: "tool",
        enabled: () => lights.get().length > 0,
        click: () => lights.set(lights.get().toSpliced(index(), 1)),
      }),
    ),
    when(() => lights.get().length, stack(dome(direction, markers), ...lightFields(light, direction, cameraYawDeg))),
  );
  return controls;
}

function lightFields(light: Binding<Light>, direction: Binding<OrbitAngles>, cameraYawDeg: () => number): Control[] {
  const isSun = () => light.get().type === "sun";
  /** Another kind of light, or another anchor, still shines from the same side. */
  const replace = (next: Light) => light.set(aimed(next, direction.get(), cameraYawDeg()));
  const lamp = light as Binding<Lamp>;
  const distance: Binding<number> = {
    get: () => length(lamp.get().position),
    set: (to) => lamp.set({ ...lamp.get(), position: scale(normalize(lamp.get().position), to) }),
  };
  const atCentre: Binding<number> = {
    get: () => lamp.get().strength / (distance.get() || 1) ** 2,
    set: (to) => lamp.set({ ...lamp.get(), strength: to * (distance.get() || 1) ** 2 }),
  };
  const followsCamera: Binding<boolean> = {
    get: () => light.get().anchor === "camera",
    set: (follows) => replace({ ...light.get(), anchor: follows ? "camera" : isSun() ? "world" : "model" } as Light),
  };
  // Such a lamp comes from a look file. It is placed in model units, which no slider's range suits.
  const isInRadii = () => isSun() || light.get().anchor !== "world";

  return [
    lightSlider(
      "yawDeg",
      "Direction",
      part(direction, "yawDeg"),
      "In degrees: 0 is the camera's side, and 90 its right",
    ),
    lightSlider("pitchDeg", "Height", part(direction, "pitchDeg"), "In degrees above the horizon"),
    swatch("Colour", part(light, "color")),
    when(
      isSun,
      stack(
        lightSlider("strength", "Strength", part(light, "strength")),
        lightSlider("sizeDeg", "Softness", part(light as Binding<Sun>, "sizeDeg"), "How wide the light is, in degrees"),
      ),
    ),
    when(
      () => !isSun() && isInRadii(),
      stack(
        lightSlider("strength", "Strength", atCentre, "At the model's centre"),
        slider({ label: "Distance", hint: "In the model's radii", ...distance, min: 0.1, max: 6, step: 0.05 }),
        when(
          () => light.get().type === "sphere",
          lightSlider("radius", "Softness", part(light as Binding<Sphere>, "radius")),
        ),
        when(
          () => light.get().type === "spot",
          stack(
            lightSlider("coneDeg", "Beam", part(light as Binding<Spot>, "coneDeg"), "How wide it is, in degrees"),
            lightSlider("softness", "Soft edge", part(light as Binding<Spot>, "softness")),
          ),
        ),
      ),
    ),
    when(
      isInRadii,
      stack(
        segmented({
          label: "Kind",
          options: TYPES,
          get: () => light.get().type,
          set: (type) => replace(asType(light.get(), type)),
        }),
        checkbox({ label: "Follow view", hint: "The light turns with the camera", ...followsCamera }),
        checkbox({ label: "Model only", hint: "It lights no set, ground or fog", ...part(light, "modelOnly") }),
      ),
    ),
  ];
}

/** As bright at the model's centre as it was. */
function asType(light: Light, type: Light["type"]): Light {
  if (type === light.type) return light;
  const distance = light.type === "sun" ? NEW_LAMP_DISTANCE : length(light.position) || 1;
  const irradiance = light.type === "sun" ? light.strength : light.strength / distance ** 2;
  const shared = {
    type,
    color: light.color,
    modelOnly: light.modelOnly,
    anchor: light.anchor === "camera" ? "camera" : undefined,
  };
  if (type === "sun") return withDefaults({ ...shared, strength: irradiance });
  return withDefaults({ ...shared, strength: irradiance * distance ** 2, position: [0, distance, 0] });
}
