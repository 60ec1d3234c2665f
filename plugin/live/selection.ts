import type { Named } from "../../core/input/mod.ts";
import { childrenOf } from "./parts.ts";

/** The editor leaves an animation without a uuid where its file has none. */
export const named = ({ uuid, name }: { uuid?: string; name: string }): Named => ({ id: uuid ?? name, name });

/** The fewest groups and elements that hold all that is not selected. */
export function unselectedParts(parts: OutlinerNode[] = Outliner.root): Named[] {
  const holdsSelection = (part: OutlinerNode): boolean => part.selected || childrenOf(part).some(holdsSelection);
  return parts.flatMap((part) => holdsSelection(part) ? unselectedParts(childrenOf(part)) : named(part));
}

/** The selected groups and elements, but not those that a selected group holds. */
export function selectedParts(parts: OutlinerNode[] = Outliner.root): Named[] {
  return parts.flatMap((part) => part.selected ? named(part) : selectedParts(childrenOf(part)));
}

export const namedCameras = (): Named[] => Outliner.elements.filter(({ type }) => type === "camera").map(named);
