/** `--lineup`: all the inputs as one scene. */
import { PassedOver } from "../../core/formats/mod.ts";
import { checkLimit, InputError, numberingRepeats } from "../../core/input/mod.ts";
import { emptyModel, type Model, withCast } from "../../core/model/mod.ts";
import { LINEUP_SHOT, loadCast } from "../../core/shot/mod.ts";
import type { Input } from "../input/inputs.ts";
import type { Report } from "./report.ts";

const NAME = "lineup";

/** A model that cannot be read is reported, and left out. Each actor has its input's name. */
export function lineupOf(inputs: Input[], path: string, report: Report): Input {
  checkLimit("actors", inputs.length, "models in a lineup");
  return {
    path,
    stem: NAME,
    isAskedFor: true,
    async open(sources) {
      const models = new Map<string, Model>();
      for (const input of inputs) {
        try {
          const { model, picture } = await input.open(sources);
          if (picture) report.passOver(input.path, "scenes, which have no place in a lineup");
          else models.set(input.stem, model);
        } catch (error) {
          if (error instanceof PassedOver) report.passOver(input.id ?? input.path, error.reason);
          else report.fail({ input: input.path, id: input.id }, error);
        }
      }
      if (models.size === 0) throw new InputError("there is no model to line up");
      const uniqueName = numberingRepeats();
      const cast = [...models.keys()].map((stem) => ({ name: uniqueName(stem.split("/").at(-1)!), model: stem }));
      const openActor = () => Promise.reject(new InputError("a lineup has its own cast"));
      return {
        model: withCast(emptyModel(NAME), models),
        picture: { ...LINEUP_SHOT, cast },
        loadCast: (host, shot) => loadCast(host, shot, openActor),
      };
    },
  };
}
