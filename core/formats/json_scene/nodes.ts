/** What is seen of a JSON scene. */
import { viewBasis } from "../../camera/scene_camera.ts";
import { compose, type Mat4 } from "../../math/matrix.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { SceneMaterial, SceneNode, Shape } from "../../scene/document.ts";
import { linear, rightHanded } from "./conventions.ts";
import type { JsonLight, JsonObject, JsonScene } from "./schema.ts";

/** A lamp's body lies just inside the surface that its light comes from, so it blocks every light but its own. */
const LAMP_BODY = 0.999;

/** Each is named after its type and its place in its list, such as "sphere 2" or "light 1". */
export function sceneNodes({ objects, lights }: JsonScene): SceneNode[] {
  return [...objects.flatMap(objectNodes), ...lights.flatMap(lampNodes)];
}

function objectNodes(object: JsonObject, index: number): SceneNode[] {
  const name = `${object.type.toLowerCase()} ${index + 1}`;
  const material = { ...paint(name, object.color), mirror: object.albedo };
  if (object.type === "Sphere") return sphereNodes(object.center, object.radius, material);
  return [node({ kind: "plane", material }, planeMatrix(rightHanded(object.point), rightHanded(object.normal)), name)];
}

function lampNodes(light: JsonLight, index: number): SceneNode[] {
  if (light.type !== "LightSphere") return [];
  const spread = light.intensity / (4 * Math.PI * light.radius ** 2);
  const seen = linear(light.color).map((value) => 255 * value * Math.min(1, value * spread)) as Vec3;
  return sphereNodes(light.center, light.radius * LAMP_BODY, { ...paint(`light ${index + 1}`, seen), glow: 1 });
}

function sphereNodes(center: Vec3, radius: number, material: SceneMaterial): SceneNode[] {
  const matrix = compose(rightHanded(center), [0, 0, 0, 1]);
  return radius > 0 ? [node({ kind: "sphere", radius, material }, matrix, material.name)] : [];
}

function planeMatrix(point: Vec3, normal: Vec3): Mat4 {
  const { right, forward, up } = viewBasis({ position: [0, 0, 0], target: normal, up: [0, 0, 1] });
  return [...right, 0, ...forward, 0, ...up, 0, ...point, 1];
}

function paint(name: string, color: Vec3): SceneMaterial {
  const pixels = new Uint8Array(Uint8ClampedArray.of(...color, 255).buffer);
  return { name, texture: { width: 1, height: 1, pixels }, wrap: "clamp", mode: "default", doubleSided: true };
}

function node(shape: Shape, matrix: Mat4, name: string): SceneNode {
  return { uuid: name, name, visible: true, matrix, children: [], shape };
}
