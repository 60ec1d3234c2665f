/** A grid of choices, each shown as a small picture of the user's own model: looks, shots, and whatever comes next. */
import type { Shot } from "../../core/shot/mod.ts";
import { button, type Control, dynamic, group } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import type { ShotForm } from "./shot_form.ts";

export interface Tile {
  /** No two in a grid have the same. */
  label: string;
  shot(): Shot;
  isChosen(): boolean;
  choose(): void;
  remove?(): void;
}

export function tileGrid({ services: { thumbnails } }: ShotForm, name: string, tiles: () => Tile[]): Control {
  let current = new Map<string, Tile>();
  /** A tile keeps its picture while others come and go. */
  const built = new Map<string, Control>();

  function build(label: string): Control {
    const tile = () => current.get(label)!;
    const choice = button({ label, hint: label, click: () => tile().choose(), pressed: () => tile().isChosen() });
    choice.element.className = "blockshot-choice";
    choice.element.replaceChildren(thumbnails.canvas(() => tile().shot()), el("span", {}, label));
    const remove = button({ label: `Remove ${label}`, icon: "close", kind: "tool", click: () => tile().remove!() });
    return group("blockshot-tile", choice, ...tile().remove ? [remove] : []);
  }

  const grid = dynamic(() => {
    current = new Map(tiles().map((tile) => [tile.label, tile]));
    return [...current.keys()];
  }, () => {
    for (const label of built.keys()) if (!current.has(label)) built.delete(label);
    return [...current.keys()].map((label) => built.get(label) ?? built.set(label, build(label)).get(label)!);
  });
  Object.assign(grid.element, { className: "blockshot-tiles", role: "group", ariaLabel: name });
  return grid;
}
