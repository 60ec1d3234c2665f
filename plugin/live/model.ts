/** The open project as a `Model`. */
import { projectDisplay, readAnimations } from "../../core/formats/bbmodel/mod.ts";
import { checkLimit, type Fields, fields, Warnings } from "../../core/input/mod.ts";
import { buildModel, type Model, readPlaceholders } from "../../core/model/mod.ts";
import { PaintedPoints } from "../../core/scene/mod.ts";
import { LiveParts } from "./parts.ts";
import { atRest } from "./pose.ts";
import { liveRules, TextureReader } from "./textures.ts";

/** Reads one project again and again, and keeps what has not changed in between. */
export class ProjectReader {
  readonly #parts = new LiveParts();
  readonly #paint = new PaintedPoints();
  readonly #textures: TextureReader;

  /** `onChange` is called when the project has changed with no event of the editor's. */
  constructor(onChange: () => void = () => {}) {
    this.#textures = new TextureReader(onChange);
  }

  /**
   * The project must be the open one. The model needs nothing more of the editor, but for an animation's keyframes when
   * it is first played: pose it at once to keep later edits out.
   */
  read(): Model {
    checkLimit("elements", Outliner.elements.length + Group.all.length, "elements and groups");
    const rules = liveRules(), warnings = new Warnings(), textures = this.#textures.read(rules);
    textures.project.warnings.forEach(warnings.warn);
    const { roots, parts } = atRest(() => this.#parts.read(textures, rules, warnings.warn));
    const slots = Object.entries(Project.display_settings).map(([slot, settings]) => [slot, settings.export!()]);
    return buildModel({
      name: Project.getDisplayName(false),
      roots,
      parts,
      textures: textures.project.list,
      animations: readAnimations(Animator.animations.map(savedAnimation), { rules, parts }),
      placeholders: readPlaceholders(Project.variable_placeholders),
      previewsTexture: rules.texturing === "single",
      front: rules.front,
      display: projectDisplay(Format.display_mode ? Object.fromEntries(slots) : {}, fields(Project), rules),
      warnings,
    }, this.#paint);
  }
}

/** As the editor saves it. Its keyframes are many, so they are copied only when they are asked for. */
function savedAnimation(animation: BBAnimation): Fields {
  const { uuid, name, loop, length, override, blend_weight, anim_time_update } = animation;
  return {
    ...{ uuid, name, loop, length, override, blend_weight, anim_time_update },
    get animators() {
      return fields(animation.getUndoCopy({ bone_names: true }, true)).animators;
    },
  };
}
