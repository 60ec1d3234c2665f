/** An element's shape, from the geometry that the editor draws for it. */
import type { Vec2, Vec3 } from "../../core/math/mod.ts";
import { imageUv, type Texture as ModelTexture } from "../../core/model/mod.ts";
import { BOX_FACES, type BoxFace, type BoxShape, type MeshShape, type Shape } from "../../core/scene/mod.ts";

/** The editor gives a flat cube this thickness. */
const FLAT = 0.001;

/** What `getTexture` gives: `null` where a cube has no face, and `false` where it shows its marker colour. */
export type Choice = Texture | null | false | undefined;

/** The model's texture for one of the editor's. */
export type TextureOf = (choice: Choice) => ModelTexture;

/** Undefined for what the editor has not drawn. */
export function drawnShape(element: OutlinerNode, textureOf: TextureOf): Shape | undefined {
  if (element instanceof Cube) return boxShape(element, textureOf);
  if (element instanceof Mesh) return drawnMesh(element, textureOf);
  if (element instanceof SplineMesh) return drawnSpline(element, textureOf);
}

const geometryOf = (element: OutlinerElement) => (element.mesh as THREE.Mesh).geometry;

/** The editor's UVs are for the frame that it shows, and ours for the first. */
function uvReader(element: OutlinerElement, drawn: Choice, texture: ModelTexture): (vertex: number) => Vec2 {
  const { array } = geometryOf(element).attributes.uv;
  const frames = drawn && drawn.frameCount || 1, frame = frames > 1 && drawn && drawn.currentFrame || 0;
  const [width, height] = Project.view_mode === "uv" ? [Project.texture_width, Project.texture_height] : texture.uvSize;
  return (vertex) =>
    imageUv(texture, array[2 * vertex] * width, ((1 - array[2 * vertex + 1]) * frames - frame) * height);
}

function boxShape(cube: Cube, textureOf: TextureOf): BoxShape {
  const { array } = geometryOf(cube).attributes.position;
  // The west face's bottom left corner, and the east face's top left one.
  const from: Vec3 = [array[18], array[19], array[20]];
  const to = from.map((start, axis) => Math.abs(array[axis] - start - FLAT) < FLAT / 10 ? start : array[axis]) as Vec3;
  const faces = BOX_FACES.map((name, index): BoxFace | null => {
    if (cube.faces[name].texture === null) return null;
    const drawn = cube.faces[name].getTexture();
    const texture = textureOf(drawn), { material } = texture;
    const uvOf = uvReader(cube, drawn, texture);
    return { material, uvs: [...uvOf(4 * index), ...uvOf(4 * index + 1), ...uvOf(4 * index + 2)] };
  });
  return { kind: "box", from, to, faces };
}

function drawnMesh(mesh: Mesh, textureOf: TextureOf): MeshShape {
  const indices = geometryOf(mesh).index!.array;
  const uvs: number[] = [], materials: MeshShape["materials"] = [];
  for (const face of Object.values(mesh.faces)) {
    const corners = face.vertices.length;
    if (corners < 3 || corners > 4) continue;
    const drawn = face.getTexture();
    const texture = textureOf(drawn), { material } = texture;
    const uvOf = uvReader(mesh, drawn, texture);
    for (let triangle = 2; triangle < corners; triangle++) {
      for (let corner = 0; corner < 3; corner++) uvs.push(...uvOf(indices[3 * materials.length + corner]));
      materials.push(material);
    }
  }
  return { kind: "mesh", ...surfaceOf(mesh), uvs, materials };
}

function drawnSpline(spline: SplineMesh, textureOf: TextureOf): MeshShape | undefined {
  const uvs = perCorner(spline, "uv").map((value, index) => index % 2 ? 1 - value : value);
  if (uvs.length === 0) return undefined;
  const { material } = textureOf(Format.single_texture ? Texture.getDefault() : spline.getTexture());
  return { kind: "mesh", ...surfaceOf(spline), uvs, materials: Array(uvs.length / 6).fill(material) };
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
