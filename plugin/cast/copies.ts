/** The copy of another tab or of a file that an actor is made from, as a data URL. */
import { decodeText, type Fields, fields, parseJson, records } from "../../core/input/mod.ts";

/** What is no part of the model. `export_options` would bring that project's own shots and actors. */
const LEFT_OUT = ["export_options", "history", "history_index", "editor_state", "reference_images", "backgrounds"];

/** The editor saves only its open project, so this visits the tab and comes back before a frame is drawn. */
export function copyOfTab(tab: ModelProject): string {
  const open = Project as ModelProject;
  const inFront = Object.values(Panels).filter((panel) => panel.getHostPanel()?.open_attached_panel === panel);
  tab.select();
  try {
    return projectUrl(fields(Codecs.project.compile({ raw: true, bitmaps: true })));
  } finally {
    open.select();
    // Blockbench 5.0 does not remember which of a sidebar's tabs was in front.
    for (const panel of inFront) panel.getContainerPanel().selectTab(panel);
  }
}

export function copyOfFile(name: string, bytes: Uint8Array): string {
  if (/\.png$/i.test(name)) return `data:image/png;base64,${bytes.toBase64()}`;
  // Only the editor's parser is at hand for a project that it saved compressed.
  const text = decodeText(bytes);
  return projectUrl(fields(text.startsWith("<lz>") ? autoParseJSON(text, false) : parseJson(text)));
}

function projectUrl(saved: Fields): string {
  const kept = Object.fromEntries(Object.entries(saved).filter(([key]) => !LEFT_OUT.includes(key)));
  // Paths tell of the author's disk, and nothing would follow them.
  const textures = records(saved.textures).map(({ path: _path, relative_path: _relative, ...texture }) => texture);
  return `data:application/json;base64,${new TextEncoder().encode(JSON.stringify({ ...kept, textures })).toBase64()}`;
}
