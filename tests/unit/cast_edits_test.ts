import assert from "node:assert/strict";
import { emptyModel } from "../../core/mod.ts";
import { changedActor, withoutActor } from "../../plugin/cast/cast_edits.ts";

const sayingOf = (name) => ({
  view: { frame: [`${name}/head`] },
  hide: [`${name}/cape`, "dog/tail"],
  bones: { [`${name}/arm`]: { rotation: [0, 9, 0] } },
  materials: { [`${name}/skin`]: { glow: 1 } },
  depthOfField: { focusPart: `${name}/head` },
});
const cast = ["hero", "dog", "cat"].map((name) => ({ name, model: name }));
const said = (shot) => JSON.parse(JSON.stringify({ ...shot, cast: undefined }));

Deno.test("what a shot says of an actor follows it through a rename, and goes with it", () => {
  const scene = emptyModel("scene"), shot = { ...sayingOf("hero"), cast };
  assert.deepEqual(said(changedActor(scene, shot, 0, { name: "knight" })), sayingOf("knight"));
  assert.deepEqual(said(withoutActor(scene, shot, 0)), { view: {}, hide: ["dog/tail"], depthOfField: {} });
});
