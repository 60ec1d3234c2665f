/** Which parts a shot shows. */
import { nameOf, type Reference } from "../input/names.ts";
import { fitsPattern } from "../input/patterns.ts";
import type { SceneDocument, SceneNode } from "../scene/document.ts";
import type { PaintedPoints } from "../scene/painted_points.ts";
import { placedNodes, type PlacedShape } from "../scene/placed_shapes.ts";

/** Text is a part's id, or its whole name in any case, where `*` is any text and `?` one character. */
export interface Visibility {
  hide?: Reference[];
  /** Wins over the model's own flags, over the rule for hitboxes, and over a `hide` that is no more exact. */
  show?: Reference[];
}

type Match = "exact" | "wildcard" | undefined;

/** A hadron collider is a model, so that word counts only by itself. */
const HITBOX_NAME = /(hit|hurt|bounding|collision)[ _-]?box|^(collision|collider)s?[ _-]?\d*$/i;

const everyNode = (node: SceneNode): SceneNode[] => [node, ...node.children.flatMap(everyNode)];

function matcher(references: Reference[], { nodes }: SceneDocument): (node: SceneNode) => Match {
  const hasIds = references.some((reference) => typeof reference === "object");
  const ids = new Set(hasIds ? nodes.flatMap(everyNode).map(({ uuid }) => uuid) : []);
  const exact = new Set(references.map((it) =>
    (typeof it === "object" && ids.has(it.id) ? it.id : nameOf(it))
      .toLowerCase()
  ));
  const wild = references.flatMap((it) => typeof it === "string" && /[*?]/.test(it) ? [[...it.toLowerCase()]] : []);
  return (node) => {
    if (exact.size === 0) return undefined;
    const name = node.name.toLowerCase();
    if (exact.has(name) || exact.has(node.uuid.toLowerCase())) return "exact";
    return wild.some((pattern) => fitsPattern(pattern, [...name])) ? "wildcard" : undefined;
  };
}

/** Hitboxes are left out too. Nodes in which nothing changes stay the same objects, and so does the document. */
export function withVisibility(
  document: SceneDocument,
  { hide = [], show = [] }: Visibility,
  paint: PaintedPoints,
): SceneDocument {
  const [hides, shows] = [hide, show].map((references) => matcher(references, document));
  const hitboxes = new Set(hitboxesOf(document, paint));
  const among = (nodes: SceneNode[], inherited?: "shown" | "hidden"): SceneNode[] => {
    const changed = nodes.map((node) => {
      const hidden = hides(node), shown = shows(node);
      const isShown = shown === "exact" || hidden !== "exact" && (shown === "wildcard" || inherited === "shown");
      const rule = isShown ? "shown" : hidden || inherited === "hidden" ? "hidden" : undefined;
      const children = rule === "hidden" && show.length === 0 ? node.children : among(node.children, rule);
      const leadsToShown = rule === "hidden" && show.length > 0 && children.some((child) => child.visible);
      const visible = rule ? isShown || leadsToShown : node.visible && !hitboxes.has(node);
      if (visible === node.visible && children === node.children && !leadsToShown) return node;
      return { ...node, visible, children, shape: leadsToShown ? undefined : node.shape };
    });
    return changed.every((node, index) => node === nodes[index]) ? nodes : changed;
  };
  const nodes = among(document.nodes);
  return nodes === document.nodes ? document : { ...document, nodes };
}

/** The visible shapes that `references` name, or that lie under a node that they name. */
export function namedShapes(document: SceneDocument, references: Reference[]): PlacedShape[] {
  const matches = matcher(references, document);
  const named = new Set(document.nodes.flatMap(everyNode).filter(matches).flatMap(everyNode));
  return placedNodes(document).flatMap(({ node, matrix }) => {
    const shape = node.extent && matches(node) ? node.extent : named.has(node) && node.shape;
    return shape ? { node, shape, matrix } : [];
  });
}

/** The references that no node answers to, visible or not. */
export function unmatchedReferences(document: SceneDocument, references: Reference[]): Reference[] {
  const nodes = references.length > 0 ? document.nodes.flatMap(everyNode) : [];
  const ids = new Set(nodes.map(({ uuid }) => uuid));
  return references.filter((reference) =>
    !(typeof reference === "object" && ids.has(reference.id)) && !nodes.some(matcher([nameOf(reference)], document))
  );
}

/**
 * The painted elements that are called a hitbox, or lie directly in a group that is. There are none in a model that has
 * nothing else to show.
 */
export function hitboxesOf({ nodes }: SceneDocument, paint: PaintedPoints): SceneNode[] {
  const found: SceneNode[] = [], others: SceneNode[] = [];
  const visit = (node: SceneNode, isInHitbox: boolean) => {
    if (!node.visible) return;
    const isNamed = HITBOX_NAME.test(node.name);
    if (node.shape) (isNamed || isInHitbox ? found : others).push(node);
    for (const child of node.children) visit(child, isNamed);
  };
  for (const node of nodes) visit(node, false);
  const isPainted = ({ shape }: SceneNode) => paint.of(shape!).length > 0;
  return found.length > 0 && others.some(isPainted) ? found.filter(isPainted) : [];
}
