import { childrenOf } from "./parts.ts";

/** The uuids of the fewest groups and elements that hold all that is not selected. None if nothing is selected. */
export function unselectedParts(): string[] {
  const holdsSelection = (part: OutlinerNode): boolean => part.selected || childrenOf(part).some(holdsSelection);
  const among = (parts: OutlinerNode[]): string[] =>
    parts.flatMap((part) => holdsSelection(part) ? among(childrenOf(part)) : part.uuid);
  return Outliner.selected.length ? among(Outliner.root) : [];
}

/** The uuids of the selected groups and elements, but not of those that a selected group holds. */
export function selectedParts(parts: OutlinerNode[] = Outliner.root): string[] {
  return parts.flatMap((part) => part.selected ? part.uuid : selectedParts(childrenOf(part)));
}
