/** The most that Blockshot takes on. Each is far above real use, and is checked before the memory is taken. */
import { InputError } from "./errors.ts";

export const LIMITS = {
  /** Of a model, scene, shot or texture file, also once it is unpacked. */
  fileBytes: 256 * 2 ** 20,
  archiveBytes: 2 ** 30,
  archiveFiles: 500_000,
  /** In characters. */
  archivePath: 1024,
  /** How many folders down in an archive a pack is looked for. */
  packDepth: 4,
  /** How many folders deep a pack's own files are looked for, and how far up a file's pack is. */
  packPathDepth: 12,
  /** Of a Java model, and the same for its chains of texture variables and its composite models. */
  parents: 64,
  /** The models that one Java block or item is made of. */
  pieces: 4096,
  /** In one cycle of a Java texture's animation. */
  flipbookSteps: 100_000,
  jsonValues: 20_000_000,
  /** Of JSON, and so of the outliner, where a group takes two levels. */
  nesting: 1024,
  /** Elements and groups, and the entries of any list at the top of a file. */
  elements: 200_000,
  /** Of Bedrock geometry, whose bones name their parents. */
  boneDepth: 512,
  /** The render controllers of a Bedrock entity, and the textures that one lays over each other. */
  entityLayers: 256,
  /** Of a Bedrock entity: bones times the patterns that pick them, and times their levels of inheritance. */
  boneSteps: 5_000_000,
  /** That a Bedrock entity plays at once. */
  entityAnimations: 1024,
  /** Of all meshes, splines and texture meshes together. */
  triangles: 2_000_000,
  /** Of an OBJ file: positions, UVs and normals together. */
  vertices: 18_000_000,
  faceCorners: 4096,
  /** The bones and weights of each armature, times the meshes that it holds. */
  boneWeights: 10_000_000,
  /** The corners of each mesh, times its morph targets. */
  morphedCorners: 200_000_000,
  /** Of one glTF animation. */
  keyframes: 2_000_000,
  textures: 4096,
  /** Of all of a model's textures together. */
  texturePixels: 8192 * 8192,
  /** Of the pictures that are made by multiplying a model's maps with its materials' factors. */
  bakedPixels: 2 * 8192 * 8192,
  /** From the origin, in model units. What lies beyond is left out. */
  distance: 1e12,
  pictureSide: 16_384,
  picturePixels: 8192 * 8192,
  frames: 10_000,
  /** Of one scene, and the parts of all of them together. */
  actors: 2000,
  castParts: 2_000_000,
  /** Scenes that are actors in scenes. */
  sceneDepth: 3,
  lights: 64,
  bounces: 32,
  /** For each pixel. */
  samples: 1_000_000,
  molangLength: 10_000,
  /** For one pose. A step is about one character of an expression that runs. */
  molangSteps: 5_000_000,
  /** For one pose. */
  ikBones: 2000,
} as const;

/** Refuses `amount` when it is past the limit. `what` is its unit, such as "elements". */
export function checkLimit(limit: keyof typeof LIMITS, amount: number, what: string): void {
  if (amount <= LIMITS[limit]) return;
  throw new InputError(`too large: ${amount} ${what}, and the limit is ${LIMITS[limit]}`);
}

/** Keeps a running total, and refuses the amount that takes it past the limit. */
export function limitCounter(limit: keyof typeof LIMITS, what: string): (amount: number) => void {
  let total = 0;
  return (amount) => checkLimit(limit, total += amount, what);
}
