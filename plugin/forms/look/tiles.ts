/** The built-in looks, and those that were edited or imported in this project. */
import { dequal } from "dequal";
import { uniqueNames } from "../../../core/export/mod.ts";
import { DEFAULT_LOOK, LOOK_NAMES, type LookChoice } from "../../../core/look/mod.ts";
import { type Shot, viewFields } from "../../../core/shot/mod.ts";
import { type Control, dropdown } from "../../ui/controls.ts";
import { capitalised } from "../../ui/messages.ts";
import type { ShotForm } from "../shot_form.ts";
import { type Tile, tileGrid } from "../tiles.ts";

const nameOf = (look: LookChoice) =>
  typeof look === "string" ? capitalised(look) : look.name || `My ${look.base ?? "look"}`;

export const lookTiles = (form: ShotForm): Control => tileGrid(form, "Look", () => tilesOf(form));

/** For where there is no room for tiles. */
export function lookList(form: ShotForm): Control {
  return dropdown({
    label: "Look",
    options: () => tilesOf(form).map(({ label }) => [label, label]),
    get: () => tilesOf(form).find((tile) => tile.isChosen())!.label,
    set: (label) => tilesOf(form).find((tile) => tile.label === label)!.choose(),
  });
}

/** The user's model, as it is posed, dressed and framed, in a look. */
export function tileShot({ workspace }: ShotForm, look: LookChoice | undefined): Shot {
  const { cast, floor, pose, bones, texture, hide, show, materials, front } = workspace.intent();
  const { frame } = viewFields(workspace.draft.shot), view = frame && { frame };
  return { view, cast, floor, pose, bones, texture, hide, show, materials, front, look, size: [256, 256] };
}

function tilesOf(form: ShotForm): Tile[] {
  const { workspace } = form;
  const isChosen = (look: LookChoice) => dequal(look, form.shot.look ?? DEFAULT_LOOK);

  function remove(look: LookChoice): void {
    workspace.change("Remove look", (draft) => ({
      ...draft,
      shot: isChosen(look) ? { ...draft.shot, look: typeof look === "object" ? look.base : undefined } : draft.shot,
      looks: draft.looks.filter((kept) => !dequal(kept, look)),
    }));
  }

  const tile = (look: LookChoice, label: string): Tile => ({
    label,
    shot: () => tileShot(form, look),
    isChosen: () => isChosen(look),
    choose: () => workspace.changeShot("Choose look", { look }, { isCasual: true }),
    remove: typeof look === "object" ? () => remove(look) : undefined,
  });

  // The open shot's own look keeps its tile while others are tried.
  const own = [...workspace.draft.looks, workspace.source?.look, form.shot.look]
    .filter((look, at, all) => typeof look === "object" && at === all.findIndex((other) => dequal(other, look)));
  const looks = [...LOOK_NAMES, ...own as LookChoice[]], labels = uniqueNames(looks.map(nameOf), []);
  return looks.map((look, at) => tile(look, labels[at]));
}
