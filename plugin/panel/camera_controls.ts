/** Where the camera stands, and its lens. */
import { MAX_FOV_DEG, MIN_FOV_DEG, orbitStateOf, type ProjectionKind, yawOfHeading } from "../../core/camera/mod.ts";
import { LIMITS, nameOf } from "../../core/input/mod.ts";
import { resolveShot, shotField, shotScene, shotSize, type ViewName } from "../../core/shot/mod.ts";
import { editorCamera } from "../live/editor_camera.ts";
import type { Studio } from "../studio.ts";
import {
  button,
  checkbox,
  type Control,
  dropdown,
  numberInput,
  type Options,
  segmented,
  select,
  slider,
  stack,
  when,
} from "../ui/controls.ts";
import type { Viewport } from "./viewport.ts";

const CORNERS = [["", "front left"], ["-front-right", "front right"], ["-back-right", "back right"], [
  "-back-left",
  "back left",
]] as const;

const cornerViews = (name: "isometric" | "wiki", label: string): Options<ViewName> =>
  (["", "-below"] as const).flatMap((level) =>
    CORNERS.map(([corner, side]) => [`${name}${corner}${level}`, `${label}, ${side}${level && ", below"}`] as const)
  );

const VIEWS: Options<ViewName> = [
  ["default", "Three-quarter"],
  ["front", "Front"],
  ["back", "Back"],
  ["left", "Left"],
  ["right", "Right"],
  ["top", "Top"],
  ["bottom", "Bottom"],
  ...cornerViews("isometric", "Isometric"),
  ...cornerViews("wiki", "2:1"),
];

function setProjection(studio: Studio, viewport: Viewport, projection: ProjectionKind): void {
  if (projection === "perspective") studio.change({ pixelsPerUnit: undefined });
  viewport.steer((controller) => controller.setProjection(projection));
}

export function viewTools(studio: Studio, viewport: Viewport): Control[] {
  const state = () => viewport.controller.state();
  const isOrthographic = () => state().projection === "orthographic";
  const enabled = () => viewport.job !== undefined;
  const preset = () => {
    const { view = "default", camera } = studio.draft().shot;
    return !camera && VIEWS.find(([name]) => name === view)?.[0] || "";
  };
  return [
    dropdown<ViewName | "">({
      label: "View",
      options: () => preset() ? VIEWS : [["", "Custom view"], ...VIEWS],
      get: preset,
      set: (name) => name && studio.setView(name),
    }),
    button({
      label: "Orthographic",
      icon: "deployed_code",
      kind: "tool",
      enabled,
      pressed: isOrthographic,
      click: () => setProjection(studio, viewport, isOrthographic() ? "perspective" : "orthographic"),
    }),
    button({
      label: "Frame to fit",
      icon: "fit_screen",
      kind: "tool",
      enabled,
      click() {
        const { yawDeg, pitchDeg, fovYDeg, projection } = state();
        studio.change({ pixelsPerUnit: undefined });
        studio.setView({ yawDeg, pitchDeg, fovYDeg, projection, fit: true });
      },
    }),
    button({
      label: "Take the editor's view",
      icon: "videocam",
      kind: "tool",
      enabled,
      click() {
        const { width, height } = viewport.job!,
          bounds = shotScene(resolveShot(studio.model(), studio.shot())).orbitBounds;
        studio.change({ pixelsPerUnit: undefined });
        studio.setView(orbitStateOf(editorCamera(), bounds, width / height));
      },
    }),
  ];
}

export function cameraControls(studio: Studio, viewport: Viewport): Control[] {
  const state = () => viewport.controller.state();
  const shot = () => studio.draft().shot;
  const cameras = () => studio.model().parts.filter(({ kind }) => kind === "camera");
  const shiftSlider = (label: string, axis: number) =>
    slider({
      label,
      hint: "Moves the picture in its frame without turning the camera",
      min: -1,
      max: 1,
      step: 0.01,
      get: () => shot().shift?.[axis] ?? 0,
      set: (value) => studio.change({ shift: (shot().shift ?? [0, 0]).with(axis, value) as [number, number] }),
    });
  return [
    when(
      () => cameras().length || typeof shot().camera === "string",
      select({
        label: "Camera",
        options: () => [["", "Free"], ...cameras().map(nameOf).map((name) => [name, name] as const)],
        get: () => typeof shot().camera === "string" ? shot().camera as string : "",
        set: (name) => studio.change({ camera: name || undefined }),
      }),
    ),
    segmented({
      label: "Projection",
      options: [["perspective", "Perspective"], ["orthographic", "Ortho"]],
      get: () => state().projection,
      set: (projection) => setProjection(studio, viewport, projection),
    }),
    when(
      () => state().projection === "perspective",
      slider({
        label: "Field of view",
        min: MIN_FOV_DEG,
        max: MAX_FOV_DEG,
        step: 1,
        get: () => state().fovYDeg,
        set: (fovYDeg) => viewport.steer((controller) => controller.setFov(fovYDeg)),
      }),
    ),
    when(
      () => state().projection === "orthographic",
      numberInput({
        label: "Pixels per unit",
        hint: "An exact scale for pixel art. A block is 16 units",
        placeholder: "Follow the zoom",
        min: 0.01,
        max: 1024,
        step: 0.01,
        get: () => shot().pixelsPerUnit,
        set: (pixelsPerUnit) => studio.change({ pixelsPerUnit }),
      }),
    ),
    slider({
      label: "Heading",
      hint: "The way the camera faces, clockwise from north",
      min: 0,
      max: 359,
      step: 1,
      get: () => Math.round(yawOfHeading(state().yawDeg)),
      set: (heading) => viewport.steer((controller) => controller.setView({ yawDeg: yawOfHeading(heading) })),
    }),
    slider({
      label: "Pitch",
      min: -90,
      max: 90,
      step: 1,
      get: () => Math.round(state().pitchDeg),
      set: (pitchDeg) => viewport.steer((controller) => controller.setView({ pitchDeg })),
    }),
    slider({
      label: "Roll",
      min: -180,
      max: 180,
      step: 1,
      get: () => shot().rollDeg ?? 0,
      set: (rollDeg) => studio.change({ rollDeg: rollDeg || undefined }),
    }),
    shiftSlider("Shift right", 0),
    shiftSlider("Shift up", 1),
    numberInput({
      label: "Cut away",
      hint: "Leaves out all that is closer to the camera than this many units",
      placeholder: "Nothing",
      min: 0,
      max: LIMITS.distance,
      step: 0.5,
      get: () => shot().near,
      set: (near) => studio.change({ near: near || undefined }),
    }),
    button({
      label: "Flatten to a plan",
      icon: "map",
      hint: "Looks straight down, at the same scale",
      click: () => viewport.steer((controller) => controller.flatten()),
    }),
    ...focusControls(studio, viewport),
    ...regionControls(studio),
  ];
}

function focusControls(studio: Studio, viewport: Viewport): Control[] {
  const lens = () => studio.draft().shot.depthOfField;
  return [
    checkbox({
      label: "Depth of field",
      get: () => lens() !== undefined,
      set(isOn) {
        viewport.isPickingFocus = isOn;
        studio.change({ depthOfField: isOn ? {} : undefined });
      },
    }),
    when(
      lens,
      stack(
        slider({
          label: "Blur",
          min: 0,
          max: 1,
          step: 0.01,
          get: () => lens()!.aperture ?? shotField("depthOfField.aperture").default as number,
          set: (aperture) => studio.change({ depthOfField: { ...lens(), aperture } }),
        }),
        button({
          label: "Click to focus",
          icon: "center_focus_strong",
          hint: "Then click the point of the picture that should be sharp",
          pressed: () => viewport.isPickingFocus,
          click() {
            viewport.isPickingFocus = !viewport.isPickingFocus;
            studio.notify();
          },
        }),
      ),
    ),
  ];
}

function regionControls(studio: Studio): Control[] {
  const region = () => studio.draft().shot.region;
  const middle = () => {
    const { width, height } = shotSize(studio.draft().shot);
    return { x: width >> 2, y: height >> 2, width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
  };
  const sides = [["x", "Left", 0], ["y", "Top", 0], ["width", "Width", 1], ["height", "Height", 1]] as const;
  return [
    checkbox({
      label: "Region",
      hint: "Renders only a crop of the picture",
      get: () => region() !== undefined,
      set: (isOn) => studio.change({ region: isOn ? middle() : undefined }),
    }),
    when(
      region,
      stack(...sides.map(([side, label, min]) =>
        numberInput({
          label,
          min,
          max: LIMITS.pictureSide,
          step: 1,
          get: () => region()![side],
          set: (pixels = min) => studio.change({ region: { ...region()!, [side]: pixels } }),
        })
      )),
    ),
  ];
}
