/** What the host sets for a picture and for a pass. Flags are 0 or 1, lengths are in scene radii, light is exposed. */
import { d } from "typegpu";

export const Settings = d.struct({
  width: d.i32,
  height: d.i32,

  seed: d.u32,
  antialias: d.i32,
  isDenoised: d.i32,
  /** See `sequenceOf`: for a pixel that may show the model, and for one that cannot. */
  firstRunBits: d.i32,
  firstBackdropRunBits: d.i32,
  /** The fewest paths for a pixel that may show the model, and for one that cannot. */
  leastPaths: d.i32,
  leastBackdropPaths: d.i32,
  /** Paths a pixel for each unit of noise, and camera rays for an edge of full contrast. */
  pathsPerNoise: d.f32,
  raysPerContrast: d.f32,
  /** What is added to `pathsPerNoise` where the denoiser cannot help: for each unit of sharpness, and on an edge. */
  pathsPerSharpness: d.f32,
  pathsPerEdge: d.f32,
  /** The factor on those paths where a cell shows no model. */
  backdropWorth: d.f32,
  maxRays: d.i32,
  /** From this many paths on, several may share a camera ray. A power of two. */
  sharedRaysFrom: d.i32,
  /** No ray needs a path, and nothing but the model can have details within a pixel. */
  hasOnlySlivers: d.i32,
  /** The subject's paths do without the lattice, as scenery's do. */
  avoidsLattice: d.i32,

  near: d.f32,
  /** 0 for a pinhole. */
  focusDistance: d.f32,
  roundLens: d.i32,
  /** A pixel's width at the model. */
  pixelSize: d.f32,

  root: d.i32,
  /** Of a sphere around the origin that holds the whole tree. */
  treeRadius: d.f32,
  /** Of one model, where the scene has several; else 1. */
  actorRadius: d.f32,
  /** A link to the distribution of glowing parts, and the sum of their area times radiance. */
  emitters: d.i32,
  emitterPower: d.f32,
  glowLight: d.f32,
  lightCount: d.i32,
  /** How many of them light more than the model. They come first. */
  sharedLightCount: d.i32,
  /** How many of them cast a shadow on a shadow catcher. */
  caughtLightCount: d.i32,

  skyWidth: d.i32,
  skyHeight: d.i32,
  /** A link to the distribution of the sky image's light. */
  skyCells: d.i32,
  skyTurns: d.f32,
  skyStrength: d.f32,
  skyVisible: d.i32,

  /** `placeSettings` fills these. */
  daySky: d.i32,
  isMoon: d.i32,
  stars: d.f32,
  aurora: d.f32,
  clouds: d.f32,
  hasAir: d.i32,
  /** How quickly haze and fog thicken along a ray. */
  haze: d.f32,
  fog: d.f32,
  halo: d.f32,
  /** How much of its colour the scenery loses in the light that it throws on the subject. */
  bounceGreying: d.f32,
  /** The radius in pixels by which the finish will blur the farthest scenery. */
  farBlur: d.f32,

  ground: d.i32,
  groundY: d.f32,
  groundRoughness: d.f32,
  groundCoat: d.f32,
  groundFade: d.f32,
  shadowStrength: d.f32,
  /** The share of the picture's side over which a caught shadow fades, so that the frame never cuts it. */
  shadowMargin: d.f32,

  faceShading: d.i32,
  itemLamps: d.i32,
  painted: d.i32,
  glass: d.i32,
  bevel: d.f32,
  rim: d.f32,
  glints: d.f32,
  clarity: d.f32,
  refraction: d.f32,
  translucency: d.f32,
  indirect: d.i32,
  bounces: d.i32,
  sampleClamp: d.f32,
  occlusion: d.f32,
  /** For glow and face shading. Lights and the sky have it already. */
  exposure: d.f32,
  toneMap: d.i32,
  saturation: d.f32,
  srgb: d.i32,

  // As in `RayBasis`.
  origin: d.vec3f,
  originX: d.vec3f,
  originY: d.vec3f,
  direction: d.vec3f,
  directionX: d.vec3f,
  directionY: d.vec3f,
  /** From the lens's middle to its right edge, and to its top. */
  lensX: d.vec3f,
  lensY: d.vec3f,

  zenith: d.vec3f,
  horizon: d.vec3f,
  nadir: d.vec3f,
  sunDirection: d.vec3f,
  /** Bluer than the zenith that lights the scene, which would tint every shadow. */
  seenZenith: d.vec3f,
  sunGlow: d.vec3f,
  discColor: d.vec3f,
  cloudColor: d.vec3f,
  cloudShade: d.vec3f,
  /** The level direction in which there are no clouds, and in w the cosine of half that gap. */
  cloudGap: d.vec4f,
  haloColor: d.vec3f,
  rimColor: d.vec3f,
  /** The rough light of sky and ground on a face that points up, and on one that points down. */
  ambientAbove: d.vec3f,
  ambientBelow: d.vec3f,
  groundColor: d.vec3f,
  paint: d.vec3f,
  /** Top, bottom, north and south, east and west. */
  faceShades: d.vec4f,
  /** The direction that face shading takes for east. */
  shadingEast: d.vec3f,
  firstItemLamp: d.vec3f,
  secondItemLamp: d.vec3f,
});

export const Light = d.struct({
  isSun: d.i32,
  /** The sine of a sun's half angle, or a lamp's radius. */
  radius: d.f32,
  /** The most that a channel of a lamp's irradiance can be. */
  cap: d.f32,
  /** Of a spot: the cosine of its beam's half angle, and one over the span of cosines of its soft edge. */
  beamCosine: d.f32,
  beamSharpness: d.f32,
  beamAxis: d.vec3f,
  /** A sun's direction or a lamp's position. */
  place: d.vec3f,
  power: d.vec3f,
});

/** One pass over the film, which holds a window of the picture. */
export const Pass = d.struct({
  windowX: d.i32,
  windowY: d.i32,
  windowWidth: d.i32,
  windowHeight: d.i32,
  /** The pass's own number: a count of paths or rays, or a filter's stride. */
  amount: d.i32,
  /** Which of a layer's two signals to read. */
  source: d.i32,
  /** The calls to make. */
  columns: d.i32,
  rows: d.i32,
  /** On the GPU: the first workgroup of this dispatch, and the step that scatters workgroups over the window. */
  firstGroup: d.u32,
  groupStep: d.u32,
  /** Where to pick, in pixels. */
  pickX: d.f32,
  pickY: d.f32,
});
