/** Look files and the images that a look names, through the editor's own dialogs, which need no permission. */
import { fields, InputError, parseJson } from "../../../core/input/mod.ts";
import { lookFields, parseLook, resolveLook } from "../../../core/look/mod.ts";
import { IMAGE_SECTIONS, type ImageSection, lookPicture, pictureUrl } from "../../../core/place/mod.ts";
import { parseShot, type Shot } from "../../../core/shot/mod.ts";
import { loadSkyImage, skyImageUrl } from "../../../core/tracer/mod.ts";
import { withKeptLook } from "../../project/draft.ts";
import { button, type Control, row } from "../../ui/controls.ts";
import { pickFile } from "../../ui/files.ts";
import type { ShotForm } from "../shot_form.ts";
import { currentMaterials } from "./textures.ts";

const LOOK_FILE = { resource_id: "blockshot_look", type: "Blockshot Look", extensions: ["json"] };
const SKY_FILE = { resource_id: "blockshot_sky", type: "Panorama", extensions: ["hdr", "png", "jpg", "jpeg"] };
const IMAGE_FILE = { resource_id: "blockshot_image", type: "Image", extensions: ["png", "jpg", "jpeg", "webp"] };
/** The image is saved in the project. */
const MAX_IMAGE_MEGABYTES = 32;

export function lookFileButtons(form: ShotForm): Control {
  return row(
    button({ label: "Import look", icon: "file_open", click: () => importLook(form) }),
    button({
      label: "Export look",
      icon: "save_alt",
      hint: "A file for other projects, and for the command line",
      click: () => exportLook(form),
    }),
  );
}

/** What is set for single textures is no part of a look, so with any of that the file is a shot that has both. */
function exportLook(form: ShotForm): void {
  const look = lookFields(form.shot.look);
  const materials = Object.entries(currentMaterials(form)).map(([name, { id: _, ...override }]) => [name, override]);
  const file = materials.length > 0 ? { look, materials: Object.fromEntries(materials) } : look;
  Blockbench.export({ ...LOOK_FILE, name: "look", savetype: "text", content: `${JSON.stringify(file, null, 2)}\n` });
}

function importLook({ workspace }: ShotForm): void {
  pickFile(LOOK_FILE, async (bytes) => {
    const json = parseJson(bytes);
    const { look, materials }: Shot = "look" in fields(json) ? parseShot(json) : { look: parseLook(json) };
    // What the renderer would refuse is refused now.
    resolveLook(look);
    for (const section of IMAGE_SECTIONS) {
      const image = lookFields(look)[section]?.image;
      if (image) await (section === "sky" ? loadSkyImage(image) : lookPicture(section, image));
    }
    workspace.change("Import look", (draft) => {
      const shot = {
        ...draft.shot,
        materials: materials ? { ...draft.shot.materials, ...materials } : draft.shot.materials,
      };
      return withKeptLook({ ...draft, shot }, look!);
    });
  });
}

/** Gives the image as a data URL, once it is known to be readable. */
export function pickImage(section: ImageSection, take: (url: string) => void): void {
  pickFile(section === "sky" ? SKY_FILE : IMAGE_FILE, async (bytes) => {
    if (bytes.length > MAX_IMAGE_MEGABYTES * 2 ** 20) {
      throw new InputError(`it is over ${MAX_IMAGE_MEGABYTES} MB; 2K is enough for most pictures`);
    }
    take(await (section === "sky" ? skyImageUrl : pictureUrl)(bytes));
  });
}
