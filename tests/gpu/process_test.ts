/** The command's GPU process, and a stand-in for `deno` whose GPU dies as Deno does on a lost device. */
import assert from "node:assert/strict";
import { delimiter } from "node:path";
import { Sandbox, succeeded } from "../cli/sandbox.ts";
import { blockRmse } from "../support/pictures.ts";

/** It exits while the second picture is read. */
const PANIC = `const { mapAsync } = GPUBuffer.prototype;
let reads = 0;
GPUBuffer.prototype.mapAsync = function (...args) {
  if (++reads < 2) return mapAsync.apply(this, args);
  console.error("Deno has panicked. This is a bug in Deno.");
  Deno.exit(1);
};`;

const CLIP = "post.bbmodel --size 24 --samples 4 --animation wave --frames 4";

Deno.test(
  "a panic of the GPU's process costs no frame and no file",
  { ignore: Deno.build.os === "windows" },
  async () => {
    using box = new Sandbox({ "bin/panic.js": PANIC });
    box.write(
      "bin/deno",
      `#!/bin/sh\nshift; exec "${Deno.execPath()}" run --preload "${box.path("bin/panic.js")}" "$@"`,
    );
    Deno.chmodSync(box.path("bin/deno"), 0o755);
    const PATH = box.path("bin") + delimiter + Deno.env.get("PATH");
    const { stderr } = await succeeded(box.start(`render ${CLIP} --device gpu -o gpu/f_####.png`, { PATH }));
    await succeeded(box.start(`render ${CLIP} --device cpu -o cpu/f_####.png`));

    assert.match(stderr, /the GPU failed, so the CPU made the picture: its device was lost/);
    assert.doesNotMatch(stderr, /panicked/);
    assert.equal(box.list("gpu").length, 4);
    assert.deepEqual(box.list("gpu"), box.list("cpu"));
    for (const name of box.list("gpu")) {
      assert.ok(blockRmse(box.picture(`gpu/${name}`), box.picture(`cpu/${name}`), 4) <= 1, name);
    }
  },
);

Deno.test("the GPU's process follows a clip's poses as the command's own device does", async () => {
  using box = new Sandbox();
  const line = `render ${CLIP} --device gpu -o`;
  const { stderr } = await succeeded(box.start(`${line} apart.apng`));
  assert.match(stderr, /\(GPU, /);
  assert.doesNotMatch(stderr, /failed/);
  // With no deno to start, the command opens the device itself.
  await succeeded(box.start(`${line} within.apng`, { PATH: box.folder }));
  assert.deepEqual(box.read("apart.apng"), box.read("within.apng"));
});
