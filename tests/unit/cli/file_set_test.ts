import assert from "node:assert/strict";
import { FileSet } from "../../../cli/output/file_set.ts";
import { Sandbox } from "../../cli/sandbox.ts";

/** Replaces a and b and removes c, on a disk where renaming onto b fails `times` times. Gives what is left. */
function publish(code, times) {
  using box = new Sandbox({ "out/a.png": "old", "out/b.json": "old", "out/c.png": "old" });
  let message;
  try {
    using files = new FileSet({
      wait() {},
      rename(from, to) {
        if (to.endsWith("b.json") && times-- > 0) throw Object.assign(new Error(), { code });
        Deno.renameSync(from, to);
      },
    });
    for (const name of ["a.png", "b.json"]) Deno.writeTextFileSync(files.start(box.path(`out/${name}`)), "new");
    files.publish([box.path("out/c.png")]);
  } catch (error) {
    message = error.message;
  }
  return [box.list("out").map((name) => `${name} ${Deno.readTextFileSync(box.path(`out/${name}`))}`).join(), message];
}

Deno.test("FileSet waits for a file that is held", () => {
  assert.deepEqual(publish("EBUSY", 3), ["a.png new,b.json new", undefined]);
});

Deno.test("FileSet keeps the render beside a file that stays held", () => {
  const [left, message] = publish("EPERM", Infinity);
  assert.equal(left, "a.new.png new,a.png old,b.json old,b.new.json new,c.png old");
  assert.match(message, /b.json: permission denied; the render is kept as .*a.new.png and 1 more/);
});

Deno.test("FileSet puts everything back when a rename fails", () => {
  const [left, message] = publish("ENOSPC", 1);
  assert.equal(left, "a.png old,b.json old,c.png old");
  assert.match(message, /b.json: the disk is full$/);
});
