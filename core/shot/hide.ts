/** Hiding elements and groups by name. */
import type { SceneDocument, SceneNode } from "../scene/document.ts";
import { placedNodes, placedShapes } from "../scene/placed_shapes.ts";
import { visiblePointsOf } from "../scene/visible_points.ts";

const HITBOX_NAME = /(hit|hurt|bounding)[ _-]?box|collision|collider/i;

/** A pattern is a node's uuid, or its whole name in any case, where `*` is any text and `?` one character. */
function matcher(patterns: string[]): (node: SceneNode) => boolean {
  const exact = new Set(patterns.map((pattern) => pattern.toLowerCase()));
  const wild = [...exact].filter((pattern) => /[*?]/.test(pattern)).map((pattern) => [...pattern]);
  return (node) => {
    const name = node.name.toLowerCase();
    return exact.has(name) || exact.has(node.uuid.toLowerCase()) || wild.some((pattern) => fits(pattern, [...name]));
  };
}

/** Not a regular expression: one with many stars can take hours to fail. */
function fits(pattern: string[], name: string[]): boolean {
  let at = 0, star = -1, starEnd = 0;
  for (let read = 0; read < name.length;) {
    if (pattern[at] === "*") [star, starEnd] = [at++, read];
    else if (pattern[at] === "?" || pattern[at] === name[read]) [at, read] = [at + 1, read + 1];
    else if (star >= 0) [at, read] = [star + 1, ++starEnd];
    else return false;
  }
  return pattern.slice(at).every((character) => character === "*");
}

/** Nodes in which nothing changes stay the same objects, and so does the document. */
export function hideNodes(document: SceneDocument, patterns: string[]): SceneDocument {
  if (patterns.length === 0) return document;
  const isHidden = matcher(patterns);
  const hideAmong = (nodes: SceneNode[]): SceneNode[] => {
    const changed = nodes.map((node) => {
      if (!node.visible) return node;
      if (isHidden(node)) return { ...node, visible: false };
      const children = hideAmong(node.children);
      return children === node.children ? node : { ...node, children };
    });
    return changed.every((node, index) => node === nodes[index]) ? nodes : changed;
  };
  const nodes = hideAmong(document.nodes);
  return nodes === document.nodes ? document : { ...document, nodes };
}

/** The patterns that no node answers to, visible or not. */
export function unmatchedPatterns(document: SceneDocument, patterns: string[]): string[] {
  const everyNode = (node: SceneNode): SceneNode[] => [node, ...node.children.flatMap(everyNode)];
  const nodes = patterns.length > 0 ? document.nodes.flatMap(everyNode) : [];
  return patterns.filter((pattern) => !nodes.some(matcher([pattern])));
}

/** The name of a group or an element that is called a hitbox, and would show in the picture. */
export function likelyHitbox(document: SceneDocument): string | undefined {
  const shows = (node: SceneNode) => visiblePointsOf(placedShapes({ nodes: [node] })).length > 0;
  return placedNodes(document).find(({ node }) => HITBOX_NAME.test(node.name) && shows(node))?.node.name;
}
