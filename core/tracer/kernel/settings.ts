import { FLOAT, INT, uniform } from "./vocabulary.ts";

/** The scalars of one picture. Flags are 0 or 1, and lengths are in scene radii. */
export const settings = uniform("settings", {
  width: INT,
  height: INT,
  seed: INT,
  antialias: INT,
  /** Neighbouring pixels' first 2^blockBits samples are stratified together. */
  blockBits: INT,
  /** Paths a pixel for each unit of noise, and camera rays for each unit of contrast. */
  pathsPerNoise: FLOAT,
  raysPerContrast: FLOAT,
  maxRays: INT,
  near: FLOAT,
  /** 0 for a pinhole. */
  focusDistance: FLOAT,
  roundLens: INT,
  /** A pixel's width at the model. */
  pixelSize: FLOAT,
  root: INT,
  emitters: INT,
  emitterCount: INT,
  emitterCdf: INT,
  emitterPower: FLOAT,
  glowLight: FLOAT,
  lightCount: INT,
  /** How many of them cast a shadow on a shadow catcher. */
  caughtLightCount: INT,
  skyWidth: INT,
  skyHeight: INT,
  skyCdf: INT,
  skyTurns: FLOAT,
  skyStrength: FLOAT,
  skyVisible: INT,
  ground: INT,
  groundY: FLOAT,
  groundRoughness: FLOAT,
  groundCoat: FLOAT,
  groundFade: FLOAT,
  shadowStrength: FLOAT,
  /** The share of the picture's side over which a caught shadow fades, so that the frame never cuts it. */
  shadowMargin: FLOAT,
  faceShading: INT,
  itemLamps: INT,
  painted: INT,
  glass: INT,
  bevel: FLOAT,
  indirect: INT,
  bounces: INT,
  sampleClamp: FLOAT,
  occlusion: FLOAT,
  exposure: FLOAT,
  toneMap: INT,
  saturation: FLOAT,
  srgb: INT,
});

/** The scalars of one pass over the film, which holds a window of the picture. */
export const pass = uniform("pass", {
  windowX: INT,
  windowY: INT,
  windowWidth: INT,
  windowHeight: INT,
  /** The pass's own number: a count of paths, or a filter's stride. */
  amount: INT,
  /** Which of a layer's two signals to read. */
  source: INT,
});
