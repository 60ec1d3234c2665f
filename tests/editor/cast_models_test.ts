import assert from "node:assert/strict";
import { CastModels } from "../../plugin/cast/cast_models.ts";
import { read } from "../support/bbmodel.ts";
import { signpost } from "../support/signpost.ts";

const copyOf = (name) => `data:application/json;base64,${btoa(signpost({ name }))}`;

Deno.test("CastModels keeps only the models that a shot still has", async () => {
  const own = await read(JSON.parse(signpost())), models = new CastModels(() => {});
  const [kept, old, fresh] = ["kept", "old", "fresh"].map(copyOf);
  const shotOf = (...urls) => ({ cast: urls.map((model) => ({ model })) });
  for (const url of [kept, old, fresh]) await models.check(url, "actor");
  const before = models.joined(own, [shotOf(kept, old)]).cast.get(kept);

  const shots = [shotOf(fresh), shotOf(kept)];
  models.keepOnly(shots);
  const { cast } = models.joined(own, shots);
  assert.deepEqual([...cast.keys()], [kept, fresh]);
  assert.equal(cast.get(kept), before);

  models.keepOnly([{}]);
  assert.equal(models.joined(own, [{}]), own);
  assert.equal(models.joined(own, [shotOf(old)]).cast.size, 0);
  assert.ok(models.isReading(shotOf(old)));
  await models.check(old, "actor");
  assert.deepEqual([...models.joined(own, [shotOf(old)]).cast.keys()], [old]);
});
