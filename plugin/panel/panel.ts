/** The dockable panel: the picture, and under it the controls, from the most used to the least. */
import { type Lifetime, nextFrame, onEditorEvent } from "../lifetime.ts";
import type { RenderWindow } from "../render/window.ts";
import type { Services } from "../services.ts";
import { button, type Control, fixed, group, section, text } from "../ui/controls.ts";
import { keepControlKeys } from "../ui/keys.ts";
import { sentence } from "../ui/messages.ts";
import { cameraControls, viewTools } from "./camera_controls.ts";
import { gradual } from "./gradual.ts";
import { lookControls } from "./look_controls.ts";
import { LookPicker } from "./look_picker.ts";
import { partControls, poseControls } from "./scene_controls.ts";
import { shotControls } from "./shot_controls.ts";
import { Viewport } from "./viewport.ts";

const PANEL_ID = "blockshot";

export function setupPanel(services: Services, renderWindow: RenderWindow): void {
  const { lifetime, studio } = services;
  const looks = new LookPicker(services);
  const viewport: Viewport = new Viewport(services, {
    isRendering: renderWindow.isRendering,
    showControls: () => settings.show(),
    whenIdle: (signal) => looks.paint(signal),
  });

  const settings = gradual("blockshot-scroll blockshot-stack", [
    () => text(() => viewport.warnings().map(sentence).join("\n"), "blockshot-warning"),
    () => looks,
    () => shotControls(studio),
    () => section("Camera", () => cameraControls(studio, viewport)),
    () => section("Light and finish", () => [lookControls(studio, viewport)]),
    () => section("Parts and pose", () => [...partControls(studio), ...poseControls(studio)]),
  ]);
  const controls = group(
    "blockshot-controls",
    group("blockshot-toolbar", ...viewTools(studio, viewport), popOutButton()),
    settings,
    button({ label: "Render Shot", icon: "photo_camera", kind: "primary", click: renderWindow.open }),
  );
  const root = group("blockshot blockshot-panel", group("blockshot-layout", fixed(viewport.element), controls));
  keepControlKeys(root.element);
  studio.onChange(() => {
    viewport.update();
    if (viewport.isShown()) root.refresh();
  });

  const panel = lifetime.keep(
    new Panel(PANEL_ID, {
      name: "Blockshot",
      icon: "photo_camera",
      condition: { modes: ["edit", "paint", "animate", "pose"], method: () => !Format.image_editor },
      growable: true,
      resizable: true,
      // As a tab beside the outliner it has a sidebar's height, and takes no room from the editor's own panels.
      default_position: {
        slot: "right_bar",
        attached_to: "outliner",
        attached_index: -1,
        sidebar_index: 9,
        height: 520,
        float_size: [860, 590],
      },
    }),
  );
  panel.node.append(root.element);
  // The editor lays out all its panels for this, which would lengthen the task that loads the plugin.
  nextFrame(lifetime, () => updateInterfacePanels());
}

/** A tab has no button of the editor's for this, and a sidebar is small for judging light. */
function popOutButton(): Control {
  const isFloating = () => Panels[PANEL_ID].slot === "float" && !Panels[PANEL_ID].attached_to;
  return button({
    label: "Pop out",
    icon: "open_in_full",
    kind: "tool",
    pressed: isFloating,
    enabled: () => !Blockbench.isMobile,
    click() {
      const panel = Panels[PANEL_ID];
      if (isFloating()) {
        Panels.outliner.attachPanel(panel.moveTo("right_bar"), -1);
        Panels.outliner.selectTab(panel);
      } else {
        // A click on a tab overwrites the place where its panel would float.
        const left = Math.max(0, (innerWidth - panel.position_data.float_size[0]) / 2);
        panel.customizePosition({ float_position: [left, 40] });
        panel.moveTo("float").moveToFront();
      }
    },
  });
}

/** Brings the panel's tab to the front, now or when a project is next opened, so that a new user finds it. */
export function revealPanel(lifetime: Lifetime): void {
  let isDue = true;
  const reveal = () => {
    const panel = Panels[PANEL_ID];
    if (!isDue || !Project || !Condition(panel.condition)) return;
    isDue = false;
    panel.getContainerPanel().selectTab(panel);
  };
  onEditorEvent(lifetime, "select_mode", reveal);
  nextFrame(lifetime, reveal);
}
