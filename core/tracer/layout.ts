/**
 * The layout of the packed scene, named once for the packers and the kernel. A link counts vectors of four words from
 * the start of the scene, and a field's offset counts words from its record's link.
 */

// The scene is centred on its bounds and scaled to radius 1, so these lengths suit any model in 32-bit floats.
/** Faces closer together than this are coplanar. */
export const COPLANAR = 4e-6;
/** How far off a surface a ray starts. */
export const LIFT = 2e-5;
export const FAR = 1e7;
/** A ray ends when less than this of its light is left. */
export const DARK = 1e-4;

/** The scene starts with the light that each of the 256 stored bytes stands for. No record has this link. */
export const NONE = 0;

// A tree node: the boxes of four children, as the vectors low x, high x, low y, ..., and their links. The link of a
// primitive is negated.
export const NODE_BOXES = 0;
export const NODE_LINKS = 24;
export const NODE_SIZE = 28;
/** Of one tree. An instance's tree hangs under the scene's. */
export const MAX_TREE_DEPTH = 14;

// A primitive: the columns of the matrix into its own unit space, a kind, and links to its faces.
export const PRIMITIVE_MATRIX = 0;
/** Its kind in the lowest `KIND_BITS`, and its draw order in the rest. */
export const PRIMITIVE_TAG = 16;
export const KIND_BITS = 3;
/** A face's place in the graph is the sum of its own, its primitive's and its instance's. */
export const PRIMITIVE_PLACE = 17;
/** A box has six, the low then the high face of each axis. The other kinds have a low and a high side. */
export const PRIMITIVE_FACES = 18;
/** An instance has the root of its tree in place of faces. */
export const INSTANCE_ROOT = 18;

export const BOX = 0;
export const SPHERE = 1;
export const INSTANCE = 2;
// The flat kinds lie in z = 0.
export const QUAD = 3;
export const TRIANGLE = 4;
export const PLANE = 5;

// A face, which every placement of its shape shares. Its point (a, b) shows the texel at UV + (a, b) * UV_STEPS.
export const FACE_UV_STEPS = 0;
/** The first and last column and row that it may read, as floats. */
export const FACE_TEXEL_RECT = 4;
export const FACE_UV = 8;
/** Where its colour plane starts in the texel buffer, and how wide that is. */
export const FACE_COLORS = 10;
export const FACE_STRIDE = 11;
export const FACE_FLAGS = 12;
export const FACE_PLACE = 13;
export const FACE_MATERIAL = 14;
/** A link to a triangle's corner colours, three vectors. */
export const FACE_TINTS = 15;
export const FACE_SIZE = 16;
/** Three more vectors on a smooth triangle, in its unit space. */
export const FACE_CORNER_NORMALS = 16;

export const SEEN_FROM_OUTSIDE = 1;
export const SEEN_FROM_INSIDE = 2;
export const BLOCKS_LIGHT = 4;
export const OPAQUE = 8;
export const SMOOTH = 16;
/** The sides that its glow lights: the two `SEEN_FROM` bits, times this. */
export const EMITS_FROM = 32;
export const REPEATS = 128;
export const MIRRORS = 256;
export const FILTERED = 512;
export const TINTED = 1024;
export const ADDITIVE = 2048;
export const GLOWS = 4096;
/** It has a glossy or a mirror lobe. */
export const SHINES = 8192;
/** The editor lifts a flat cube's `to` face by a hair, which puts it over whatever it lies on. */
export const LIFTED = 16384;
/** Of a set or a tiled ground, and so no part of the subject. */
export const SCENERY = 32768;
/** Some light comes out on its other side. */
export const THIN = 65536;
/** It bends camera rays: as water does if it is also `LIQUID`, or else as the look's glass. */
export const REFRACTS = 131072;
export const LIQUID = 262144;
/** Of a translucent cube that is not flat. */
export const GLASS_CUBE = 524288;

/** Denser texels are paint that an artist's brush left not quite opaque. */
export const MAX_GLASS_OPACITY = 0.9;

// A material. Its planes are images of one size in the texel buffer.
export const MATERIAL_HEIGHT = 0;
/** From a colour texel to its glow: a colour, and the amount in alpha. 0 without such a plane. */
export const MATERIAL_TO_GLOW = 1;
/** From a colour texel to its metalness, roughness, and its normal's x and y. 0 without such a plane. */
export const MATERIAL_TO_PBR = 2;
export const MATERIAL_METAL = 3;
export const MATERIAL_ROUGHNESS = 4;
/** How much of a clear coat's reflection there is, 0..1. */
export const MATERIAL_COAT = 5;
export const MATERIAL_MIRROR = 6;
/** The least amount of glow that a texel has. */
export const MATERIAL_WHOLE_GLOW = 7;
/** A shot's factor on the glow. */
export const MATERIAL_GLOW_GAIN = 8;
/** How far face shading is lifted towards full brightness, 0..1. */
export const MATERIAL_UNSHADED = 9;
export const MATERIAL_SIZE = 10;

// A distribution: its count, a link to its items, and its running shares from 0 to 1, one more than the count.
export const DISTRIBUTION_COUNT = 0;
export const DISTRIBUTION_ITEMS = 1;
/** Where the items are the cells of a grid: how many make a row. */
export const DISTRIBUTION_COLUMNS = 2;
export const DISTRIBUTION_SHARES = 3;

// Glow is sampled in three steps, each by a distribution: a placed part, one of its faces, and a patch of that face.
/** The columns of the matrix from the part's space into the scene. */
export const EMITTER_MATRIX = 0;
export const EMITTER_FACES = 16;
/** -1 where the matrix mirrors. */
export const EMITTER_SIGN = 17;
export const EMITTER_SIZE = 20;

/** The face as a parallelogram in its part's space, whose edges' cross product points outwards times `SIGN`. */
export const GLOWING_CORNER = 0;
export const GLOWING_EDGE_A = 4;
export const GLOWING_EDGE_B = 8;
export const GLOWING_SIGN = 12;
/** The largest a + b that is on the face: 1 for a triangle. */
export const GLOWING_LIMIT = 13;
export const GLOWING_FACE = 14;
export const GLOWING_PATCHES = 15;
export const GLOWING_SIZE = 16;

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

/** Camera rays are culled, and noise is pooled, over aligned squares of this many pixels a side. */
export const CELL = 8;
/** A run of samples is no longer than 2 to this power, which leaves its index enough bits for a pixel's place. */
export const MAX_RUN_BITS = 10;
/** The GPU runs a pass in squares of this many calls a side. */
export const WORKGROUP_SIDE = 8;

// A developed pixel: its colour with straight alpha, its glow with the model's coverage in alpha, and its path count
// with the `pane` of its sights in the top byte.
export const DEVELOPED_COLOR = 0;
export const DEVELOPED_GLOW = 1;
export const DEVELOPED_PATHS = 2;
export const DEVELOPED_SIZE = 3;
/** Glow is stored as the square root of its share of this. */
export const MAX_GLOW = 4;

/** More would make one thread of a GPU run long, and Mesa's software adapter ends its loops after 65,535 turns. */
export const EDGE_RAYS_A_PASS = 32;
