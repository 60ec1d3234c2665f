/** The files that show a whole run: its index and its contact sheet. */
import { basename, extname, join, resolve } from "node:path";
import { type Bytes, drain, encode, encodeStill, markedPage, uniqueNames } from "../../core/export/mod.ts";
import type { RenderFlags } from "../flags/options.ts";
import { shotOfFlags } from "../flags/shot_flags.ts";
import { isFolder } from "../input/files.ts";
import type { Input } from "../input/inputs.ts";
import type { FolderDestination } from "../output/destination.ts";
import { FileSet } from "../output/file_set.ts";
import type { OverwriteGuard } from "../output/overwrite_guard.ts";
import type { Report } from "../render/report.ts";
import { about } from "../terminal/failures.ts";
import { printNote } from "../terminal/terminal.ts";
import { htmlPage } from "./html.ts";
import { markdownPage } from "./markdown.ts";
import { type Group, groupsOf } from "./tiles.ts";

const INDEXES = { html: { name: "index.html", page: htmlPage }, markdown: { name: "index.md", page: markdownPage } };

/** Claims the files at once, so that a page of the user's own is refused before any time is spent. Gives their writer. */
export async function planGallery(
  { path: folder, contactSheet }: FolderDestination,
  named: string[],
  inputs: Input[],
  { flags, guard, report }: { flags: RenderFlags; guard: OverwriteGuard; report: Report },
): Promise<() => Promise<void>> {
  const makers = new Map<string, (groups: Group[]) => Promise<Bytes[]>>();
  if (flags.contact) {
    const [stem] = uniqueNames(["contact"], inputs.map(({ stem }) => stem));
    const { path, format } = contactSheet ?? { path: join(folder, `${stem}.png`), format: "png" };
    makers.set(path, async (groups) => {
      const picture = await (await import("./contact_sheet.ts")).contactSheet(folder, groups);
      const { width, height } = picture, cut = { rect: { x: 0, y: 0, width, height }, upscale: 1, opaque: true };
      const { pieces, gaveUp } = await encodeStill(
        { format, cut },
        picture,
        encode,
        shotOfFlags(flags).output?.maxSize,
      );
      if (gaveUp) printNote(`${path} is ${gaveUp}`);
      return pieces;
    });
  }
  if (flags.index) {
    const { name, page } = INDEXES[flags.index];
    makers.set(join(folder, name), async (groups) => [await markedPage(page(titleOf(named), groups))]);
  }
  const paths = [...makers.keys()];
  const claim = await guard.claim(paths, {
    named: contactSheet?.path,
    sources: inputs.map(({ path }) => resolve(path)),
  });

  return async () => {
    const groups = await groupsOf(folder, inputs, report.outcomes);
    if (groups.length === 0) return;
    using drafts = new FileSet();
    for (const [path, make] of makers) await drain(await about(path, () => make(groups)), await drafts.create(path));
    await claim.confirm();
    drafts.publish();
    report.published(paths);
  };
}

function titleOf(named: string[]): string {
  if (named.length > 1) return "Gallery";
  return basename(resolve(named[0]), isFolder(named[0]) ? "" : extname(named[0])) || "Gallery";
}
