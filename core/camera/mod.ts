/** Cameras, rays, framing and orbiting. */
export { framedRadius } from "./framing.ts";
export { type OrbitAngles, orbitAngles, orbitDirection, yawOfHeading } from "./orbit.ts";
export { OrbitController } from "./orbit_controller.ts";
export { type OrbitState, orbitStateOf, rebasedOrbit } from "./orbit_state.ts";
export { pixelRay, projectToPixel, unprojectPixel, unprojectToPlane } from "./pixels.ts";
export { cameraProjection, cameraView, type ProjectionKind, type SceneCamera } from "./scene_camera.ts";
