/** The quick picture that is shown while the view moves: a job's own scene and camera, drawn by the editor's THREE. */
import { cameraProjection, cameraView } from "../../core/camera/mod.ts";
import { identity, type Mat4 } from "../../core/math/mod.ts";
import { actorId } from "../../core/model/mod.ts";
import {
  facesViewer,
  type Picture,
  type SceneDocument,
  type SceneMaterial,
  type SceneNode,
} from "../../core/scene/mod.ts";
import type { RenderJob } from "../../core/tracer/mod.ts";
import { runToEnd, type Steps } from "./frame_steps.ts";
import { ATTRIBUTES, batchesOf, CORNER_FLOATS } from "./raster_batches.ts";

/**
 * A rasteriser may round corners to 1/16 pixel, which opens cracks between touching cubes of unlike size. Their sides
 * fill those unless seen edge-on, so then a face is widened by the most that the rounding can move its edge.
 */
const OVERLAP_PIXELS = Math.SQRT2 / 32;

const VERTEX_SHADER = `
  uniform float overlap;
  attribute float shade;
  attribute vec3 outwardU;
  attribute vec3 outwardV;
  varying vec2 place;
  varying float light;
  vec3 whereEdgeOn(vec3 outward, vec3 sight) {
    vec3 turned = (modelViewMatrix * vec4(outward, 0.0)).xyz;
    return abs(dot(turned, sight)) < 0.01 ? turned : vec3(0.0);
  }
  void main() {
    place = uv;
    light = shade;
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    vec3 sight = projectionMatrix[2][3] == 0.0 ? vec3(0.0, 0.0, 1.0) : normalize(seen.xyz);
    float reach = overlap * (projectionMatrix * seen).w / projectionMatrix[1][1];
    seen.xyz += reach * (whereEdgeOn(outwardU, sight) + whereEdgeOn(outwardV, sight));
    gl_Position = projectionMatrix * seen;
  }`;

const FRAGMENT_SHADER = `
  uniform sampler2D map;
  uniform bool emissive;
  uniform bool additive;
  uniform bool solidPass;
  varying vec2 place;
  varying float light;
  void main() {
    vec4 texel = texture2D(map, place);
    bool isSolid = !additive && (emissive || texel.a > 0.99);
    if (texel.a < 0.01 || isSolid != solidPass) discard;
    gl_FragColor = emissive ? vec4(texel.rgb * mix(1.0, light, texel.a), 1.0) : vec4(texel.rgb * light, texel.a);
  }`;

type Geometries = Map<SceneMaterial, THREE.BufferGeometry>;

export class Raster {
  readonly #renderer: THREE.WebGLRenderer;
  readonly #scene = new globalThis.THREE.Scene();
  readonly #camera = new globalThis.THREE.Camera();
  #materials = new Map<SceneMaterial, THREE.ShaderMaterial>();
  /** Freed only after their successors are drawn, or THREE would compile the shader anew. */
  #retired: THREE.ShaderMaterial[] = [];
  #built = new Map<SceneNode[], Geometries>();
  #document: SceneDocument | undefined;
  #isWarm = false;

  constructor(canvas: HTMLCanvasElement) {
    this.#renderer = new globalThis.THREE.WebGLRenderer({ canvas, alpha: true, preserveDrawingBuffer: true });
    this.#renderer.sortObjects = false;
    // Asking whether a shader compiled would make the editor wait for the driver.
    this.#renderer.debug.checkShaderErrors = false;
    this.#camera.matrixAutoUpdate = false;
  }

  draw(job: RenderJob): void {
    if (job.document !== this.#document || facesViewer(job.document)) runToEnd(this.load(job));
    const { width, height } = this.#renderer.domElement;
    if (width !== job.width || height !== job.height) this.#renderer.setSize(job.width, job.height, false);
    this.#camera.matrix.fromArray(cameraView(job.camera)).invert();
    this.#camera.updateMatrixWorld(true);
    this.#camera.projectionMatrix.fromArray(cameraProjection(job.camera, job.width / job.height));
    // What can be seen through is drawn last and hides nothing, so it needs no sorting.
    for (const solidPass of [true, false]) {
      for (const material of this.#materials.values()) {
        material.visible = solidPass || material.userData.blends;
        material.uniforms.solidPass.value = material.depthWrite = solidPass;
        // Where faces that blend overlapped, a line would show.
        material.uniforms.overlap.value = solidPass ? 2 * OVERLAP_PIXELS / job.height : 0;
      }
      this.#renderer.autoClear = solidPass;
      this.#renderer.render(this.#scene, this.#camera);
    }
    this.#retired.splice(0).forEach(disposeMaterial);
  }

  /** A driver compiles on the first draw. Were the canvas on show by then, the editor would stand still until it had. */
  *warmUp(job: RenderJob): Steps {
    const gl = this.#renderer.getContext();
    if (this.#isWarm || !(gl instanceof WebGL2RenderingContext)) return;
    this.#isWarm = true;
    this.draw(job);
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) yield "frame";
    gl.deleteSync(fence);
  }

  dispose(): void {
    this.#clear();
    this.#materials.forEach(disposeMaterial);
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  /** `draw` does this too, where it has not been done. The scene before stays whole until the last step. */
  *load({ document, camera }: RenderJob): Steps {
    const pieces = piecesOf(document), built = new Map<SceneNode[], Geometries>();
    for (const { nodes } of pieces) {
      const isSame = (known: SceneNode[]) =>
        known.length === nodes.length && known.every((node, at) => node === nodes[at]);
      const known = facesViewer({ nodes })
        ? undefined
        : [...built, ...this.#built].find(([known]) => isSame(known))?.[1];
      const batches = known ? [] : yield* batchesOf({ nodes }, camera);
      built.set(
        nodes,
        known ?? new Map([...batches].map(([material, corners]) => [material, createGeometry(corners)])),
      );
    }
    const known = this.#materials;
    this.#clear(new Set(built.values()));
    this.#built = built;
    this.#materials = new Map();
    this.#document = document;
    for (const { nodes, matrix } of pieces) {
      for (const [material, geometry] of built.get(nodes)!) {
        if (!this.#materials.has(material)) {
          this.#materials.set(material, known.get(material) ?? createMaterial(material));
        }
        known.delete(material);
        const batch = new globalThis.THREE.Mesh(geometry, this.#materials.get(material));
        // To cull, THREE would first measure every corner.
        batch.frustumCulled = batch.matrixAutoUpdate = false;
        batch.matrix.fromArray(matrix);
        this.#scene.add(batch);
      }
    }
    this.#retired.push(...known.values());
  }

  #clear(kept = new Set<Geometries>()): void {
    for (const geometries of this.#built.values()) if (!kept.has(geometries)) geometries.forEach((it) => it.dispose());
    this.#scene.clear();
  }
}

/** Each actor is a piece in its own space, so that moving it changes only a matrix. A billboard needs the world's. */
function piecesOf({ nodes }: SceneDocument): { nodes: SceneNode[]; matrix: Mat4 }[] {
  const actors = nodes.filter((node) => node.uuid === actorId(node.name) && !facesViewer({ nodes: [node] }));
  const rest = { nodes: nodes.filter((node) => !actors.includes(node)), matrix: identity() };
  return [rest, ...actors.map(({ children, matrix }) => ({ nodes: children, matrix }))];
}

function createGeometry(corners: Float32Array): THREE.BufferGeometry {
  const { BufferGeometry, InterleavedBuffer, InterleavedBufferAttribute } = globalThis.THREE;
  const geometry = new BufferGeometry(), buffer = new InterleavedBuffer(corners, CORNER_FLOATS);
  for (const [name, { size, offset }] of Object.entries(ATTRIBUTES)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
  }
  return geometry;
}

function createMaterial({ texture, wrap, mode, doubleSided }: SceneMaterial): THREE.ShaderMaterial {
  const three = globalThis.THREE;
  const map = new three.DataTexture(texture.pixels, texture.width, texture.height);
  map.wrapS = map.wrapT = wrap === "repeat" ? three.RepeatWrapping : three.ClampToEdgeWrapping;
  map.needsUpdate = true;
  return new three.ShaderMaterial({
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    uniforms: {
      map: { value: map },
      emissive: { value: mode === "emissive" },
      additive: { value: mode === "additive" },
      solidPass: { value: true },
      overlap: { value: 0 },
    },
    side: doubleSided ? three.DoubleSide : three.FrontSide,
    blending: mode === "additive" ? three.AdditiveBlending : three.NormalBlending,
    transparent: true,
    // Without a graphics card, a pass that draws nothing takes as long as one that does, and the editor waits for it.
    userData: { blends: mode === "additive" || mode !== "emissive" && hasTranslucentTexel(texture) },
  });
}

function hasTranslucentTexel({ pixels }: Picture): boolean {
  for (let at = 3; at < pixels.length; at += 4) if (pixels[at] > 0 && pixels[at] < 255) return true;
  return false;
}

function disposeMaterial(material: THREE.ShaderMaterial): void {
  material.uniforms.map.value.dispose();
  material.dispose();
}
