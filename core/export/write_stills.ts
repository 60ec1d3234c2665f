/** The exports that end in one picture: a still, a sheet of views and a sprite sheet. */
import { orbitAngles } from "../camera/orbit.ts";
import { projectToPixel } from "../camera/pixels.ts";
import { nameOf } from "../input/names.ts";
import { enclose, wholeOf } from "../math/rectangles.ts";
import { subtract, type Vec2 } from "../math/vectors.ts";
import { drawViewport } from "../scene/picture.ts";
import { namedView } from "../shot/named_views.ts";
import { shotSize } from "../shot/shot.ts";
import { shotJob } from "../shot/stage.ts";
import { frameMoments } from "./framing.ts";
import { safeName } from "./names.ts";
import { markedAtlas } from "./own_files.ts";
import { blankPicture, cutPicture, cutSize, shifted } from "./pixels.ts";
import { ATLAS_SUFFIX, checkOutputSize } from "./plan.ts";
import { cutFor, type Session, writeFile, writePicture, type Written } from "./session.ts";
import { cellRect, sheetSize, spriteAtlas } from "./sprites.ts";
import type { TracedPicture } from "./tracing.ts";
import { layOutViews } from "./views_sheet.ts";

export async function writeStill(session: Session): Promise<Written> {
  const { plan, tracing } = session;
  const [picture] = await Array.fromAsync(tracing.pictures([plan.shot], (shot) => shotJob(shot)));
  return writeCut(session, picture);
}

export async function writeViews(session: Session): Promise<Written> {
  const { plan, tracing } = session;
  const viewports = layOutViews(plan.shot);
  const { width, height } = shotSize(plan.shot);
  const sheet = blankPicture(width, height);
  const pictures = await Array.fromAsync(tracing.pictures(viewports, ({ shot }) => shotJob(shot)));
  viewports.forEach(({ place }, index) => drawViewport(sheet, pictures[index], ...place));
  const subjects = pictures.map(({ subject }, index) => subject && shifted(subject, viewports[index].place));
  return writeCut(session, { ...sheet, subject: subjects.reduce(enclose) });
}

function writeCut(session: Session, picture: TracedPicture): Promise<Written> {
  return writePicture(session, picture, cutFor(session, [picture]));
}

export async function writeSprites(session: Session): Promise<Written> {
  const { plan, tracing } = session;
  const { pivot, jobAt } = await frameMoments(plan, () => tracing.pause());
  const first = jobAt(plan.moments[0]);
  const pictures = await Array.fromAsync(tracing.pictures(plan.moments, jobAt));
  const cut = cutFor(session, pictures);
  const { directions } = plan.shot.output;
  const grid = { directions, frames: pictures.length / directions, cell: cutSize(cut) };
  const size = sheetSize(grid);
  checkOutputSize(size, plan.format);

  const sheet = blankPicture(size.width, size.height);
  for (const [index, picture] of pictures.entries()) {
    const { x, y } = cellRect(grid, index % directions, Math.floor(index / directions));
    drawViewport(sheet, cutPicture(picture, cut), x, y);
    await tracing.pause();
  }
  const written = await writePicture(session, sheet, { ...cut, rect: wholeOf(sheet), upscale: 1 });

  const { x, y } = projectToPixel(first.camera, first, pivot) ?? { x: first.width / 2, y: first.height };
  const inCell: Vec2 = [
    (x - (first.region?.x ?? 0) - cut.rect.x) / cut.rect.width,
    (y - (first.region?.y ?? 0) - cut.rect.y) / cut.rect.height,
  ];
  const { yawDeg } = orbitAngles(subtract(first.camera.position, first.camera.target));
  const animation = plan.shot.scene.pose?.animations[0];
  const atlas = spriteAtlas(grid, {
    image: plan.name + plan.files[0],
    name: safeName(animation ? nameOf(animation).split(".").at(-1)! : plan.shot.model.name, "sprite"),
    fps: plan.fps,
    firstTurnDeg: yawDeg - namedView("front", plan.shot.front).yawDeg,
    pivot: inCell,
  });
  await writeFile(session, ATLAS_SUFFIX, await markedAtlas(atlas));
  return written;
}
