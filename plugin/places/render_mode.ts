/** Render mode: the picture in place of the editor's viewport, with every form round it. */
import { Gizmo } from "../cast/gizmo.ts";
import { cameraForm, viewTools } from "../forms/camera.ts";
import { lookEditor } from "../forms/look/mod.ts";
import { lookTiles } from "../forms/look/tiles.ts";
import { outputForm } from "../forms/output.ts";
import { partsForm } from "../forms/parts.ts";
import { poseForm } from "../forms/pose.ts";
import { sceneForm } from "../forms/scene/mod.ts";
import type { ShotForm } from "../forms/shot_form.ts";
import { shotsForm } from "../forms/shots.ts";
import { nextFrame, onEditorEvent } from "../lifetime.ts";
import { RENDER_MODE } from "../project/workspace.ts";
import { renderBar } from "../render/render_bar.ts";
import { resultView } from "../render/result_view.ts";
import type { Services } from "../services.ts";
import { button, type Control, group, text, when } from "../ui/controls.ts";
import { forProject, root, viewportSlot } from "./layout.ts";

type Sidebar = "left_bar" | "right_bar";

interface ModePanel {
  name: string;
  icon: string;
  form(form: ShotForm): Control[];
  /** A sidebar, or the panel that it is a tab of. */
  place: Sidebar | { beside: string };
  /** Without one it takes the room that is left. */
  height?: number;
}

/** A new form of Render mode needs only its line here. */
const PANELS: Record<string, ModePanel> = {
  shots: { name: "Shots", icon: "photo_library", form: shotsForm, place: "left_bar", height: 204 },
  camera: { name: "Camera", icon: "videocam", form: cameraForm, place: "left_bar" },
  parts: {
    name: "Parts and Pose",
    icon: "accessibility_new",
    form: (form) => [...poseForm(form), ...partsForm(form)],
    place: { beside: "camera" },
  },
  scene: { name: "Scene", icon: "groups", form: sceneForm, place: { beside: "camera" } },
  look: { name: "Look", icon: "wb_sunny", form: (form) => [lookTiles(form), lookEditor(form)], place: "right_bar" },
  output: { name: "Output", icon: "image", form: outputForm, place: { beside: "look" } },
};

const firstMode = ({ format }: ModelProject) => format.edit_mode ? "edit" : "paint";

export function setupRenderMode(services: Services): void {
  const { lifetime } = services;
  const mode = new Mode(RENDER_MODE, {
    name: "Render",
    icon: "photo_camera",
    category: "navigate",
    selectElements: false,
    hide_toolbars: true,
    hide_status_bar: true,
    condition: () => Boolean(Project) && !Format.image_editor,
  });
  lifetime.atEnd(() => {
    mode.delete();
    // A tab that was left in this mode would come back to one that is gone.
    for (const project of ModelProject.all) if (project.mode === RENDER_MODE) project.mode = firstMode(project);
    Keybinds.actions.remove(mode);
    Reflect.deleteProperty(Keybinds.extra, RENDER_MODE);
    Modes.vue?.$forceUpdate();
  });
  Modes.vue?.$forceUpdate();
  // A backup remembers its mode, and must open without the plugin.
  onEditorEvent(
    lifetime,
    "save_project",
    ({ model: { editor_state } }: { model: { editor_state?: { mode: string } } }) => {
      if (editor_state?.mode === RENDER_MODE) editor_state.mode = firstMode(Project);
    },
  );

  new Gizmo(services);
  const centre = middle(services);
  document.getElementById("center")!.append(centre);
  lifetime.atEnd(() => centre.remove());
  addPanels(services);
}

/** One a frame, since the editor lays out its whole window for each. */
function addPanels(services: Services, index = 0): void {
  const next = Object.entries(PANELS)[index];
  if (!next) return;
  nextFrame(services.lifetime, () => {
    addPanel(services, ...next, index);
    addPanels(services, index + 1);
  });
}

function middle(services: Services): HTMLElement {
  const { viewport, renders } = services;
  return root(
    services,
    "blockshot-mode",
    forProject(services, "blockshot-toolbar", (form) => {
      const session = renders.of(form.workspace);
      const tab = (label: string, isResult: boolean) =>
        button({ label, pressed: () => session.isOnShow() === isResult, click: () => session.show(isResult) });
      return [
        ...viewTools(form),
        when(
          () => session.run || session.result,
          group("blockshot-segmented", tab("Preview", false), tab("Result", true)),
        ),
      ];
    }),
    group(
      "blockshot-middle",
      viewportSlot(services),
      text(() => viewport.warnings(), "blockshot-warning"),
      forProject(services, "blockshot-over", ({ workspace }) => {
        const session = renders.of(workspace);
        return [when(() => session.isOnShow(), resultView(session))];
      }),
    ),
    forProject(services, "blockshot-footer", ({ workspace }) => renderBar(renders.of(workspace))),
  );
}

function addPanel(services: Services, id: string, { name, icon, form, place, height }: ModePanel, index: number): void {
  const host = typeof place === "object" ? place.beside : undefined;
  const panel = services.lifetime.keep(
    new Panel(`blockshot_${id}`, {
      name,
      icon,
      condition: { modes: [RENDER_MODE] },
      growable: height === undefined,
      resizable: true,
      default_position: {
        slot: (host ? PANELS[host].place : place) as Sidebar,
        attached_to: host ? `blockshot_${host}` : "",
        attached_index: index,
        sidebar_index: index,
        height: height ?? 300,
        fixed_height: height !== undefined,
      },
    }),
  );
  panel.node.append(root(services, "blockshot-form", forProject(services, "blockshot-stack", form)));
}
