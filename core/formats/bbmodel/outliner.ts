/** A project's groups and elements as a tree. */
import { type Fields, list, records, text, vec3 } from "../../input/fields.ts";
import { checkLimit } from "../../input/limits.ts";
import { isRecord } from "../../input/records.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { Project } from "./project.ts";

/** A group or an element, as it is saved. */
export interface Entry {
  uuid: string;
  name: string;
  /** "group", or the element's type. */
  type: string;
  saved: Fields;
  /** Its pivot as saved: in the model's space, but for what an armature holds. */
  origin: Vec3;
  /** In degrees. */
  rotation: Vec3;
  parent?: Entry;
  children: Entry[];
}

export interface Outliner {
  roots: Entry[];
  /** The groups and then the elements, each in the file's order, which is the order that the editor works in. */
  entries: Entry[];
}

export function readOutliner(project: Project): Outliner {
  const { saved } = project;
  const savedElements = records(saved.elements ?? saved.cubes), savedGroups = records(saved.groups);
  const checkCount = (groups: number) => checkLimit("elements", savedElements.length + groups, "elements and groups");
  checkCount(savedGroups.length);
  const elements = savedElements.map((element, index) => toEntry(element, text(element.type) || "cube", index));
  const groups = savedGroups.map((group, index) => toEntry(group, "group", index));
  const byUuid = new Map([...elements, ...groups].map((entry) => [entry.uuid, entry]));
  const roots: Entry[] = [];
  const placed = new Set<Entry>();

  /** Before version 5, groups were saved inside the outliner. */
  function entryOf(item: unknown): Entry | undefined {
    if (!isRecord(item)) return byUuid.get(text(item));
    const known = byUuid.get(text(item.uuid));
    if (item.name === undefined || known && !placed.has(known)) return known;
    const group = toEntry(item, "group", groups.length);
    if (project.predates(3, 2)) group.rotation[2] *= -1;
    checkCount(groups.push(group));
    byUuid.set(group.uuid, group);
    return group;
  }

  function place(items: unknown[], parent: Entry | undefined): void {
    for (const item of items) {
      const entry = entryOf(item);
      const isNew = entry && !placed.has(entry);
      if (isNew) {
        placed.add(entry);
        entry.parent = parent;
        (parent?.children ?? roots).push(entry);
      } else if (entry) project.warn(`"${entry.name}" is in the outliner more than once, and is drawn once`);
      if (isRecord(item)) place(list(item.children ?? item.content), isNew && holdsEntries(entry) ? entry : parent);
    }
  }

  place(list(saved.outliner), undefined);
  const entries = [...groups, ...elements];
  for (const entry of entries) if (!placed.has(entry)) roots.push(entry);
  return { roots, entries };
}

const holdsEntries = ({ type }: Entry) => type === "group" || type === "armature" || type === "armature_bone";

function toEntry(saved: Fields, type: string, index: number): Entry {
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
