/** Scenes of any size, made from a seed. */
import { type RenderJob, stageShot } from "../../core/mod.ts";
import { cube, project, read, texture } from "../support/bbmodel.ts";
import { seededRandom } from "../support/studio.ts";

/** A .bbmodel of turned cubes that fill the same share of the same space, however many they are. */
export function cubeCloud(cubes: number): Record<string, unknown> {
  const random = seededRandom(1), side = 50 / Math.cbrt(cubes);
  const three = (scale: number) => [0, 1, 2].map(() => Number((random() * scale).toFixed(3)));
  const elements = Array.from({ length: cubes }, (_, index) => {
    const from = three(100);
    return cube(`cube ${index}`, { from, to: from.map((low) => low + side), origin: from, rotation: three(90) });
  });
  return project({ elements, textures: [texture("skin.png", [210, 150, 90, 255])] });
}

export const MANY_SAMPLES = { size: [512, 512], look: "plain", samples: 256, denoise: false };

/** On cubes that have 24,576 triangles. */
export async function gpuCase(): Promise<RenderJob> {
  return stageShot(await read(cubeCloud(2048)), MANY_SAMPLES);
}
