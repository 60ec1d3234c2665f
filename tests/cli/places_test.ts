import assert from "node:assert/strict";
import { encode } from "fast-png";
import { pixelAt } from "../support/studio.ts";
import { Sandbox, succeeded } from "./sandbox.ts";

const png = (...texel) => encode({ width: 1, height: 1, data: Uint8Array.from(texel) });
const [RED, BLUE] = [[255, 0, 0, 255], [0, 0, 255, 255]];
const SMALL = "post.bbmodel --still --size 50 --samples 1 -o out.png";

Deno.test("a backdrop and a logo are read from flags, and from a look file's own folder", async () => {
  const look = { base: "night", background: { type: "image", image: "red.png" }, logo: { image: "blue.png" } };
  using box = new Sandbox({
    "art/red.png": png(...RED),
    "art/blue.png": png(...BLUE),
    "art/look.json": JSON.stringify(look),
  });
  for (const flags of ["--backdrop art/red.png --logo art/blue.png", "--look art/look.json"]) {
    await succeeded(box.start(`render ${SMALL} --bloom 0 ${flags}`));
    const picture = await box.picture("out.png");
    assert.deepEqual([pixelAt(picture, 0, 0), pixelAt(picture, 45, 45)], [RED, BLUE]);
  }
});

Deno.test("--set and --time need no other flag, and --background leaves the place out", async () => {
  using box = new Sandbox();
  const cornerWith = async (flags) => {
    await succeeded(box.start(`render ${SMALL} ${flags}`));
    return pixelAt(await box.picture("out.png"), 0, 0);
  };
  const [day, night] = [await cornerWith("--set snow --time 12"), await cornerWith("--time 0")];
  assert.ok(day[3] === 255 && night[3] === 255 && day[1] > night[1]);
  assert.equal((await cornerWith("--set desert --background transparent"))[3], 0);
});
