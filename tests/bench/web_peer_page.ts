/** Runs in the browser: the same cubes and light through our GPU path and through three-gpu-pathtracer. */
import * as THREE from "three/webgpu";
import { WebGPUPathTracer } from "three-gpu-pathtracer/webgpu";
import { orbitDirection } from "../../core/camera/orbit.ts";
import { placedShapes } from "../../core/scene/placed_shapes.ts";
import { Renderer } from "../../core/tracer/renderer.ts";

function threeScene({ document, camera: { position, target, projection }, look, floorY }) {
  const matt = (color) => new THREE.MeshPhysicalMaterial({ color, roughness: 1, specularIntensity: 0 });
  const corners = placedShapes(document).flatMap(({ shape: { from, to }, matrix }) => {
    const cube = new THREE.BoxGeometry(...to.map((high, axis) => high - from[axis])).toNonIndexed();
    cube.translate(...to.map((high, axis) => (high + from[axis]) / 2));
    return [...cube.applyMatrix4(new THREE.Matrix4().fromArray(matrix)).attributes.position.array];
  });
  const cubes = new THREE.BufferGeometry().setAttribute("position", new THREE.Float32BufferAttribute(corners, 3));
  cubes.computeVertexNormals();
  const ground = new THREE.PlaneGeometry(2e4, 2e4).rotateX(-Math.PI / 2).translate(0, floorY, 0);
  const [{ yawDeg, pitchDeg, strength }] = look.lights;
  const sun = new THREE.DirectionalLight(0xffffff, strength);
  sun.position.fromArray(orbitDirection(yawDeg, pitchDeg));
  const scene = new THREE.Scene().add(
    new THREE.Mesh(cubes, matt("rgb(210, 150, 90)")),
    new THREE.Mesh(ground, matt(new THREE.Color(...look.ground.color))),
    sun,
  );
  const sky = Float32Array.from({ length: 4 * 8 * 4 }, (_, at) => look.sky.zenith[at % 4] ?? 1);
  scene.environment = scene.background = new THREE.DataTexture(sky, 8, 4, THREE.RGBAFormat, THREE.FloatType);
  Object.assign(scene.environment, { mapping: THREE.EquirectangularReflectionMapping, needsUpdate: true });
  const camera = new THREE.PerspectiveCamera(projection.fovYDeg, 1, 1, 1e5);
  camera.position.fromArray(position);
  camera.lookAt(...target);
  return { scene, camera };
}

/** Samples a second, once the shaders are compiled. */
async function peerRate(job, samples, frameBudget) {
  const renderer = new THREE.WebGPURenderer();
  await renderer.init();
  renderer.setSize(job.width, job.height);
  const tracer = new WebGPUPathTracer(renderer);
  Object.assign(tracer, { maxBounces: job.look.bounces + 1, renderDelay: 0, dynamicLowRes: false });
  Object.assign(tracer, { renderToCanvas: false, minSamples: 0, adaptiveFrameBudget: false, frameBudget });
  const { scene, camera } = threeScene(job);
  tracer.setScene(scene, camera);
  const traceUntil = async (least) => {
    for (;;) {
      for (let step = 0; step < 4; step++) tracer.renderSample();
      const { avg } = await tracer.getSampleCountsAsync();
      if (avg >= least) return { avg, at: performance.now() };
      await new Promise((resume) => setTimeout(resume));
    }
  };
  const warm = await traceUntil(2), end = await traceUntil(warm.avg + samples);
  return (end.avg - warm.avg) * job.width * job.height * 1000 / (end.at - warm.at);
}

globalThis.compare = async ({ workerCode, job }) => {
  const renderer = new Renderer({
    spawnWorker: () => new Worker(URL.createObjectURL(new Blob([workerCode]))),
    threads: 1,
    gpu: () => navigator.gpu,
    now: () => performance.now(),
  });
  // The peer's own budget of rays a frame leaves a large card idle, so it also gets a larger one.
  const [side, perPixel, budgets] = await renderer.hardwareGpu() ? [512, 256, [250e3, 4e6]] : [128, 16, [250e3]];
  const sized = { ...job, width: side, height: side };
  const render = (samples) => renderer.render({ ...sized, sampling: { ...job.sampling, samples } }, { device: "gpu" });
  await render(2);
  const { device, samples, traceMs } = await render(perPixel);
  renderer.dispose();
  let theirs = 0;
  for (const budget of budgets) theirs = Math.max(theirs, await peerRate(sized, perPixel, budget));
  return { device, side, perPixel, ours: samples * 1000 / traceMs, theirs };
};
