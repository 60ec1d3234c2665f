/** The layout of every buffer, named once for the packers and the kernel. Offsets and links count 32-bit words. */

// The scene is centred on its bounds and scaled to radius 1, so these lengths suit any model in 32-bit floats.
/** Faces closer together than this are coplanar. */
export const COPLANAR = 4e-6;
/** How far off a surface a ray starts. */
export const LIFT = 2e-5;
export const FAR = 1e7;
export const MAX_TREE_DEPTH = 40;

// A tree node: two children, each a box (min x, max x, min y, ...) and a link. A primitive's link is negated.
export const NODE_LEFT = 0;
export const NODE_RIGHT = 6;
export const NODE_LINKS = 12;
export const NODE_SIZE = 14;

// A primitive: three rows of the matrix from the scene into its own unit space, a kind, and links to its faces.
export const PRIMITIVE_KIND = 12;
/** A box has six, the low then the high face of each axis. A flat kind has its low and its high side. */
export const PRIMITIVE_FACES = 13;
export const BOX = 0;
export const SPHERE = 1;
// The flat kinds lie in z = 0.
export const QUAD = 2;
export const TRIANGLE = 3;
export const PLANE = 4;

// A face. Its point (a, b) shows the texel at UV + a * UV_PER_A + b * UV_PER_B, held inside TEXEL_RECT.
export const FACE_FLAGS = 0;
/** Among coplanar faces the highest rank wins. */
export const FACE_RANK = 1;
export const FACE_NORMAL = 2;
export const FACE_UV = 5;
export const FACE_UV_PER_A = 7;
export const FACE_UV_PER_B = 9;
export const FACE_TEXEL_RECT = 11;
export const FACE_MATERIAL = 15;
export const FACE_SIZE = 16;
/** Nine more words, on smooth triangles. */
export const FACE_CORNER_NORMALS = 16;
/** The scene starts with a face that has no flags, for every side that is not drawn. */
export const ABSENT_FACE = 0;

export const SEEN_FROM_OUTSIDE = 1;
export const SEEN_FROM_INSIDE = SEEN_FROM_OUTSIDE + 1;
export const BLOCKS_LIGHT = 4;
export const OPAQUE = 8;
export const SMOOTH = 16;
export const LIGHTS_OUTSIDE = 32;
export const LIGHTS_INSIDE = 64;

// A material. Its planes are images of one size in the texel buffer; a plane that it lacks is 0.
export const MATERIAL_COLORS = 0;
export const MATERIAL_WIDTH = 1;
export const MATERIAL_HEIGHT = 2;
export const MATERIAL_FLAGS = 3;
/** From a colour texel to its glow: a colour, and the amount in alpha. */
export const MATERIAL_TO_GLOW = 4;
/** From a colour texel to its metalness, roughness, and its normal's x and y. */
export const MATERIAL_TO_FINISH = 5;
export const MATERIAL_METAL = 6;
export const MATERIAL_ROUGHNESS = 7;
/** How much of a clear coat's reflection there is, 0..1. */
export const MATERIAL_COAT = 8;
export const MATERIAL_MIRROR = 9;
export const MATERIAL_GLOW_GAIN = 10;
/** How far face shading is lifted towards full brightness, 0..1. */
export const MATERIAL_UNSHADED = 11;
export const MATERIAL_SIZE = 12;

export const REPEATS = 1;
export const ADDITIVE = 2;

// An emitter: a glowing patch of a face, a parallelogram from a corner along two edges.
export const EMITTER_FACE = 0;
export const EMITTER_CORNER = 1;
export const EMITTER_EDGE_A = 4;
export const EMITTER_EDGE_B = 7;
/** Where the patch starts on its face, and how far it reaches: a, b, width, height. */
export const EMITTER_SPAN = 10;
/** The patch's area over its chance of being picked. */
export const EMITTER_WEIGHT = 14;
/** The largest a + b that is on the face: 1 for a triangle. */
export const EMITTER_LIMIT = 15;
export const EMITTER_SIZE = 16;

// The stage: what changes from one picture to the next. It starts with the light of each stored byte.
export const STAGE_RAY_ORIGIN = 256;
export const STAGE_RAY_DIRECTION = 265;
export const STAGE_LENS = 274;
export const STAGE_ZENITH = 280;
export const STAGE_HORIZON = 283;
export const STAGE_NADIR = 286;
/** The rough light of sky and ground on a face that points up, then on one that points down. */
export const STAGE_AMBIENT = 289;
export const STAGE_GROUND_COLOR = 295;
export const STAGE_PAINT = 298;
/** Top, bottom, north and south, east and west, then the cosine and sine of the yaw that they are turned by. */
export const STAGE_FACE_SHADES = 301;
export const STAGE_ITEM_LAMPS = 307;
export const STAGE_LIGHTS = 313;

/** A sun's direction or a lamp's position. */
export const LIGHT_PLACE = 0;
export const LIGHT_IS_SUN = 3;
export const LIGHT_POWER = 4;
/** The sine of a sun's half angle, or a lamp's radius. */
export const LIGHT_RADIUS = 7;
export const LIGHT_CAP = 8;
export const LIGHT_SIZE = 9;

/** A sky image is importance-sampled on this grid. */
export const SKY_COLUMNS = 256;
export const SKY_ROWS = 128;

export const NO_GROUND = 0;
export const SHADOW_GROUND = 1;
export const SOLID_GROUND = 2;

export const TONE_NONE = 0;
export const TONE_NEUTRAL = 1;
export const TONE_FILMIC = 2;
export const TONE_SOFT = 3;

// A film pixel holds sums for two layers, so that a silhouette never mixes their light: the model, and the backdrop
// (ground, shadow or sky). A guide is what a camera ray predicts without tracing any light. A layer's colour is its
// light over the guide of the same rays, which is smooth, times the guide of all camera rays, which is sharp.
export const FILM_LIT_COUNT = 0;
export const FILM_SEEN_COUNT = 1;
export const FILM_LIT_TARGET = 2;
export const FILM_LIGHT = 3;
export const FILM_LIT_GUIDE = 6;
export const FILM_SQUARES = 9;
export const FILM_GUIDE = 10;
export const FILM_GLOW = 13;
export const FILM_COVERAGE = 16;
/** A normal and its plane's distance from the origin. */
export const FILM_PLANE = 17;
export const FILM_BACK_LIGHT = 21;
export const FILM_BACK_LIT_GUIDE = 24;
export const FILM_BACK_SQUARES = 25;
export const FILM_BACK_GUIDE = 26;
export const FILM_SIZE = 27;

/** Adaptive sampling pools its noise estimates over aligned squares of this many pixels a side. */
export const CELL = 4;

// A pixel of the denoiser's workspace. A signal is a layer's light (r, g, b) and its variance; each layer has two,
// which the filter's passes read and write in turn.
export const WORK_PLANE = 0;
/** How many paths stand behind each layer's signal. */
export const WORK_CONFIDENCE = 4;
export const WORK_SIGNALS = 6;
export const SIGNAL_SIZE = 4;
export const WORK_SIZE = 22;
export const MODEL_LAYER = 0;
export const BACK_LAYER = 1;

// A developed pixel: its colour with straight alpha, its glow with the model's coverage in alpha, and its path count.
export const DEVELOPED_COLOR = 0;
export const DEVELOPED_GLOW = 1;
export const DEVELOPED_PATHS = 2;
export const DEVELOPED_SIZE = 3;
/** Glow is stored as the square root of its share of this. */
export const MAX_GLOW = 4;
