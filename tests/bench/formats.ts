/** How reading and posing a .bbmodel grow with its size. */
import { readBbmodel } from "../../core/formats/bbmodel/read.ts";
import { cube, movingBy } from "../support/bbmodel.ts";

const POSES = 10;

export async function bench(): Promise<void> {
  const rows = [];
  for (const cubes of [500, 5000, 50_000]) {
    const names = Array.from({ length: cubes }, (_, index) => `cube ${index}`);
    const saved = movingBy("math.sin(query.anim_time * 90)", {
      elements: names.map((name, index) => cube(name, { origin: [index % 37, index % 11, index % 5] })),
      outliner: [{ name: "bone", uuid: "bone", children: names }],
    });
    const bytes = new TextEncoder().encode(JSON.stringify(saved));
    const start = performance.now();
    const model = await readBbmodel(bytes, { name: "cubes" });
    const read = performance.now();
    for (let pose = 0; pose < POSES; pose++) model.scene({ pose: { animations: ["move"], time: pose / POSES } });
    rows.push({
      cubes,
      "file MB": Number((bytes.length / 1e6).toFixed(1)),
      "read ms": Math.round(read - start),
      "pose ms": Number(((performance.now() - read) / POSES).toFixed(1)),
    });
  }
  console.table(rows);
}
