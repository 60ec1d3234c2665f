/** The scene that every machine is timed on: a ring of pillars, some cut out, some of glass, and one that glows. */
import { buildModel } from "../model/definition.ts";
import type { Model } from "../model/model.ts";
import { newPart, type Part } from "../model/part.ts";
import type { SceneMaterial } from "../scene/document.ts";

const PILLARS = 24, RING_RADIUS = 12;

/** Two RGBA texels, as a board of 4x4. */
function checked(name: string, even: number[], odd: number[], fields?: Partial<SceneMaterial>): SceneMaterial {
  const texels = Array.from({ length: 16 }, (_, at) => (at + (at >> 2)) % 2 ? odd : even);
  const texture = { width: 4, height: 4, pixels: Uint8Array.from(texels.flat()) };
  return { name, texture, wrap: "clamp", mode: "default", doubleSided: true, ...fields };
}

function pillar(id: string, x: number, z: number, reach: number, height: number, material: SceneMaterial): Part {
  const faces = Array(6).fill({ material, uvs: [0, 0, 1, 0, 0, 1] });
  const shape = { kind: "box", from: [x - reach, 0, z - reach], to: [x + reach, height, z + reach], faces };
  return newPart({ id, name: id, shape: shape as Part["shape"] });
}

export function doctorModel(): Model {
  const materials = [
    checked("brick", [190, 70, 50, 255], [230, 220, 200, 255]),
    checked("leaves", [60, 150, 60, 255], [0, 0, 0, 0]),
    checked("glass", [90, 160, 230, 110], [200, 230, 250, 170]),
    checked("gold", [240, 190, 70, 255], [200, 140, 40, 255], { metal: 1, roughness: 0.3 }),
  ];
  const ring = Array.from({ length: PILLARS }, (_, index) => {
    const angle = 2 * Math.PI * index / PILLARS, material = materials[index % materials.length];
    const x = RING_RADIUS * Math.cos(angle), z = RING_RADIUS * Math.sin(angle);
    return pillar(`pillar ${index}`, x, z, 1.25, 6 + 2 * (index % 5), material);
  });
  const lamp = checked("lamp", [255, 200, 110, 255], [250, 140, 60, 255], { glow: 1 });
  return buildModel({ name: "doctor", roots: [...ring, pillar("lamp", 0, 0, 4, 12, lamp)] });
}
