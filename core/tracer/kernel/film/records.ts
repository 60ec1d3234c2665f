/** What the passes keep for each pixel. */
import { d } from "typegpu";

// The flags of a pixel's state.
/** Adaptive sampling has left it behind, or no path could find anything there. */
export const CONVERGED = 1;
/** It shows one face, though it may have to search behind that. */
export const ONE_FACE = 2;
/** It shows only scenery that the finish will blur, and so needs few rays and paths. */
export const BLURRED = 4;

/**
 * Sums for two layers, so that a silhouette never mixes their light: the model, and the backdrop (ground, shadow or
 * sky). The model's colour is a ratio estimate (Heitz et al. 2018): the paths' light over the unshadowed colour of the
 * same rays, which is smooth, times the unshadowed colour of all camera rays, which is sharp and needs no path.
 */
export const FilmPixel = d.struct({
  paths: d.i32,
  /** Camera rays, with those that started a path. */
  rays: d.i32,
  /** The camera rays that paths have started from. */
  pathRays: d.i32,
  state: d.i32,
  /** The part of the tree that its camera rays can meet: a node, nothing, or the one leaf that covers it. */
  root: d.i32,
  /** How much of the rays is backdrop: of all camera rays, and of those that started a path. */
  backdropShare: d.f32,
  litBackdropShare: d.f32,
  /** How much of the rays the model stops, and how many of them meet it at all. */
  coverage: d.f32,
  modelRays: d.f32,
  /** How many of those meet only scenery, sky or air. */
  placeRays: d.f32,
  /** See `Sight`. */
  pane: d.f32,
  /** How many camera rays its edge is to get, if it has one. */
  edgeRays: d.i32,
  /** Red, green and blue, then the squares from which their variance comes. */
  backdropLight: d.vec4f,
  light: d.vec4f,
  /** Of all camera rays. */
  unshadowed: d.vec3f,
  /** Of those that started a path, with the paths' sharpness in w. */
  litUnshadowed: d.vec4f,
  glow: d.vec3f,
  /** Rims and glints, which no shadow dims. */
  drawn: d.vec3f,
  /** A normal and its plane's distance from the origin, weighted by coverage. */
  plane: d.vec4f,
});
export type FilmPixel = d.Infer<typeof FilmPixel>;

/** What the ray through a corner saw, for the four pixels around it. */
export const Corner = d.struct({
  /** See `appearanceOf`. */
  appearance: d.vec4f,
  /** As in `Sight`. */
  face: d.i32,
  leaf: d.i32,
  a: d.f32,
  b: d.f32,
  /** 0 on the subject. */
  farness: d.f32,
  plane: d.vec4f,
  /** The unshadowed colour over the surface's own. */
  shade: d.vec3f,
  /** The light that the air adds before it. */
  veil: d.vec3f,
});
export type Corner = d.Infer<typeof Corner>;

export const MODEL_LAYER = 0;
export const BACKDROP_LAYER = 1;

/** A vector for each of four pixels in a row, by component, so that one operation serves all four. */
export const Four = d.struct({ x: d.vec4f, y: d.vec4f, z: d.vec4f, w: d.vec4f });
export type Four = d.Infer<typeof Four>;

const WorkLayer = d.struct({
  /** How many paths stand behind the layer; negative where the pixel does not show it. */
  paths: d.vec4f,
  /** A signal is the layer's ratio, with its variance in w. The filter reads and writes these two in turn. */
  signals: d.arrayOf(Four, 2),
});

/** Four pixels of the denoiser's workspace. */
export const WorkQuad = d.struct({
  plane: Four,
  /** The pixel's own, and pooled over its neighbours. */
  sharpness: d.vec4f,
  pooledSharpness: d.vec4f,
  /** The most that another surface counts against a tap. */
  mostSurfaceGap: d.vec4f,
  layers: d.arrayOf(WorkLayer, 2),
});
