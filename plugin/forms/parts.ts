/** Which parts are in the picture. */
import { type Named, nameOf, type Reference, referenceTo } from "../../core/input/mod.ts";
import { hitboxesOf, type Model, withVisibility } from "../../core/model/mod.ts";
import type { SceneNode } from "../../core/scene/mod.ts";
import type { Shot } from "../../core/shot/mod.ts";
import { named, selectedParts, unselectedParts } from "../live/selection.ts";
import { button, type Control, dynamic, fixed, group, row, stack, text, textInput, when } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { nameOfUuid } from "../ui/messages.ts";
import type { ShotForm } from "./shot_form.ts";

type Visibility = Required<Pick<Shot, "hide" | "show">>;

/** A list of thousands would hold up the editor. The rest can be hidden by name or by selection. */
const MOST_ROWS = 300;

const idOf = (reference: Reference) => typeof reference === "object" ? reference.id : reference;
const visibilityOf = ({ shot: { hide = [], show = [] } }: ShotForm): Visibility => ({ hide, show });

function setVisibility({ workspace }: ShotForm, { hide, show }: Visibility): void {
  workspace.editScene(
    "Hide or show shot parts",
    (shot) => ({ ...shot, hide: hide.length ? hide : undefined, show: show.length ? show : undefined }),
  );
}

function without(form: ShotForm, references: Reference[]): Visibility {
  const ids = new Set(references.map(idOf)), { hide, show } = visibilityOf(form);
  const isKept = (reference: Reference) => !ids.has(idOf(reference));
  return { hide: hide.filter(isKept), show: show.filter(isKept) };
}

function add(form: ShotForm, list: keyof Visibility, references: Reference[]): void {
  const others = without(form, references);
  setVisibility(form, { ...others, [list]: [...others[list], ...references] });
}

export const hidePart = (form: ShotForm, part: Reference): void => add(form, "hide", [part]);

export function partsForm(form: ShotForm): Control[] {
  const hasSelection = () => Outliner.selected.length > 0, hint = "Of what is selected in the editor";
  const hidden = () => visibilityOf(form).hide;
  /** Those that no row stands for: patterns, and parts that are gone. */
  const loose = () => hidden().filter((reference) => !Object.hasOwn(OutlinerNode.uuids, idOf(reference)));
  const chip = (reference: Reference) =>
    button({
      label: nameOfUuid(nameOf(reference)),
      icon: "visibility_off",
      hint: "Show it again",
      click: () => setVisibility(form, without(form, [reference])),
    });
  return [
    textInput({
      label: "Hide by name",
      hint: "The name of a group or an element. * stands for any text",
      placeholder: "sword, or wing_*",
      get: () => "",
      set: (pattern) => pattern.trim() && add(form, "hide", [pattern.trim()]),
    }),
    row(
      button({ label: "Hide selected", hint, enabled: hasSelection, click: () => add(form, "hide", selectedParts()) }),
      button({
        label: "Only selected",
        hint,
        enabled: hasSelection,
        click: () => add(form, "hide", unselectedParts()),
      }),
      button({
        label: "Show all",
        enabled: () => hidden().length > 0,
        click: () => setVisibility(form, without(form, hidden())),
      }),
    ),
    when(() => loose().length, dynamic(loose, () => [group("blockshot-chips", ...loose().map(chip))])),
    partList(form),
  ];
}

interface Row {
  part: Named;
  depth: number;
  isGroup: boolean;
}

/** The model's outline, with an eye for each part. Groups are open at first only where they hold a hitbox. */
function partList(form: ShotForm): Control {
  const { workspace } = form, toggled = new Set<string>();
  let known: { model: Model; key: string; shown: Set<string>; hitboxes: Set<string> } | undefined;

  function shownIds(model: Model, { hide, show }: Visibility): Set<string> {
    const among = (nodes: SceneNode[]): string[] =>
      nodes.flatMap((node) => node.visible ? [node.uuid, ...among(node.children)] : []);
    return new Set(among(withVisibility(model.scene(), { hide, show }, model.shown.paint).nodes));
  }

  function rows(): Row[] {
    const model = workspace.lastRead, key = JSON.stringify(visibilityOf(form));
    if (!model) return [];
    if (model !== known?.model || key !== known.key) {
      const hitboxes = new Set(hitboxesOf(model.scene(), model.shown.paint).map(({ uuid }) => uuid));
      known = { model, key, shown: shownIds(model, visibilityOf(form)), hitboxes };
    }
    const holdsHitbox = (node: SceneNode): boolean => known!.hitboxes.has(node.uuid) || node.children.some(holdsHitbox);
    const draws = (node: SceneNode): boolean => Boolean(node.shape) || node.children.some(draws);
    const among = (nodes: SceneNode[], depth: number): Row[] =>
      nodes.filter(draws).flatMap((node) => {
        // A model is often one group with everything in it.
        const isOpen = (nodes.length === 1 || known!.hitboxes.size > 0 && holdsHitbox(node)) !== toggled.has(node.uuid);
        const row = { part: named(node), depth, isGroup: node.children.length > 0 };
        return [row, ...isOpen ? among(node.children, depth + 1) : []];
      });
    return among(model.scene().nodes, 0).slice(0, MOST_ROWS);
  }

  function toggle(part: Named): void {
    const isShown = known!.shown.has(part.id), plain = without(form, [part]);
    if (shownIds(known!.model, plain).has(part.id) !== isShown) setVisibility(form, plain);
    else add(form, isShown ? "hide" : "show", [part]);
  }

  function build({ part, depth, isGroup }: Row, next: Row | undefined): Control {
    const fold = button({
      label: `Parts of ${part.name}`,
      icon: next && next.depth > depth ? "expand_more" : "chevron_right",
      kind: "tool",
      click() {
        if (!toggled.delete(part.id)) toggled.add(part.id);
        workspace.notify();
      },
    });
    const eye = button({ label: `Show ${part.name}`, icon: "visibility", kind: "tool", click: () => toggle(part) });
    const note = el("small");
    const { element } = group("blockshot-part", fold, fixed(el("span", {}, part.name)), fixed(note), eye);
    fold.element.style.visibility = isGroup ? "" : "hidden";
    element.style.setProperty("--depth", String(depth));
    Object.assign(eye.element, { role: "switch", title: "" });
    return {
      element,
      refresh() {
        const isShown = known!.shown.has(part.id);
        if (eye.element.ariaChecked === String(isShown)) return;
        eye.element.ariaChecked = String(isShown);
        eye.element.firstElementChild!.textContent = isShown ? "visibility" : "visibility_off";
        element.classList.toggle("blockshot-left-out", !isShown);
        note.textContent = !isShown && known!.hitboxes.has(part.id) ? "hitbox, left out" : "";
      },
    };
  }

  function leftOutHitboxes(): Named[] {
    const parts = rows().length > 0 ? known!.model.parts : [];
    return parts.filter(({ id }) => known!.hitboxes.has(id) && !known!.shown.has(id)).map(referenceTo);
  }

  const offer = row(
    text(() => "A hitbox is left out."),
    button({ label: "Show the hitbox", click: () => add(form, "show", leftOutHitboxes()) }),
  );
  const list = dynamic(rows, () => rows().map((row, at, all) => build(row, all[at + 1])));
  list.element.className = "blockshot-parts";
  return stack(when(() => leftOutHitboxes().length, offer), list);
}
