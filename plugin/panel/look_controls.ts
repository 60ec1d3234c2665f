import { resolveLook } from "../../core/look/mod.ts";
import { materialNames } from "../../core/shot/mod.ts";
import { lookEditor } from "../look_editor/mod.ts";
import type { Studio } from "../studio.ts";
import type { Control } from "../ui/controls.ts";
import type { Viewport } from "./viewport.ts";

/** The look editor, working on the draft. */
export function lookControls(studio: Studio, viewport: Viewport): Control {
  const shot = () => studio.draft().shot;
  return lookEditor({
    get: () => resolveLook(shot().look, shot().background),
    set: (look) => studio.change({ look, background: undefined }),
    cameraYawDeg: () => viewport.controller.state().yawDeg,
    materials: {
      names: () => viewport.job ? materialNames(viewport.job.document) : [],
      get: () => shot().materials ?? {},
      set: (materials) => studio.change({ materials }),
    },
  });
}
