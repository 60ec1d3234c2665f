/** How surfaces take the light: all of them, or those of one texture. */
import type { Look, MaterialOverride } from "../../core/look/mod.ts";
import { button, checkbox, type Control, dropdown, row, select, stack, when } from "../ui/controls.ts";
import { amount, type Binding, field, orElse, part, presence, swatch } from "./binding.ts";

export interface MaterialsBinding extends Binding<Record<string, MaterialOverride>> {
  /** The textures that are in the picture. */
  names(): string[];
}

const GLOWS = [["all", "Everything that can"], ["editor", "As in the editor"], ["none", "Nothing"]] as const;
const CLAY = "#d8cfc4";

export function surfaceControls(surfaces: Binding<Look["surfaces"]>): Control[] {
  const paint = part(surfaces, "paint");
  const glow = field("Glow", part(surfaces, "glow"), "The editor shows no glow textures and no light emission");
  return [
    select({ ...glow, options: GLOWS }),
    when(
      () => glow.get() !== "none",
      amount("Glow light", part(surfaces, "glowLight"), 40, "How strongly glow lights its surroundings"),
    ),
    checkbox(
      field("Materials", part(surfaces, "pbr"), "Metal, roughness and normal maps. Without them everything is matt."),
    ),
    checkbox(field("Glass", part(surfaces, "glass"), "Translucent pixels reflect, and tint what is behind them")),
    amount("Varnish", part(surfaces, "gloss"), 1),
    amount("Round edges", part(surfaces, "bevel"), 1, "Edges of cubes catch the light. In model units."),
    checkbox(field("One colour", presence(paint, CLAY), "Paints over every texture, keeping the cut-outs")),
    when(paint.get, swatch("Paint", orElse(paint, () => CLAY))),
  ];
}

/** The controls of a look that has no lights or shadows. */
export function faceShadingControls(shading: Binding<NonNullable<Look["faceShading"]>>): Control {
  return stack(
    amount("Top", part(shading, "top"), 1),
    amount("North, south", part(shading, "northSouth"), 1),
    amount("East, west", part(shading, "eastWest"), 1),
    amount("Bottom", part(shading, "bottom"), 1),
  );
}

export function textureControls(materials: MaterialsBinding): Control {
  let chosen: string | undefined;
  // An override stays within reach after its texture has gone, so that it can be removed.
  let names: string[] = [];
  const name = () => names.find((name) => name === chosen) ?? names[0];
  const isChanged = (name: string) => Object.hasOwn(materials.get(), name);
  const override: Binding<MaterialOverride> = {
    get: () => isChanged(name()) ? materials.get()[name()] : {},
    set: (changed) => materials.set({ ...materials.get(), [name()]: changed }),
  };
  const setting = (label: string, key: keyof MaterialOverride, initial: number, max: number, hint: string) => {
    const value = part(override, key);
    const isSet = presence(value, initial);
    return stack(
      checkbox(field(`Set ${label.toLowerCase()}`, isSet, "Otherwise the texture's own is used")),
      when(isSet.get, amount(label, orElse(value, () => initial), max, hint)),
    );
  };

  const controls = when(
    () => names.length,
    stack(
      row(
        dropdown({
          label: "Texture",
          options: () => names.map((name) => [name, isChanged(name) ? `${name} •` : name]),
          get: name,
          set(value) {
            chosen = value;
            controls.refresh();
          },
        }),
        button({
          label: "Reset this texture",
          icon: "undo",
          kind: "tool",
          enabled: () => isChanged(name()),
          click: () =>
            materials.set(Object.fromEntries(Object.entries(materials.get()).filter(([key]) => key !== name()))),
        }),
      ),
      setting("Glow", "glow", 1, 10, "Multiplies the texture's glow. One that has none glows all over."),
      setting("Metal", "metal", 1, 1, "1 is bare metal"),
      setting("Roughness", "roughness", 0.3, 1, "0 is polished, and 1 is matt"),
    ),
  );
  return {
    element: controls.element,
    refresh() {
      names = [...new Set([...materials.names(), ...Object.keys(materials.get())])];
      controls.refresh();
    },
  };
}
