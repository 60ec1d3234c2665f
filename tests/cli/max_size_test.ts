import assert from "node:assert/strict";
import { recognizeOwnFile } from "../../core/export/mod.ts";
import { decodePicture } from "../../core/formats/mod.ts";
import { assertRefused, lacks, QUICK, Sandbox } from "./sandbox.ts";

const NOISY = "post.bbmodel --size 64 --no-denoise --json";

for (const name of ["a.gif", "a.apng", "a.webp", "a.mp4", "a.webm", "still.png", "still.jpg", "still.webp"]) {
  const ignore = /mp4|webm/.test(name) && lacks("ffmpeg");
  Deno.test(`--max-size fits ${name} closely, and says what it gave up`, { ignore }, async () => {
    using box = new Sandbox();
    const line = `${NOISY} ${name.startsWith("a.") ? "--turntable --frames 16" : "--size 128"} -o ${name}`;
    await box.render(line);
    const limit = Math.floor(box.read(name).length / 2);
    const { stdout, stderr } = await box.render(`${line} --max-size ${limit} --strict`);
    const file = box.read(name), [{ gaveUp, width }] = JSON.parse(stdout).results;
    assert(file.length <= limit && file.length > 0.45 * limit, `${file.length} of ${limit}`);
    assert.match(stderr, /is [\d.]+ kB to fit in [\d.]+ kB: \w/);
    assert(stderr.includes(gaveUp));
    assert.deepEqual(await recognizeOwnFile(file), {});
    assert.deepEqual(box.list("."), [name, "post.bbmodel"].sort());
    if (name.startsWith("still")) assert.equal((await decodePicture(file)).width, width);
  });
}

Deno.test("--max-size leaves a file that fits as it is, and writes none that does not", async () => {
  using box = new Sandbox();
  const line = `${NOISY} --turntable --frames 16 -o a.webp`;
  await box.render(line);
  const whole = box.read("a.webp");
  assert.doesNotMatch((await box.render(`${line} --max-size ${whole.length}`)).stderr, /to fit/);
  assert.deepEqual(box.read("a.webp"), whole);
  assert.match((await box.run(`render ${QUICK} ${line} --max-size 1kB`)).stderr, /cannot be made to fit in 1 kB/);
  assert.deepEqual(box.read("a.webp"), whole);
  assertRefused(await box.run("render post.bbmodel --max-size 10"), 2, /such as 10MB/);
});
