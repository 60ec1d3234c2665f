/** Where the camera stands, and its lens. */
import { type OrbitController, type ProjectionKind, yawOfHeading } from "../../core/camera/mod.ts";
import { isReference, shotField, shotSize, type ViewName } from "../../core/shot/mod.ts";
import { namedCameras } from "../live/selection.ts";
import { presence } from "../ui/binding.ts";
import {
  button,
  checkbox,
  type Control,
  dropdown,
  numberInput,
  type Options,
  section,
  segmented,
  slider,
  stack,
  when,
} from "../ui/controls.ts";
import { referenceSelect } from "./references.ts";
import { type ShotForm, sliderFor, typedRange } from "./shot_form.ts";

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

function orbit({ services: { viewport: { steering } } }: ShotForm) {
  const turn = (act: (controller: OrbitController) => void) => steering.steer("turn", act);
  return {
    steering,
    turn,
    state: () => steering.controller.state(),
    setProjection: (projection: ProjectionKind) => turn((controller) => controller.setProjection(projection)),
  };
}

/** The row above the picture. */
export function viewTools(form: ShotForm): Control[] {
  const { steering, state, setProjection } = orbit(form);
  const isOrthographic = () => state().projection === "orthographic";
  const tool = (label: string, icon: string, click: () => void, pressed?: () => boolean) =>
    button({ label, icon, kind: "tool", click, pressed, enabled: () => steering.isReady });
  const preset = () => {
    const { view = "default", camera, output } = form.shot;
    const isOwn = camera || form.workspace.intent().display === "gui" ||
      view === "default" && output?.sheet === "sprites";
    return !isOwn && VIEWS.find(([name]) => name === view)?.[0] || "";
  };
  return [
    dropdown<ViewName | "">({
      label: "View",
      options: () => preset() ? VIEWS : [["", "Custom view"], ...VIEWS],
      get: preset,
      set: (name) => name && steering.goTo(name),
    }),
    tool(
      "Orthographic",
      "deployed_code",
      () => setProjection(isOrthographic() ? "perspective" : "orthographic"),
      isOrthographic,
    ),
    tool("Frame to fit", "fit_screen", () => steering.frameToFit()),
    tool("Take the editor's view", "videocam", () => steering.takeEditorView()),
  ];
}

export function cameraForm(form: ShotForm): Control[] {
  const { state, turn, setProjection } = orbit(form);
  const modelCamera = () => isReference(form.shot.camera) ? form.shot.camera : undefined;
  /** An angle of the controller, which has no use for one outside its usual range. */
  const angle = (
    label: string,
    field: string,
    get: () => number,
    set: (it: OrbitController, to: number) => void,
    hint?: string,
  ) =>
    slider({
      label,
      hint,
      ...shotField(`view.${field}`).usual!,
      get: () => Math.round(get()),
      set: (to) => turn((it) => set(it, to)),
    });
  const shift = form.field<number[] | undefined>("shift");
  const shiftSlider = (label: string, axis: number) =>
    sliderFor(`shift.${axis}`, label, {
      get: () => shift.get()?.[axis],
      set: (value = 0) => shift.set((shift.get() ?? [0, 0]).with(axis, value)),
    }, "Moves the picture in its frame without turning the camera");
  return [
    when(
      () => namedCameras().length || modelCamera(),
      referenceSelect({
        label: "Camera",
        others: () => [["free", "Free"]],
        items: namedCameras,
        get: () => modelCamera() ? [modelCamera()!] : "free",
        set: (choice) =>
          form.workspace.changeShot("Choose shot camera", { camera: choice === "free" ? undefined : choice }),
      }),
    ),
    segmented({
      label: "Projection",
      options: [["perspective", "Perspective"], ["orthographic", "Ortho"]],
      get: () => state().projection,
      set: setProjection,
    }),
    when(
      () => state().projection === "perspective",
      angle("Field of view", "fovYDeg", () => state().fovYDeg, (it, to) => it.setFov(to)),
    ),
    when(
      () => state().projection === "orthographic",
      form.number(
        "Pixels per unit",
        "pixelsPerUnit",
        "Follow the zoom",
        "An exact scale for pixel art. A block is 16 units",
      ),
    ),
    angle(
      "Heading",
      "headingDeg",
      () => yawOfHeading(state().yawDeg),
      (it, to) => it.setView({ yawDeg: yawOfHeading(to) }),
      "The way the camera faces, clockwise from north",
    ),
    angle("Pitch", "pitchDeg", () => state().pitchDeg, (it, pitchDeg) => it.setView({ pitchDeg })),
    form.slider("Roll", "rollDeg"),
    ...focusControls(form),
    section("Shift and crop", () => [
      shiftSlider("Shift right", 0),
      shiftSlider("Shift up", 1),
      cutAway(form),
      ...regionControls(form),
      button({
        label: "Flatten to a plan",
        icon: "map",
        hint: "Looks straight down, at the same scale",
        click: () => turn((controller) => controller.flatten()),
      }),
    ]),
  ];
}

function cutAway(form: ShotForm): Control {
  const { get, set } = form.field<number | undefined>("near");
  return numberInput({
    label: "Cut away",
    hint: "Leaves out all that is closer to the camera than this many units",
    placeholder: "Nothing",
    ...typedRange("near"),
    min: 0,
    get,
    set: (near) => set(near || undefined),
  });
}

function focusControls(form: ShotForm): Control[] {
  const { workspace } = form, hasLens = presence(form.field("depthOfField"), {});
  function setPicking(isOn: boolean): void {
    workspace.isPickingFocus = isOn;
    workspace.notify();
  }
  return [
    checkbox({
      label: "Depth of field",
      get: hasLens.get,
      set(isOn) {
        setPicking(isOn);
        hasLens.set(isOn);
      },
    }),
    when(
      hasLens.get,
      stack(
        form.slider("Blur", "depthOfField.aperture"),
        button({
          label: "Click to focus",
          icon: "center_focus_strong",
          hint: "Then click the point of the picture that should be sharp",
          pressed: () => workspace.isPickingFocus,
          click: () => setPicking(!workspace.isPickingFocus),
        }),
      ),
    ),
  ];
}

function regionControls(form: ShotForm): Control[] {
  const region = form.field("region");
  const middle = () => {
    const { width, height } = shotSize(form.shot);
    return { x: width >> 2, y: height >> 2, width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
  };
  const side = (label: string, path: string) => {
    const { get, set } = form.field<number>(path);
    return numberInput({ label, ...typedRange(path), get, set: (pixels = get()) => set(pixels) });
  };
  return [
    checkbox({
      label: "Region",
      hint: "Renders only a crop of the picture",
      get: () => region.get() !== undefined,
      set: (isOn) => region.set(isOn ? middle() : undefined),
    }),
    when(
      region.get,
      stack(
        side("Left", "region.x"),
        side("Top", "region.y"),
        side("Crop width", "region.width"),
        side("Crop height", "region.height"),
      ),
    ),
  ];
}
