/** How the surfaces of one texture take the light. */
import type { Shot } from "../../../core/shot/mod.ts";
import { type Binding, part, presence } from "../../ui/binding.ts";
import { button, checkbox, type Control, dropdown, row, stack, when } from "../../ui/controls.ts";
import { type ShotForm, sliderFor } from "../shot_form.ts";

type Materials = NonNullable<Shot["materials"]>;

/** The shot's `materials`, under the names that their textures have now. */
export function currentMaterials({ shot: { materials = {} }, workspace: { lastRead } }: ShotForm): Materials {
  return Object.fromEntries(
    Object.entries(materials).map((
      [name, entry],
    ) => [lastRead?.textures.find(({ id }) => id === entry.id)?.materialName ?? name, entry]),
  );
}

export function textureControls(form: ShotForm): Control {
  let chosen: string | undefined;
  const textures = () => form.workspace.lastRead?.textures ?? [], materials = () => currentMaterials(form);
  // An entry stays within reach after its texture has gone, so that it can be removed.
  const names =
    () => [...new Set([...textures().map(({ materialName }) => materialName), ...Object.keys(materials())])];
  const name = () => names().find((name) => name === chosen) ?? names()[0] ?? "untextured";
  const isChanged = (name: string) => Object.hasOwn(materials(), name);
  const override: Binding<Materials[string]> = {
    get: () => isChanged(name()) ? materials()[name()] : {},
    set({ id: _, ...changed }) {
      const { [name()]: _old, ...others } = materials(), isSet = Object.values(changed).some((it) => it !== undefined);
      const id = textures().find(({ materialName }) => materialName === name())?.id;
      const all = isSet ? { ...others, [name()]: { id, ...changed } } : others;
      form.workspace.changeShot("Edit shot texture", { materials: Object.keys(all).length ? all : undefined });
    },
  };
  const setting = (label: string, key: "glow" | "metal" | "roughness", initial: number, hint: string) => {
    const value = part(override, key), isSet = presence(value, initial);
    return stack(
      checkbox({ label: `Set ${key}`, hint: "Otherwise the texture's own is used", ...isSet }),
      when(isSet.get, sliderFor(`materials.any.${key}`, label, value, hint)),
    );
  };

  return stack(
    row(
      dropdown({
        label: "Texture to change",
        options: () => [...new Set([...names(), name()])].map((name) => [name, isChanged(name) ? `${name} •` : name]),
        get: name,
        set(value) {
          chosen = value;
          form.workspace.notify();
        },
      }),
      button({
        label: "Reset this texture",
        icon: "undo",
        kind: "tool",
        enabled: () => isChanged(name()),
        click: () => override.set({}),
      }),
    ),
    setting("Glow", "glow", 1, "Multiplies the texture's glow. One that has none glows all over."),
    setting("Metal", "metal", 1, "1 is bare metal"),
    setting("Roughness", "roughness", 0.3, "0 is polished, and 1 is matt"),
  );
}
