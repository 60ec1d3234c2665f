/** Each sampler against its density. The kernel's source runs here as JavaScript, on TypeGPU's own slow vectors. */
import assert from "node:assert/strict";
import { d } from "typegpu";
import { BINDINGS } from "../../../core/tracer/generated/interface.ts";
import { bindGroup } from "../../../core/tracer/kernel/bindings.ts";
import { placeInPixel } from "../../../core/tracer/kernel/lattice.ts";
import { sampleLights } from "../../../core/tracer/kernel/lighting/lights.ts";
import { sampleSkyImage, skyIn } from "../../../core/tracer/kernel/lighting/sky.ts";
import { drawPair, LIGHT_PAIR, samplerOf, sequenceOf } from "../../../core/tracer/kernel/sampler.ts";
import { ABSORBED, bsdfOf, evaluateBsdf, isAbove, sampleBsdf } from "../../../core/tracer/kernel/shading/bsdf.ts";
import { Surface } from "../../../core/tracer/kernel/shading/surface.ts";
import { kernelInputs } from "../../../core/tracer/prepare/settings.ts";
import { loadSkyImage } from "../../../core/tracer/prepare/sky_image.ts";
import { box, hdrUrl, jobOf, packed } from "../../support/studio.ts";

function structOf(name, [ints]) {
  const floats = new Float32Array(ints.buffer);
  const read = ([at, type]) =>
    type.startsWith("vec")
      ? d[type](...floats.subarray(at, at + Number(type[3])))
      : (type === "f32" ? floats : ints)[at];
  return Object.fromEntries(Object.entries(BINDINGS[name].fields).map(([field, place]) => [field, read(place)]));
}

function bind(shot, sky = undefined) {
  const job = jobOf([box([0, 0, 0], [1, 1, 1])], shot), inputs = kernelInputs(job, packed(job), sky);
  const value = {
    settings: structOf("settings", inputs.settings),
    lights: [structOf("lights", inputs.lights)],
    sceneWords: inputs.scene.flatMap((chunk) => [...chunk]),
    skyImage: sky && new Float32Array(sky.radiance.buffer),
  };
  Object.defineProperty(bindGroup, "$", { value, configurable: true });
}

/** Whether 2^bits pairs put one point in every box of every shape that halving makes: a (0, m, 2)-net. */
const isNet = (pairs, bits) =>
  Array.from({ length: bits + 1 }, (_, across) => across).every((across) =>
    new Set(pairs.map(([u, v]) => `${Math.floor(u * 2 ** across)} ${Math.floor(v * 2 ** (bits - across))}`)).size ===
      2 ** bits
  );

function pairsOf(x, y, count, draw, runBits = Math.log2(count)) {
  const sequence = sequenceOf(x, y, runBits);
  return Array.from({ length: count }, (_, index) => [...draw(samplerOf(sequence, index))]);
}

Deno.test("drawPair is stratified in each pixel, and across neighbouring pixels", () => {
  bind({ samples: 16 });
  for (const dimension of [0, 3, 40]) {
    const pixels = [[6, 2], [7, 2], [6, 3], [7, 3]].map(([x, y]) =>
      pairsOf(x, y, 16, (sampler) => drawPair(sampler, dimension))
    );
    for (const pairs of pixels) assert.ok(isNet(pairs, 4) && isNet(pairs.slice(0, 4), 2));
    assert.ok(isNet(pixels.flat(), 6));
  }
});

Deno.test("each run of samples that doubles their count is stratified across neighbouring pixels", () => {
  bind({});
  const pixels = [[6, 2], [7, 2], [6, 3], [7, 3]].map(([x, y]) =>
    pairsOf(x, y, 16, (sampler) => drawPair(sampler, 3), 0)
  );
  for (const bits of [0, 1, 2, 3]) {
    assert.ok(isNet(pixels.flatMap((pairs) => pairs.slice(2 ** bits, 2 * 2 ** bits)), bits + 2));
  }
});

Deno.test("drawPair's first samples do not all fall in one half across a cell of pixels", () => {
  bind({ samples: 4 });
  let lopsided = 0;
  for (let cell = 0; cell < 1024; cell++) {
    const pixels = Array.from({ length: 16 }, (_, at) => [cell % 32 * 4 + at % 4, (cell >> 5) * 4 + (at >> 2)]);
    if (pixels.every(([x, y]) => pairsOf(x, y, 1, (sampler) => drawPair(sampler, 1), 2)[0][0] < 0.5)) lopsided++;
  }
  assert.equal(lopsided, 0);
});

Deno.test("drawPair's dimensions are independent", () => {
  bind({ samples: 1024 });
  const first = pairsOf(1, 1, 4096, (sampler) => drawPair(sampler, 2)),
    second = pairsOf(1, 1, 4096, (sampler) => drawPair(sampler, 3));
  const counts = new Array(64).fill(0);
  first.forEach(([u], index) => counts[Math.floor(u * 8) * 8 + Math.floor(second[index][0] * 8)]++);
  assertFits(counts, counts.map(() => 64));
});

Deno.test("for the denoiser, any patch of pixels samples a light more evenly than chance would", () => {
  bind({ denoise: true });
  let squares = 0;
  for (let patch = 0; patch < 40; patch++) {
    const pixels = Array.from({ length: 49 }, (_, at) => [11 * patch + at % 7, 3 * patch + Math.floor(at / 7)]);
    const pairs = pixels.flatMap(([x, y]) => pairsOf(x, y, 2, (sampler) => drawPair(sampler, LIGHT_PAIR)));
    squares += (pairs.filter(([u, v]) => u * u + v * v < 2 / Math.PI).length / pairs.length - 0.5) ** 2 / 40;
  }
  assert.ok(squares < 0.25 / 98 / 5, String(squares));
});

Deno.test("a pixel's places and its samples of a light are independent", () => {
  bind({ denoise: true });
  const lights = pairsOf(3, 8, 4096, (sampler) => drawPair(sampler, LIGHT_PAIR)), counts = new Array(256).fill(0);
  lights.forEach((pair, index) => {
    counts[[...pair, ...placeInPixel(3, 8, index)].reduce((bin, share) => 4 * bin + Math.floor(4 * share), 0)]++;
  });
  assertFits(counts, counts.map(() => 16));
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

/** `sample` turns a sampler into a direction or nothing; `density` gives the density of a direction. */
function assertSamplesDensity(sample, density, fine = 12) {
  const SIDE = 16, SAMPLES = 2 ** 15;
  const counts = new Array(SIDE * SIDE).fill(0), expected = counts.slice();
  const binOf = ({ x, y, z }) =>
    Math.min(SIDE - 1, Math.floor((y + 1) / 2 * SIDE)) * SIDE +
    Math.floor((Math.atan2(z, x) / (2 * Math.PI) + 1) * SIDE) % SIDE;
  const sequence = sequenceOf(0, 0, 6);
  for (let index = 0; index < SAMPLES; index++) {
    const direction = sample(samplerOf(sequence, index));
    if (direction) counts[binOf(direction)]++;
  }
  const steps = SIDE * fine;
  for (let row = 0; row < steps; row++) {
    for (let column = 0; column < steps; column++) {
      const y = (row + 0.5) / steps * 2 - 1,
        angle = (column + 0.5) / steps * 2 * Math.PI,
        across = Math.sqrt(1 - y * y);
      const direction = d.vec3f(across * Math.cos(angle), y, across * Math.sin(angle));
      expected[binOf(direction)] += density(direction) * SAMPLES * 4 * Math.PI / steps ** 2;
    }
  }
  assertFits(counts, expected);
}

const NORMAL = d.vec3f(0.6, 0.8, 0);

Deno.test("sampleBsdf picks directions by the density that evaluateBsdf gives", async (test) => {
  bind({ look: {} });
  const surfaces = {
    matt: {},
    "smooth metal": { albedo: d.vec3f(), gloss: d.vec3f(0.9), grazing: 1, alpha: 0.15 },
    "rough varnish": { gloss: d.vec3f(0.9), grazing: 1, alpha: 0.6 },
  };
  for (const [name, fields] of Object.entries(surfaces)) {
    await test.step(name, () => {
      const surface = { ...Surface(), faceNormal: NORMAL, normal: NORMAL, albedo: d.vec3f(0.5), ...fields };
      const bsdf = bsdfOf(surface, d.vec3f(0, -0.6, 0.8), 0);
      assertSamplesDensity((sampler) => {
        const { lobe, direction } = sampleBsdf(bsdf, drawPair(sampler, 1));
        return lobe !== ABSORBED && direction;
      }, (direction) => isAbove(surface, direction) ? evaluateBsdf(bsdf, direction).pdf : 0);
    });
  }
});

Deno.test("sampleLights covers a light's cone evenly", () => {
  bind({ look: { lights: [{ type: "sun", yawDeg: 90, pitchDeg: 30, sizeDeg: 80 }] } });
  const sample = (random) => sampleLights(d.vec3f(), NORMAL, 1, random);
  const { solidAngle } = sample(d.vec2f(0.5));
  const inCone = ({ x, y }) => x * Math.sqrt(0.75) + y * 0.5 > Math.cos(40 * Math.PI / 180);
  assertSamplesDensity(
    (sampler) => sample(drawPair(sampler, 2)).direction,
    (direction) => inCone(direction) ? 1 / solidAngle : 0,
    32,
  );
});

Deno.test("sampleSkyImage picks directions by the density that skyIn gives", async () => {
  const image = hdrUrl(32, 16, (x, y) => Array(3).fill(0.1 + (x % 11 === 3 && y < 9 ? 9 : 0)));
  bind({ look: { sky: { image, rotationDeg: 70 } } }, await loadSkyImage(image));
  assertSamplesDensity(
    (sampler) => sampleSkyImage(drawPair(sampler, 1).x, drawPair(sampler, 2)).direction,
    (direction) => 1 / skyIn(direction).solidAngle,
    24,
  );
});
