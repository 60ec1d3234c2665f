import assert from "node:assert/strict";
import { planTimeline } from "../../../core/export/timeline.ts";

const walk = { name: "walk", length: 0.5, loop: "loop" };
const times = ({ moments }) => moments.map(({ time }) => time);

Deno.test("planTimeline turns exactly once, without repeating the first frame", () => {
  assert.deepEqual(planTimeline({ turntable: true, frames: 4 }, []).moments.map(({ turnDeg }) => turnDeg), [
    0,
    90,
    180,
    270,
  ]);
});

Deno.test("planTimeline keeps an animation's speed, given a rate or a number of frames", () => {
  const expected = { fps: 8, moments: [0, 0.125, 0.25, 0.375].map((time) => ({ time, turnDeg: 0 })) };
  assert.deepEqual(planTimeline({ fps: 8 }, [walk]), expected);
  assert.deepEqual(planTimeline({ frames: 4 }, [walk]), expected);
});

Deno.test("planTimeline ends a few frames of a one-off on its last pose", () => {
  assert.deepEqual(times(planTimeline({ frames: 3 }, [{ ...walk, loop: "hold" }])), [0, 0.25, 0.5]);
});

Deno.test("planTimeline fits whole plays of the longest animation into a turn", () => {
  const timeline = planTimeline({ turntable: true, frames: 4, fps: 3.7 }, [{ ...walk, length: 0.1 }, walk]);
  assert.deepEqual(times(timeline), [0, 0.25, 0, 0.25]);
});

Deno.test("planTimeline plays an animation of no length, and refuses one of too many frames", () => {
  assert.equal(planTimeline({}, [{ ...walk, length: 0 }]).moments.length, 48);
  assert.throws(() => planTimeline({}, [{ ...walk, length: 1e9 }]), /limit is 10000/);
});
