// Generated from core/tracer/kernel by `deno task kernel`. Do not edit.
// deno-fmt-ignore-file
// deno-lint-ignore-file
export const WORKGROUP_SIDE = 8 as const;
export const ENTRY_NAMES = ["tracePixel","refineEdges","planCell","loadSignals","poolVariance","filterSignals","developPixel"] as const;
export const BINDINGS = {"floats":"read-only-storage","ints":"read-only-storage","texels":"read-only-storage","stage":"read-only-storage","skyImage":"read-only-storage","film":"storage","work":"storage","developed":"storage","settings":"uniform","pass":"uniform","strip":"uniform"} as const;
export const SETTINGS_FIELDS = {"width":"i32","height":"i32","seed":"i32","antialias":"i32","blockBits":"i32","pathsPerNoise":"f32","raysPerContrast":"f32","maxRays":"i32","near":"f32","focusDistance":"f32","roundLens":"i32","pixelSize":"f32","root":"i32","emitters":"i32","emitterCount":"i32","emitterCdf":"i32","emitterPower":"f32","glowLight":"f32","lightCount":"i32","caughtLightCount":"i32","skyWidth":"i32","skyHeight":"i32","skyCdf":"i32","skyTurns":"f32","skyStrength":"f32","skyVisible":"i32","ground":"i32","groundY":"f32","groundRoughness":"f32","groundCoat":"f32","groundFade":"f32","shadowStrength":"f32","shadowMargin":"f32","faceShading":"i32","itemLamps":"i32","painted":"i32","glass":"i32","bevel":"f32","indirect":"i32","bounces":"i32","sampleClamp":"f32","occlusion":"f32","exposure":"f32","toneMap":"i32","saturation":"f32","srgb":"i32"} as const;
export const PASS_FIELDS = {"windowX":"i32","windowY":"i32","windowWidth":"i32","windowHeight":"i32","amount":"i32","source":"i32"} as const;
export const WGSL = `struct item {
  columns: i32,
  firstRow: i32,
  endRow: i32,
}

@group(0) @binding(10) var<uniform> strip: item;

@group(0) @binding(5) var<storage, read_write> film_1: array<f32>;

struct item_1 {
  windowX: i32,
  windowY: i32,
  windowWidth: i32,
  windowHeight: i32,
  amount: i32,
  source: i32,
}

@group(0) @binding(9) var<uniform> pass_1: item_1;

fn filmPixel(x: i32, y: i32) -> i32 {
  return (((y * pass_1.windowWidth) + x) * 27i);
}

fn spread(value: u32) -> u32 {
  var bits = ((value | (value << 8u)) & 16711935u);
  bits = ((bits | (bits << 4u)) & 252645135u);
  bits = ((bits | (bits << 2u)) & 858993459u);
  return ((bits | (bits << 1u)) & 1431655765u);
}

var<private> variable: array<u32, 5>;

struct item_2 {
  width: i32,
  height: i32,
  seed: i32,
  antialias: i32,
  blockBits: i32,
  pathsPerNoise: f32,
  raysPerContrast: f32,
  maxRays: i32,
  near: f32,
  focusDistance: f32,
  roundLens: i32,
  pixelSize: f32,
  root: i32,
  emitters: i32,
  emitterCount: i32,
  emitterCdf: i32,
  emitterPower: f32,
  glowLight: f32,
  lightCount: i32,
  caughtLightCount: i32,
  skyWidth: i32,
  skyHeight: i32,
  skyCdf: i32,
  skyTurns: f32,
  skyStrength: f32,
  skyVisible: i32,
  ground: i32,
  groundY: f32,
  groundRoughness: f32,
  groundCoat: f32,
  groundFade: f32,
  shadowStrength: f32,
  shadowMargin: f32,
  faceShading: i32,
  itemLamps: i32,
  painted: i32,
  glass: i32,
  bevel: f32,
  indirect: i32,
  bounces: i32,
  sampleClamp: f32,
  occlusion: f32,
  exposure: f32,
  toneMap: i32,
  saturation: f32,
  srgb: i32,
}

@group(0) @binding(8) var<uniform> settings: item_2;

fn hash(value: u32) -> u32 {
  var bits = ((value ^ (value >> 16u)) * 569420461u);
  bits = ((bits ^ (bits >> 15u)) * 1935289751u);
  return (bits ^ (bits >> 15u));
}

fn reversed(value: u32) -> u32 {
  var bits = ((value << 16u) | (value >> 16u));
  bits = (((bits & 16711935u) << 8u) | ((bits >> 8u) & 16711935u));
  bits = (((bits & 252645135u) << 4u) | ((bits >> 4u) & 252645135u));
  bits = (((bits & 858993459u) << 2u) | ((bits >> 2u) & 858993459u));
  return (((bits & 1431655765u) << 1u) | ((bits >> 1u) & 1431655765u));
}

fn startPixel(x: i32, y: i32) {
  let morton = (spread(u32((pass_1.windowX + x))) | (spread(u32((pass_1.windowY + y))) << 1u));
  variable[0i] = hash((morton ^ hash(u32(settings.seed))));
  variable[1i] = reversed((morton << u32(settings.blockBits)));
}

fn startSample(index: i32) {
  let block = u32((index >> u32(settings.blockBits)));
  variable[2i] = reversed(u32(index));
  let place = ((variable[2i] ^ variable[0i]) & ~(4294967295u >> u32(settings.blockBits)));
  variable[3i] = (variable[1i] | place);
  variable[4i] = ((u32(settings.seed) * 739982445u) ^ (block * 695872825u));
}

struct item_3 {
  u: f32,
  v: f32,
}

var<private> variable_1: item_3;

fn drawFrom(indexSlot: i32, seedSlot: i32, dimension: i32) {
  let seed = hash((variable[seedSlot] ^ (u32((dimension + 1i)) * 1327217885u)));
  var x = variable[indexSlot];
  x ^= (x * 1025551850u);
  x = ((x + seed) * ((seed >> 16u) | 1u));
  x ^= (x * 89287766u);
  x ^= (x * 1403136100u);
  var y = (x ^ ((x & 1431655765u) << 1u));
  y ^= ((y & 858993459u) << 2u);
  y ^= ((y & 252645135u) << 4u);
  y ^= ((y & 16711935u) << 8u);
  y ^= (y << 16u);
  variable_1.u = (f32((x >> 8u)) * 5.960464477539063e-8f);
  variable_1.v = (f32((y >> 8u)) * 5.960464477539063e-8f);
}

fn drawPixelPair() {
  drawFrom(2i, 0i, 0i);
}

struct item_4 {
  x: f32,
  y: f32,
}

var<private> variable_2: item_4;

fn aimSample(x: i32, y: i32, index: i32) {
  startSample(index);
  variable_1.u = 0.5009765625f;
  variable_1.v = 0.5009765625f;
  if ((settings.antialias != 0i)) {
    drawPixelPair();
  }
  variable_2.x = (f32((pass_1.windowX + x)) + variable_1.u);
  variable_2.y = (f32((pass_1.windowY + y)) + variable_1.v);
}

struct item_5 {
  onModel: i32,
  lightR: f32,
  lightG: f32,
  lightB: f32,
  guideR: f32,
  guideG: f32,
  guideB: f32,
  glowR: f32,
  glowG: f32,
  glowB: f32,
  coverage: f32,
  planeX: f32,
  planeY: f32,
  planeZ: f32,
  planeOffset: f32,
  backR: f32,
  backG: f32,
  backB: f32,
  backGuide: f32,
}

var<private> variable_3: item_5;

fn clearSample() {
  variable_3.onModel = 0i;
  variable_3.backR = 0f;
  variable_3.backG = 0f;
  variable_3.backB = 0f;
  variable_3.backGuide = 0f;
}

@group(0) @binding(3) var<storage, read> stage_1: array<f32>;

fn drawPair(dimension: i32) {
  drawFrom(3i, 4i, dimension);
}

struct item_6 {
  x: f32,
  y: f32,
}

var<private> variable_4: item_6;

fn pickOnCircle() {
  let half = ((variable_1.v - 0.5f) * 3.141592653589793f);
  let square = (half * half);
  let sine = (half * (0.9999966f + (square * (-0.16664824f + (square * (0.00830629f - (square * 1.8363e-4f)))))));
  variable_4.x = (1f - ((2f * sine) * sine));
  variable_4.y = ((2f * sine) * sqrt(max(0f, (1f - (sine * sine)))));
}

struct item_7 {
  kind: i32,
  root: i32,
  x: f32,
  y: f32,
  z: f32,
  dx: f32,
  dy: f32,
  dz: f32,
  r: f32,
  g: f32,
  b: f32,
  pdf: f32,
  shadowShare: f32,
}

var<private> variable_5: item_7;

fn startCameraRay() {
  let stage = (&stage_1);
  let across = (((variable_2.x * 2f) / f32(settings.width)) - 1f);
  let up = (1f - ((variable_2.y * 2f) / f32(settings.height)));
  var x = (((*stage)[256i] + (across * (*stage)[259i])) + (up * (*stage)[262i]));
  var y = (((*stage)[257i] + (across * (*stage)[260i])) + (up * (*stage)[263i]));
  var z = (((*stage)[258i] + (across * (*stage)[261i])) + (up * (*stage)[264i]));
  const basis = 265;
  var dx = (((*stage)[basis] + (across * (*stage)[(basis + 3i)])) + (up * (*stage)[(basis + 6i)]));
  var dy = (((*stage)[(basis + 1i)] + (across * (*stage)[(basis + 4i)])) + (up * (*stage)[(basis + 7i)]));
  var dz = (((*stage)[(basis + 2i)] + (across * (*stage)[(basis + 5i)])) + (up * (*stage)[(basis + 8i)]));
  if ((settings.focusDistance > 0f)) {
    drawPair(0i);
    var u = ((variable_1.u * 2f) - 1f);
    var v = ((variable_1.v * 2f) - 1f);
    if ((settings.roundLens != 0i)) {
      pickOnCircle();
      u = (variable_4.x * sqrt(variable_1.u));
      v = (variable_4.y * sqrt(variable_1.u));
    }
    let lensX = ((u * (*stage)[274i]) + (v * (*stage)[277i]));
    let lensY = ((u * (*stage)[275i]) + (v * (*stage)[278i]));
    let lensZ = ((u * (*stage)[276i]) + (v * (*stage)[279i]));
    x += lensX;
    y += lensY;
    z += lensZ;
    dx -= (lensX / settings.focusDistance);
    dy -= (lensY / settings.focusDistance);
    dz -= (lensZ / settings.focusDistance);
  }
  let scale = (1f / sqrt((((dx * dx) + (dy * dy)) + (dz * dz))));
  variable_5.kind = 0i;
  variable_5.x = (x + (dx * settings.near));
  variable_5.y = (y + (dy * settings.near));
  variable_5.z = (z + (dz * settings.near));
  variable_5.dx = (dx * scale);
  variable_5.dy = (dy * scale);
  variable_5.dz = (dz * scale);
  variable_5.shadowShare = settings.shadowStrength;
  if ((settings.shadowMargin > 0f)) {
    let side = max(0f, min(1f, ((1f - abs(across)) / settings.shadowMargin)));
    let end = max(0f, min(1f, ((1f - abs(up)) / settings.shadowMargin)));
    variable_5.shadowShare *= (((((side * side) * (3f - (2f * side))) * end) * end) * (3f - (2f * end)));
  }
}

struct item_8 {
  depth: i32,
  r: f32,
  g: f32,
  b: f32,
  minAlpha: f32,
}

var<private> variable_6: item_8;

fn startPath(root: i32) {
  clearSample();
  startCameraRay();
  variable_5.root = root;
  variable_6.depth = 0i;
  variable_6.minAlpha = 2e-3f;
}

struct item_9 {
  kind: i32,
  x: f32,
  y: f32,
  z: f32,
  dx: f32,
  dy: f32,
  dz: f32,
  reach: f32,
  afterT: f32,
  afterRank: i32,
  r: f32,
  g: f32,
  b: f32,
}

var<private> variable_7: item_9;

fn startLayers() {
  variable_7.afterT = -1f;
  variable_7.afterRank = 1073741823i;
  variable_5.r = 1f;
  variable_5.g = 1f;
  variable_5.b = 1f;
}

struct item_10 {
  t: f32,
  rank: i32,
  primitive: i32,
  face: i32,
  axis: i32,
  a: f32,
  b: f32,
}

var<private> variable_8: item_10;

@group(0) @binding(0) var<storage, read> floats: array<f32>;

@group(0) @binding(1) var<storage, read> ints: array<i32>;

var<private> variable_9: array<i32, 40>;

var<private> variable_10: array<f32, 40>;

struct item_11 {
  a: f32,
  b: f32,
}

var<private> variable_11: item_11;

struct item_12 {
  t: f32,
}

var<private> variable_12: item_12;

fn texelAt(face: i32) -> i32 {
  let floats_1 = (&floats);
  let ints_1 = (&ints);
  let u = (((*floats_1)[(face + 5i)] + (variable_11.a * (*floats_1)[(face + 7i)])) + (variable_11.b * (*floats_1)[(face + 9i)]));
  let v = (((*floats_1)[((face + 5i) + 1i)] + (variable_11.a * (*floats_1)[((face + 7i) + 1i)])) + (variable_11.b * (*floats_1)[((face + 9i) + 1i)]));
  let rect = (face + 11i);
  var x = min(max(i32(floor(u)), (*ints_1)[rect]), (*ints_1)[(rect + 2i)]);
  var y = min(max(i32(floor(v)), (*ints_1)[(rect + 1i)]), (*ints_1)[(rect + 3i)]);
  let material = (*ints_1)[(face + 15i)];
  let width = (*ints_1)[(material + 1i)];
  if ((((*ints_1)[(material + 3i)] & 1i) != 0i)) {
    let height = (*ints_1)[(material + 2i)];
    x = (((x % width) + width) % width);
    y = (((y % height) + height) % height);
  }
  return (((*ints_1)[(material + 0i)] + (y * width)) + x);
}

@group(0) @binding(2) var<storage, read> texels: array<i32>;

struct item_13 {
  r: f32,
  g: f32,
  b: f32,
  alpha: f32,
}

var<private> variable_13: item_13;

fn readColor(texel: i32) {
  let word = texels[texel];
  variable_13.r = stage_1[(word & 255i)];
  variable_13.g = stage_1[((word >> 8u) & 255i)];
  variable_13.b = stage_1[((word >> 16u) & 255i)];
  variable_13.alpha = (f32(((word >> 24u) & 255i)) / 255f);
}

fn opacityOf(material: i32) -> f32 {
  if (((ints[(material + 3i)] & 2i) != 0i)) {
    return 0f;
  }
  return select((variable_13.alpha * variable_13.alpha), variable_13.alpha, (settings.glass == 0i));
}

fn turnIntoFilter(material: i32) {
  let opacity = opacityOf(material);
  let clear = (1f - opacity);
  let tint = select((f32(settings.glass) * min((variable_13.alpha * 2.5f), 0.85f)), 0f, (opacity == 0f));
  let scale = (tint / (max(variable_13.r, max(variable_13.g, variable_13.b)) + 0.01f));
  variable_13.r = (clear * ((1f - tint) + ((variable_13.r + 0.01f) * scale)));
  variable_13.g = (clear * ((1f - tint) + ((variable_13.g + 0.01f) * scale)));
  variable_13.b = (clear * ((1f - tint) + ((variable_13.b + 0.01f) * scale)));
}

fn meetFace(primitive: i32, slot: i32, axis: i32, side: i32) -> i32 {
  let ints_1 = (&ints);
  let face = (*ints_1)[((primitive + 13i) + slot)];
  let flags = (*ints_1)[(face + 0i)];
  if (((flags & select(4i, side, (variable_7.kind == 0i))) == 0i)) {
    return 0;
  }
  if (((flags & 8i) == 0i)) {
    let texel = texelAt(face);
    if ((texels[texel] == 0i)) {
      return 0;
    }
    if ((variable_7.kind == 2i)) {
      readColor(texel);
      turnIntoFilter((*ints_1)[(face + 15i)]);
      variable_7.r *= variable_13.r;
      variable_7.g *= variable_13.g;
      variable_7.b *= variable_13.b;
      if ((((variable_7.r + variable_7.g) + variable_7.b) > 1e-4f)) {
        return 1;
      }
    }
  }
  if ((variable_7.kind == 2i)) {
    variable_7.reach = -1f;
    return 2;
  }
  let t = variable_12.t;
  let rank = (*ints_1)[(face + 1i)];
  if (((t < (variable_7.afterT + 1.9999999999999998e-4f)) || (t > (variable_8.t - 1.9999999999999998e-4f)))) {
    let floats_1 = (&floats);
    let normal = (face + 2i);
    let cosine = abs(((((*floats_1)[normal] * variable_7.dx) + ((*floats_1)[(normal + 1i)] * variable_7.dy)) + ((*floats_1)[(normal + 2i)] * variable_7.dz)));
    let slack = (4e-6f / max(cosine, 0.02f));
    if ((t < (variable_7.afterT + select(slack, -(slack), (rank < variable_7.afterRank))))) {
      return 1;
    }
    if ((t > (variable_8.t + select(-(slack), slack, (rank > variable_8.rank))))) {
      return 2;
    }
  }
  variable_8.t = t;
  variable_8.rank = rank;
  variable_8.primitive = primitive;
  variable_8.face = face;
  variable_8.axis = axis;
  variable_8.a = variable_11.a;
  variable_8.b = variable_11.b;
  variable_7.reach = (t + 1.9999999999999998e-4f);
  return 2;
}

fn intersectPrimitive(primitive: i32) {
  let m = (&floats);
  let kind = ints[(primitive + 12i)];
  let z = (((((*m)[(primitive + 8i)] * variable_7.x) + ((*m)[(primitive + 9i)] * variable_7.y)) + ((*m)[(primitive + 10i)] * variable_7.z)) + (*m)[(primitive + 11i)]);
  let dz = (((((*m)[(primitive + 8i)] * variable_7.dx) + ((*m)[(primitive + 9i)] * variable_7.dy)) + ((*m)[(primitive + 10i)] * variable_7.dz)) + 1e-20f);
  let perZ = (1f / dz);
  let lowZ = (-(z) * perZ);
  if (((kind >= 2i) && ((lowZ <= 0f) || (lowZ > variable_7.reach)))) {
    return;
  }
  let x = (((((*m)[primitive] * variable_7.x) + ((*m)[(primitive + 1i)] * variable_7.y)) + ((*m)[(primitive + 2i)] * variable_7.z)) + (*m)[(primitive + 3i)]);
  let dx = (((((*m)[primitive] * variable_7.dx) + ((*m)[(primitive + 1i)] * variable_7.dy)) + ((*m)[(primitive + 2i)] * variable_7.dz)) + 1e-20f);
  let y = (((((*m)[(primitive + 4i)] * variable_7.x) + ((*m)[(primitive + 5i)] * variable_7.y)) + ((*m)[(primitive + 6i)] * variable_7.z)) + (*m)[(primitive + 7i)]);
  let dy = (((((*m)[(primitive + 4i)] * variable_7.dx) + ((*m)[(primitive + 5i)] * variable_7.dy)) + ((*m)[(primitive + 6i)] * variable_7.dz)) + 1e-20f);
  var enter = lowZ;
  var leave = lowZ;
  var enterAxis = 2;
  var leaveAxis = 2;
  if ((kind == 0i)) {
    let perX = (1f / dx);
    let perY = (1f / dy);
    let lowX = (-(x) * perX);
    let lowY = (-(y) * perY);
    let enterX = min(lowX, (lowX + perX));
    let enterY = min(lowY, (lowY + perY));
    let leaveX = max(lowX, (lowX + perX));
    let leaveY = max(lowY, (lowY + perY));
    enter = max(max(enterX, enterY), min(lowZ, (lowZ + perZ)));
    leave = min(min(leaveX, leaveY), max(lowZ, (lowZ + perZ)));
    if ((enter > leave)) {
      return;
    }
    enterAxis = select(select(2i, 1i, (enter == enterY)), 0i, (enter == enterX));
    leaveAxis = select(select(2i, 1i, (leave == leaveY)), 0i, (leave == leaveX));
  }
  else {
    if ((kind == 1i)) {
      let speed = (((dx * dx) + (dy * dy)) + (dz * dz));
      let middle = (-((((x * dx) + (y * dy)) + (z * dz))) / speed);
      let nearX = (x + (middle * dx));
      let nearY = (y + (middle * dy));
      let nearZ = (z + (middle * dz));
      let depth = (((1f - (nearX * nearX)) - (nearY * nearY)) - (nearZ * nearZ));
      if ((depth <= 0f)) {
        return;
      }
      enter = (middle - sqrt((depth / speed)));
      leave = (middle + sqrt((depth / speed)));
    }
    else {
      if ((kind != 4i)) {
        let a = (x + (lowZ * dx));
        let b = (y + (lowZ * dy));
        if (((min(a, b) < -2e-5f) || (select((a + b), max(a, b), (kind == 2i)) > 1.00002f))) {
          return;
        }
      }
    }
  }
  for (var leaving = 0; (leaving < 2i); leaving++) {
    let t = select(leave, enter, (leaving == 0i));
    if ((t > variable_7.reach)) {
      return;
    }
    if ((t <= 0f)) {
      continue;
    }
    let axis = select(leaveAxis, enterAxis, (leaving == 0i));
    var heading = dz;
    if ((axis == 0i)) {
      heading = dx;
      variable_11.a = (y + (t * dy));
      variable_11.b = (z + (t * dz));
    }
    else {
      if ((axis == 1i)) {
        heading = dy;
        variable_11.a = (z + (t * dz));
        variable_11.b = (x + (t * dx));
      }
      else {
        variable_11.a = (x + (t * dx));
        variable_11.b = (y + (t * dy));
      }
    }
    variable_12.t = t;
    let high = select(select(leaving, (1i - leaving), (heading < 0f)), 1i, (kind == 1i));
    let outcome = meetFace(primitive, select(high, ((axis * 2i) + high), (kind == 0i)), axis, (1i + leaving));
    if (((outcome == 2i) || ((outcome == 1i) && (kind >= 2i)))) {
      return;
    }
  }
}

fn traverse(root: i32) {
  let boxes = (&floats);
  let links = (&ints);
  let perX = (1f / (variable_7.dx + 1e-20f));
  let perY = (1f / (variable_7.dy + 1e-20f));
  let perZ = (1f / (variable_7.dz + 1e-20f));
  let x = variable_7.x;
  let y = variable_7.y;
  let z = variable_7.z;
  let inX = select(0i, 1i, (perX < 0f));
  let inY = select(2i, 3i, (perY < 0f));
  let inZ = select(4i, 5i, (perZ < 0f));
  let outX = (inX ^ 1i);
  let outY = (inY ^ 1i);
  let outZ = (inZ ^ 1i);
  var reach = variable_7.reach;
  var pending = 0;
  var link = root;
  while (true) {
    if ((link > 0i)) {
      let left = (link + 0i);
      let right = (link + 6i);
      let enterLeft = max(max((((*boxes)[(left + inX)] - x) * perX), (((*boxes)[(left + inY)] - y) * perY)), max((((*boxes)[(left + inZ)] - z) * perZ), 0f));
      let leaveLeft = min(min((((*boxes)[(left + outX)] - x) * perX), (((*boxes)[(left + outY)] - y) * perY)), min((((*boxes)[(left + outZ)] - z) * perZ), reach));
      let enterRight = max(max((((*boxes)[(right + inX)] - x) * perX), (((*boxes)[(right + inY)] - y) * perY)), max((((*boxes)[(right + inZ)] - z) * perZ), 0f));
      let leaveRight = min(min((((*boxes)[(right + outX)] - x) * perX), (((*boxes)[(right + outY)] - y) * perY)), min((((*boxes)[(right + outZ)] - z) * perZ), reach));
      if ((enterLeft <= leaveLeft)) {
        if ((enterRight <= leaveRight)) {
          let nearer = select(0i, 1i, (enterRight < enterLeft));
          variable_9[pending] = (*links)[(((link + 12i) + 1i) - nearer)];
          variable_10[pending] = max(enterLeft, enterRight);
          pending++;
          link = (*links)[((link + 12i) + nearer)];
        }
        else {
          link = (*links)[(link + 12i)];
        }
        continue;
      }
      if ((enterRight <= leaveRight)) {
        link = (*links)[((link + 12i) + 1i)];
        continue;
      }
    }
    else {
      if ((link < 0i)) {
        intersectPrimitive(-(link));
        reach = variable_7.reach;
        if ((reach < 0f)) {
          return;
        }
      }
    }
    while (((pending > 0i) && (variable_10[(pending - 1i)] > reach))) {
      pending--;
    }
    if ((pending == 0i)) {
      return;
    }
    pending--;
    link = variable_9[pending];
  }
}

fn findHit() {
  variable_8.face = -1i;
  variable_8.t = 1e+7f;
  variable_8.rank = 0i;
  if (((settings.ground != 0i) && (variable_5.dy < -1e-6f))) {
    variable_8.face = -2i;
    variable_8.t = ((settings.groundY - variable_5.y) / variable_5.dy);
  }
  variable_7.kind = variable_5.kind;
  variable_7.x = variable_5.x;
  variable_7.y = variable_5.y;
  variable_7.z = variable_5.z;
  variable_7.dx = variable_5.dx;
  variable_7.dy = variable_5.dy;
  variable_7.dz = variable_5.dz;
  variable_7.reach = variable_8.t;
  traverse(variable_5.root);
}

struct item_14 {
  r: f32,
  g: f32,
  b: f32,
  distance: f32,
  solidAngle: f32,
}

var<private> variable_14: item_14;

struct item_15 {
  x: f32,
  y: f32,
  z: f32,
}

var<private> variable_15: item_15;

struct item_16 {
  x: f32,
  y: f32,
  z: f32,
  cosine: f32,
}

var<private> variable_16: item_16;

struct item_17 {
  sine: f32,
  distance: f32,
  facing: f32,
}

var<private> variable_17: item_17;

fn aimAtLamp(light: i32) {
  let x = (variable_16.x - variable_15.x);
  let y = (variable_16.y - variable_15.y);
  let z = (variable_16.z - variable_15.z);
  variable_17.distance = (sqrt((((x * x) + (y * y)) + (z * z))) + 1e-9f);
  variable_16.x = (x / variable_17.distance);
  variable_16.y = (y / variable_17.distance);
  variable_16.z = (z / variable_17.distance);
  let falloff = (1f / max((variable_17.distance * variable_17.distance), (variable_17.sine * variable_17.sine)));
  let cap = stage_1[(light + 8i)];
  variable_14.r = min((variable_14.r * falloff), cap);
  variable_14.g = min((variable_14.g * falloff), cap);
  variable_14.b = min((variable_14.b * falloff), cap);
  variable_17.sine = min((variable_17.sine / variable_17.distance), 0.999f);
}

fn aimAtLight(light: i32) {
  let stage = (&stage_1);
  variable_16.x = (*stage)[(light + 0i)];
  variable_16.y = (*stage)[((light + 0i) + 1i)];
  variable_16.z = (*stage)[((light + 0i) + 2i)];
  variable_14.r = (*stage)[(light + 4i)];
  variable_14.g = (*stage)[((light + 4i) + 1i)];
  variable_14.b = (*stage)[((light + 4i) + 2i)];
  variable_17.sine = (*stage)[(light + 7i)];
  variable_17.distance = 1e+7f;
  if (((*stage)[(light + 3i)] == 0f)) {
    aimAtLamp(light);
  }
}

struct item_18 {
  r: f32,
  g: f32,
  b: f32,
}

var<private> variable_18: item_18;

fn addIncoming(bounced: bool) {
  let r = (variable_6.r * variable_14.r);
  let g = (variable_6.g * variable_14.g);
  let b = (variable_6.b * variable_14.b);
  let scale = select(1f, min(1f, (4f / ((max(r, max(g, b)) * settings.exposure) + 1e-20f))), bounced);
  variable_18.r += (r * scale);
  variable_18.g += (g * scale);
  variable_18.b += (b * scale);
}

fn addUnsampledLight() {
  variable_14.r *= variable_5.r;
  variable_14.g *= variable_5.g;
  variable_14.b *= variable_5.b;
  addIncoming((variable_6.depth > 1i));
}

fn addHitLight() {
  let odds = min((variable_5.pdf * variable_14.solidAngle), 1e+6f);
  let weight = ((odds * odds) / (1f + (odds * odds)));
  variable_14.r *= weight;
  variable_14.g *= weight;
  variable_14.b *= weight;
  addUnsampledLight();
}

fn hitLights() {
  variable_15.x = variable_5.x;
  variable_15.y = variable_5.y;
  variable_15.z = variable_5.z;
  for (var index = 0; (index < settings.lightCount); index++) {
    aimAtLight((313i + (index * 9i)));
    let cosine = (((variable_16.x * variable_5.dx) + (variable_16.y * variable_5.dy)) + (variable_16.z * variable_5.dz));
    let sineSquared = (variable_17.sine * variable_17.sine);
    let inside = ((sineSquared - 1f) + (cosine * cosine));
    if ((((cosine <= 0f) || (inside <= 0f)) || (sineSquared == 0f))) {
      continue;
    }
    if (((variable_17.distance * (cosine - sqrt(inside))) > variable_14.distance)) {
      continue;
    }
    let toRadiance = (1f / (3.141592653589793f * sineSquared));
    variable_14.r *= toRadiance;
    variable_14.g *= toRadiance;
    variable_14.b *= toRadiance;
    variable_14.solidAngle = ((6.283185307179586f * sineSquared) / (1f + sqrt((1f - sineSquared))));
    addHitLight();
  }
}

@group(0) @binding(4) var<storage, read> skyImage: array<f32>;

fn readSkyImage(u: f32, v: f32, cell: i32) {
  let x = ((u * f32(settings.skyWidth)) - 0.5f);
  let y = ((v * f32(settings.skyHeight)) - 0.5f);
  variable_14.r = 0f;
  variable_14.g = 0f;
  variable_14.b = 0f;
  for (var corner = 0; (corner < 4i); corner++) {
    let column = (i32(floor(x)) + (corner & 1i));
    let row = (i32(floor(y)) + (corner >> 1u));
    let weight = (((1f - abs((x - f32(column)))) * (1f - abs((y - f32(row))))) * settings.skyStrength);
    let at = (3i * ((min(max(row, 0i), (settings.skyHeight - 1i)) * settings.skyWidth) + ((column + settings.skyWidth) % settings.skyWidth)));
    variable_14.r += (skyImage[at] * weight);
    variable_14.g += (skyImage[(at + 1i)] * weight);
    variable_14.b += (skyImage[(at + 2i)] * weight);
  }
  let chance = (stage_1[(settings.skyCdf + cell)] - stage_1[((settings.skyCdf + cell) - 1i)]);
  let sine = sqrt(max(1e-8f, (1f - (variable_16.y * variable_16.y))));
  variable_14.solidAngle = ((19.739208802178716f * sine) / (32768f * max(chance, 1e-12f)));
}

fn readSky() {
  if ((settings.skyWidth > 0i)) {
    let turns = (((atan2(variable_16.x, -(variable_16.z)) / 6.283185307179586f) + 0.5f) + settings.skyTurns);
    let u = min((turns - floor(turns)), 0.999999f);
    let v = min((acos(max(-1f, min(variable_16.y, 1f))) / 3.141592653589793f), 0.999999f);
    readSkyImage(u, v, ((i32((v * 128f)) * 256i) + i32((u * 256f))));
    return;
  }
  let stage = (&stage_1);
  let pole = select(280i, 286i, (variable_16.y < 0f));
  let low = (1f - abs(variable_16.y));
  let haze = ((low * low) * low);
  variable_14.r = ((*stage)[pole] + (((*stage)[283i] - (*stage)[pole]) * haze));
  variable_14.g = ((*stage)[(pole + 1i)] + (((*stage)[284i] - (*stage)[(pole + 1i)]) * haze));
  variable_14.b = ((*stage)[(pole + 2i)] + (((*stage)[285i] - (*stage)[(pole + 2i)]) * haze));
}

fn endBounce() {
  variable_14.distance = select(variable_8.t, 2e+7f, (variable_8.face == -1i));
  if ((variable_5.pdf > 0f)) {
    hitLights();
  }
  if ((variable_8.face != -1i)) {
    return;
  }
  variable_16.x = variable_5.dx;
  variable_16.y = variable_5.dy;
  variable_16.z = variable_5.dz;
  readSky();
  if ((((settings.skyWidth > 0i) && (settings.indirect != 0i)) && (variable_5.pdf > 0f))) {
    addHitLight();
  }
  else {
    addUnsampledLight();
  }
}

struct item_19 {
  x: f32,
  y: f32,
  z: f32,
  faceX: f32,
  faceY: f32,
  faceZ: f32,
  nx: f32,
  ny: f32,
  nz: f32,
  r: f32,
  g: f32,
  b: f32,
  glossR: f32,
  glossG: f32,
  glossB: f32,
  grazing: f32,
  alpha: f32,
  mirror: f32,
  glows: i32,
  glowR: f32,
  glowG: f32,
  glowB: f32,
  passR: f32,
  passG: f32,
  passB: f32,
  presence: f32,
}

var<private> variable_19: item_19;

fn faceThePath() {
  let side = select(1f, -1f, ((((variable_16.x * variable_5.dx) + (variable_16.y * variable_5.dy)) + (variable_16.z * variable_5.dz)) > 0f));
  variable_19.faceX = (variable_16.x * side);
  variable_19.faceY = (variable_16.y * side);
  variable_19.faceZ = (variable_16.z * side);
  variable_19.nx = variable_19.faceX;
  variable_19.ny = variable_19.faceY;
  variable_19.nz = variable_19.faceZ;
}

struct item_20 {
  opacity: f32,
  metal: f32,
  roughness: f32,
  coat: f32,
}

var<private> variable_20: item_20;

fn polish() {
  let alpha = (variable_20.roughness * variable_20.roughness);
  let coat = (variable_20.coat * (1f - variable_20.metal));
  variable_19.alpha = max(alpha, variable_6.minAlpha);
  variable_19.glossR = ((variable_19.r * variable_20.metal) + (coat * 0.04f));
  variable_19.glossG = ((variable_19.g * variable_20.metal) + (coat * 0.04f));
  variable_19.glossB = ((variable_19.b * variable_20.metal) + (coat * 0.04f));
  variable_19.grazing = ((variable_20.metal * variable_20.opacity) + coat);
  let slant = (1f + min(0f, (((variable_19.nx * variable_5.dx) + (variable_19.ny * variable_5.dy)) + (variable_19.nz * variable_5.dz))));
  let fresnel = (((((slant * slant) * slant) * slant) * slant) * (1f - (variable_20.roughness * 0.8f)));
  let under = (1f - (coat * (0.04f + (0.96f * fresnel))));
  let lost = (alpha * ((0.535f - (0.311f * alpha)) + ((1f - slant) * (-0.404f + (alpha * (1.885f - (0.944f * alpha)))))));
  let matt = (((1f - variable_20.metal) * under) + (variable_20.metal * lost));
  variable_19.r *= matt;
  variable_19.g *= matt;
  variable_19.b *= matt;
  variable_19.passR *= under;
  variable_19.passG *= under;
  variable_19.passB *= under;
}

fn loadGround() {
  variable_19.y = settings.groundY;
  variable_16.x = 0f;
  variable_16.y = 1f;
  variable_16.z = 0f;
  faceThePath();
  var opacity = 1f;
  if ((variable_5.kind == 0i)) {
    if ((settings.groundFade > 0f)) {
      let near = max(0f, min(1f, (1.6f - ((1.6f * sqrt(((variable_19.x * variable_19.x) + (variable_19.z * variable_19.z)))) / settings.groundFade))));
      opacity = ((near * near) * (3f - (2f * near)));
    }
    if ((settings.ground == 1i)) {
      opacity *= variable_5.shadowShare;
    }
  }
  let clear = select((1f - opacity), 1f, ((variable_5.kind == 0i) && (settings.ground == 1i)));
  variable_19.passR = clear;
  variable_19.passG = clear;
  variable_19.passB = clear;
  variable_19.r = (stage_1[295i] * opacity);
  variable_19.g = (stage_1[296i] * opacity);
  variable_19.b = (stage_1[297i] * opacity);
  variable_19.presence = opacity;
  if (((settings.groundCoat > 0f) && (opacity > 0f))) {
    variable_20.opacity = opacity;
    variable_20.metal = 0f;
    variable_20.roughness = settings.groundRoughness;
    variable_20.coat = opacity;
    polish();
    variable_19.glossR = (settings.groundCoat * opacity);
    variable_19.glossG = variable_19.glossR;
    variable_19.glossB = variable_19.glossR;
    variable_19.passR = clear;
    variable_19.passG = clear;
    variable_19.passB = clear;
  }
}

fn normalizeDirection() {
  let scale = (1f / sqrt(((((variable_16.x * variable_16.x) + (variable_16.y * variable_16.y)) + (variable_16.z * variable_16.z)) + 1e-30f)));
  variable_16.x *= scale;
  variable_16.y *= scale;
  variable_16.z *= scale;
}

fn sphereNormal() {
  let m = (&floats);
  variable_16.x = 0f;
  variable_16.y = 0f;
  variable_16.z = 0f;
  for (var row = variable_8.primitive; (row < (variable_8.primitive + 12i)); row += 4i) {
    let local = (((((*m)[row] * variable_19.x) + ((*m)[(row + 1i)] * variable_19.y)) + ((*m)[(row + 2i)] * variable_19.z)) + (*m)[(row + 3i)]);
    variable_16.x += ((*m)[row] * local);
    variable_16.y += ((*m)[(row + 1i)] * local);
    variable_16.z += ((*m)[(row + 2i)] * local);
  }
  normalizeDirection();
}

fn adoptNormal() {
  normalizeDirection();
  let away = ((((variable_16.x * variable_5.dx) + (variable_16.y * variable_5.dy)) + (variable_16.z * variable_5.dz)) + 0.02f);
  if ((away > 0f)) {
    variable_16.x -= (variable_5.dx * away);
    variable_16.y -= (variable_5.dy * away);
    variable_16.z -= (variable_5.dz * away);
    normalizeDirection();
  }
  variable_19.nx = variable_16.x;
  variable_19.ny = variable_16.y;
  variable_19.nz = variable_16.z;
}

fn smoothNormal() {
  let floats_1 = (&floats);
  let at = (variable_8.face + 16i);
  let rest = ((1f - variable_8.a) - variable_8.b);
  let x = ((((*floats_1)[at] * rest) + ((*floats_1)[(at + 3i)] * variable_8.a)) + ((*floats_1)[(at + 6i)] * variable_8.b));
  let y = ((((*floats_1)[(at + 1i)] * rest) + ((*floats_1)[(at + 4i)] * variable_8.a)) + ((*floats_1)[(at + 7i)] * variable_8.b));
  let z = ((((*floats_1)[(at + 2i)] * rest) + ((*floats_1)[(at + 5i)] * variable_8.a)) + ((*floats_1)[(at + 8i)] * variable_8.b));
  let side = select(1f, -1f, ((((x * variable_19.faceX) + (y * variable_19.faceY)) + (z * variable_19.faceZ)) < 0f));
  variable_16.x = ((x * side) + (variable_19.faceX * 1e-6f));
  variable_16.y = ((y * side) + (variable_19.faceY * 1e-6f));
  variable_16.z = ((z * side) + (variable_19.faceZ * 1e-6f));
  adoptNormal();
}

fn readGlow(material: i32, texel: i32) {
  readColor((texel + ints[(material + 4i)]));
  let gain = (variable_13.alpha * floats[(material + 10i)]);
  variable_13.r *= gain;
  variable_13.g *= gain;
  variable_13.b *= gain;
}

fn byteOf(word: i32, index: i32) -> i32 {
  return ((word >> u32((index * 8i))) & 255i);
}

fn rowOf(coordinate: i32) -> i32 {
  return (variable_8.primitive + ((((variable_8.axis + 1i) + coordinate) % 3i) * 4i));
}

fn leanNormal(amount: f32) {
  variable_16.x = (variable_19.nx + (variable_16.x * amount));
  variable_16.y = (variable_19.ny + (variable_16.y * amount));
  variable_16.z = (variable_19.nz + (variable_16.z * amount));
  adoptNormal();
}

fn mapNormal(finish: i32) {
  let m = (&floats);
  let right = (f32((byteOf(finish, 2i) - 128i)) / 127f);
  let top = (f32((byteOf(finish, 3i) - 128i)) / 127f);
  let outward = sqrt((1f - min(((right * right) + (top * top)), 0.96f)));
  let a = rowOf(0i);
  let b = rowOf(1i);
  for (var uv = 0; (uv < 2i); uv++) {
    let perA = (*m)[((variable_8.face + 7i) + uv)];
    let perB = (*m)[((variable_8.face + 9i) + uv)];
    variable_16.x = ((perA * (*m)[a]) + (perB * (*m)[b]));
    variable_16.y = ((perA * (*m)[(a + 1i)]) + (perB * (*m)[(b + 1i)]));
    variable_16.z = ((perA * (*m)[(a + 2i)]) + (perB * (*m)[(b + 2i)]));
    normalizeDirection();
    leanNormal((select(-(top), right, (uv == 0i)) / outward));
  }
}

fn loadFace() {
  let floats_1 = (&floats);
  let ints_1 = (&ints);
  let face = variable_8.face;
  let kind = (*ints_1)[(variable_8.primitive + 12i)];
  variable_16.x = (*floats_1)[(face + 2i)];
  variable_16.y = (*floats_1)[((face + 2i) + 1i)];
  variable_16.z = (*floats_1)[((face + 2i) + 2i)];
  if ((kind == 1i)) {
    sphereNormal();
  }
  faceThePath();
  if ((((*ints_1)[(face + 0i)] & 16i) != 0i)) {
    smoothNormal();
  }
  let material = (*ints_1)[(face + 15i)];
  variable_11.a = variable_8.a;
  variable_11.b = variable_8.b;
  let texel = texelAt(face);
  readColor(texel);
  let additive = (((*ints_1)[(material + 3i)] & 2i) != 0i);
  let opacity = opacityOf(material);
  let glass = (((settings.glass != 0i) && !(additive)) && (opacity < 0.9f));
  if ((settings.painted != 0i)) {
    variable_13.r = stage_1[298i];
    variable_13.g = stage_1[299i];
    variable_13.b = stage_1[300i];
  }
  variable_19.r = variable_13.r;
  variable_19.g = variable_13.g;
  variable_19.b = variable_13.b;
  variable_19.presence = select(opacity, (opacity + 0.15f), glass);
  variable_19.passR = 0f;
  variable_19.passG = 0f;
  variable_19.passB = 0f;
  if ((opacity < 1f)) {
    turnIntoFilter(material);
    variable_19.passR = variable_13.r;
    variable_19.passG = variable_13.g;
    variable_19.passB = variable_13.b;
  }
  variable_19.mirror = ((*floats_1)[(material + 9i)] * opacity);
  var matt = (opacity - variable_19.mirror);
  if (((*ints_1)[(material + 4i)] != 0i)) {
    let share = select(variable_13.alpha, 1f, additive);
    readGlow(material, texel);
    variable_19.glows = select(0i, 1i, (variable_13.alpha > 0f));
    variable_19.glowR = (variable_13.r * share);
    variable_19.glowG = (variable_13.g * share);
    variable_19.glowB = (variable_13.b * share);
    matt *= (1f - variable_13.alpha);
  }
  variable_19.r = max((variable_19.r * matt), 2e-5f);
  variable_19.g = max((variable_19.g * matt), 2e-5f);
  variable_19.b = max((variable_19.b * matt), 2e-5f);
  if ((settings.faceShading != 0i)) {
    return;
  }
  let toFinish = (*ints_1)[(material + 5i)];
  let coat = (*floats_1)[(material + 8i)];
  if (((coat > 0f) || glass)) {
    variable_20.opacity = opacity;
    variable_20.coat = select((coat * matt), 1f, glass);
    variable_20.metal = (*floats_1)[(material + 6i)];
    variable_20.roughness = select((*floats_1)[(material + 7i)], 0.08f, glass);
    if ((toFinish != 0i)) {
      let word = texels[(texel + toFinish)];
      variable_20.metal = (f32(byteOf(word, 0i)) / 255f);
      variable_20.roughness = (f32(byteOf(word, 1i)) / 255f);
      if (((byteOf(word, 2i) != 128i) || (byteOf(word, 3i) != 128i))) {
        mapNormal(word);
      }
    }
    polish();
  }
}

fn loadSurface() {
  variable_19.x = (variable_5.x + (variable_5.dx * variable_8.t));
  variable_19.y = (variable_5.y + (variable_5.dy * variable_8.t));
  variable_19.z = (variable_5.z + (variable_5.dz * variable_8.t));
  variable_19.grazing = 0f;
  variable_19.mirror = 0f;
  variable_19.glows = 0i;
  if ((variable_8.face == -2i)) {
    loadGround();
  }
  else {
    loadFace();
  }
}

fn modelLetsThrough() -> bool {
  variable_7.kind = 2i;
  variable_7.dx = variable_16.x;
  variable_7.dy = variable_16.y;
  variable_7.dz = variable_16.z;
  variable_7.r = 1f;
  variable_7.g = 1f;
  variable_7.b = 1f;
  traverse(settings.root);
  return (variable_7.reach >= 0f);
}

fn roundEdges() {
  if ((ints[(variable_8.primitive + 12i)] != 0i)) {
    return;
  }
  let m = (&floats);
  for (var coordinate = 0; (coordinate < 2i); coordinate++) {
    let row = rowOf(coordinate);
    let along = select(variable_8.b, variable_8.a, (coordinate == 0i));
    let share = min(along, (1f - along));
    let perLengthSquared = ((((*m)[row] * (*m)[row]) + ((*m)[(row + 1i)] * (*m)[(row + 1i)])) + ((*m)[(row + 2i)] * (*m)[(row + 2i)]));
    if (((share > 0.25f) || ((share * share) > ((settings.bevel * settings.bevel) * perLengthSquared)))) {
      continue;
    }
    let length_1 = (1f / sqrt(perLengthSquared));
    let width = min(settings.bevel, (length_1 * 0.25f));
    let outward = select(length_1, -(length_1), (along < 0.5f));
    let x = ((*m)[row] * outward);
    let y = ((*m)[(row + 1i)] * outward);
    let z = ((*m)[(row + 2i)] * outward);
    let step_1 = (width * 0.25f);
    let start = ((share * length_1) - step_1);
    variable_7.x = ((variable_19.x + (x * start)) + (variable_19.faceX * step_1));
    variable_7.y = ((variable_19.y + (y * start)) + (variable_19.faceY * step_1));
    variable_7.z = ((variable_19.z + (z * start)) + (variable_19.faceZ * step_1));
    variable_7.reach = (step_1 * 4f);
    variable_16.x = ((x * 2f) - variable_19.faceX);
    variable_16.y = ((y * 2f) - variable_19.faceY);
    variable_16.z = ((z * 2f) - variable_19.faceZ);
    normalizeDirection();
    if ((!(modelLetsThrough()) || (variable_7.g < 1f))) {
      continue;
    }
    variable_16.x = x;
    variable_16.y = y;
    variable_16.z = z;
    leanNormal((1f - ((share * length_1) / width)));
  }
}

fn recordPlane() {
  variable_3.planeX = variable_19.faceX;
  variable_3.planeY = variable_19.faceY;
  variable_3.planeZ = variable_19.faceZ;
  variable_3.planeOffset = (((variable_19.faceX * variable_19.x) + (variable_19.faceY * variable_19.y)) + (variable_19.faceZ * variable_19.z));
}

fn startModelLayer() {
  variable_3.onModel = 1i;
  variable_3.lightR = 0f;
  variable_3.lightG = 0f;
  variable_3.lightB = 0f;
  variable_3.guideR = 0f;
  variable_3.guideG = 0f;
  variable_3.guideB = 0f;
  variable_3.glowR = 0f;
  variable_3.glowG = 0f;
  variable_3.glowB = 0f;
}

fn faceShade() -> f32 {
  let stage = (&stage_1);
  if ((settings.itemLamps != 0i)) {
    var lit = 0f;
    for (var lamp = 307; (lamp < 313i); lamp += 3i) {
      lit += max(0f, (((variable_19.nx * (*stage)[lamp]) + (variable_19.ny * (*stage)[(lamp + 1i)])) + (variable_19.nz * (*stage)[(lamp + 2i)])));
    }
    return min(1f, (0.4f + (0.6f * lit)));
  }
  let top = (*stage)[301i];
  let bottom = (*stage)[302i];
  let x = ((variable_19.nx * (*stage)[305i]) - (variable_19.nz * (*stage)[306i]));
  let z = ((variable_19.nx * (*stage)[306i]) + (variable_19.nz * (*stage)[305i]));
  return ((((0.5f * variable_19.ny) * ((((top + bottom) * variable_19.ny) + top) - bottom)) + (((*stage)[303i] * z) * z)) + (((*stage)[304i] * x) * x));
}

fn recordLight() {
  if ((variable_3.onModel == 0i)) {
    variable_3.backR += variable_14.r;
    variable_3.backG += variable_14.g;
    variable_3.backB += variable_14.b;
  }
  else {
    variable_3.lightR += variable_14.r;
    variable_3.lightG += variable_14.g;
    variable_3.lightB += variable_14.b;
  }
}

fn recordKnownLight() {
  variable_14.r *= variable_5.r;
  variable_14.g *= variable_5.g;
  variable_14.b *= variable_5.b;
  recordLight();
  variable_3.guideR += variable_14.r;
  variable_3.guideG += variable_14.g;
  variable_3.guideB += variable_14.b;
}

struct item_21 {
  r: f32,
  g: f32,
  b: f32,
}

var<private> variable_21: item_21;

fn aimFromSurface(light: i32) {
  variable_15.x = variable_19.x;
  variable_15.y = variable_19.y;
  variable_15.z = variable_19.z;
  aimAtLight(light);
  let cosine = (((variable_16.x * variable_19.nx) + (variable_16.y * variable_19.ny)) + (variable_16.z * variable_19.nz));
  let rise = max((cosine + variable_17.sine), 0f);
  variable_17.facing = select(((rise * rise) / ((4f * variable_17.sine) + 1e-20f)), cosine, (cosine >= variable_17.sine));
}

fn surveyLights(count: i32) {
  variable_21.r = 0f;
  variable_21.g = 0f;
  variable_21.b = 0f;
  for (var index = 0; (index < count); index++) {
    aimFromSurface((313i + (index * 9i)));
    variable_21.r += (variable_14.r * variable_17.facing);
    variable_21.g += (variable_14.g * variable_17.facing);
    variable_21.b += (variable_14.b * variable_17.facing);
  }
}

fn recordGuess() {
  let stage = (&stage_1);
  surveyLights(settings.lightCount);
  let up = (0.5f + (0.5f * variable_19.ny));
  let down = (1f - up);
  let ambientR = (((*stage)[289i] * up) + ((*stage)[292i] * down));
  let ambientG = (((*stage)[290i] * up) + ((*stage)[293i] * down));
  let ambientB = (((*stage)[291i] * up) + ((*stage)[294i] * down));
  let shines = select(0f, 1f, (variable_19.grazing > 0f));
  let r = ((variable_19.r + (variable_19.glossR * shines)) + variable_19.mirror);
  let g = ((variable_19.g + (variable_19.glossG * shines)) + variable_19.mirror);
  let b = ((variable_19.b + (variable_19.glossB * shines)) + variable_19.mirror);
  variable_3.guideR += ((variable_5.r * r) * (ambientR + (variable_21.r * 0.3183098861837907f)));
  variable_3.guideG += ((variable_5.g * g) * (ambientG + (variable_21.g * 0.3183098861837907f)));
  variable_3.guideB += ((variable_5.b * b) * (ambientB + (variable_21.b * 0.3183098861837907f)));
}

fn recordLayer() {
  if ((variable_8.face != -2i)) {
    if (((variable_3.onModel == 0i) || (((variable_19.passR + variable_19.passG) + variable_19.passB) == 0f))) {
      recordPlane();
    }
    if ((variable_3.onModel == 0i)) {
      startModelLayer();
    }
  }
  else {
    if ((settings.ground == 1i)) {
      if ((settings.skyVisible == 0i)) {
        variable_3.backGuide = ((variable_19.presence * ((variable_5.r + variable_5.g) + variable_5.b)) / 3f);
      }
      return;
    }
    else {
      if ((variable_3.onModel == 0i)) {
        variable_3.backGuide = variable_19.presence;
      }
    }
  }
  if ((variable_19.glows != 0i)) {
    variable_3.glowR += (variable_5.r * variable_19.glowR);
    variable_3.glowG += (variable_5.g * variable_19.glowG);
    variable_3.glowB += (variable_5.b * variable_19.glowB);
  }
  if ((settings.faceShading != 0i)) {
    var shade = faceShade();
    if ((variable_8.face != -2i)) {
      shade += ((1f - shade) * floats[(ints[(variable_8.face + 15i)] + 11i)]);
    }
    variable_14.r = (variable_19.r * shade);
    variable_14.g = (variable_19.g * shade);
    variable_14.b = (variable_19.b * shade);
    recordKnownLight();
  }
  else {
    if ((variable_3.onModel != 0i)) {
      recordGuess();
    }
  }
}

struct item_22 {
  x: f32,
  y: f32,
  z: f32,
}

var<private> variable_22: item_22;

fn emittingCosine(face: i32) -> f32 {
  let normal = (face + 2i);
  let floats_1 = (&floats);
  let cosine = ((((*floats_1)[normal] * variable_22.x) + ((*floats_1)[(normal + 1i)] * variable_22.y)) + ((*floats_1)[(normal + 2i)] * variable_22.z));
  let side = select(64i, 32i, (cosine < 0f));
  return select(abs(cosine), 0f, ((ints[(face + 0i)] & side) == 0i));
}

fn hitEmitter() {
  let gain = select(settings.glowLight, 1f, (variable_5.pdf == 0f));
  variable_14.r = (variable_19.glowR * gain);
  variable_14.g = (variable_19.glowG * gain);
  variable_14.b = (variable_19.glowB * gain);
  if ((variable_5.pdf == 0f)) {
    addUnsampledLight();
    return;
  }
  variable_22.x = variable_5.dx;
  variable_22.y = variable_5.dy;
  variable_22.z = variable_5.dz;
  let power = (((variable_19.glowR + variable_19.glowG) + variable_19.glowB) + 1e-12f);
  variable_14.solidAngle = ((emittingCosine(variable_8.face) * settings.emitterPower) / (((power * variable_8.t) * variable_8.t) + 1e-20f));
  addHitLight();
}

struct item_23 {
  t: f32,
  primitive: i32,
  face: i32,
  axis: i32,
  a: f32,
  b: f32,
  weightR: f32,
  weightG: f32,
  weightB: f32,
  layers: i32,
}

var<private> variable_23: item_23;

fn recordBackground() {
  let open = (((variable_5.r + variable_5.g) + variable_5.b) / 3f);
  variable_3.coverage = select(1f, (1f - open), (settings.skyVisible == 0i));
  if (((settings.skyVisible == 0i) || (open == 0f))) {
    return;
  }
  variable_16.x = variable_5.dx;
  variable_16.y = variable_5.dy;
  variable_16.z = variable_5.dz;
  readSky();
  recordKnownLight();
  if ((variable_3.onModel == 0i)) {
    variable_3.backGuide = 1f;
  }
}

fn walkLayers() -> bool {
  startLayers();
  var total = 0f;
  var choice = -1f;
  var pickedLayer = 0;
  var layers = 0;
  while (true) {
    findHit();
    if ((variable_8.face == -1i)) {
      if ((variable_5.kind != 0i)) {
        endBounce();
      }
      break;
    }
    layers++;
    loadSurface();
    let opaque = (((variable_19.passR + variable_19.passG) + variable_19.passB) == 0f);
    if ((variable_5.kind == 0i)) {
      if ((((settings.bevel > 0f) && opaque) && (variable_8.face != -2i))) {
        roundEdges();
      }
      recordLayer();
    }
    else {
      if ((variable_19.glows != 0i)) {
        hitEmitter();
      }
    }
    let weight = (((variable_5.r + variable_5.g) + variable_5.b) * variable_19.presence);
    if ((weight > 0f)) {
      if (((total > 0f) && (choice < 0f))) {
        drawPair(((variable_6.depth * 11i) + 1i));
        choice = variable_1.u;
      }
      total += weight;
      let share = (weight / total);
      if ((choice < share)) {
        choice /= share;
        pickedLayer = layers;
        variable_23.t = variable_8.t;
        variable_23.primitive = variable_8.primitive;
        variable_23.face = variable_8.face;
        variable_23.axis = variable_8.axis;
        variable_23.a = variable_8.a;
        variable_23.b = variable_8.b;
        variable_23.weightR = (variable_5.r / weight);
        variable_23.weightG = (variable_5.g / weight);
        variable_23.weightB = (variable_5.b / weight);
      }
      else {
        choice = ((choice - share) / (1f - share));
      }
    }
    if ((opaque && (variable_5.kind != 0i))) {
      endBounce();
    }
    variable_5.r *= variable_19.passR;
    variable_5.g *= variable_19.passG;
    variable_5.b *= variable_19.passB;
    if (((variable_8.face == -2i) || (((variable_5.r + variable_5.g) + variable_5.b) < 1e-4f))) {
      break;
    }
    variable_7.afterT = max(variable_7.afterT, variable_8.t);
    variable_7.afterRank = variable_8.rank;
  }
  variable_23.layers = layers;
  if ((variable_5.kind == 0i)) {
    recordBackground();
  }
  if ((pickedLayer == 0i)) {
    return false;
  }
  variable_23.weightR *= total;
  variable_23.weightG *= total;
  variable_23.weightB *= total;
  if ((pickedLayer != layers)) {
    variable_8.t = variable_23.t;
    variable_8.primitive = variable_23.primitive;
    variable_8.face = variable_23.face;
    variable_8.axis = variable_23.axis;
    variable_8.a = variable_23.a;
    variable_8.b = variable_23.b;
    loadSurface();
  }
  return true;
}

fn tiltDirection() {
  pickOnCircle();
  let x = variable_16.x;
  let y = variable_16.y;
  let z = variable_16.z;
  let sine = sqrt(max(0f, (1f - (variable_16.cosine * variable_16.cosine))));
  let along = (variable_4.x * sine);
  let across = (variable_4.y * sine);
  let sign_1 = select(1f, -1f, (z < 0f));
  let a = (-1f / (sign_1 + z));
  let b = ((x * y) * a);
  variable_16.x = (((along * (1f + (((sign_1 * x) * x) * a))) + (across * b)) + (x * variable_16.cosine));
  variable_16.y = ((((along * sign_1) * b) + (across * (sign_1 + ((y * y) * a)))) + (y * variable_16.cosine));
  variable_16.z = (((z * variable_16.cosine) - ((along * sign_1) * x)) - (across * y));
}

fn sampleLights(count: i32) -> bool {
  var picked = 0;
  var pickedWeight = 0f;
  var total = 0f;
  var light = 0;
  for (var index = 0; (index < count); index++) {
    light = (313i + (index * 9i));
    aimFromSurface(light);
    let weight = (((variable_14.r + variable_14.g) + variable_14.b) * variable_17.facing);
    if ((weight <= 0f)) {
      continue;
    }
    if ((picked == 0i)) {
      drawPair(((variable_6.depth * 11i) + 2i));
    }
    total += weight;
    let share = (weight / total);
    if ((variable_1.u < share)) {
      picked = light;
      pickedWeight = weight;
      variable_1.u /= share;
    }
    else {
      variable_1.u = ((variable_1.u - share) / (1f - share));
    }
  }
  if ((picked == 0i)) {
    return false;
  }
  if ((picked != light)) {
    aimFromSurface(picked);
  }
  let edge = sqrt((1f - (variable_17.sine * variable_17.sine)));
  let depth = ((variable_17.sine * variable_17.sine) / (1f + edge));
  variable_16.cosine = (1f - (min(variable_1.u, 1f) * depth));
  tiltDirection();
  let scale = ((2f * total) / (pickedWeight * (1f + edge)));
  variable_14.r *= scale;
  variable_14.g *= scale;
  variable_14.b *= scale;
  variable_14.solidAngle = (6.283185307179586f * depth);
  let inside = sqrt(max(0f, (((variable_17.sine * variable_17.sine) - 1f) + (variable_16.cosine * variable_16.cosine))));
  variable_14.distance = ((variable_17.distance * (variable_16.cosine - inside)) - 8e-5f);
  return true;
}

fn pickFromCdf(cdf: i32, count: i32) -> i32 {
  var low = 0;
  var high = (count - 1i);
  while ((low < high)) {
    let middle = ((low + high) >> 1u);
    if ((stage_1[(cdf + middle)] > variable_1.u)) {
      high = middle;
    }
    else {
      low = (middle + 1i);
    }
  }
  return low;
}

fn sampleSkyImage() {
  drawPair(((variable_6.depth * 11i) + 7i));
  let cell = pickFromCdf(settings.skyCdf, 32768i);
  drawPair((((variable_6.depth * 11i) + 7i) + 1i));
  let column = (cell % 256i);
  let u = ((f32(column) + variable_1.u) / 256f);
  let v = (((f32((cell - column)) / 256f) + variable_1.v) / 128f);
  let azimuth = ((((u - 0.5f) - settings.skyTurns) * 2f) * 3.141592653589793f);
  let sine = sin((v * 3.141592653589793f));
  variable_16.x = (sin(azimuth) * sine);
  variable_16.y = cos((v * 3.141592653589793f));
  variable_16.z = (-(cos(azimuth)) * sine);
  readSkyImage(u, v, cell);
  variable_14.r *= variable_14.solidAngle;
  variable_14.g *= variable_14.solidAngle;
  variable_14.b *= variable_14.solidAngle;
  variable_14.distance = 1e+7f;
}

fn aimAlongNormal() {
  variable_16.x = variable_19.nx;
  variable_16.y = variable_19.ny;
  variable_16.z = variable_19.nz;
}

fn pickMattDirection() {
  aimAlongNormal();
  variable_16.cosine = sqrt((1f - variable_1.u));
  tiltDirection();
}

fn aimNearby(reach: f32) {
  drawPair(5i);
  pickMattDirection();
  drawPair(6i);
  variable_7.reach = (reach * variable_1.u);
}

fn surfaceSees() -> bool {
  variable_7.x = (variable_19.x + (variable_19.faceX * 2e-5f));
  variable_7.y = (variable_19.y + (variable_19.faceY * 2e-5f));
  variable_7.z = (variable_19.z + (variable_19.faceZ * 2e-5f));
  if (((settings.ground != 0i) && ((variable_7.y + (variable_16.y * variable_7.reach)) < settings.groundY))) {
    return false;
  }
  return modelLetsThrough();
}

fn occludedShare(catcher: bool) -> f32 {
  let stage = (&stage_1);
  let sky = (3.141592653589793f * (((*stage)[289i] + (*stage)[290i]) + (*stage)[291i]));
  var ofLights = 0f;
  var ofSky = 0f;
  for (var source = select(1i, 0i, catcher); (source <= 1i); source++) {
    var weight = 1f;
    if ((source == 0i)) {
      if ((!(sampleLights(settings.caughtLightCount)) || (variable_16.y <= 0f))) {
        continue;
      }
      variable_7.reach = variable_14.distance;
    }
    else {
      if ((catcher && (settings.skyWidth > 0i))) {
        sampleSkyImage();
        if ((variable_16.y <= 0f)) {
          continue;
        }
        variable_7.reach = 1e+7f;
        weight = min(((((variable_14.r + variable_14.g) + variable_14.b) * variable_16.y) / sky), 4f);
      }
      else {
        aimNearby(select(0.3f, 0.9f, catcher));
      }
    }
    if (surfaceSees()) {
      weight *= (1f - (((variable_7.r + variable_7.g) + variable_7.b) / 3f));
    }
    if ((source == 0i)) {
      ofLights = weight;
    }
    else {
      ofSky = weight;
    }
  }
  if ((!(catcher) || ((ofLights + ofSky) == 0f))) {
    return ofSky;
  }
  surveyLights(settings.caughtLightCount);
  let direct = ((variable_21.r + variable_21.g) + variable_21.b);
  return (((ofSky * sky) + (ofLights * direct)) / (sky + direct));
}

fn scaleLight(factor: f32) {
  variable_3.lightR *= factor;
  variable_3.lightG *= factor;
  variable_3.lightB *= factor;
  variable_3.backR *= factor;
  variable_3.backG *= factor;
  variable_3.backB *= factor;
}

fn catchShadow(occluded: f32) {
  let shadow = (((occluded * variable_19.presence) * ((variable_23.weightR + variable_23.weightG) + variable_23.weightB)) / 3f);
  if ((settings.skyVisible != 0i)) {
    scaleLight((1f - min(shadow, 1f)));
    return;
  }
  variable_3.backR = shadow;
  variable_3.backG = shadow;
  variable_3.backB = shadow;
}

struct item_24 {
  survival: f32,
  openness: f32,
}

var<private> variable_24: item_24;

fn leaveCamera() -> bool {
  let catcher = ((variable_23.face == -2i) && (settings.ground == 1i));
  var occluded = 0f;
  if ((catcher || (settings.occlusion > 0f))) {
    occluded = occludedShare(catcher);
  }
  if (catcher) {
    catchShadow(occluded);
    return false;
  }
  variable_24.openness = (1f - (settings.occlusion * occluded));
  if ((settings.faceShading != 0i)) {
    scaleLight(variable_24.openness);
    return false;
  }
  variable_24.survival = (0.06f * sqrt((max(variable_19.r, max(variable_19.g, variable_19.b)) + 1e-4f)));
  variable_6.r = 1f;
  variable_6.g = 1f;
  variable_6.b = 1f;
  variable_18.r = 0f;
  variable_18.g = 0f;
  variable_18.b = 0f;
  return true;
}

fn survives() -> bool {
  let shine = (variable_19.grazing + variable_19.mirror);
  let reflected = max((variable_6.r * (variable_19.r + shine)), max((variable_6.g * (variable_19.g + shine)), (variable_6.b * (variable_19.b + shine))));
  let chance = (reflected / variable_24.survival);
  if (((variable_6.depth == 0i) || (chance >= 1f))) {
    return true;
  }
  drawPair(((variable_6.depth * 11i) + 4i));
  if ((variable_1.u >= chance)) {
    return false;
  }
  variable_6.r /= chance;
  variable_6.g /= chance;
  variable_6.b /= chance;
  return true;
}

struct item_25 {
  matt: f32,
  gloss: f32,
  mirror: f32,
}

var<private> variable_25: item_25;

fn viewCosine() -> f32 {
  return max(1e-4f, -((((variable_19.nx * variable_5.dx) + (variable_19.ny * variable_5.dy)) + (variable_19.nz * variable_5.dz))));
}

fn weighLobes() {
  variable_25.matt = f32(settings.indirect);
  variable_25.gloss = 0f;
  variable_25.mirror = 0f;
  if (((variable_19.grazing + variable_19.mirror) == 0f)) {
    return;
  }
  let matt = (variable_25.matt * ((variable_19.r + variable_19.g) + variable_19.b));
  let slant = (1f - viewCosine());
  let gloss = select((((variable_19.glossR + variable_19.glossG) + variable_19.glossB) + ((((variable_19.grazing * slant) * slant) * slant) * slant)), 0f, (variable_19.grazing == 0f));
  let total = ((matt + gloss) + (variable_19.mirror * 3f));
  variable_25.matt = (matt / total);
  variable_25.gloss = (gloss / total);
  variable_25.mirror = ((variable_19.mirror * 3f) / total);
}

fn sampleEmitters() -> bool {
  let floats_1 = (&floats);
  let count = select(1i, 4i, (variable_6.depth == 0i));
  drawPair(((variable_6.depth * 11i) + 9i));
  let a = variable_1.u;
  let b = variable_1.v;
  drawPair((((variable_6.depth * 11i) + 9i) + 1i));
  let stratum = variable_1.u;
  var choice = variable_1.v;
  var total = 0f;
  for (var index = 0; (index < count); index++) {
    variable_1.u = ((f32(index) + stratum) / f32(count));
    let emitter = (settings.emitters + (pickFromCdf(settings.emitterCdf, settings.emitterCount) * 16i));
    variable_11.a = ((*floats_1)[(emitter + 10i)] + (a * (*floats_1)[((emitter + 10i) + 2i)]));
    variable_11.b = ((*floats_1)[((emitter + 10i) + 1i)] + (b * (*floats_1)[((emitter + 10i) + 3i)]));
    if (((variable_11.a + variable_11.b) > (*floats_1)[(emitter + 15i)])) {
      continue;
    }
    let corner = (emitter + 1i);
    let edgeA = (emitter + 4i);
    let edgeB = (emitter + 7i);
    let x = (((((*floats_1)[corner] + (a * (*floats_1)[edgeA])) + (b * (*floats_1)[edgeB])) - variable_19.x) - (variable_19.faceX * 2e-5f));
    let y = (((((*floats_1)[(corner + 1i)] + (a * (*floats_1)[(edgeA + 1i)])) + (b * (*floats_1)[(edgeB + 1i)])) - variable_19.y) - (variable_19.faceY * 2e-5f));
    let z = (((((*floats_1)[(corner + 2i)] + (a * (*floats_1)[(edgeA + 2i)])) + (b * (*floats_1)[(edgeB + 2i)])) - variable_19.z) - (variable_19.faceZ * 2e-5f));
    let facing = (((x * variable_19.nx) + (y * variable_19.ny)) + (z * variable_19.nz));
    if ((facing <= 0f)) {
      continue;
    }
    let distance_1 = sqrt((((x * x) + (y * y)) + (z * z)));
    variable_22.x = (x / distance_1);
    variable_22.y = (y / distance_1);
    variable_22.z = (z / distance_1);
    let face = ints[(emitter + 0i)];
    let cosine = emittingCosine(face);
    if ((cosine == 0f)) {
      continue;
    }
    let texel = texelAt(face);
    readGlow(ints[(face + 15i)], texel);
    let power = ((variable_13.r + variable_13.g) + variable_13.b);
    if ((power == 0f)) {
      continue;
    }
    let geometry = (cosine / (distance_1 * distance_1));
    let worth = ((power * facing) / distance_1);
    let weight = ((worth * geometry) * (*floats_1)[(emitter + 14i)]);
    total += weight;
    let share = (weight / total);
    if ((choice < share)) {
      choice /= share;
      variable_16.x = variable_22.x;
      variable_16.y = variable_22.y;
      variable_16.z = variable_22.z;
      variable_14.r = (variable_13.r / worth);
      variable_14.g = (variable_13.g / worth);
      variable_14.b = (variable_13.b / worth);
      variable_14.distance = (distance_1 - (2e-5f / cosine));
      variable_14.solidAngle = ((geometry * settings.emitterPower) / power);
    }
    else {
      choice = ((choice - share) / (1f - share));
    }
  }
  let scale = ((total * settings.glowLight) / f32(count));
  variable_14.r *= scale;
  variable_14.g *= scale;
  variable_14.b *= scale;
  return (total > 0f);
}

struct item_26 {
  r: f32,
  g: f32,
  b: f32,
  pdf: f32,
}

var<private> variable_26: item_26;

fn addGloss(cosine: f32) {
  let view = viewCosine();
  let x = (variable_16.x - variable_5.dx);
  let y = (variable_16.y - variable_5.dy);
  let z = (variable_16.z - variable_5.dz);
  let length_1 = (sqrt((((x * x) + (y * y)) + (z * z))) + 1e-12f);
  let crossX = (((y * variable_19.nz) - (z * variable_19.ny)) / length_1);
  let crossY = (((z * variable_19.nx) - (x * variable_19.nz)) / length_1);
  let crossZ = (((x * variable_19.ny) - (y * variable_19.nx)) / length_1);
  let sineSquared = (((crossX * crossX) + (crossY * crossY)) + (crossZ * crossZ));
  let alphaSquared = (variable_19.alpha * variable_19.alpha);
  let spread_1 = (sineSquared + (alphaSquared * (1f - sineSquared)));
  let facets = (alphaSquared / ((3.141592653589793f * spread_1) * spread_1));
  let viewMask = sqrt((alphaSquared + (((1f - alphaSquared) * view) * view)));
  let lightMask = sqrt((alphaSquared + (((1f - alphaSquared) * cosine) * cosine)));
  let lobe = (((facets * cosine) * 0.5f) / ((cosine * viewMask) + (view * lightMask)));
  let slant = max(0f, (1f - (length_1 * 0.5f)));
  let fresnel = ((((slant * slant) * slant) * slant) * slant);
  variable_26.r += (lobe * (variable_19.glossR + ((variable_19.grazing - variable_19.glossR) * fresnel)));
  variable_26.g += (lobe * (variable_19.glossG + ((variable_19.grazing - variable_19.glossG) * fresnel)));
  variable_26.b += (lobe * (variable_19.glossB + ((variable_19.grazing - variable_19.glossB) * fresnel)));
  variable_26.pdf += (((variable_25.gloss * facets) * 0.5f) / (view + viewMask));
}

fn evaluateBsdf() -> bool {
  let cosine = (((variable_19.nx * variable_16.x) + (variable_19.ny * variable_16.y)) + (variable_19.nz * variable_16.z));
  let faceCosine = (((variable_19.faceX * variable_16.x) + (variable_19.faceY * variable_16.y)) + (variable_19.faceZ * variable_16.z));
  if ((min(cosine, faceCosine) <= 0f)) {
    return false;
  }
  let lambert = (cosine * 0.3183098861837907f);
  variable_26.r = (variable_19.r * lambert);
  variable_26.g = (variable_19.g * lambert);
  variable_26.b = (variable_19.b * lambert);
  variable_26.pdf = (variable_25.matt * lambert);
  if ((variable_19.grazing > 0f)) {
    addGloss(cosine);
  }
  return true;
}

fn addSampledLight() {
  if (!(evaluateBsdf())) {
    return;
  }
  variable_7.reach = variable_14.distance;
  if (!(surfaceSees())) {
    return;
  }
  let odds = (variable_26.pdf * variable_14.solidAngle);
  let weight = (1f / (1f + (odds * odds)));
  variable_14.r *= ((variable_26.r * variable_7.r) * weight);
  variable_14.g *= ((variable_26.g * variable_7.g) * weight);
  variable_14.b *= ((variable_26.b * variable_7.b) * weight);
  addIncoming((variable_6.depth > 0i));
}

fn gatherLight() {
  for (var kind = 0; (kind <= 2i); kind++) {
    if ((kind == 0i)) {
      if (!(sampleLights(settings.lightCount))) {
        continue;
      }
    }
    else {
      if ((kind == 1i)) {
        if (((settings.emitterCount == 0i) || !(sampleEmitters()))) {
          continue;
        }
      }
      else {
        if (((settings.skyWidth == 0i) || (settings.indirect == 0i))) {
          continue;
        }
        sampleSkyImage();
      }
    }
    addSampledLight();
  }
}

fn reflect_1() {
  let twice = (2f * (((variable_16.x * variable_5.dx) + (variable_16.y * variable_5.dy)) + (variable_16.z * variable_5.dz)));
  variable_16.x = (variable_5.dx - (variable_16.x * twice));
  variable_16.y = (variable_5.dy - (variable_16.y * twice));
  variable_16.z = (variable_5.dz - (variable_16.z * twice));
}

fn scaleAcrossNormal() {
  let along = ((((variable_16.x * variable_19.nx) + (variable_16.y * variable_19.ny)) + (variable_16.z * variable_19.nz)) * (1f - variable_19.alpha));
  variable_16.x = ((variable_16.x * variable_19.alpha) + (variable_19.nx * along));
  variable_16.y = ((variable_16.y * variable_19.alpha) + (variable_19.ny * along));
  variable_16.z = ((variable_16.z * variable_19.alpha) + (variable_19.nz * along));
  normalizeDirection();
}

fn pickFacet() {
  variable_16.x = -(variable_5.dx);
  variable_16.y = -(variable_5.dy);
  variable_16.z = -(variable_5.dz);
  scaleAcrossNormal();
  let x = variable_16.x;
  let y = variable_16.y;
  let z = variable_16.z;
  variable_16.cosine = (1f - (variable_1.u * (((1f + (x * variable_19.nx)) + (y * variable_19.ny)) + (z * variable_19.nz))));
  aimAlongNormal();
  tiltDirection();
  variable_16.x += x;
  variable_16.y += y;
  variable_16.z += z;
  scaleAcrossNormal();
}

fn sampleBsdf() -> i32 {
  var lobe = 1;
  if ((variable_1.u < variable_25.mirror)) {
    aimAlongNormal();
    reflect_1();
    variable_26.r = (variable_19.mirror / variable_25.mirror);
    variable_26.g = variable_26.r;
    variable_26.b = variable_26.r;
    variable_26.pdf = 0f;
    return 3;
  }
  else {
    if ((variable_1.u < (variable_25.mirror + variable_25.gloss))) {
      lobe = 2i;
      variable_1.u = ((variable_1.u - variable_25.mirror) / variable_25.gloss);
      pickFacet();
      reflect_1();
    }
    else {
      if ((variable_25.matt > 0f)) {
        variable_1.u = min((((variable_1.u - variable_25.mirror) - variable_25.gloss) / variable_25.matt), 0.9999999f);
        pickMattDirection();
      }
      else {
        return 0;
      }
    }
  }
  if (!(evaluateBsdf())) {
    return 0;
  }
  let perPdf = (1f / variable_26.pdf);
  variable_26.r *= perPdf;
  variable_26.g *= perPdf;
  variable_26.b *= perPdf;
  return lobe;
}

fn scatter() -> bool {
  drawPair(((variable_6.depth * 11i) + 3i));
  let lobe = sampleBsdf();
  if ((lobe == 0i)) {
    return false;
  }
  if ((lobe == 1i)) {
    variable_6.minAlpha = 0.25f;
  }
  variable_6.r *= variable_26.r;
  variable_6.g *= variable_26.g;
  variable_6.b *= variable_26.b;
  variable_5.kind = 1i;
  variable_5.pdf = variable_26.pdf;
  variable_5.x = (variable_19.x + (variable_19.faceX * 2e-5f));
  variable_5.y = (variable_19.y + (variable_19.faceY * 2e-5f));
  variable_5.z = (variable_19.z + (variable_19.faceZ * 2e-5f));
  variable_5.dx = variable_16.x;
  variable_5.dy = variable_16.y;
  variable_5.dz = variable_16.z;
  return true;
}

fn tracePath() {
  startPath(settings.root);
  while (true) {
    let found = walkLayers();
    if (((variable_6.depth == 0i) && !((found && leaveCamera())))) {
      return;
    }
    if ((!(found) || (variable_6.depth > settings.bounces))) {
      break;
    }
    variable_6.r *= variable_23.weightR;
    variable_6.g *= variable_23.weightG;
    variable_6.b *= variable_23.weightB;
    if (!(survives())) {
      break;
    }
    weighLobes();
    gatherLight();
    if (!(scatter())) {
      break;
    }
    variable_6.depth++;
  }
  variable_14.r = min((variable_18.r * variable_24.openness), settings.sampleClamp);
  variable_14.g = min((variable_18.g * variable_24.openness), settings.sampleClamp);
  variable_14.b = min((variable_18.b * variable_24.openness), settings.sampleClamp);
  recordLight();
}

fn addSeen(pixel: i32) {
  let film = (&film_1);
  (*film)[(pixel + 26i)] += variable_3.backGuide;
  if ((variable_3.onModel == 0i)) {
    return;
  }
  (*film)[(pixel + 10i)] += variable_3.guideR;
  (*film)[((pixel + 10i) + 1i)] += variable_3.guideG;
  (*film)[((pixel + 10i) + 2i)] += variable_3.guideB;
  (*film)[(pixel + 13i)] += variable_3.glowR;
  (*film)[((pixel + 13i) + 1i)] += variable_3.glowG;
  (*film)[((pixel + 13i) + 2i)] += variable_3.glowB;
  (*film)[(pixel + 16i)] += variable_3.coverage;
  (*film)[(pixel + 17i)] += (variable_3.planeX * variable_3.coverage);
  (*film)[((pixel + 17i) + 1i)] += (variable_3.planeY * variable_3.coverage);
  (*film)[((pixel + 17i) + 2i)] += (variable_3.planeZ * variable_3.coverage);
  (*film)[((pixel + 17i) + 3i)] += (variable_3.planeOffset * variable_3.coverage);
}

fn addLit(pixel: i32) {
  let film = (&film_1);
  if ((variable_3.backGuide > 0f)) {
    let back = ((variable_3.backR + variable_3.backG) + variable_3.backB);
    (*film)[(pixel + 21i)] += variable_3.backR;
    (*film)[((pixel + 21i) + 1i)] += variable_3.backG;
    (*film)[((pixel + 21i) + 2i)] += variable_3.backB;
    (*film)[(pixel + 24i)] += variable_3.backGuide;
    (*film)[(pixel + 25i)] += ((back * back) / (3f * variable_3.backGuide));
  }
  if ((variable_3.onModel == 0i)) {
    return;
  }
  let light = ((variable_3.lightR + variable_3.lightG) + variable_3.lightB);
  (*film)[(pixel + 3i)] += variable_3.lightR;
  (*film)[((pixel + 3i) + 1i)] += variable_3.lightG;
  (*film)[((pixel + 3i) + 2i)] += variable_3.lightB;
  (*film)[(pixel + 6i)] += variable_3.guideR;
  (*film)[((pixel + 6i) + 1i)] += variable_3.guideG;
  (*film)[((pixel + 6i) + 2i)] += variable_3.guideB;
  (*film)[(pixel + 9i)] += ((light * light) / (((variable_3.guideR + variable_3.guideG) + variable_3.guideB) + 1e-20f));
}

fn tracePixel(x: i32, y: i32) {
  let film = (&film_1);
  let pixel = filmPixel(x, y);
  let target_1 = i32((*film)[(pixel + 2i)]);
  let first = i32((*film)[(pixel + 0i)]);
  let end = select(pass_1.amount, min(target_1, pass_1.amount), (target_1 > 0i));
  if ((first >= end)) {
    return;
  }
  let seen = i32((*film)[(pixel + 1i)]);
  startPixel(x, y);
  for (var index = first; (index < end); index++) {
    aimSample(x, y, index);
    tracePath();
    if ((index >= seen)) {
      addSeen(pixel);
    }
    addLit(pixel);
  }
  (*film)[(pixel + 0i)] = f32(end);
  (*film)[(pixel + 1i)] = f32(max(seen, end));
}

@compute @workgroup_size(8, 8) fn run_tracePixel(@builtin(global_invocation_id) id: vec3u) {
  let x = i32(id.x);
  let y = (i32(id.y) + strip.firstRow);
  if (((x < strip.columns) && (y < strip.endRow))) {
    tracePixel(x, y);
  }
}

fn contrastWithMean(pixel: i32) -> f32 {
  let film = (&film_1);
  let perRay = (1f / (*film)[(pixel + 1i)]);
  let model = f32(variable_3.onModel);
  var contrast = (abs(((variable_3.coverage * model) - ((*film)[(pixel + 16i)] * perRay))) * 0.6f);
  if ((settings.ground != 1i)) {
    contrast = max(contrast, (abs((variable_3.backGuide - ((*film)[(pixel + 26i)] * perRay))) * 0.6f));
  }
  let r = sqrt((((*film)[(pixel + 10i)] + (*film)[(pixel + 13i)]) * perRay));
  let g = sqrt((((*film)[((pixel + 10i) + 1i)] + (*film)[((pixel + 13i) + 1i)]) * perRay));
  let b = sqrt((((*film)[((pixel + 10i) + 2i)] + (*film)[((pixel + 13i) + 2i)]) * perRay));
  contrast = max(contrast, abs((sqrt(((variable_3.guideR + variable_3.glowR) * model)) - r)));
  contrast = max(contrast, abs((sqrt(((variable_3.guideG + variable_3.glowG) * model)) - g)));
  return max(contrast, abs((sqrt(((variable_3.guideB + variable_3.glowB) * model)) - b)));
}

fn coversPixel(pixel: i32, face: i32) -> bool {
  let film = (&film_1);
  let offset = ((*film)[((pixel + 17i) + 3i)] / (*film)[(pixel + 1i)]);
  return ((((ints[(face + 0i)] & 8i) != 0i) && (settings.focusDistance == 0f)) && (abs((offset - variable_3.planeOffset)) < 2e-5f));
}

fn refineEdges(x: i32, y: i32) {
  let film = (&film_1);
  let pixel = filmPixel(x, y);
  let seen = i32((*film)[(pixel + 1i)]);
  startPixel(x, y);
  var contrast = 0f;
  var onlyFace = 0;
  for (var corner = 0; (corner < 4i); corner++) {
    startSample(corner);
    variable_2.x = f32(((pass_1.windowX + x) + (corner & 1i)));
    variable_2.y = f32(((pass_1.windowY + y) + (corner >> 1u)));
    startPath(settings.root);
    let found = walkLayers();
    let face = select(0i, variable_23.face, ((found && (variable_23.layers == 1i)) && (variable_5.g == 0f)));
    onlyFace = select(0i, face, ((corner == 0i) || (face == onlyFace)));
    contrast = max(contrast, contrastWithMean(pixel));
  }
  var end = 1;
  while (((f32(end) < (contrast * settings.raysPerContrast)) && (end < settings.maxRays))) {
    end *= 2i;
  }
  if ((end <= seen)) {
    return;
  }
  let root = select(settings.root, -(variable_23.primitive), ((onlyFace > 0i) && coversPixel(pixel, onlyFace)));
  for (var index = seen; (index < end); index++) {
    aimSample(x, y, index);
    startPath(root);
    walkLayers();
    addSeen(pixel);
  }
  (*film)[(pixel + 1i)] = f32(end);
}

@compute @workgroup_size(8, 8) fn run_refineEdges(@builtin(global_invocation_id) id: vec3u) {
  let x = i32(id.x);
  let y = (i32(id.y) + strip.firstRow);
  if (((x < strip.columns) && (y < strip.endRow))) {
    refineEdges(x, y);
  }
}

struct item_27 {
  r: f32,
  g: f32,
  b: f32,
  mean: f32,
  variance: f32,
  paths: f32,
  guide: f32,
  share: f32,
}

var<private> variable_27: item_27;

fn readEstimate(pixel: i32, layer: i32) {
  let film = (&film_1);
  let seen = max((*film)[(pixel + 1i)], 1f);
  let model = (layer == 0i);
  let next = select(0i, 1i, model);
  let guides = (pixel + select(26i, 10i, model));
  variable_27.guide = ((((*film)[guides] + (*film)[(guides + next)]) + (*film)[((guides + next) + next)]) / (3f * seen));
  variable_27.paths = 0f;
  if ((variable_27.guide == 0f)) {
    return;
  }
  let light = (pixel + select(21i, 3i, model));
  let lit = (pixel + select(24i, 6i, model));
  let litGuide = ((((*film)[lit] + (*film)[(lit + next)]) + (*film)[((lit + next) + next)]) + 1e-20f);
  let mean = ((((*film)[light] + (*film)[(light + 1i)]) + (*film)[(light + 2i)]) / litGuide);
  variable_27.mean = mean;
  variable_27.r = select(mean, ((*film)[light] / (*film)[lit]), ((*film)[lit] > 0f));
  variable_27.g = select(mean, ((*film)[(light + 1i)] / (*film)[(lit + next)]), ((*film)[(lit + next)] > 0f));
  variable_27.b = select(mean, ((*film)[(light + 2i)] / (*film)[((lit + next) + next)]), ((*film)[((lit + next) + next)] > 0f));
  variable_27.variance = max(0f, (((*film)[(pixel + select(25i, 9i, model))] / litGuide) - (mean * mean)));
  let covered = ((*film)[(pixel + 16i)] / seen);
  variable_27.share = max(select((1f - covered), covered, model), 0.02f);
  if ((litGuide > 1e-19f)) {
    variable_27.paths = ((litGuide * variable_27.share) / (3f * variable_27.guide));
  }
}

fn backdropIsShadow() -> bool {
  return ((settings.ground == 1i) && (settings.skyVisible == 0i));
}

fn visibleVariance(pixel: i32) -> f32 {
  var variance = 0f;
  var light = 0f;
  var shadowVariance = 0f;
  for (var layer = 0; (layer <= 1i); layer++) {
    readEstimate(pixel, layer);
    if ((variable_27.guide == 0f)) {
      continue;
    }
    let spread_1 = select(variable_27.variance, 1f, (variable_27.paths < 0.5f));
    let noise = (((spread_1 * variable_27.guide) * variable_27.guide) / variable_27.share);
    if (((layer == 1i) && backdropIsShadow())) {
      shadowVariance = noise;
    }
    else {
      variance += select(noise, (noise * 1.5f), (layer == 1i));
      light += (variable_27.guide * variable_27.mean);
    }
  }
  let shown = ((light * settings.exposure) + 3e-3f);
  let encoded = (((0.18f * settings.exposure) * settings.exposure) / (shown * sqrt(sqrt(shown))));
  return (shadowVariance + (variance * select(encoded, 1f, (settings.srgb == 0i))));
}

var<private> variable_28: array<f32, 16>;

fn planCell(cellX: i32, cellY: i32) {
  let columns = min(4i, (pass_1.windowWidth - (cellX * 4i)));
  let rows = min(4i, (pass_1.windowHeight - (cellY * 4i)));
  var pooled = 0f;
  var going = false;
  for (var row = 0; (row < rows); row++) {
    for (var column = 0; (column < columns); column++) {
      let pixel = filmPixel(((cellX * 4i) + column), ((cellY * 4i) + row));
      if (((film_1[(pixel + 0i)] * 2f) >= f32(pass_1.amount))) {
        going = true;
      }
    }
  }
  if (!(going)) {
    return;
  }
  for (var row = 0; (row < rows); row++) {
    for (var column = 0; (column < columns); column++) {
      let variance = visibleVariance(filmPixel(((cellX * 4i) + column), ((cellY * 4i) + row)));
      variable_28[((row * 4i) + column)] = variance;
      pooled += (variance / f32((rows * columns)));
    }
  }
  for (var row = 0; (row < rows); row++) {
    for (var column = 0; (column < columns); column++) {
      let pixel = filmPixel(((cellX * 4i) + column), ((cellY * 4i) + row));
      let wanted = (settings.pathsPerNoise * sqrt(((0.85f * pooled) + (0.15f * variable_28[((row * 4i) + column)]))));
      let goes = (wanted > (f32(pass_1.amount) * 0.7f));
      film_1[(pixel + 2i)] = select(film_1[(pixel + 0i)], f32(pass_1.amount), goes);
    }
  }
}

@compute @workgroup_size(8, 8) fn run_planCell(@builtin(global_invocation_id) id: vec3u) {
  let x = i32(id.x);
  let y = (i32(id.y) + strip.firstRow);
  if (((x < strip.columns) && (y < strip.endRow))) {
    planCell(x, y);
  }
}

@group(0) @binding(6) var<storage, read_write> work_1: array<f32>;

fn workPixel(x: i32, y: i32) -> i32 {
  return (((y * pass_1.windowWidth) + x) * 22i);
}

fn signalOf(layer: i32, source: i32) -> i32 {
  return (6i + (((layer * 2i) + source) * 4i));
}

fn loadSignals(x: i32, y: i32) {
  let work = (&work_1);
  let pixel = filmPixel(x, y);
  let at = workPixel(x, y);
  let perCoverage = (1f / (film_1[(pixel + 16i)] + 1e-12f));
  for (var word = 0; (word < 4i); word++) {
    (*work)[((at + 0i) + word)] = (film_1[((pixel + 17i) + word)] * perCoverage);
  }
  for (var layer = 0; (layer <= 1i); layer++) {
    readEstimate(pixel, layer);
    (*work)[((at + 4i) + layer)] = select(variable_27.paths, -1f, (variable_27.guide == 0f));
    if ((variable_27.guide == 0f)) {
      continue;
    }
    let signal = (at + signalOf(layer, 0i));
    let known = (variable_27.paths > 0f);
    let typical = select(0.3f, 0.7f, (layer == 0i));
    (*work)[signal] = select(typical, variable_27.r, known);
    (*work)[(signal + 1i)] = select(typical, variable_27.g, known);
    (*work)[(signal + 2i)] = select(typical, variable_27.b, known);
    let power = (((((*work)[signal] * (*work)[signal]) + ((*work)[(signal + 1i)] * (*work)[(signal + 1i)])) + ((*work)[(signal + 2i)] * (*work)[(signal + 2i)])) / 3f);
    let spread_1 = select(0f, (variable_27.variance * max(1f, (power / ((variable_27.mean * variable_27.mean) + 1e-9f)))), known);
    (*work)[(signal + 3i)] = (spread_1 + (max(0f, (1f - (variable_27.paths * 0.4f))) * (power + 0.1f)));
  }
}

@compute @workgroup_size(8, 8) fn run_loadSignals(@builtin(global_invocation_id) id: vec3u) {
  let x = i32(id.x);
  let y = (i32(id.y) + strip.firstRow);
  if (((x < strip.columns) && (y < strip.endRow))) {
    loadSignals(x, y);
  }
}

fn tapAt(at: i32, x: i32, y: i32, layer: i32) -> i32 {
  if (((((x < 0i) || (y < 0i)) || (x >= pass_1.windowWidth)) || (y >= pass_1.windowHeight))) {
    return at;
  }
  let tap = workPixel(x, y);
  return select(at, tap, (work_1[((tap + 4i) + layer)] > 0f));
}

fn poolVariance(x: i32, y: i32) {
  let work = (&work_1);
  let at = workPixel(x, y);
  for (var layer = 0; (layer <= 1i); layer++) {
    let confidence = (*work)[((at + 4i) + layer)];
    if ((confidence < 0f)) {
      continue;
    }
    let from_1 = signalOf(layer, 0i);
    let own = (*work)[((at + from_1) + 3i)];
    var sum = own;
    var count = 1f;
    for (var row = (y - 1i); (row <= (y + 1i)); row++) {
      for (var column = (x - 1i); (column <= (x + 1i)); column++) {
        let tap = tapAt(at, column, row, layer);
        if (((*work)[((tap + 4i) + layer)] < 2f)) {
          continue;
        }
        sum += (*work)[((tap + from_1) + 3i)];
        count += 1f;
      }
    }
    let to = (at + signalOf(layer, 1i));
    (*work)[to] = (*work)[(at + from_1)];
    (*work)[(to + 1i)] = (*work)[((at + from_1) + 1i)];
    (*work)[(to + 2i)] = (*work)[((at + from_1) + 2i)];
    let variance = max((sum / count), (4f * (own - ((2f * sum) / count))));
    (*work)[(to + 3i)] = (variance / max((confidence - 2.5f), ((confidence * 0.3f) + 0.2f)));
  }
}

@compute @workgroup_size(8, 8) fn run_poolVariance(@builtin(global_invocation_id) id: vec3u) {
  let x = i32(id.x);
  let y = (i32(id.y) + strip.firstRow);
  if (((x < strip.columns) && (y < strip.endRow))) {
    poolVariance(x, y);
  }
}

fn nearNoise(x: i32, y: i32, layer: i32) -> bool {
  let variance = (signalOf(layer, pass_1.source) + 3i);
  let at = workPixel(x, y);
  let clean = (3e-7f * (work_1[((at + variance) - 2i)] + 1e-3f));
  if ((work_1[(at + variance)] > clean)) {
    return true;
  }
  for (var row = (y - pass_1.amount); (row <= (y + pass_1.amount)); row += pass_1.amount) {
    for (var column = (x - pass_1.amount); (column <= (x + pass_1.amount)); column += pass_1.amount) {
      if ((work_1[(tapAt(at, column, row, layer) + variance)] > clean)) {
        return true;
      }
    }
  }
  return false;
}

fn surfaceGap(at: i32, other: i32) -> f32 {
  let work = (&work_1);
  let dx = ((*work)[(other + 0i)] - (*work)[(at + 0i)]);
  let dy = ((*work)[((other + 0i) + 1i)] - (*work)[((at + 0i) + 1i)]);
  let dz = ((*work)[((other + 0i) + 2i)] - (*work)[((at + 0i) + 2i)]);
  let turn = (((dx * dx) + (dy * dy)) + (dz * dz));
  let step_1 = ((*work)[((other + 0i) + 3i)] - (*work)[((at + 0i) + 3i)]);
  let slack = (settings.pixelSize * 4f);
  return ((turn / 0.2f) + ((step_1 * step_1) / ((slack * slack) + (turn * 0.5f))));
}

fn filterLayer(x: i32, y: i32, layer: i32) {
  let work = (&work_1);
  let at = workPixel(x, y);
  let from_1 = signalOf(layer, pass_1.source);
  let confidence = (4i + layer);
  let r = (*work)[(at + from_1)];
  let g = (*work)[((at + from_1) + 1i)];
  let b = (*work)[((at + from_1) + 2i)];
  let variance = (*work)[((at + from_1) + 3i)];
  let caught = ((layer == 1i) && backdropIsShadow());
  let tolerance = ((3f * select(4.5f, 18f, caught)) / sqrt(f32(pass_1.amount)));
  var total = (min(((*work)[(at + confidence)] * 0.5f), 1f) + 1e-6f);
  var sumR = 0f;
  var sumG = 0f;
  var sumB = 0f;
  var sumVariance = ((variance * total) * total);
  for (var pair = 0; (pair < 4i); pair++) {
    let dx = select(((pair - 2i) * pass_1.amount), pass_1.amount, (pair == 0i));
    let dy = select(pass_1.amount, 0i, (pair == 0i));
    let one = tapAt(at, (x + dx), (y + dy), layer);
    let two = tapAt(at, (x - dx), (y - dy), layer);
    let oneR = ((*work)[(one + from_1)] - r);
    let oneG = ((*work)[((one + from_1) + 1i)] - g);
    let oneB = ((*work)[((one + from_1) + 2i)] - b);
    let oneVariance = (*work)[((one + from_1) + 3i)];
    let twoR = ((*work)[(two + from_1)] - r);
    let twoG = ((*work)[((two + from_1) + 1i)] - g);
    let twoB = ((*work)[((two + from_1) + 2i)] - b);
    let twoVariance = (*work)[((two + from_1) + 3i)];
    var oneGap = ((((oneR * oneR) + (oneG * oneG)) + (oneB * oneB)) / ((tolerance * (variance + oneVariance)) + 1e-12f));
    var twoGap = ((((twoR * twoR) + (twoG * twoG)) + (twoB * twoB)) / ((tolerance * (variance + twoVariance)) + 1e-12f));
    var bend = (((((oneR + twoR) * (oneR + twoR)) + ((oneG + twoG) * (oneG + twoG))) + ((oneB + twoB) * (oneB + twoB))) / (((tolerance * 0.8f) * (((4f * variance) + oneVariance) + twoVariance)) + 1e-12f));
    if (((one == at) || (two == at))) {
      bend = 1e+7f;
    }
    if ((layer == 0i)) {
      let oneSurface = surfaceGap(at, one);
      let twoSurface = surfaceGap(at, two);
      oneGap += oneSurface;
      twoGap += twoSurface;
      bend += max(oneSurface, twoSurface);
    }
    let place = select(0.36f, 0.6f, ((pair & 1i) == 0i));
    let oneFade = (1f + (min(oneGap, bend) * 0.5f));
    let twoFade = (1f + (min(twoGap, bend) * 0.5f));
    let oneTrust = select(min(((*work)[(one + confidence)] * 0.5f), 1f), 0f, (one == at));
    let twoTrust = select(min(((*work)[(two + confidence)] * 0.5f), 1f), 0f, (two == at));
    let oneWeight = ((place * oneTrust) / ((oneFade * oneFade) * oneFade));
    let twoWeight = ((place * twoTrust) / ((twoFade * twoFade) * twoFade));
    total += (oneWeight + twoWeight);
    sumR += ((oneR * oneWeight) + (twoR * twoWeight));
    sumG += ((oneG * oneWeight) + (twoG * twoWeight));
    sumB += ((oneB * oneWeight) + (twoB * twoWeight));
    sumVariance += (((oneVariance * oneWeight) * oneWeight) + ((twoVariance * twoWeight) * twoWeight));
  }
  let to = (at + signalOf(layer, (1i - pass_1.source)));
  (*work)[to] = (r + (sumR / total));
  (*work)[(to + 1i)] = (g + (sumG / total));
  (*work)[(to + 2i)] = (b + (sumB / total));
  (*work)[(to + 3i)] = (sumVariance / (total * total));
}

fn filterSignals(x: i32, y: i32) {
  let work = (&work_1);
  let at = workPixel(x, y);
  for (var layer = 0; (layer <= 1i); layer++) {
    if (((*work)[((at + 4i) + layer)] < 0f)) {
      continue;
    }
    if (nearNoise(x, y, layer)) {
      filterLayer(x, y, layer);
    }
    else {
      let from_1 = (at + signalOf(layer, pass_1.source));
      let to = (at + signalOf(layer, (1i - pass_1.source)));
      for (var word = 0; (word < 4i); word++) {
        (*work)[(to + word)] = (*work)[(from_1 + word)];
      }
    }
  }
}

@compute @workgroup_size(8, 8) fn run_filterSignals(@builtin(global_invocation_id) id: vec3u) {
  let x = i32(id.x);
  let y = (i32(id.y) + strip.firstRow);
  if (((x < strip.columns) && (y < strip.endRow))) {
    filterSignals(x, y);
  }
}

struct item_28 {
  r: f32,
  g: f32,
  b: f32,
}

var<private> variable_29: item_28;

@group(0) @binding(7) var<storage, read_write> developed: array<i32>;

fn toByte(value: f32) -> i32 {
  return i32(((min(value, 1f) * 255f) + 0.5f));
}

fn packTone(alpha: f32) -> i32 {
  return (((toByte(variable_29.r) | (toByte(variable_29.g) << 8u)) | (toByte(variable_29.b) << 16u)) | (toByte(alpha) << 24u));
}

fn rollOff(knee: f32, bleach: f32) {
  let peak = max(variable_29.r, max(variable_29.g, variable_29.b));
  if ((peak <= knee)) {
    return;
  }
  let room = (1f - knee);
  let shown = (1f - ((room * room) / ((peak + room) - knee)));
  let white = (1f - (1f / (1f + (bleach * (peak - shown)))));
  let scale = (((1f - white) * shown) / peak);
  variable_29.r = ((variable_29.r * scale) + (shown * white));
  variable_29.g = ((variable_29.g * scale) + (shown * white));
  variable_29.b = ((variable_29.b * scale) + (shown * white));
}

fn filmic(value: f32) -> f32 {
  let raised = pow((value + 1e-9f), 1.35f);
  return ((1.04f * raised) / (raised + 0.4f));
}

fn encode(value: f32) -> f32 {
  let held = max(0f, min(value, 1f));
  if ((settings.srgb == 0i)) {
    return held;
  }
  return select(((1.055f * pow(held, 0.4166666666666667f)) - 0.055f), (held * 12.92f), (held <= 0.0031308f));
}

fn mapTone() {
  let grey = ((((0.2126f * variable_29.r) + (0.7152f * variable_29.g)) + (0.0722f * variable_29.b)) * (1f - settings.saturation));
  variable_29.r = (max(0f, ((variable_29.r * settings.saturation) + grey)) * settings.exposure);
  variable_29.g = (max(0f, ((variable_29.g * settings.saturation) + grey)) * settings.exposure);
  variable_29.b = (max(0f, ((variable_29.b * settings.saturation) + grey)) * settings.exposure);
  if ((settings.toneMap == 1i)) {
    rollOff(0.78f, 0.15f);
  }
  else {
    if ((settings.toneMap == 3i)) {
      rollOff(0.35f, 0.25f);
    }
    else {
      if ((settings.toneMap == 2i)) {
        variable_29.r = filmic(variable_29.r);
        variable_29.g = filmic(variable_29.g);
        variable_29.b = filmic(variable_29.b);
      }
    }
  }
  variable_29.r = encode(variable_29.r);
  variable_29.g = encode(variable_29.g);
  variable_29.b = encode(variable_29.b);
}

fn developPixel(x: i32, y: i32) {
  let film = (&film_1);
  let work = (&work_1);
  let pixel = filmPixel(x, y);
  let at = workPixel(x, y);
  let out = (((y * pass_1.windowWidth) + x) * 3i);
  let perRay = (1f / max((*film)[(pixel + 1i)], 1f));
  var alpha = ((*film)[(pixel + 16i)] * perRay);
  var r = ((*film)[(pixel + 13i)] * perRay);
  var g = ((*film)[((pixel + 13i) + 1i)] * perRay);
  var b = ((*film)[((pixel + 13i) + 2i)] * perRay);
  variable_29.r = sqrt((r / 4f));
  variable_29.g = sqrt((g / 4f));
  variable_29.b = sqrt((b / 4f));
  developed[(out + 1i)] = packTone(alpha);
  developed[(out + 2i)] = i32((*film)[(pixel + 0i)]);
  if (((*work)[((at + 4i) + 0i)] >= 0f)) {
    let light = (at + signalOf(0i, pass_1.source));
    r += (((*work)[light] * (*film)[(pixel + 10i)]) * perRay);
    g += (((*work)[(light + 1i)] * (*film)[((pixel + 10i) + 1i)]) * perRay);
    b += (((*work)[(light + 2i)] * (*film)[((pixel + 10i) + 2i)]) * perRay);
  }
  var shadow = 0f;
  if (((*work)[((at + 4i) + 1i)] >= 0f)) {
    let light = (at + signalOf(1i, pass_1.source));
    let share = ((*film)[(pixel + 26i)] * perRay);
    if (backdropIsShadow()) {
      shadow = ((*work)[light] * share);
    }
    else {
      r += ((*work)[light] * share);
      g += ((*work)[(light + 1i)] * share);
      b += ((*work)[(light + 2i)] * share);
      alpha += share;
    }
  }
  let peak = (max(r, max(g, b)) * settings.exposure);
  if ((peak > (alpha * 4f))) {
    alpha = min(1f, max(alpha, select(sqrt(peak), peak, (settings.srgb == 0i))));
  }
  let total = min(1f, (alpha + shadow));
  developed[(out + 0i)] = 0i;
  if ((toByte(total) == 0i)) {
    return;
  }
  variable_29.r = 0f;
  variable_29.g = 0f;
  variable_29.b = 0f;
  if ((alpha > 0f)) {
    variable_29.r = (r / alpha);
    variable_29.g = (g / alpha);
    variable_29.b = (b / alpha);
    mapTone();
    let lit = min(1f, (alpha / total));
    variable_29.r *= lit;
    variable_29.g *= lit;
    variable_29.b *= lit;
  }
  developed[(out + 0i)] = packTone(total);
}

@compute @workgroup_size(8, 8) fn run_developPixel(@builtin(global_invocation_id) id: vec3u) {
  let x = i32(id.x);
  let y = (i32(id.y) + strip.firstRow);
  if (((x < strip.columns) && (y < strip.endRow))) {
    developPixel(x, y);
  }
}`;
