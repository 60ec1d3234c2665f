/** The shapes that most models inherit, built from their dimensions, for when the game's jar is not given. */
import type { Fields } from "../../input/fields.ts";
import { BOX_FACES } from "../../scene/document.ts";

type Side = typeof BOX_FACES[number];
/** Fields for single faces. Null leaves one out. */
type Faces = Partial<Record<Side, Fields | null>>;

/** Each face shows the part of its texture that lies where it is in the block. */
function box([x, y, z, ...to]: number[], variable: string | ((side: Side) => string), changes: Faces = {}): Fields {
  const faces = BOX_FACES.filter((side) => changes[side] !== null)
    .map((
      side,
    ) => [side, { texture: `#${typeof variable === "string" ? variable : variable(side)}`, ...changes[side] }]);
  return { from: [x, y, z], to, faces: Object.fromEntries(faces) };
}

const each = (fields: Fields | null, sides: readonly Side[] = BOX_FACES): Faces =>
  Object.fromEntries(sides.map((side) => [side, fields]));
const only = (faces: Faces): Faces => ({ ...each(null), ...faces });
const capped = (top: string, bottom: string, side: string) => (face: Side) =>
  face === "up" ? top : face === "down" ? bottom : side;

const WHOLE = [0, 0, 0, 16, 16, 16], WHOLE_UV = { uv: [0, 0, 16, 16] }, MIRRORED_UV = { uv: [16, 0, 0, 16] };
const UPRIGHT: Side[] = ["north", "east", "south", "west"];
const LAYERED = capped("top", "bottom", "side"), COLUMN = capped("end", "end", "side");

const slot = (rotation: number[], translation: number[], size: number) => ({
  rotation,
  translation,
  scale: [size, size, size],
});
const shape = (...elements: Fields[]): Fields => ({ parent: "block/block", elements });
/** The game gives these no transforms, so an item that is one fills its slot face on. */
const bare = (...elements: Fields[]): Fields => ({ elements });
const turnedIcon = (yaw: number) => ({ gui: slot([30, yaw, 0], [0, 0, 0], 0.625) });

/** `cube`, with each of its sides set to another variable. */
function cubeOf(variable: (side: Side) => string, parent = "block/cube"): Fields {
  return { parent, textures: Object.fromEntries(BOX_FACES.map((side) => [side, `#${variable(side)}`])) };
}

function crossed(variable: string, face: Fields = {}, more: Fields = {}): Fields[] {
  const rotation = { origin: [8, 8, 8], axis: "y", angle: 45, rescale: true };
  return [
    box([0.8, 0, 8, 15.2, 16, 8], variable, only(each({ ...WHOLE_UV, ...face }, ["north", "south"]))),
    box([8, 0, 0.8, 8, 16, 15.2], variable, only(each({ ...WHOLE_UV, ...face }, ["west", "east"]))),
  ].map((plane) => ({ ...plane, rotation, shade: false, ...more }));
}

const cropPlanes = [
  box([4, -1, 0, 4, 15, 16], "crop", only({ west: WHOLE_UV, east: MIRRORED_UV })),
  box([12, -1, 0, 12, 15, 16], "crop", only({ west: MIRRORED_UV, east: WHOLE_UV })),
  box([0, -1, 4, 16, 15, 4], "crop", only({ north: WHOLE_UV, south: MIRRORED_UV })),
  box([0, -1, 12, 16, 15, 12], "crop", only({ north: MIRRORED_UV, south: WHOLE_UV })),
].map((plane) => ({ ...plane, shade: false }));

const steps = (...upper: number[][]) => [[0, 0, 0, 16, 8, 16], ...upper].map((corners) => box(corners, LAYERED));
const boxes = (variable: string, ...all: number[][]) => all.map((corners) => box(corners, variable));

/** Fences and gates show the same texels on opposite sides. `along` are the columns on the east and the west. */
function timber([x0, y0, z0, x1, y1, z1]: number[], { along = [z0, z1], drop = 0 } = {}): Fields {
  return box([x0, y0 - drop, z0, x1, y1 - drop, z1], "texture", {
    ...each({ uv: [x0, 16 - y1, x1, 16 - y0] }, ["north", "south"]),
    ...each({ uv: [along[0], 16 - y1, along[1], 16 - y0] }, ["east", "west"]),
    ...each({ uv: [x0, z0, x1, z1] }, ["up", "down"]),
  });
}

/** The heights of a fence's two rails. */
const RAILS = [[6, 9], [12, 15]];

/** A closed gate across the block, or one with both halves swung south. In a wall it is three units lower. */
function gate(isOpen: boolean, drop: number): Fields[] {
  const half = isOpen
    ? [[0, 6, 13, 2, 15, 15], ...RAILS.map(([low, high]) => [0, low, 9, 2, high, 13])]
    : [[6, 6, 7, 8, 15, 9], ...RAILS.map(([low, high]) => [2, low, 7, 6, high, 9])];
  return [[0, 5, 7, 2, 16, 9], ...half].flatMap(([x0, y0, z0, x1, y1, z1]) =>
    [[x0, x1], [16 - x1, 16 - x0]].map(([left, right]) =>
      timber([left, y0, z0, right, y1, z1], { drop, along: z0 > 7 ? [13, 15] : undefined })
    )
  );
}

/** Two posts, and rails that stick out past them and so take their texels from the other end. */
const fenceItem = [
  ...[0, 12].map((z) => timber([6, 0, z, 10, 16, z + 4])),
  ...RAILS.flatMap(([low, high]) => [
    timber([7, low, 0, 9, high, 16]),
    ...[[-2, 0, 14], [16, 14, 0]].map(([z, near, far]) =>
      box([7, low, z, 9, high, z + 2], "texture", {
        east: { uv: [near, 16 - high, near + 2, 16 - low] },
        west: { uv: [far, 16 - high, far + 2, 16 - low] },
        down: { uv: [7, near, 9, near + 2] },
        up: { uv: [7, far, 9, far + 2] },
      })
    ),
  ]),
];

/** By hinge and state: whether the west is mirrored, the north and south edges' columns, and the two ends' UVs. */
const DOORS: [string, boolean, number[], number[], Fields, Fields][] = [
  ["left", false, [3, 0], [0, 3], { uv: [0, 3, 16, 0], rotation: 90 }, { uv: [16, 13, 0, 16], rotation: 90 }],
  ["left_open", true, [0, 3], [0, 3], { uv: [0, 3, 16, 0], rotation: 270 }, { uv: [0, 16, 16, 13], rotation: 90 }],
  ["right", true, [3, 0], [0, 3], { uv: [0, 0, 16, 3], rotation: 270 }, { uv: [0, 13, 16, 16], rotation: 90 }],
  ["right_open", false, [3, 0], [3, 0], { uv: [0, 0, 16, 3], rotation: 90 }, { uv: [16, 16, 0, 13], rotation: 90 }],
];

const doors = DOORS.flatMap(([kind, isMirrored, north, south, up, down]) => {
  const [west, east] = isMirrored ? [MIRRORED_UV, WHOLE_UV] : [WHOLE_UV, MIRRORED_UV];
  const edge = ([left, right]: number[]) => ({ uv: [left, 0, right, 16] });
  return Object.entries({ top: { up }, bottom: { down } }).map(([half, end]) => [
    `block/door_${half}_${kind}`,
    bare(box([0, 0, 0, 3, 16, 16], half, only({ west, east, north: edge(north), south: edge(south), ...end }))),
  ]);
});

/** The narrow sides show the rows from `near` to `far`. */
function trapdoors(kind: string, [near, far]: number[], face: Fields, standing: Faces): [string, Fields][] {
  const lying = { ...each({ uv: [0, near, 16, far] }, UPRIGHT), up: face };
  const open = {
    up: { uv: [0, Math.max(near, far), 16, Math.min(near, far)] },
    down: { uv: [0, Math.min(near, far), 16, Math.max(near, far)] },
  };
  return [
    [`block/template_${kind}_bottom`, {
      parent: "block/thin_block",
      elements: [box([0, 0, 0, 16, 3, 16], "texture", lying)],
    }],
    [`block/template_${kind}_top`, bare(box([0, 13, 0, 16, 16, 16], "texture", lying))],
    [
      `block/template_${kind}_open`,
      bare(box([0, 0, 13, 16, 16, 16], "texture", { ...open, north: face, south: face, ...standing })),
    ],
  ];
}

const button = (corners: number[], [top, bottom]: number[], changes?: Faces) =>
  box(corners, "texture", {
    ...each({ uv: [5, top, 11, bottom] }, ["north", "south"]),
    ...each({ uv: [6, top, 10, bottom] }, ["west", "east"]),
    ...changes,
  });

const paneSide = (z0: number, z1: number, end: Side) =>
  bare(box([7, 0, z0, 9, 16, z1], (side) => side === "west" || side === "east" ? "pane" : "edge", {
    ...each(null, ["north", "south"]),
    [end]: {},
    west: { uv: [16 - z0, 0, 16 - z1, 16] },
    ...each({ uv: [7, 0, 9, 7] }, ["up", "down"]),
  }));

const held = (third: number[], thirdMove: number[], first: number[], firstMove: number[]) => ({
  thirdperson_righthand: slot(third, thirdMove, 0.85),
  thirdperson_lefthand: slot([third[0], -third[1], -third[2]], thirdMove, 0.85),
  firstperson_righthand: slot(first, firstMove, 0.68),
  firstperson_lefthand: slot([first[0], -first[1], -first[2]], firstMove, 0.68),
});

export const BLOCK_DISPLAY: Fields = {
  ...turnedIcon(225),
  ground: slot([0, 0, 0], [0, 3, 0], 0.25),
  fixed: slot([0, 0, 0], [0, 0, 0], 0.5),
  on_shelf: slot([0, 180, 0], [0, 0, 0], 1),
  thirdperson_righthand: slot([75, 45, 0], [0, 2.5, 0], 0.375),
  firstperson_righthand: slot([0, 45, 0], [0, 0, 0], 0.4),
  firstperson_lefthand: slot([0, 225, 0], [0, 0, 0], 0.4),
};

const FLAT_DISPLAY = {
  ground: slot([0, 0, 0], [0, 2, 0], 0.5),
  head: slot([0, 180, 0], [0, 13, 7], 1),
  fixed: slot([0, 180, 0], [0, 0, 0], 1),
  thirdperson_righthand: slot([0, 0, 0], [0, 3, 1], 0.55),
  firstperson_righthand: slot([0, -90, 25], [1.13, 3.2, 1.13], 0.68),
};

const GAME_PARENTS: Record<string, Fields> = {
  "block/block": { gui_light: "side", display: BLOCK_DISPLAY },
  "block/thin_block": {
    parent: "block/block",
    display: {
      thirdperson_righthand: slot([75, 45, 0], [0, 2.5, 2], 0.375),
      firstperson_righthand: slot([0, 45, 0], [0, 4.2, 0], 0.4),
      firstperson_lefthand: slot([0, 225, 0], [0, 4.2, 0], 0.4),
    },
  },
  "block/air": {},
  "block/cube": shape(box(WHOLE, (side) => side)),
  "block/cube_mirrored": bare(box(WHOLE, (side) => side, each(MIRRORED_UV))),
  "block/cube_directional": shape(
    box(WHOLE, (side) => side, { down: { rotation: 180 }, west: { rotation: 270 }, east: { rotation: 90 } }),
  ),
  "block/cube_all": cubeOf(() => "all"),
  "block/cube_mirrored_all": cubeOf(() => "all", "block/cube_mirrored"),
  "block/cube_column": cubeOf(COLUMN),
  "block/cube_column_mirrored": cubeOf(COLUMN, "block/cube_mirrored"),
  "block/cube_column_horizontal": shape(box(WHOLE, COLUMN, { up: { rotation: 180 } })),
  "block/cube_bottom_top": cubeOf(LAYERED),
  "block/cube_top": cubeOf(capped("top", "side", "side")),
  "block/orientable_with_bottom": {
    ...cubeOf((side) => side === "north" ? "front" : LAYERED(side)),
    display: { firstperson_righthand: slot([0, 135, 0], [0, 0, 0], 0.4) },
  },
  "block/orientable": { parent: "block/orientable_with_bottom", textures: { bottom: "#top" } },
  "block/orientable_vertical": cubeOf(capped("front", "side", "side")),
  "block/leaves": shape(box(WHOLE, "all", each({ tintindex: 0 }))),
  "block/template_single_face": bare(box([0, 0, 0, 16, 16, 0], "texture", only({ north: {} }))),
  "block/template_farmland": shape(box([0, 0, 0, 16, 15, 16], capped("top", "dirt", "dirt"))),
  "block/cross": bare(...crossed("cross")),
  "block/tinted_cross": bare(...crossed("cross", { tintindex: 0 })),
  "block/cross_emissive": bare(...crossed("cross"), ...crossed("cross_emissive", {}, { light_emission: 15 })),
  "block/crop": bare(...cropPlanes),
  "block/slab": shape(box([0, 0, 0, 16, 8, 16], LAYERED)),
  "block/slab_top": bare(box([0, 8, 0, 16, 16, 16], LAYERED)),
  "block/stairs": {
    ...shape(...steps([8, 8, 0, 16, 16, 16])),
    display: {
      ...turnedIcon(135),
      head: slot([0, -90, 0], [0, 0, 0], 1),
      thirdperson_lefthand: slot([75, -135, 0], [0, 2.5, 0], 0.375),
    },
  },
  "block/inner_stairs": bare(...steps([8, 8, 0, 16, 16, 16], [0, 8, 8, 8, 16, 16])),
  "block/outer_stairs": bare(...steps([8, 8, 8, 16, 16, 16])),
  "block/carpet": { parent: "block/thin_block", elements: boxes("wool", [0, 0, 0, 16, 1, 16]) },
  "block/pressure_plate_up": { parent: "block/thin_block", elements: boxes("texture", [1, 0, 1, 15, 1, 15]) },
  "block/pressure_plate_down": bare(...boxes("texture", [1, 0, 1, 15, 0.5, 15])),
  "block/button": bare(button([5, 0, 6, 11, 2, 10], [14, 16])),
  "block/button_pressed": bare(button([5, 0, 6, 11, 1.02, 10], [14, 15])),
  "block/button_inventory": shape(button([5, 6, 6, 11, 10, 10], [12, 16], { up: { uv: [5, 10, 11, 6] } })),
  "block/fence_post": bare(...boxes("texture", [6, 0, 6, 10, 16, 10])),
  "block/fence_side": bare(...RAILS.map(([low, high]) => timber([7, low, 0, 9, high, 9]))),
  "block/fence_inventory": {
    ...shape(...fenceItem),
    display: { ...turnedIcon(135), fixed: slot([0, 90, 0], [0, 0, 0], 0.5) },
  },
  "block/template_fence_gate": {
    ...shape(...gate(false, 0)),
    display: { gui: slot([30, 45, 0], [0, -1, 0], 0.8), head: slot([0, 0, 0], [0, -3, -6], 1) },
  },
  "block/template_fence_gate_open": bare(...gate(true, 0)),
  "block/template_fence_gate_wall": bare(...gate(false, 3)),
  "block/template_fence_gate_wall_open": bare(...gate(true, 3)),
  "block/template_wall_post": bare(...boxes("wall", [4, 0, 4, 12, 16, 12])),
  "block/template_wall_side": bare(...boxes("wall", [5, 0, 0, 11, 14, 8])),
  "block/template_wall_side_tall": bare(...boxes("wall", [5, 0, 0, 11, 16, 8])),
  "block/wall_inventory": {
    ...shape(...boxes("wall", [4, 0, 4, 12, 16, 12], [5, 0, 0, 11, 13, 16])),
    display: { ...turnedIcon(135), fixed: slot([0, 90, 0], [0, 0, 0], 0.5) },
  },
  "block/template_glass_pane_post": bare(box([7, 0, 7, 9, 16, 9], "edge", each(null, UPRIGHT))),
  "block/template_glass_pane_side": paneSide(0, 7, "north"),
  "block/template_glass_pane_side_alt": paneSide(9, 16, "south"),
  "block/template_glass_pane_noside": bare(box([7, 0, 7, 9, 16, 9], "pane", only({ north: { uv: [9, 0, 7, 16] } }))),
  "block/template_glass_pane_noside_alt": bare(box([7, 0, 7, 9, 16, 9], "pane", only({ east: {} }))),
  "block/template_torch": bare({
    ...box([7, 0, 7, 9, 10, 9], "torch", { up: { uv: [7, 6, 9, 8] }, down: { uv: [7, 13, 9, 15] } }),
    shade: false,
  }),
  ...Object.fromEntries([
    ...doors,
    ...trapdoors("trapdoor", [16, 13], WHOLE_UV, { west: { uv: [16, 0, 13, 16] }, east: { uv: [13, 0, 16, 16] } }),
    ...trapdoors("orientable_trapdoor", [0, 3], { uv: [0, 16, 16, 0] }, {
      west: { uv: [0, 0, 16, 3], rotation: 90 },
      east: { uv: [0, 3, 16, 0], rotation: 90 },
    }),
  ]),
  "item/generated": { parent: "builtin/generated", gui_light: "front", display: FLAT_DISPLAY },
  "item/handheld": {
    parent: "item/generated",
    display: held([0, -90, 55], [0, 4, 0.5], [0, -90, 25], [1.13, 3.2, 1.13]),
  },
  "item/handheld_rod": { parent: "item/handheld", display: held([0, 90, 55], [0, 4, 2.5], [0, 90, 25], [0, 1.6, 0.8]) },
};

/** Forge and NeoForge bring these. */
const LOADER_PARENTS: Record<string, Fields> = {
  "block/default": { display: BLOCK_DISPLAY },
  "item/default": { gui_light: "front", display: FLAT_DISPLAY },
  "item/default-tool": {
    gui_light: "front",
    display: { ...FLAT_DISPLAY, ...GAME_PARENTS["item/handheld"].display as Fields },
  },
  "item/bucket": { parent: "forge:item/default" },
  "item/bucket_drip": { parent: "forge:item/default" },
};

export const COMMON_PARENTS: ReadonlyMap<string, Fields> = new Map(
  Object.entries({ minecraft: GAME_PARENTS, forge: LOADER_PARENTS, neoforge: LOADER_PARENTS })
    .flatMap(([namespace, parents]) =>
      Object.entries(parents).map(([path, model]) => [`${namespace}:${path}`, model] as const)
    ),
);
