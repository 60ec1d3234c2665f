import assert from "node:assert/strict";
import { parseShot, stageShot } from "../../../core/mod.ts";
import { box, paint, pixelAt, shoot } from "../../support/studio.ts";
import { modelOf } from "../../support/views.ts";

const figure = (color) => [box([-4, 0, -4], [4, 32, 4], paint([...color, 255]))];
const lookOn = (color, base, contrast) =>
  stageShot(modelOf(figure(color)), parseShot({ look: { base, set: { contrast } } })).look;
const BLUE = [30, 60, 160], ORANGE = [250, 150, 50];

Deno.test("contrast takes three quarters of the grass's green out of the light that it throws on a model", async () => {
  const greennessAt = async (contrast) => {
    // Under a sun that is straight overhead, only the ground lights the model's side.
    const look = {
      lights: [{ type: "sun", pitchDeg: 90, sizeDeg: 0.1, strength: 6 }],
      set: { type: "meadow", suitModel: true, contrast },
      background: { type: "sky" },
      gamma: "none",
      bounces: 1,
    };
    const picture = await shoot(figure([120, 120, 120]), { look, size: [32, 32], samples: 256 });
    const [red, green, blue] = pixelAt(picture, 16, 20);
    return (green - blue) / (red + green + blue);
  };
  const share = await greennessAt(1) / await greennessAt(0);
  assert.ok(Math.abs(share - 0.25) < 0.06, `${share} of it is left`);
});

Deno.test("contrast gives only a blue model a warm horizon", () => {
  const isWarm = (color, contrast) => {
    const [red, , blue] = lookOn(color, "marketplace", contrast).sky.horizon;
    return red > blue;
  };
  assert.deepEqual([isWarm(BLUE, 1), isWarm(BLUE, 0), isWarm(ORANGE, 1)], [true, false, false]);
});

Deno.test("contrast keeps blue lamps off orange paint", () => {
  const blueLamps = (color, contrast) =>
    lookOn(color, "dungeon", contrast).lights.filter((light) => light.modelOnly && light.color[2] > light.color[0])
      .length;
  assert.deepEqual([blueLamps(ORANGE, 1), blueLamps(ORANGE, 0), blueLamps(BLUE, 1)], [0, 1, 1]);
});
