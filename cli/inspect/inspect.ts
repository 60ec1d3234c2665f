/** The `inspect` command. */
import { nameOf } from "../../core/input/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import { boundsOf, placedShapes, sceneBounds, type SceneNode } from "../../core/scene/mod.ts";
import {
  findStoredShot,
  overrideShot,
  readStoredShots,
  resolveShot,
  type Shot,
  warningsOf,
} from "../../core/shot/mod.ts";
import type { InspectFlags } from "../flags/options.ts";
import { shotOfFlags } from "../flags/shot_flags.ts";
import { findInputs } from "../input/inputs.ts";
import { holdsMany } from "../input/search.ts";
import { withoutPaths } from "../input/shot_file.ts";
import { Sources } from "../input/sources.ts";
import { about, causeOf, EXIT } from "../terminal/failures.ts";
import { counted, printJson, printResult } from "../terminal/terminal.ts";

interface Bone {
  uuid: string;
  name: string;
  kind: "group" | "bone" | "locator";
  /** Its `uuid`. */
  parent?: string;
  depth: number;
}

type Description = ReturnType<typeof describe>;

/** Resolves with the exit code. */
export async function inspect(path: string, flags: InspectFlags): Promise<number> {
  const warnings: string[] = [];
  const inputs = await findInputs([path], {
    ...flags,
    wantsOne: flags.id?.length === 1 && !flags.id[0].includes("*"),
    onWarning: (_, warning) => warnings.push(warning),
    onUnreadable(at, error) {
      if (at === path) throw new Error(`${path}: ${causeOf(error)}`);
      warnings.push(`${at}: ${causeOf(error)}`);
    },
  });
  if (holdsMany([path]) && !(inputs.length === 1 && inputs[0].isAskedFor)) {
    return (await import("./inspect_pack.ts")).inspectPack(path, inputs, warnings, flags);
  }
  const description = await about(path, async () => {
    const opened = await inputs[0].open(new Sources());
    const stored = flags.shot === undefined
      ? {}
      : findStoredShot(readStoredShots(opened.model.storedShots), flags.shot);
    const shot = overrideShot(opened.picture ?? withoutPaths(stored, opened.model), shotOfFlags(flags));
    return describe(await opened.loadCast(opened.model, shot), shot, warnings);
  });
  if (flags.json) printJson(description);
  else asLines(description).forEach(printResult);
  return flags.strict && description.warnings.length > 0 ? EXIT.failed : EXIT.done;
}

function describe(model: Model, shot: Shot, packWarnings: string[]) {
  const resolved = resolveShot(model, shot), document = model.shown.document(resolved.scene);
  const drawn = new Set(placedShapes(document).map(({ node }) => node.uuid));
  const elements = document.nodes.flatMap((root) =>
    placedShapes({ nodes: [root] }).flatMap((placed) => {
      const box = boundsOf([placed]), actor = shot.cast && root.name;
      return box ? { uuid: placed.node.uuid, name: placed.node.name, actor, min: box.min, max: box.max } : [];
    })
  );
  const bounds = sceneBounds(document);
  const stored = readStoredShots(model.storedShots);
  const hints = bounds ? warningsOf(resolved) : [];
  return {
    name: model.name,
    bounds: bounds && { min: bounds.min, max: bounds.max },
    animations: model.animations.map(({ name, length, loop }) => ({ name, length, loop })),
    actors: resolved.scene.cast?.map(({ name }) => name),
    shots: stored.shots.map(({ name }) => name),
    bones: bonesOf(model),
    cameras: model.parts.filter(({ kind }) => kind === "camera").map(nameOf),
    textures: model.textures.map(nameOf),
    hidden: model.parts.filter(({ id, kind }) => kind === "element" && !drawn.has(id)).map(nameOf),
    warnings: [...packWarnings, ...model.warnings, ...stored.problems, ...hints],
    elements,
  };
}

/** Whatever can be posed or hold something, parents first. */
function bonesOf(model: Model) {
  const kinds = new Map(model.parts.map(({ id, kind }) => [id, kind]));
  const among = (nodes: SceneNode[], depth: number, parent?: string): Bone[] =>
    nodes.flatMap(({ uuid, name, children }) => {
      const kind = kinds.get(uuid);
      return kind === "group" || kind === "bone" || kind === "locator"
        ? [{ uuid, name, kind, parent, depth }, ...among(children, depth + 1, uuid)]
        : among(children, depth, parent);
    });
  return among(model.scene().nodes, 0);
}

function asLines(
  { name, bounds, elements, animations, actors, shots, bones, cameras, textures, hidden, warnings }: Description,
): string[] {
  const rounded = (value: number) => Number(value.toFixed(3));
  const size = bounds ? `, ${bounds.max.map((max, axis) => rounded(max - bounds.min[axis])).join(" x ")} units` : "";
  const lists = {
    Animations: animations.map(({ name, length, loop }) => `${name} (${rounded(length)} s, ${loop})`),
    ...actors && { Actors: actors },
    Shots: shots,
    "Groups and bones": bones.map(({ name, depth }) => "  ".repeat(depth) + name),
    Cameras: cameras,
    Textures: textures,
    Hidden: hidden,
    Warnings: warnings,
  };
  return [
    `${name}: ${counted(elements.length, "element")}${size}`,
    ...Object.entries(lists).flatMap(([title, items]) =>
      items.length > 0 ? [`${title}:`, ...items.map((item) => `  ${item}`)] : `${title}: none`
    ),
  ];
}
