/** What is seen of a JSON scene. */
import { viewBasis } from "../../camera/scene_camera.ts";
import { compose, type Mat4 } from "../../math/matrix.ts";
import type { Vec3 } from "../../math/vectors.ts";
import { newPart, type Part } from "../../model/part.ts";
import { solidPicture } from "../../model/textures/pictures.ts";
import { plainTexture } from "../../model/textures/texture.ts";
import type { SceneMaterial, Shape } from "../../scene/document.ts";
import { linear, rightHanded } from "./conventions.ts";
import type { JsonLight, JsonObject, JsonScene } from "./schema.ts";

/** A lamp's body lies just inside the surface that its light comes from, so it blocks every light but its own. */
const LAMP_BODY = 0.999;

/** Each is named after its type and its place in its list, such as "sphere 2" or "light 1". */
export function sceneParts({ objects, lights }: JsonScene): Part[] {
  return [...objects.flatMap(objectParts), ...lights.flatMap(lampParts)];
}

function objectParts(object: JsonObject, index: number): Part[] {
  const name = `${object.type.toLowerCase()} ${index + 1}`;
  const material = { ...paint(name, object.color), mirror: object.albedo };
  if (object.type === "Sphere") return sphereParts(object.center, object.radius, material);
  return [
    element({ kind: "plane", material }, planeMatrix(rightHanded(object.point), rightHanded(object.normal)), name),
  ];
}

function lampParts(light: JsonLight, index: number): Part[] {
  if (light.type !== "LightSphere") return [];
  const spread = light.intensity / (4 * Math.PI * light.radius ** 2);
  const seen = linear(light.color).map((value) => 255 * value * Math.min(1, value * spread)) as Vec3;
  return sphereParts(light.center, light.radius * LAMP_BODY, { ...paint(`light ${index + 1}`, seen), glow: 1 });
}

function sphereParts(center: Vec3, radius: number, material: SceneMaterial): Part[] {
  const matrix = compose(rightHanded(center), [0, 0, 0, 1]);
  return radius > 0 ? [element({ kind: "sphere", radius, material }, matrix, material.name)] : [];
}

function planeMatrix(point: Vec3, normal: Vec3): Mat4 {
  const { right, forward, up } = viewBasis({ position: [0, 0, 0], target: normal, up: [0, 0, 1] });
  return [...right, 0, ...forward, 0, ...up, 0, ...point, 1];
}

function paint(name: string, color: Vec3): SceneMaterial {
  return plainTexture(name, solidPicture([...color, 255])).material;
}

function element(shape: Shape, matrix: Mat4, name: string): Part {
  return newPart({ id: name, name, restMatrix: matrix, shape });
}
