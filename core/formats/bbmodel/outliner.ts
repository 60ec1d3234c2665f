/** A project's groups and elements as a tree. */
import { type Fields, list, records, text, vec3 } from "../../input/fields.ts";
import { checkLimit } from "../../input/limits.ts";
import { isRecord } from "../../input/records.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { Project } from "./project.ts";

export interface Part {
  uuid: string;
  name: string;
  /** "group", or the element's type. */
  type: string;
  saved: Fields;
  /** Its pivot as saved: in the model's space, but for what an armature holds. */
  origin: Vec3;
  /** In degrees. */
  rotation: Vec3;
  parent?: Part;
  children: Part[];
}

export interface Outliner {
  roots: Part[];
  /** The groups and then the elements, each in the file's order, which is the order that the editor works in. */
  parts: Part[];
  byUuid: Map<string, Part>;
}

export function readOutliner(project: Project): Outliner {
  const { saved } = project;
  const savedElements = records(saved.elements ?? saved.cubes), savedGroups = records(saved.groups);
  const checkCount = (groups: number) => checkLimit("elements", savedElements.length + groups, "elements and groups");
  checkCount(savedGroups.length);
  const elements = savedElements.map((element, index) => toPart(element, text(element.type) || "cube", index));
  const groups = savedGroups.map((group, index) => toPart(group, "group", index));
  const byUuid = new Map([...elements, ...groups].map((part) => [part.uuid, part]));
  const roots: Part[] = [];
  const placed = new Set<Part>();

  /** Before version 5, groups were saved inside the outliner. */
  function partOf(entry: unknown): Part | undefined {
    if (!isRecord(entry)) return byUuid.get(text(entry));
    const known = byUuid.get(text(entry.uuid));
    if (entry.name === undefined || known && !placed.has(known)) return known;
    const group = toPart(entry, "group", groups.length);
    if (project.predates(3, 2)) group.rotation[2] *= -1;
    checkCount(groups.push(group));
    byUuid.set(group.uuid, group);
    return group;
  }

  function place(entries: unknown[], parent: Part | undefined): void {
    for (const entry of entries) {
      const part = partOf(entry);
      const isNew = part && !placed.has(part);
      if (isNew) {
        placed.add(part);
        part.parent = parent;
        (parent?.children ?? roots).push(part);
      } else if (part) project.warn(`"${part.name}" is in the outliner more than once, and is drawn once`);
      if (isRecord(entry)) place(list(entry.children ?? entry.content), isNew && holdsParts(part) ? part : parent);
    }
  }

  place(list(saved.outliner), undefined);
  const parts = [...groups, ...elements];
  for (const part of parts) if (!placed.has(part)) roots.push(part);
  return { roots, parts, byUuid };
}

const holdsParts = ({ type }: Part) => type === "group" || type === "armature" || type === "armature_bone";

function toPart(saved: Fields, type: string, index: number): Part {
  return {
    uuid: text(saved.uuid) || `${type}-${index}`,
    name: text(saved.name, type),
    type,
    saved,
    origin: vec3(saved.position ?? saved.origin),
    rotation: vec3(saved.rotated ?? saved.rotation),
    parent: undefined,
    children: [],
  };
}
