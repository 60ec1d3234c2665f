import type { SceneCamera } from "../../core/camera/mod.ts";

/** The camera of the editor's own viewport, in the model's coordinates. */
export function editorCamera(): Pick<SceneCamera, "position" | "target" | "projection"> {
  const { isOrtho, camOrtho, camPers, controls } = Preview.selected;
  const inModel = (point: THREE.Vector3) => Project.model_3d.worldToLocal(point.clone()).toArray();
  return {
    position: inModel((isOrtho ? camOrtho : camPers).position),
    target: inModel(controls.target),
    projection: isOrtho
      ? { kind: "orthographic", height: (camOrtho.top - camOrtho.bottom) / camOrtho.zoom }
      : { kind: "perspective", fovYDeg: camPers.fov },
  };
}
