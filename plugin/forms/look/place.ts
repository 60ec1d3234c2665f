/** The set, and the air in it. */
import { isIndoors, SET_TYPES, type SetType } from "../../../core/look/mod.ts";
import { withSet } from "../../../core/shot/mod.ts";
import { withKeptLook } from "../../project/draft.ts";
import { type Control, stack, text, when } from "../../ui/controls.ts";
import { capitalised } from "../../ui/messages.ts";
import type { ShotForm } from "../shot_form.ts";
import { type Tile, tileGrid } from "../tiles.ts";
import { tileShot } from "./tiles.ts";

const STANCES = [["show", "On show"], ["auto", "By its shape"], ["stand", "Stands"], ["fly", "Flies"]] as const;

export function setControls(form: ShotForm): Control[] {
  const is = (type: SetType) => form.look.set.type === type;
  const isPlace = () => !is("none") && !is("plinth");
  const tile = (type: SetType): Tile => ({
    label: capitalised(type),
    shot: () => withSet(tileShot(form, form.shot.look), type),
    isChosen: () => is(type),
    choose: () =>
      form.workspace.change("Choose set", (draft) => {
        const shot = withSet(draft.shot, type), before = draft.shot.look;
        // An edited look that has given way to the set's own keeps its tile.
        const isEdit = typeof before === "object" && typeof shot.look === "object" && before.base === shot.look.base;
        return withKeptLook({ ...draft, shot }, shot.look!, isEdit ? before : undefined);
      }),
  });
  return [
    tileGrid(form, "Set", () => SET_TYPES.map(tile)),
    when(() => !is("none"), form.slider("Variation", "look.set.seed", "Other hills, trees and flowers")),
    when(
      () => isPlace() && !isIndoors(form.look.set.type) && !is("island"),
      form.checkbox("Torches", "look.set.torches"),
    ),
    when(isPlace, form.checkbox("Suit the model", "look.set.suitModel")),
    when(
      () => isPlace() && form.look.set.suitModel,
      form.slider("Contrast", "look.set.contrast", "Sets the model off more, and keeps the set's colours off it"),
    ),
    when(
      isPlace,
      stack(
        form.checkbox("Detailed", "look.set.detailed", "A foreground, a backlight, and a camp fire for torches"),
        form.select(
          "Stance",
          "look.set.stance",
          STANCES,
          "Whether the model stands or flies. On show, a creature is also posed, and a thing shows its best side.",
        ),
      ),
    ),
    when(isPlace, form.slider("Blur", "look.set.blur", "Puts the distance out of focus")),
    when(isPlace, form.slider("Vignette", "look.set.vignette", "Darkens the corners")),
  ];
}

export function airControls(form: ShotForm): Control[] {
  const hasSky = () => form.look.background.type === "sky";
  return [
    text(() => hasSky() ? undefined : "The air shows only where the background is the sky."),
    when(
      hasSky,
      stack(
        form.slider("Haze", "look.air.haze", "Fades the distance into the sky"),
        form.slider("Fog", "look.air.fog", "Mist in which lights draw shafts"),
        form.slider("Halo", "look.air.halo", "A glow behind the model"),
        when(() => form.look.air.halo, form.swatch("Halo colour", "look.air.haloColor")),
        when(
          () => form.look.set.type !== "none",
          stack(
            form.slider("Sunbeams", "look.air.sunbeams", "Rays from the sun"),
            form.slider("Glory", "look.air.glory", "Rays from behind the model"),
            when(() => form.look.air.glory, form.swatch("Glory colour", "look.air.gloryColor")),
          ),
        ),
      ),
    ),
  ];
}
