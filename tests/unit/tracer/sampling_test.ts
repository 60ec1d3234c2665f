/** Each sampler against its density. */
import assert from "node:assert/strict";
import { ABSORBED, evaluateBsdf, sampleBsdf, scattering, weighLobes } from "../../../core/tracer/kernel/bsdf.ts";
import { direction } from "../../../core/tracer/kernel/directions.ts";
import { incoming } from "../../../core/tracer/kernel/incoming.ts";
import { sampleLights } from "../../../core/tracer/kernel/lights.ts";
import { drawPair, drawPixelPair, random, startPixel, startSample } from "../../../core/tracer/kernel/sampler.ts";
import { readSky, sampleSkyImage } from "../../../core/tracer/kernel/sky.ts";
import { segment, surface } from "../../../core/tracer/kernel/state.ts";
import { loadSkyImage } from "../../../core/tracer/prepare/sky_image.ts";
import { bindJob, box, hdrUrl, jobOf } from "../../support/studio.ts";

const bind = (shot, sky = undefined) => bindJob(jobOf([box([0, 0, 0], [1, 1, 1])], shot), sky);

/** Whether 2^bits pairs put one point in every box of every shape that halving makes: a (0, m, 2)-net. */
const isNet = (pairs, bits) =>
  Array.from({ length: bits + 1 }, (_, across) => across).every((across) =>
    new Set(pairs.map(([u, v]) => `${Math.floor(u * 2 ** across)} ${Math.floor(v * 2 ** (bits - across))}`)).size ===
      2 ** bits
  );

function pairsOf(x, y, count, draw) {
  startPixel(x, y);
  return Array.from({ length: count }, (_, index) => (startSample(index), draw(), [random.u, random.v]));
}

Deno.test("drawPair is stratified in each pixel, and across neighbouring pixels", () => {
  bind({ samples: 16 });
  for (const dimension of [0, 3, 40]) {
    const pixels = [[6, 2], [7, 2], [6, 3], [7, 3]].map(([x, y]) => pairsOf(x, y, 16, () => drawPair(dimension)));
    for (const pairs of pixels) assert.ok(isNet(pairs, 4) && isNet(pairs.slice(0, 4), 2));
    assert.ok(isNet(pixels.flat(), 6));
  }
  assert.ok(isNet(pairsOf(5, 9, 256, drawPixelPair), 8));
});

Deno.test("drawPair's first samples do not all fall in one half across a cell of pixels", () => {
  bind({ samples: 4 });
  let lopsided = 0;
  for (let cell = 0; cell < 1024; cell++) {
    const pixels = Array.from({ length: 16 }, (_, at) => [cell % 32 * 4 + at % 4, (cell >> 5) * 4 + (at >> 2)]);
    if (pixels.every(([x, y]) => pairsOf(x, y, 1, () => drawPair(1))[0][0] < 0.5)) lopsided++;
  }
  assert.equal(lopsided, 0);
});

Deno.test("drawPair's dimensions are independent", () => {
  bind({ samples: 1024 });
  const first = pairsOf(1, 1, 4096, () => drawPair(2)), second = pairsOf(1, 1, 4096, () => drawPair(3));
  const counts = new Array(64).fill(0);
  first.forEach(([u], index) => counts[Math.floor(u * 8) * 8 + Math.floor(second[index][0] * 8)]++);
  assertFits(counts, counts.map(() => 64));
});

/** Pearson's test: a right sampler is within four standard deviations. Thin bins are pooled. */
function assertFits(counts, expected) {
  let statistic = 0, bins = 0, thinCount = 0, thinExpected = 5;
  expected.forEach((wanted, bin) => {
    if (wanted < 5) return void (thinCount += counts[bin], thinExpected += wanted);
    statistic += (counts[bin] - wanted) ** 2 / wanted;
    bins++;
  });
  statistic += (thinCount + 5 - thinExpected) ** 2 / thinExpected;
  assert.ok(bins >= 8 && statistic < bins + 4 * Math.sqrt(2 * bins), `chi-square is ${statistic} on ${bins} bins`);
}

/** `sample` sets `direction` and says whether it did; `density` gives the density of `direction`. */
function assertSamplesDensity(sample, density) {
  const SIDE = 16, FINE = 48, SAMPLES = 2 ** 15;
  const counts = new Array(SIDE * SIDE).fill(0), expected = counts.slice();
  const binOf = ({ x, y, z }) =>
    Math.min(SIDE - 1, Math.floor((y + 1) / 2 * SIDE)) * SIDE +
    Math.floor((Math.atan2(z, x) / (2 * Math.PI) + 1) * SIDE) % SIDE;
  startPixel(0, 0);
  for (let index = 0; index < SAMPLES; index++) {
    startSample(index);
    if (sample()) counts[binOf(direction)]++;
  }
  const steps = SIDE * FINE;
  for (let row = 0; row < steps; row++) {
    for (let column = 0; column < steps; column++) {
      const y = (row + 0.5) / steps * 2 - 1,
        angle = (column + 0.5) / steps * 2 * Math.PI,
        across = Math.sqrt(1 - y * y);
      Object.assign(direction, { x: across * Math.cos(angle), y, z: across * Math.sin(angle) });
      expected[binOf(direction)] += density() * SAMPLES * 4 * Math.PI / steps ** 2;
    }
  }
  assertFits(counts, expected);
}

function standOn(fields) {
  const normal = { faceX: 0.6, faceY: 0.8, faceZ: 0, nx: 0.6, ny: 0.8, nz: 0 };
  const gloss = { glossR: 0.9, glossG: 0.9, glossB: 0.9, grazing: 0, mirror: 0 };
  Object.assign(surface, { x: 0, y: 0, z: 0, r: 0.5, g: 0.5, b: 0.5, ...normal, ...gloss, ...fields });
  Object.assign(segment, { dx: 0, dy: -0.6, dz: 0.8 });
  weighLobes();
}

Deno.test("sampleBsdf picks directions by the density that evaluateBsdf gives", async (test) => {
  bind({ look: {} });
  const surfaces = {
    matt: {},
    "smooth metal": { r: 0, g: 0, b: 0, grazing: 1, alpha: 0.15 },
    "rough varnish": { grazing: 1, alpha: 0.6 },
  };
  for (const [name, fields] of Object.entries(surfaces)) {
    await test.step(name, () => {
      standOn(fields);
      assertSamplesDensity(() => (drawPair(1), sampleBsdf() !== ABSORBED), () => evaluateBsdf() ? scattering.pdf : 0);
    });
  }
});

Deno.test("sampleLights covers a light's cone evenly", () => {
  bind({ look: { lights: [{ type: "sun", yawDeg: 90, pitchDeg: 30, sizeDeg: 80 }] } });
  standOn({});
  sampleLights(1);
  const { solidAngle } = incoming;
  const inCone = () => direction.x * Math.sqrt(0.75) + direction.y * 0.5 > Math.cos(40 * Math.PI / 180);
  assertSamplesDensity(() => sampleLights(1), () => inCone() ? 1 / solidAngle : 0);
});

Deno.test("sampleSkyImage picks directions by the density that readSky gives", async () => {
  const image = hdrUrl(32, 16, (x, y) => Array(3).fill(0.1 + (x % 11 === 3 && y < 9 ? 9 : 0)));
  bind({ look: { sky: { image, rotationDeg: 70 } } }, await loadSkyImage(image));
  assertSamplesDensity(() => (sampleSkyImage(), true), () => (readSky(), 1 / incoming.solidAngle));
});
