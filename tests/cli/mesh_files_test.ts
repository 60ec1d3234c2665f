import assert from "node:assert/strict";
import { solidPng } from "../support/bbmodel.ts";
import { glb, TRIANGLE } from "../support/gltf.ts";
import { BLUE, colorsIn, RED } from "../support/studio.ts";
import { Sandbox } from "./sandbox.ts";

const FLAT = "--look flat --no-antialias --background transparent";
const shape = { type: "quad", settings: { size: { x: 2, y: 2 } }, textureLayout: { front: {} } };
const FILES = {
  "art/a.glb": glb((data) => ({
    meshes: [{ primitives: [{ attributes: { POSITION: data(3, TRIANGLE) }, material: 0 }] }],
    materials: [{ name: "paint", pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1] } }],
  })),
  "art/b.obj": "mtllib b.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl paint\nf 1 2 3",
  "art/b.mtl": "newmtl paint\nmap_Kd c.png",
  "art/c.blockymodel": JSON.stringify({ nodes: [{ name: "sign", shape }] }),
  "art/c.png": solidPng(RED),
  "blue.png": solidPng(BLUE),
};

Deno.test("a folder's GLB, OBJ and Hytale models are rendered from their front, and its textures are not", async () => {
  using box = new Sandbox(FILES);
  await box.render(`art ${FLAT} --strict -o out/`);
  assert.deepEqual(box.list("out"), ["a.png", "b.png", "c.png"]);
  for (const name of box.list("out")) assert.deepEqual(colorsIn(box.picture(`out/${name}`)), ["0,0,0,0", RED.join()]);
  assert.equal((await box.run("render art/c.blockymodel -o art/")).code, 1);
  assert.deepEqual(box.read("art/c.png"), FILES["art/c.png"]);
});

Deno.test("--texture NAME=FILE dresses a material of GLB or OBJ", async () => {
  using box = new Sandbox(FILES);
  await box.render(`art/a.glb art/b.obj ${FLAT} --texture paint=blue.png -o out/`);
  for (const name of ["a", "b"]) assert.deepEqual(colorsIn(box.picture(`out/${name}.png`)), ["0,0,0,0", BLUE.join()]);
});
