/** The registers that the steps of a path share. */
import { FLOAT, INT, register } from "./vocabulary.ts";

/** The stretch of the path that is being followed. */
export const segment = register({
  kind: INT,
  /** Where in the tree to look. */
  root: INT,
  x: FLOAT,
  y: FLOAT,
  z: FLOAT,
  dx: FLOAT,
  dy: FLOAT,
  dz: FLOAT,
  /** What the layers passed so far let through. */
  r: FLOAT,
  g: FLOAT,
  b: FLOAT,
  /** The density with which the direction was picked; 0 off a mirror. */
  pdf: FLOAT,
  /** How much of a caught shadow shows in this part of the frame. */
  shadowShare: FLOAT,
});

export const path = register({
  depth: INT,
  /** The throughput. */
  r: FLOAT,
  g: FLOAT,
  b: FLOAT,
  /** Surfaces are at least this rough from here on, which turns caustic fireflies into soft light. */
  minAlpha: FLOAT,
});

/** The light that the path has gathered. */
export const radiance = register({ r: FLOAT, g: FLOAT, b: FLOAT });

/** A point being shaded. Its lobes are already scaled by its opacity. */
export const surface = register({
  x: FLOAT,
  y: FLOAT,
  z: FLOAT,
  /** The face's own normal, on the side that the path came from. */
  faceX: FLOAT,
  faceY: FLOAT,
  faceZ: FLOAT,
  /** The shading normal. */
  nx: FLOAT,
  ny: FLOAT,
  nz: FLOAT,
  /** The matt lobe's albedo. */
  r: FLOAT,
  g: FLOAT,
  b: FLOAT,
  /** The glossy lobe's reflectance head on and at a grazing angle, and GGX's roughness parameter. */
  glossR: FLOAT,
  glossG: FLOAT,
  glossB: FLOAT,
  grazing: FLOAT,
  alpha: FLOAT,
  mirror: FLOAT,
  glows: INT,
  glowR: FLOAT,
  glowG: FLOAT,
  glowB: FLOAT,
  /** What passes through. */
  passR: FLOAT,
  passG: FLOAT,
  passB: FLOAT,
  /** How much it deserves to be the layer that is lit. */
  presence: FLOAT,
});

/** What one camera ray adds to its pixel; the film's layout explains the fields. */
export const sample = register({
  onModel: INT,
  lightR: FLOAT,
  lightG: FLOAT,
  lightB: FLOAT,
  guideR: FLOAT,
  guideG: FLOAT,
  guideB: FLOAT,
  glowR: FLOAT,
  glowG: FLOAT,
  glowB: FLOAT,
  coverage: FLOAT,
  planeX: FLOAT,
  planeY: FLOAT,
  planeZ: FLOAT,
  planeOffset: FLOAT,
  backR: FLOAT,
  backG: FLOAT,
  backB: FLOAT,
  backGuide: FLOAT,
});

/** `hit.face` when the ray met no face. */
export const NOTHING = -1;
export const GROUND = -2;
