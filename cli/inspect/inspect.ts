/** The `inspect` command. */
import type { Model } from "../../core/model/mod.ts";
import { boundsOf, placedShapes, sceneBounds } from "../../core/scene/mod.ts";
import { hideNodes, readStoredShots, type Shot, shotPose, shotWarnings } from "../../core/shot/mod.ts";
import type { InspectFlags } from "../flags/options.ts";
import { shotOfFlags } from "../flags/shot_flags.ts";
import { openModel } from "../input/model_file.ts";
import { about, EXIT } from "../terminal/failures.ts";
import { counted, printJson, printResult } from "../terminal/terminal.ts";

type Description = ReturnType<typeof describe>;

/** Resolves with the exit code. */
export async function inspect(path: string, flags: InspectFlags): Promise<number> {
  const description = await about(path, async () => describe(await openModel(path), shotOfFlags(flags)));
  if (flags.json) printJson(description);
  else asLines(description).forEach(printResult);
  return flags.strict && description.warnings.length > 0 ? EXIT.failed : EXIT.done;
}

function describe(model: Model, shot: Shot) {
  const document = hideNodes(model.scene({ pose: shotPose(shot), texture: shot.texture }), shot.hide ?? []);
  const elements = placedShapes(document).flatMap((placed) => {
    const box = boundsOf([placed]);
    return box ? { uuid: placed.node.uuid, name: placed.node.name, min: box.min, max: box.max } : [];
  });
  const bounds = sceneBounds(document);
  const stored = readStoredShots(model.storedShots);
  const hints = bounds ? shotWarnings(model, shot) : [];
  return {
    name: model.name,
    bounds: bounds && { min: bounds.min, max: bounds.max },
    animations: model.animations,
    shots: stored.shots.map(({ name }) => name),
    cameras: model.cameras,
    textures: model.textures,
    warnings: [...model.warnings, ...stored.problems, ...hints],
    elements,
  };
}

function asLines({ name, bounds, elements, animations, shots, cameras, textures, warnings }: Description): string[] {
  const rounded = (value: number) => Number(value.toFixed(3));
  const size = bounds ? `, ${bounds.max.map((max, axis) => rounded(max - bounds.min[axis])).join(" x ")} units` : "";
  const lists = {
    Animations: animations.map(({ name, length, loop }) => `${name} (${rounded(length)} s, ${loop})`),
    Shots: shots,
    Cameras: cameras,
    Textures: textures,
    Warnings: warnings,
  };
  return [
    `${name}: ${counted(elements.length, "element")}${size}`,
    ...Object.entries(lists).flatMap(([title, items]) =>
      items.length > 0 ? [`${title}:`, ...items.map((item) => `  ${item}`)] : `${title}: none`
    ),
  ];
}
