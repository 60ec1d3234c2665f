/** The docked panel: a live picture beside the editor's own tools, with the few controls that are wanted there. */
import { viewTools } from "../forms/camera.ts";
import { lookList, lookTiles } from "../forms/look/tiles.ts";
import { followButton } from "../forms/pose.ts";
import { type Lifetime, nextFrame, onEditorEvent } from "../lifetime.ts";
import { RENDER_MODE } from "../project/workspace.ts";
import type { Services } from "../services.ts";
import { button, type Control, group, text } from "../ui/controls.ts";
import { forProject, gradual, root, viewportSlot } from "./layout.ts";

const PANEL_ID = "blockshot";

export function setupPreviewPanel(services: Services, openRenderWindow: () => void): void {
  const { lifetime, viewport } = services;
  const controls = gradual(
    services,
    "blockshot-controls",
    forProject(services, "blockshot-toolbar", (form) => [...viewTools(form), popOutButton()]),
    forProject(services, "blockshot-scroll blockshot-stack", (form) => [
      text(() => viewport.warnings(), "blockshot-warning"),
      followButton(form),
      lookTiles(form),
    ]),
    forProject(services, "blockshot-row", (form) => [
      lookList(form),
      button({
        label: "Set up the shot",
        icon: "tune",
        kind: "tool",
        hint: "Go to Render mode, for shots, camera, light and output",
        click: () => Modes.options[RENDER_MODE].select(),
      }),
      button({ label: "Render Shot", icon: "photo_camera", kind: "primary", click: openRenderWindow }),
    ]),
  );

  const panel = lifetime.keep(
    new Panel(PANEL_ID, {
      name: "Blockshot",
      icon: "photo_camera",
      condition: { modes: ["edit", "paint", "animate", "pose", "display"], method: () => !Format.image_editor },
      growable: true,
      resizable: true,
      // As a tab beside the outliner it has a sidebar's height, and takes no room from the editor's own panels.
      default_position: {
        slot: "right_bar",
        attached_to: "outliner",
        attached_index: -1,
        sidebar_index: 9,
        height: 520,
        float_size: [860, 540],
      },
      // Display mode has no outliner, and leaves the right sidebar free.
      mode_positions: { display: { attached_to: "" } },
    }),
  );
  panel.node.append(root(services, "blockshot-panel", group("blockshot-layout", viewportSlot(services), controls)));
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
        panel.moveTo("right_bar");
        if (!Condition(Panels.outliner.condition)) return;
        Panels.outliner.attachPanel(panel, -1);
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
