import assert from "node:assert/strict";
import { decode } from "fast-png";
import { encode } from "../../../core/export/encode.ts";
import { planExport, runExport } from "../../../core/export/mod.ts";
import { PRESETS } from "../../../core/shot/presets.ts";
import { contentRect, cutPicture } from "../../../core/export/pixels.ts";
import { readBbmodel } from "../../../core/formats/bbmodel/read.ts";
import { resolveLook } from "../../../core/look/look_choice.ts";
import { LOOK_NAMES } from "../../../core/look/mod.ts";
import { stageShot } from "../../../core/shot/stage.ts";
import { testRenderer } from "../../support/renderer.ts";
import { signpost } from "../../support/signpost.ts";

const open = (changes?) => readBbmodel(new TextEncoder().encode(signpost(changes)), { name: "post" });
const model = await open();
const CRISP = { size: [48, 48], look: "flat", samples: 1, antialias: false };
const WAVING = { ...CRISP, pose: ["wave"] };
const [YELLOW, RED, BLUE] = ["250,220,60,255", "200,40,40,255", "40,60,220,255"];

/** Exports into memory, and keeps the jobs and a log of what happened when. */
async function exported(shot, format?, { subject = model, host = {}, ...options } = {}) {
  const renderer = testRenderer(host);
  const [files, jobs, log] = [{}, [], options.log ?? []];
  const createFile = (suffix) => {
    const parts = [];
    return {
      write: (bytes) => Promise.resolve(log.push("write") && parts.push(bytes)),
      close: async () => files[suffix] = await new Blob(parts).bytes(),
      abort: () => Promise.resolve(log.push("abort")),
    };
  };
  const render = (job, options) => jobs.push(job) && log.push("render") && renderer.render(job, options);
  const plan = planExport(subject, shot, format);
  const report = await runExport(plan, { renderer: { render }, encode, createFile }, { device: "cpu", ...options })
    .finally(() => renderer.dispose());
  assert.deepEqual(Object.keys(files), plan.files);
  const pictures = plan.files.filter((suffix) => suffix.endsWith(".png")).map((suffix) => decode(files[suffix]))
    .map(({ width, height, data }) => ({ width, height, pixels: data }));
  return { files, pictures, jobs, log, report };
}

const crop = (picture, rect) => cutPicture(picture, { rect, upscale: 1, opaque: false });

function countOf(color, { pixels }) {
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4) count += Number(pixels.subarray(at, at + 4).join() === color);
  return count;
}

function assertUncropped(picture) {
  const { x, y, width, height } = contentRect(picture, false);
  assert(x > 0 && y > 0 && x + width < picture.width && y + height < picture.height, `${[x, y, width, height]}`);
}

Deno.test("runExport holds an animation in one framing, with one floor and one seed", async () => {
  const { pictures, jobs } = await exported({ ...WAVING, output: { animate: true, frames: 4 } }, "frames");
  pictures.forEach(assertUncropped);
  const shared = jobs.map(({ camera: { position, target }, floorY, sampling }) =>
    JSON.stringify([position, target, floorY, sampling])
  );
  assert.equal(new Set(shared).size, 1);
  assert(contentRect(pictures[2], false).height > 34, "the widest frame fills the picture");
});

Deno.test("runExport crops nothing from a turning animation", async () => {
  const { pictures } = await exported({ ...WAVING, output: { animate: true, turntable: true, frames: 12 } }, "frames");
  pictures.forEach(assertUncropped);
});

Deno.test("runExport's turntable shows what stills from those yaws do, from one prepared scene", async () => {
  const view = { yawDeg: 200, distance: 1 };
  const { pictures, jobs } = await exported({ ...CRISP, view, output: { turntable: true, frames: 4 } }, "frames");
  assert.deepEqual(pictures[1], (await exported({ ...CRISP, view: { ...view, yawDeg: 290 } })).pictures[0]);
  assert.equal(new Set(jobs.map(({ document }) => document)).size, 1);
});

Deno.test("runExport widens a view of the whole model for its animation, but not a close-up", async () => {
  const output = { animate: true, frames: 2 };
  (await exported({ ...WAVING, view: { distance: 1 }, output }, "frames")).pictures.forEach(assertUncropped);
  const closeUp = { ...WAVING, view: { distance: 0.4 } };
  const { jobs } = await exported({ ...closeUp, output }, "frames");
  assert.deepEqual(jobs[1].camera.position, stageShot(model, closeUp).camera.position);
});

Deno.test("runExport streams, with the next frame queued before one is written", async () => {
  const { log } = await exported({ ...CRISP, output: { turntable: true, frames: 30 } }, "apng");
  let ahead = 0;
  const aheads = log.map((event) => ahead += event === "render" ? 1 : -1);
  assert.equal(Math.max(...aheads), 2);
});

Deno.test("runExport aborts its file when it is cancelled", async () => {
  const [cancel, log] = [new AbortController(), []];
  const options = { log, signal: cancel.signal, onProgress: (done) => done > 0.3 && cancel.abort(new Error("enough")) };
  await assert.rejects(exported({ ...CRISP, output: { turntable: true, frames: 30 } }, "apng", options), /enough/);
  assert.equal(log.at(-1), "abort");
});

Deno.test("runExport aborts its file when a worker dies", async () => {
  const log = [];
  const spawnWorker = () => {
    const worker = new Worker(import.meta.resolve("../../../core/tracer/worker.ts"), { type: "module" });
    const post = worker.postMessage.bind(worker);
    const die = () => worker.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
    worker.postMessage = (...message) => log.includes("write") ? queueMicrotask(die) : post(...message);
    return worker;
  };
  const shot = { ...CRISP, output: { turntable: true, frames: 30 } };
  await assert.rejects(exported(shot, "apng", { log, host: { spawnWorker } }), /out of memory/);
  assert.equal(log.at(-1), "abort");
});

Deno.test("runExport trims to the content, pads, and then upscales", async () => {
  const shot = { ...CRISP, view: "front", pixelsPerUnit: 1, output: { trim: true, padding: 30, upscale: 3 } };
  const { pictures: [picture] } = await exported(shot);
  assert.deepEqual([picture.width, picture.height], [3 * (12 + 60), 3 * (16 + 60)]);
  assert.deepEqual(contentRect(picture, false), { x: 90, y: 90, width: 36, height: 48 });
  assert.equal(countOf(YELLOW, picture), 9 * 4 * 16);
  const { report } = await exported({ ...shot, background: "#102030" });
  assert.deepEqual([report.width, report.height], [picture.width, picture.height]);
});

Deno.test("runExport trims a long clip alike throughout, and cuts nothing from it", async () => {
  const shot = { ...WAVING, view: "front", pixelsPerUnit: 1, output: { animate: true, frames: 150, trim: true } };
  const { pictures } = await exported(shot, "frames");
  for (const picture of pictures) {
    assert(picture.width <= 20 && picture.height <= 30 && picture.width === pictures[0].width);
    assert(countOf(BLUE, picture) >= 8 * 4);
  }
});

Deno.test("runExport lays out sprites by direction and frame, at one scale and one anchor", async () => {
  const view = { from: "front" };
  const shot = {
    ...WAVING,
    view,
    pixelsPerUnit: 1,
    output: { sheet: "sprites", directions: 4, animate: true, frames: 2, trim: true },
  };
  const { pictures: [sheet], files } = await exported(shot);
  const { frames, animations, meta } = JSON.parse(new TextDecoder().decode(files[".json"]));
  assert.deepEqual(Object.keys(animations), ["wave_s", "wave_w", "wave_n", "wave_e"]);
  assert.deepEqual([meta.image, meta.size], ["post.png", { w: sheet.width, h: sheet.height }]);
  for (const { frame, pivot, duration } of Object.values(frames)) {
    assert.deepEqual([frame.w, frame.h, pivot, duration], [32, 28, { x: 0.5, y: 1 }, 500]);
  }
  const cell = (name) => crop(sheet, { ...frames[name].frame, width: 32, height: 28 });
  assert.equal(countOf(YELLOW, cell("wave_s_001")), 4 * 16);
  assert.equal(countOf(RED, cell("wave_n_001")), 4 * 16);
  // Facing left, the model has its own right arm behind it.
  assert.deepEqual([countOf(BLUE, cell("wave_w_000")), countOf(BLUE, cell("wave_e_000"))], [0, 2 * 4]);
});

Deno.test("runExport shares one picture and one scale between four views", async () => {
  const { pictures: [sheet], jobs } = await exported({ ...CRISP, size: [97, 80], output: { sheet: "views" } });
  assert.deepEqual([sheet.width, sheet.height], [97, 80]);
  assert.equal(new Set(jobs.map(({ camera }) => camera.projection.height)).size, 1);
  const [top, corner, front, side] = [[0, 0], [49, 0], [0, 40], [49, 40]].map(([x, y]) =>
    crop(sheet, { x, y, width: 48, height: 40 })
  );
  [top, corner, front, side].forEach(assertUncropped);
  assert.deepEqual([top, corner, front, side].map((view) => countOf(YELLOW, view) > 0), [false, true, true, false]);
});

Deno.test("runExport's icon honours the GUI display transform", async () => {
  const subject = await open({
    display: { gui: { rotation: [0, 180, 0], translation: [2, 0, 0], scale: [0.5, 0.25, 0.5] } },
  });
  const { pictures: [icon] } = await exported({ ...PRESETS.icon.shot, ...CRISP, size: [16, 16] }, "png", {
    subject,
  });
  // The post's 4 by 16 front, scaled, and 2 to the right of the slot's centre.
  assert.deepEqual(contentRect(crop(icon, { x: 9, y: 0, width: 7, height: 16 }), false), {
    x: 0,
    y: 6,
    width: 2,
    height: 4,
  });
  assert.equal(countOf(YELLOW, icon), 2 * 4);
  assert(contentRect(icon, false).x <= 5, "the arm is on the left");
});

Deno.test("planExport refuses what cannot be written, before any tracing", () => {
  assert.throws(
    () => planExport(model, { output: { turntable: true } }, "jpeg"),
    /JPEG cannot hold a clip; choose from GIF/,
  );
  assert.throws(() => planExport(model, { output: { turntable: true, fps: 60 } }, "gif"), /at most 50 frames a second/);
  assert.throws(() => planExport(model, { output: { animate: true } }), /names none/);
  assert.throws(() => planExport(model, { output: { upscale: 64 } }), /too large/);
  assert.throws(() => planExport(model, { size: [4096, 4096], output: { sheet: "sprites" } }), /too large/);
});

Deno.test("planExport leaves the shadow out of transparent GIFs, and of sheets that do not ask for it", () => {
  const groundOf = (shot, format?) => planExport(model, shot, format).shot.look.ground.type;
  const [clip, sheet] = [{ output: { turntable: true } }, { output: { sheet: "sprites" } }];
  assert.deepEqual([groundOf(clip, "gif"), groundOf(sheet)], ["none", "none"]);
  assert.equal(groundOf(clip, "apng"), "shadow");
  assert.equal(groundOf({ ...clip, background: "#ffffff" }, "gif"), "shadow");
  assert.equal(groundOf({ ...sheet, look: { base: "studio", ground: { type: "shadow" } } }), "shadow");
  for (const look of [resolveLook("studio"), { base: "studio", finish: { exposure: 1 } }]) {
    assert.equal(groundOf({ ...sheet, look }), "none");
    assert.equal(groundOf({ output: { sheet: "sprites", shadow: true }, look }), "shadow");
  }
});

for (const look of LOOK_NAMES) {
  Deno.test(`runExport trims a still, a clip and both sheets to the model in ${look}`, async () => {
    const shot = { size: [64, 64], look, samples: 2, view: { from: "front", pitchDeg: 10 }, pixelsPerUnit: 1 };
    const sizeOf = async (output, format?, changes = {}) => {
      const { report } = await exported({ ...shot, ...changes, output: { ...output, trim: true } }, format);
      return [report.width, report.height];
    };
    // The model is 12 by 16 units, and a caught shadow lies beside it.
    const [width, height] = await sizeOf({});
    assert(width >= 12 && width < 56 && height >= 16 && height < 32, `${width}x${height}`);
    assert((await sizeOf({ turntable: true, frames: 2 }, "apng"))[1] < 32);
    assert((await sizeOf({ sheet: "sprites", directions: 1 }))[1] < 32);
    const [sheetWidth] = await sizeOf({ sheet: "views" }, "png", { size: [160, 40], pixelsPerUnit: undefined });
    assert(sheetWidth > 80 && sheetWidth < 120, `${sheetWidth}`);
  });
}
