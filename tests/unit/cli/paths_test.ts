import assert from "node:assert/strict";
import { posix, win32 } from "node:path";
import { background, numbers, size } from "../../../cli/flags/values.ts";
import { identity } from "../../../cli/input/files.ts";
import { placesOf } from "../../../cli/input/inputs.ts";
import { isOnStrangeShare } from "../../../cli/input/shares.ts";
import { parseDestination } from "../../../cli/output/destination.ts";

Deno.test("placesOf gives relative places on any system, across drives and shares", () => {
  const places = (paths, ...files) => placesOf(files, files.map(paths.dirname), paths);
  assert.deepEqual(places(win32, "C:\\a\\x", "D:\\b\\x", "\\\\nas\\art\\x"), ["C/a/x", "D/b/x", "nas/art/x"]);
  assert.deepEqual(places(win32, "C:\\Mod\\a\\x", "c:/mod/y"), ["a/x", "y"]);
  assert.deepEqual(places(posix, "/Mod/a:b", "/mod/y"), ["Mod/a:b", "mod/y"]);
});

Deno.test("isOnStrangeShare allows drives, and only the shares that the user named", () => {
  const args = ["render", "\\\\NAS\\art\\a.bbmodel", "--output=//wsl$/Debian/out"];
  for (const path of ["a.png", "Z:\\a.png", "\\\\?\\C:\\a.png", "//nas/art/b/c.png", "\\\\wsl$\\Debian\\x"]) {
    assert(!isOnStrangeShare(path, "C:\\work", args), path);
  }
  for (const path of ["\\\\other\\art\\a.png", "\\\\?\\UNC\\other\\art\\a.png", "\\\\.\\pipe\\x"]) {
    assert(isOnStrangeShare(path, "C:\\work", args), path);
  }
  assert(!isOnStrangeShare("a.png", "\\\\other\\art\\mod", []));
});

Deno.test("identity does not trust a file id that was rounded", () => {
  const rounded = { dev: 1, ino: 2 ** 60 };
  assert.notEqual(identity(import.meta.filename, rounded), identity(import.meta.dirname, rounded));
});

Deno.test("parseDestination tells a frame number from a per cent sign", () => {
  const seventh = (path) => {
    const { base, suffix } = parseDestination(path, undefined, false);
    return base + suffix(7);
  };
  for (const path of ["50%done.png", "50%Dark.png", "a%2db.png", "my%20dog.png"]) assert.equal(seventh(path), path);
  assert.deepEqual(
    ["f%d.png", "f%d_a.png", "f%3d.png", "f%04dx.png", "50%done_##.png"].map(seventh),
    ["f7.png", "f7_a.png", "f007.png", "f0007x.png", "50%done_07.png"],
  );
});

Deno.test("lists may have the spaces that PowerShell makes of commas", () => {
  assert.deepEqual([numbers("X,Y,Z")("1 -2 3"), numbers("X,Y")("1, 2"), size("8 4")], [[1, -2, 3], [1, 2], [8, 4]]);
  assert.deepEqual(background("fff 000"), background("fff,000"));
});
