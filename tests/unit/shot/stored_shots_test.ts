import assert from "node:assert/strict";
import * as fc from "fast-check";
import { findStoredShot, readStoredShots, withStoredDraft, withStoredShots } from "../../../core/shot/stored_shots.ts";
import { anyMutationOf } from "../../support/mutations.ts";
import { SEEDED } from "../../support/views.ts";

const NEWER = { version: 3, name: "hologram", depth: 3 };
const DRAFT = { shot: { view: "top" }, follows: [], looks: [] };
const STORE = { version: 1, shots: [{ name: "hero", seed: 2 }, NEWER, "junk", {}], view: { yawDeg: 4 }, notes: "mine" };

Deno.test("readStoredShots gives what it can read, and reports the rest", () => {
  const { shots, view, problems } = readStoredShots(STORE);
  assert.deepEqual(shots, [{ name: "hero", seed: 2 }, { name: "shot 4" }]);
  assert.deepEqual(view, { yawDeg: 4 });
  assert.equal(problems.length, 2);
  assert.match(problems[0], /"hologram" cannot be read .*newer Blockshot/);
  assert.match(readStoredShots({ view: { yawDeg: "x" } }).problems[0], /stored view .*view.yawDeg/);
  assert.deepEqual(readStoredShots(undefined), { shots: [], unreadable: [], problems: [], writable: true });
});

Deno.test("findStoredShot lists the right names, or says why a shot cannot be read", () => {
  const stored = readStoredShots(STORE);
  assert.equal(findStoredShot(stored, "hero").seed, 2);
  assert.throws(() => findStoredShot(stored, "zero"), { name: "InputError", message: /"zero".*"hero", "shot 4"/ });
  assert.throws(() => findStoredShot(stored, "hologram"), { name: "InputError", message: /newer Blockshot/ });
});

Deno.test("withStoredShots keeps unreadable shots, the view and unknown fields", () => {
  const before = structuredClone(STORE);
  assert.deepEqual(withStoredShots(STORE, [{ name: "new" }]), {
    ...STORE,
    version: 2,
    shots: [{ name: "new", version: 2 }, NEWER, "junk"],
  });
  assert.deepEqual(withStoredDraft(STORE, DRAFT), { ...STORE, version: 2, view: { from: "top" }, draft: DRAFT });
  assert.deepEqual(STORE, before);
});

Deno.test("withStoredShots refuses to store what could not be read back", () => {
  assert.throws(() => withStoredShots(undefined, [{ samples: -1 }]), { name: "InputError" });
});

Deno.test("withStoredShots and withStoredDraft leave a newer or foreign store alone", () => {
  for (const store of [{ version: 3, shots: [{ name: "a" }] }, { shots: {} }, "text", []]) {
    const { writable, shots, problems } = readStoredShots(store);
    assert.deepEqual([writable, shots, problems.length], [false, [], 1]);
    assert.throws(() => withStoredShots(store, []), { name: "InputError" });
    assert.equal(withStoredDraft(store, DRAFT), store);
  }
});

Deno.test("readStoredShots never throws, and writing back loses no shot", async () => {
  await fc.assert(
    fc.property(anyMutationOf(STORE), (store) => {
      const read = readStoredShots(store);
      if (!read.writable) return assert.equal(read.problems.length, 1);
      assert.equal(withStoredShots(store, read.shots).shots.length, store?.shots?.length ?? 0);
    }),
    SEEDED,
  );
});

Deno.test("withStoredDraft keeps a sky once, and sets aside a draft that cannot be read", () => {
  const look = { sky: { image: "data:image/vnd.radiance;base64,AAAA" } },
    draft = { ...DRAFT, shot: { look }, looks: [look] };
  const before = withStoredShots({ draft: { hologram: true } }, [{ look }]), store = withStoredDraft(before, draft);
  assert.match(readStoredShots(before).problems[0], /^the unstored shot cannot be read/);
  assert.equal(JSON.stringify(store).match(/base64/g).length, 1);
  assert.deepEqual([readStoredShots(store).draft, store.unreadDraft], [draft, { hologram: true }]);
});
