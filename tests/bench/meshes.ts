/** How loading grows with a model's triangles: one smooth mesh as GLB and as OBJ, and cubes as Blockbench exports them. */
import { readFirst } from "../support/files.ts";
import { glb } from "../support/gltf.ts";
import { milliseconds } from "./measure.ts";

const RUNS = 5;

/** Rolling ground. */
function terrain(triangles: number) {
  const side = Math.round(Math.sqrt(triangles / 2)), vertices: number[][] = [], faces: number[][] = [];
  for (let x = 0; x <= side; x++) {
    for (let z = 0; z <= side; z++) {
      const at = vertices.push([x / side, Math.sin(x / 9) / side, z / side]) - 1;
      if (x < side && z < side) faces.push([at, at + 1, at + side + 1], [at + 1, at + side + 2, at + side + 1]);
    }
  }
  return { vertices, faces };
}

function meshGlb(triangles: number): Uint8Array {
  const { vertices, faces } = terrain(triangles);
  return glb((data) => {
    const attributes = {
      POSITION: data(3, vertices.flat()),
      NORMAL: data(3, vertices.flatMap(() => [0, 1, 0])),
      TEXCOORD_0: data(2, vertices.flatMap(([x, , z]) => [x, z])),
    };
    return { meshes: [{ primitives: [{ attributes, indices: data(1, Uint32Array.from(faces.flat())) }] }] };
  });
}

function meshObj(triangles: number): Uint8Array {
  const { vertices, faces } = terrain(triangles);
  return new TextEncoder().encode([
    ...vertices.map(([x, y, z]) => `v ${x.toFixed(6)} ${y.toFixed(6)} ${z.toFixed(6)}\nvt ${x} ${z}\nvn 0 1 0`),
    ...faces.map((face) => `f ${face.map((at) => `${at + 1}/${at + 1}/${at + 1}`).join(" ")}`),
  ].join("\n"));
}

/** Each cube has a node, a mesh and four accessors of its own. */
function cubesGlb(triangles: number): Uint8Array {
  const sides = [[4, 6, 7, 5], [0, 1, 3, 2], [2, 3, 7, 6], [0, 4, 5, 1], [1, 5, 7, 3], [0, 2, 6, 4]];
  const positions = sides.flat().flatMap((bits) => [bits >> 2, bits >> 1 & 1, bits & 1]);
  const normals = [0, 1, 2].flatMap((axis) =>
    [1, -1].flatMap((sign) => Array(4).fill([0, 0, 0].with(axis, sign)).flat())
  );
  const indices = Uint16Array.from(sides.flatMap((_, side) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * side + corner)));
  const uvs = sides.flatMap(() => [0, 0, 1, 0, 1, 1, 0, 1]), cubes = [...Array(Math.round(triangles / 12)).keys()];
  return glb((data) => ({
    scenes: [{ nodes: cubes }],
    nodes: cubes.map((mesh) => ({ name: "cube", mesh, translation: [mesh % 99, 0, mesh / 99] })),
    materials: [{}],
    meshes: cubes.map(() => {
      const attributes = { POSITION: data(3, positions), NORMAL: data(3, normals), TEXCOORD_0: data(2, uvs) };
      return { primitives: [{ attributes, indices: data(1, indices), material: 0 }] };
    }),
  }));
}

export async function bench(): Promise<void> {
  const rows = [];
  for (const [file, make] of Object.entries({ "mesh.glb": meshGlb, "mesh.obj": meshObj, "cubes.glb": cubesGlb })) {
    for (const triangles of [50_000, 200_000, 400_000]) {
      const bytes = make(triangles), times = [];
      while (times.length < RUNS) times.push(Math.round(await milliseconds(() => readFirst({ [file]: bytes }))));
      times.sort((a, b) => a - b);
      rows.push({ file, triangles, "median ms": times[RUNS >> 1], "worst ms": times.at(-1) });
    }
  }
  console.table(rows);
}
