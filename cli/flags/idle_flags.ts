/** Flags that cannot do what they say in a shot. A stored shot may hold such fields for later, and gets no warning. */
import type { ExportPlan } from "../../core/export/mod.ts";
import { shotCamera, viewFields } from "../../core/shot/mod.ts";
import type { RenderFlags } from "./options.ts";
import { shotOfFlags } from "./shot_flags.ts";

export function idleFlagWarnings(flags: RenderFlags, { shot }: ExportPlan): string[] {
  const given = shotOfFlags(flags);
  const { output: { sheet }, look } = shot;
  const { distance, fovYDeg, orthoHeight } = viewFields(sheet === "views" ? {} : given);
  const isOrthographic = () => shotCamera(shot).projection.kind === "orthographic";
  const forPerspective = "is for a perspective view, and this one is orthographic";
  return [
    ...flags.repeated ?? [],
    given.display && !shot.model.display && "--display is for items and blocks, and this model has no display settings",
    distance !== undefined && isOrthographic() && `--distance ${forPerspective}; zoom with --ortho-height`,
    fovYDeg !== undefined && isOrthographic() && `--fov ${forPerspective}; add --projection perspective`,
    orthoHeight !== undefined && !isOrthographic() &&
    "--ortho-height is for an orthographic view, and this one is in perspective; add --projection orthographic",
    sheet === "views" && given.view && "--sheet views has its own four views, which flags do not change",
    sheet && given.region && "--region does not apply to a sheet",
    sheet && given.output?.turntable && "--turntable does not apply to a sheet",
    "outlineColor" in flags && look.finish.outlineWidth === 0 && "--outline-color needs a width from --outline",
    ("haze" in flags || "fog" in flags) && look.background.type !== "sky" && "--haze and --fog need --background sky",
    ("sunYaw" in flags || "clouds" in flags) && look.sky.time === undefined && "--sun-yaw and --clouds need a --time",
    flags.sky !== undefined && look.faceShading && "--sky casts no light in an unlit look",
  ].filter((warning) => typeof warning === "string");
}
