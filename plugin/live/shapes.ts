/** An element's shape, from the geometry that the editor draws for it. */
import {
  billboardShape,
  type Dress,
  imageUv,
  meshShape,
  type Part,
  type Project as ProjectFacts,
  readMesh,
  type Sheet,
  textureMeshShape,
  triangleCounter,
} from "../../core/formats/bbmodel/mod.ts";
import { along, type Vec2, type Vec3 } from "../../core/math/mod.ts";
import { BOX_FACES, type BoxFace, type BoxShape, type MeshShape, type Shape } from "../../core/scene/mod.ts";

/** The editor gives a flat cube this thickness. */
const FLAT = 0.001;

/** What `getTexture` gives: `null` where a cube has no face, and `false` where it shows its marker colour. */
type Choice = Texture | null | false | undefined;

/** `dress` is asked with the editor's texture. `isPosed` says whether armatures bend their meshes. */
export function liveShape(
  element: OutlinerNode,
  dress: Dress,
  facts: ProjectFacts,
  isPosed: boolean,
): Shape | undefined {
  const part = { name: element.name, saved: element } as unknown as Part;
  if (element instanceof Cube) return boxShape(element, dress);
  if (element instanceof Mesh) {
    return element.getArmature() ? skinnedShape(element, part, dress, facts, isPosed) : drawnMesh(element, dress);
  }
  if (element instanceof SplineMesh) return splineShape(element, dress);
  if (element.type === "billboard") {
    return billboardShape(part, () => dress((element as Cube).faces.front.getTexture()));
  }
  if (element instanceof TextureMesh) {
    return textureMeshShape(part, () => dress(Texture.getDefault()), triangleCounter());
  }
}

const geometryOf = (element: OutlinerElement) => (element.mesh as THREE.Mesh).geometry;

/** The editor's UVs are for the frame and the texture that it shows, which need not be those of the sheet. */
function uvReader(element: OutlinerElement, drawn: Choice, sheet: Sheet): (vertex: number) => Vec2 {
  const { array } = geometryOf(element).attributes.uv;
  const frames = drawn && drawn.frameCount || 1, frame = frames > 1 && drawn && drawn.currentFrame || 0;
  const [width, height] = Project.view_mode === "uv"
    ? [Project.texture_width, Project.texture_height]
    : [sheet.width, sheet.height];
  return (vertex) => imageUv(sheet, array[2 * vertex] * width, ((1 - array[2 * vertex + 1]) * frames - frame) * height);
}

function boxShape(cube: Cube, dress: Dress): BoxShape {
  const { array } = geometryOf(cube).attributes.position;
  // The west face's bottom left corner, and the east face's top left one.
  const from: Vec3 = [array[18], array[19], array[20]];
  const to = from.map((start, axis) => Math.abs(array[axis] - start - FLAT) < FLAT / 10 ? start : array[axis]) as Vec3;
  const faces = BOX_FACES.map((name, index): BoxFace | null => {
    if (cube.faces[name].texture === null) return null;
    const drawn = cube.faces[name].getTexture();
    const { sheet, material } = dress(drawn);
    const uvOf = uvReader(cube, drawn, sheet);
    return { material, uvs: [...uvOf(4 * index), ...uvOf(4 * index + 1), ...uvOf(4 * index + 2)] };
  });
  return { kind: "box", from, to, faces };
}

function drawnMesh(mesh: Mesh, dress: Dress): MeshShape {
  const indices = geometryOf(mesh).index!.array;
  const uvs: number[] = [], materials: MeshShape["materials"] = [];
  for (const face of Object.values(mesh.faces)) {
    const corners = face.vertices.length;
    if (corners < 3 || corners > 4) continue;
    const drawn = face.getTexture();
    const { sheet, material } = dress(drawn);
    const uvOf = uvReader(mesh, drawn, sheet);
    for (let triangle = 2; triangle < corners; triangle++) {
      for (let corner = 0; corner < 3; corner++) uvs.push(...uvOf(indices[3 * materials.length + corner]));
      materials.push(material);
    }
  }
  return { kind: "mesh", ...surfaceOf(mesh), uvs, materials };
}

function splineShape(spline: SplineMesh, dress: Dress): MeshShape | undefined {
  const uvs = perCorner(spline, "uv").map((value, index) => index % 2 ? 1 - value : value);
  if (uvs.length === 0) return undefined;
  const { material } = dress(Format.single_texture ? Texture.getDefault() : spline.getTexture());
  return { kind: "mesh", ...surfaceOf(spline), uvs, materials: Array(uvs.length / 6).fill(material) };
}

/** The editor's geometry holds only the pose on show, and its normals do not follow the bones. */
function skinnedShape(element: Mesh, part: Part, dress: Dress, facts: ProjectFacts, isPosed: boolean): MeshShape {
  const mesh = readMesh(part, triangleCounter(), facts);
  const offsets = isPosed ? element.getArmature()!.calculateVertexDeformation(element) : {};
  const vertices = [...mesh.vertices].map(([key, rest]) => [key, along(rest, offsets[key] ?? [0, 0, 0], 1)] as const);
  const faces = mesh.faces.map(({ keys, saved }) => ({
    keys,
    saved: { ...saved, texture: (saved as unknown as MeshFace).getTexture() },
  }));
  return meshShape({ ...mesh, faces }, new Map(vertices), dress);
}

function surfaceOf(element: Mesh | SplineMesh): Pick<MeshShape, "positions" | "normals"> {
  const isSmooth = element.shading === "smooth";
  return { positions: perCorner(element, "position"), normals: isSmooth ? perCorner(element, "normal") : undefined };
}

function perCorner(element: OutlinerElement, attribute: string): Float32Array {
  const { index, attributes: { [attribute]: { array, itemSize } } } = geometryOf(element);
  const values = new Float32Array(index!.count * itemSize);
  for (let at = 0; at < values.length; at++) {
    values[at] = array[index!.array[Math.floor(at / itemSize)] * itemSize + at % itemSize];
  }
  return values;
}
