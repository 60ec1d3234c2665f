// Generated from core/tracer/kernel by `deno task kernel`. Do not edit.
// deno-fmt-ignore-file
export const WGSL = `struct Pass {
  windowX: i32,
  windowY: i32,
  windowWidth: i32,
  windowHeight: i32,
  amount: i32,
  source: i32,
  columns: i32,
  rows: i32,
  firstGroup: u32,
  groupStep: u32,
  pickX: f32,
  pickY: f32,
}

@group(0) @binding(2) var<uniform> thisPass: Pass;

struct Square {
  left: i32,
  top: i32,
  right: i32,
  bottom: i32,
}

fn squareAt(left: i32, top: i32, side: i32) -> Square {
  let right = min((left + side), thisPass.windowWidth);
  return Square(left, top, right, min((top + side), thisPass.windowHeight));
}

struct Settings {
  width: i32,
  height: i32,
  seed: u32,
  antialias: i32,
  isDenoised: i32,
  firstRunBits: i32,
  firstBackdropRunBits: i32,
  leastPaths: i32,
  leastBackdropPaths: i32,
  pathsPerNoise: f32,
  raysPerContrast: f32,
  pathsPerSharpness: f32,
  pathsPerEdge: f32,
  backdropWorth: f32,
  maxRays: i32,
  sharedRaysFrom: i32,
  hasOnlySlivers: i32,
  avoidsLattice: i32,
  near: f32,
  focusDistance: f32,
  roundLens: i32,
  pixelSize: f32,
  root: i32,
  treeRadius: f32,
  actorRadius: f32,
  emitters: i32,
  emitterPower: f32,
  glowLight: f32,
  lightCount: i32,
  sharedLightCount: i32,
  caughtLightCount: i32,
  skyWidth: i32,
  skyHeight: i32,
  skyCells: i32,
  skyTurns: f32,
  skyStrength: f32,
  skyVisible: i32,
  daySky: i32,
  isMoon: i32,
  stars: f32,
  aurora: f32,
  clouds: f32,
  hasAir: i32,
  haze: f32,
  fog: f32,
  halo: f32,
  bounceGreying: f32,
  farBlur: f32,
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
  rim: f32,
  glints: f32,
  clarity: f32,
  refraction: f32,
  translucency: f32,
  indirect: i32,
  bounces: i32,
  sampleClamp: f32,
  occlusion: f32,
  exposure: f32,
  toneMap: i32,
  saturation: f32,
  srgb: i32,
  origin: vec3f,
  originX: vec3f,
  originY: vec3f,
  direction: vec3f,
  directionX: vec3f,
  directionY: vec3f,
  lensX: vec3f,
  lensY: vec3f,
  zenith: vec3f,
  horizon: vec3f,
  nadir: vec3f,
  sunDirection: vec3f,
  seenZenith: vec3f,
  sunGlow: vec3f,
  discColor: vec3f,
  cloudColor: vec3f,
  cloudShade: vec3f,
  cloudGap: vec4f,
  haloColor: vec3f,
  rimColor: vec3f,
  ambientAbove: vec3f,
  ambientBelow: vec3f,
  groundColor: vec3f,
  paint: vec3f,
  faceShades: vec4f,
  shadingEast: vec3f,
  firstItemLamp: vec3f,
  secondItemLamp: vec3f,
}

@group(0) @binding(0) var<uniform> settings: Settings;

fn deviceCoordinatesOf(x: f32, y: f32) -> vec2f {
  return vec2f((((x * 2f) / f32(settings.width)) - 1f), (1f - ((y * 2f) / f32(settings.height))));
}

struct Ray {
  origin: vec3f,
  direction: vec3f,
}

fn pinholeRay(x: f32, y: f32) -> Ray {
  let place = deviceCoordinatesOf(x, y);
  return Ray(((settings.origin + (settings.originX * place.x)) + (settings.originY * place.y)), ((settings.direction + (settings.directionX * place.x)) + (settings.directionY * place.y)));
}

fn pointAlong(ray: Ray, t: f32) -> vec3f {
  return (ray.origin + (ray.direction * t));
}

fn lengthSquared(vector: vec3f) -> f32 {
  return dot(vector, vector);
}

fn unit(vector: vec3f) -> vec3f {
  return (vector * (1f / sqrt((lengthSquared(vector) + 1e-30f))));
}

fn planeThrough(ray: Ray, along: vec3f, inwards: vec3f) -> vec4f {
  let across = unit(cross(ray.direction, unit(along)));
  let normal = (across * select(1f, -1f, (dot(across, inwards) < 0f)));
  return vec4f(normal, (dot(normal, ray.origin) - (1e-6f * length(ray.origin))));
}

struct Beam {
  planes: array<vec4f, 4>,
  axis: Ray,
  radius: f32,
}

fn beamThrough(left: f32, top: f32, side: f32) -> Beam {
  let first = pinholeRay((left - 0.05f), (top - 0.05f));
  let last = pinholeRay(((left + side) + 0.05f), ((top + side) + 0.05f));
  let right = (settings.originX + settings.directionX);
  let up = (settings.originY + settings.directionY);
  let axis = pinholeRay((left + (0.5f * side)), (top + (0.5f * side)));
  let farthest = (length(axis.origin) + settings.treeRadius);
  let radius = ((length((pointAlong(first, farthest) - pointAlong(axis, farthest))) + (1e-6f * farthest)) + 2e-5f);
  let planes = array<vec4f, 4>(planeThrough(first, up, right), planeThrough(last, up, -(right)), planeThrough(first, right, -(up)), planeThrough(last, right, up));
  return Beam(planes, axis, radius);
}

@group(0) @binding(3) var<storage, read> scene: array<vec4f>;

fn vec4At(link: i32, field: i32) -> vec4f {
  return scene[(link + (field >> 2u))];
}

fn boxEnds(node: i32, axis: i32, side: i32) -> vec4f {
  return vec4At((node + side), (0i + (axis * 8i)));
}

fn childrenIn(beam: Beam, node: i32) -> i32 {
  var inside = vec4f(1);
  for (var index = 0; (index < 4i); index++) {
    let plane = beam.planes[index];
    let x = (boxEnds(node, 0i, select(1i, 0i, (plane.x < 0f))) * plane.x);
    let y = (boxEnds(node, 1i, select(1i, 0i, (plane.y < 0f))) * plane.y);
    let z = (boxEnds(node, 2i, select(1i, 0i, (plane.z < 0f))) * plane.z);
    inside = min(inside, (((x + y) + z) - plane.w));
  }
  let bits = select(vec4i(), vec4i(1, 2, 4, 8), (inside >= vec4f()));
  return (((bits.x | bits.y) | bits.z) | bits.w);
}

@group(0) @binding(4) var<storage, read> sceneWords: array<i32>;

fn intAt(link: i32, field: i32) -> i32 {
  return sceneWords[((link * 4i) + field)];
}

fn kindOf(primitive: i32) -> i32 {
  return (intAt(primitive, 16i) & ((1 << 3u) - 1));
}

fn vec3At(link: i32, field: i32) -> vec3f {
  return vec4At(link, field).xyz;
}

fn directionThrough(link: i32, field: i32, direction: vec3f) -> vec3f {
  let turned = ((vec3At(link, field) * direction.x) + (vec3At(link, (field + 4i)) * direction.y));
  return (turned + (vec3At(link, (field + 8i)) * direction.z));
}

fn pointThrough(link: i32, field: i32, point: vec3f) -> vec3f {
  return (directionThrough(link, field, point) + vec3At(link, (field + 12i)));
}

fn rayInside(primitive: i32, ray: Ray) -> Ray {
  return Ray(pointThrough(primitive, 0i, ray.origin), directionThrough(primitive, 0i, ray.direction));
}

fn reciprocalOf(direction: vec3f) -> vec3f {
  return (vec3f(1) / (direction + 1e-20f));
}

fn largestOf(vector: vec3f) -> f32 {
  return max(max(vector.x, vector.y), vector.z);
}

fn smallestOf(vector: vec3f) -> f32 {
  return min(min(vector.x, vector.y), vector.z);
}

fn meetsPrimitive(beam: Beam, primitive: i32) -> bool {
  let kind = kindOf(primitive);
  if ((((kind != 0i) && (kind != 3i)) && (kind != 4i))) {
    return true;
  }
  let x = vec3At(primitive, 0i);
  let y = vec3At(primitive, 4i);
  let z = vec3At(primitive, 8i);
  let margin = (sqrt((((x * x) + (y * y)) + (z * z))) * beam.radius);
  let local = rayInside(primitive, beam.axis);
  let perLength = reciprocalOf(local.direction);
  let low = ((-(margin) - local.origin) * perLength);
  let high = (((margin + vec3f(1f, 1f, f32(select(0i, 1i, (kind == 0i))))) - local.origin) * perLength);
  return (largestOf(min(low, high)) <= smallestOf(max(low, high)));
}

fn meetsLeaf(beam: Beam, root: i32) -> bool {
  var pending = array<i32, 43>();
  pending[0i] = root;
  for (var count = 1; (count > 0i); ) {
    count--;
    let node = pending[count];
    if ((node < 0i)) {
      if (meetsPrimitive(beam, -(node))) {
        return true;
      }
      continue;
    }
    let children = childrenIn(beam, node);
    for (var child = 0; (child < 4i); child++) {
      if ((((children >> u32(child)) & 1i) == 0i)) {
        continue;
      }
      pending[count] = intAt(node, (24i + child));
      count++;
    }
  }
  return false;
}

fn narrowed(beam: Beam, node: i32) -> i32 {
  let children = childrenIn(beam, node);
  var met = 0;
  for (var place = 0; (place < 4i); place++) {
    let child = intAt(node, (24i + place));
    if (((((children >> u32(place)) & 1i) == 0i) || !(meetsLeaf(beam, child)))) {
      continue;
    }
    if (((met != 0i) || (child < 0i))) {
      return node;
    }
    met = child;
  }
  return met;
}

fn rootOfBeam(beam: Beam) -> i32 {
  var above = 0;
  var node = settings.root;
  while (((node != above) && (node != 0i))) {
    above = node;
    node = narrowed(beam, node);
  }
  return node;
}

fn meetsGround(beam: Beam) -> bool {
  if ((settings.ground == 0i)) {
    return false;
  }
  if ((settings.groundFade == 0f)) {
    return true;
  }
  for (var index = 0; (index < 4i); index++) {
    let plane = beam.planes[index];
    if ((((plane.y * settings.groundY) + (length(plane.xz) * settings.groundFade)) < plane.w)) {
      return false;
    }
  }
  return true;
}

fn pixelIndex(x: i32, y: i32) -> i32 {
  return ((y * thisPass.windowWidth) + x);
}

struct FilmPixel {
  paths: i32,
  rays: i32,
  pathRays: i32,
  state: i32,
  root: i32,
  backdropShare: f32,
  litBackdropShare: f32,
  coverage: f32,
  modelRays: f32,
  placeRays: f32,
  pane: f32,
  edgeRays: i32,
  backdropLight: vec4f,
  light: vec4f,
  unshadowed: vec3f,
  litUnshadowed: vec4f,
  glow: vec3f,
  drawn: vec3f,
  plane: vec4f,
}

@group(0) @binding(7) var<storage, read_write> film: array<FilmPixel>;

fn cullCell(cellX: i32, cellY: i32) {
  let cell = squareAt((cellX * 8i), (cellY * 8i), 8i);
  var root = settings.root;
  var isBlank = false;
  if ((settings.focusDistance == 0f)) {
    let beam = beamThrough(f32((thisPass.windowX + cell.left)), f32((thisPass.windowY + cell.top)), 8f);
    root = rootOfBeam(beam);
    isBlank = (((root == 0i) && (settings.skyVisible == 0i)) && !(meetsGround(beam)));
  }
  if (((root == 0i) && ((settings.daySky + settings.hasAir) > 0i))) {
    root = settings.root;
  }
  for (var y = cell.top; (y < cell.bottom); y++) {
    for (var x = cell.left; (x < cell.right); x++) {
      film[pixelIndex(x, y)].root = root;
      film[pixelIndex(x, y)].state = select(0i, 1i, isBlank);
    }
  }
}

@compute @workgroup_size(8, 8) fn run_cullCell(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let across = (u32(((thisPass.columns + 8i) - 1i)) / 8u);
  let down = (u32(((thisPass.rows + 8i) - 1i)) / 8u);
  let group_1 = (((thisPass.firstGroup + group.x) * thisPass.groupStep) % (across * down));
  let x = i32((((group_1 % across) * 8u) + local.x));
  let y = i32((((group_1 / across) * 8u) + local.y));
  if (((x < thisPass.columns) && (y < thisPass.rows))) {
    cullCell(x, y);
  }
}

fn quadIndex(x: i32, y: i32) -> i32 {
  let across = ((thisPass.windowWidth + 3i) >> 2u);
  let isInside = ((u32((x >> 2u)) < u32(across)) && (u32(y) < u32(thisPass.windowHeight)));
  return select(0i, ((1i + (y * across)) + (x >> 2u)), isInside);
}

struct Four {
  x: vec4f,
  y: vec4f,
  z: vec4f,
  w: vec4f,
}

struct WorkLayer {
  paths: vec4f,
  signals: array<Four, 2>,
}

struct WorkQuad {
  plane: Four,
  sharpness: vec4f,
  pooledSharpness: vec4f,
  mostSurfaceGap: vec4f,
  layers: array<WorkLayer, 2>,
}

@group(0) @binding(9) var<storage, read_write> work: array<WorkQuad>;

fn ratioAt(x: i32, y: i32, layer: i32) -> vec3f {
  let signal = (&work[quadIndex(x, y)].layers[layer].signals[thisPass.source]);
  return vec3f((*signal).x[(x & 3i)], (*signal).y[(x & 3i)], (*signal).z[(x & 3i)]);
}

fn backdropIsShadow() -> bool {
  return ((settings.ground == 1i) && (settings.skyVisible == 0i));
}

@group(0) @binding(10) var<storage, read_write> developed: array<i32>;

fn packBytes(color: vec3f, alpha: f32) -> i32 {
  let bytes = vec4i(((saturate(vec4f(color, alpha)) * 255f) + 0.502f));
  return (((bytes.x | (bytes.y << 8u)) | (bytes.z << 16u)) | (bytes.w << 24u));
}

fn rolledOff(color: vec3f, knee: f32, bleach: f32) -> vec3f {
  let peak = largestOf(color);
  if ((peak <= knee)) {
    return color;
  }
  let room = (1f - knee);
  let shown = (1f - ((room * room) / ((peak + room) - knee)));
  let white = (1f - (1f / (1f + (bleach * (peak - shown)))));
  return ((color * (((1f - white) * shown) / peak)) + (shown * white));
}

fn filmic(color: vec3f) -> vec3f {
  let raised = pow((color + 1e-9f), vec3f(1.350000023841858));
  return ((raised * 1.04f) / (raised + 0.4f));
}

fn encoded(color: vec3f) -> vec3f {
  let held = saturate(color);
  if ((settings.srgb == 0i)) {
    return held;
  }
  let curved = ((pow(held, vec3f(0.4166666567325592)) * 1.055f) - 0.055f);
  return select(curved, (held * 12.92f), (held <= vec3f(0.0031308000907301903)));
}

fn toneMapped(light: vec3f) -> vec3f {
  let grey = dot(light, vec3f(0.2125999927520752, 0.7152000069618225, 0.0722000002861023));
  var color = max(((light * settings.saturation) + (grey * (1f - settings.saturation))), vec3f());
  if ((settings.toneMap == 1i)) {
    color = rolledOff(color, 0.78f, 0.15f);
  }
  if ((settings.toneMap == 3i)) {
    color = rolledOff(color, 0.35f, 0.25f);
  }
  if ((settings.toneMap == 2i)) {
    color = filmic(color);
  }
  return encoded(color);
}

fn packColor(light: vec3f, alpha: f32, shadow: f32) -> i32 {
  let total = min((alpha + shadow), 1f);
  if (((total * 255f) < 0.5f)) {
    return 0;
  }
  if ((alpha <= 0f)) {
    return packBytes(vec3f(), total);
  }
  return packBytes((toneMapped((light / alpha)) * min((alpha / total), 1f)), total);
}

fn developPixel(x: i32, y: i32) {
  let index = pixelIndex(x, y);
  let pixel = (&film[index]);
  let perRay = (1f / f32(max((*pixel).rays, 1i)));
  let coverage = ((*pixel).coverage * perRay);
  let glow = ((*pixel).glow * perRay);
  var light = (glow + ((*pixel).drawn * perRay));
  var alpha = coverage;
  var shadow = 0f;
  if (((*pixel).modelRays > 0f)) {
    light = (light + ((ratioAt(x, y, 0i) * (*pixel).unshadowed) * perRay));
  }
  if (((*pixel).backdropShare > 0f)) {
    let share = ((*pixel).backdropShare * perRay);
    let backdrop = (ratioAt(x, y, 1i) * share);
    if (backdropIsShadow()) {
      shadow = backdrop.x;
    }
    else {
      light = (light + backdrop);
      alpha += share;
    }
  }
  let peak = largestOf(light);
  if ((peak > (alpha * 4f))) {
    alpha = max(alpha, min(select(sqrt(peak), peak, (settings.srgb == 0i)), ((*pixel).modelRays * perRay)));
  }
  let isInPlace = (((*pixel).placeRays > 0f) || (settings.fog > 0f));
  let subject = select(coverage, (((*pixel).modelRays - (*pixel).placeRays) * perRay), isInPlace);
  let out = (index * 3i);
  developed[(out + 0i)] = packColor(light, alpha, shadow);
  developed[(out + 1i)] = packBytes(sqrt((glow * 0.25f)), subject);
  developed[(out + 2i)] = ((*pixel).paths | packBytes(vec3f(), ((*pixel).pane * perRay)));
}

@compute @workgroup_size(8, 8) fn run_developPixel(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let across = (u32(((thisPass.columns + 8i) - 1i)) / 8u);
  let down = (u32(((thisPass.rows + 8i) - 1i)) / 8u);
  let group_1 = (((thisPass.firstGroup + group.x) * thisPass.groupStep) % (across * down));
  let x = i32((((group_1 % across) * 8u) + local.x));
  let y = i32((((group_1 / across) * 8u) + local.y));
  if (((x < thisPass.columns) && (y < thisPass.rows))) {
    developPixel(x, y);
  }
}

fn showsLayer(x: i32, y: i32, layer: i32) -> bool {
  return any((work[quadIndex(x, y)].layers[layer].paths >= vec4f()));
}

struct Tap {
  first: i32,
  second: i32,
  shift: i32,
}

fn tapAt(x: i32, y: i32) -> Tap {
  return Tap(quadIndex(x, y), quadIndex((x + 3i), y), (x & 3i));
}

fn joined(first: vec4f, second: vec4f, shift: i32) -> vec4f {
  if ((shift == 0i)) {
    return first;
  }
  if ((shift == 1i)) {
    return vec4f(first.y, first.z, first.w, second.x);
  }
  if ((shift == 2i)) {
    return vec4f(first.z, first.w, second.x, second.y);
  }
  return vec4f(first.w, second.x, second.y, second.z);
}

fn joinedFour(first: Four, second: Four, shift: i32) -> Four {
  return Four(joined(first.x, second.x, shift), joined(first.y, second.y, shift), joined(first.z, second.z, shift), joined(first.w, second.w, shift));
}

fn signalAt(tap: Tap, layer: i32, source: i32) -> Four {
  let work_1 = (&work);
  return joinedFour((*work_1)[tap.first].layers[layer].signals[source], (*work_1)[tap.second].layers[layer].signals[source], tap.shift);
}

fn nearbyVariance(x: i32, y: i32, layer: i32, own: Four) -> vec4f {
  let left = signalAt(tapAt((x - thisPass.amount), y), layer, thisPass.source).w;
  let right = signalAt(tapAt((x + thisPass.amount), y), layer, thisPass.source).w;
  let above = signalAt(tapAt(x, (y - thisPass.amount)), layer, thisPass.source).w;
  let below = signalAt(tapAt(x, (y + thisPass.amount)), layer, thisPass.source).w;
  return ((((own.w + left) + right) + above) + below);
}

fn pairOffset(pair: i32, stride: i32) -> vec2i {
  return vec2i(select(((pair - 2i) * stride), stride, (pair == 0i)), select(stride, 0i, (pair == 0i)));
}

fn difference(a: Four, b: Four) -> Four {
  return Four((a.x - b.x), (a.y - b.y), (a.z - b.z), (a.w - b.w));
}

fn lengthsSquared(four: Four) -> vec4f {
  return (((four.x * four.x) + (four.y * four.y)) + (four.z * four.z));
}

fn lightGap(step_1: Four, variance: vec4f, tolerance: vec4f) -> vec4f {
  return (lengthsSquared(step_1) / ((variance * tolerance) + 1e-12f));
}

fn addScaled(a: Four, b: Four, factor: vec4f) -> Four {
  return Four((a.x + (b.x * factor)), (a.y + (b.y * factor)), (a.z + (b.z * factor)), (a.w + (b.w * factor)));
}

fn planeAt(tap: Tap) -> Four {
  return joinedFour(work[tap.first].plane, work[tap.second].plane, tap.shift);
}

fn surfaceGap(quad: i32, tap: Tap) -> vec4f {
  let change = difference(planeAt(tap), work[quad].plane);
  let turn = lengthsSquared(change);
  let slack = (settings.pixelSize * 0.66f);
  let gap = ((turn * 15.873015873015873f) + ((change.w * change.w) / ((turn * 1.7f) + (slack * slack))));
  return min(gap, work[quad].mostSurfaceGap);
}

fn trustAt(tap: Tap, layer: i32) -> vec4f {
  let work_1 = (&work);
  return saturate(joined((*work_1)[tap.first].layers[layer].paths, (*work_1)[tap.second].layers[layer].paths, tap.shift));
}

fn weightOf(gap: vec4f, trust: vec4f) -> vec4f {
  let fade = ((gap * 0.5f) + 1f);
  return (trust / ((fade * fade) * fade));
}

fn filteredSignal(x: i32, y: i32, layer: i32, own: Four) -> Four {
  let quad = quadIndex(x, y);
  let stride = f32(thisPass.amount);
  let reach = (work[quad].pooledSharpness * (stride * 20f));
  let distant = ((reach * reach) * 0.1f);
  let tolerance = (vec4f((44f / (1f + (0.6f * (stride - 1f))))) / (reach + 1f));
  var total = (saturate(work[quad].layers[layer].paths) + 1e-6f);
  var steps = Four();
  var variance = ((own.w * total) * total);
  for (var pair = 0; (pair < 4i); pair++) {
    let offset = pairOffset(pair, thisPass.amount);
    let oneTap = tapAt((x + offset.x), (y + offset.y));
    let twoTap = tapAt((x - offset.x), (y - offset.y));
    let one = signalAt(oneTap, layer, thisPass.source);
    let two = signalAt(twoTap, layer, thisPass.source);
    let oneStep = difference(one, own);
    let twoStep = difference(two, own);
    var oneGap = (lightGap(oneStep, (own.w + one.w), tolerance) + distant);
    var twoGap = (lightGap(twoStep, (own.w + two.w), tolerance) + distant);
    let bendVariance = ((((own.w * 4f) + one.w) + two.w) * 0.5f);
    var bend = (lightGap(addScaled(oneStep, twoStep, vec4f(1)), bendVariance, tolerance) + (distant * 0.13f));
    if ((layer == 0i)) {
      let oneSurface = surfaceGap(quad, oneTap);
      let twoSurface = surfaceGap(quad, twoTap);
      oneGap = (oneGap + oneSurface);
      twoGap = (twoGap + twoSurface);
      bend = (bend + max(oneSurface, twoSurface));
    }
    let place = select(0.48999999999999994f, 0.7f, ((pair & 1i) == 0i));
    let oneTrust = (trustAt(oneTap, layer) * place);
    let twoTrust = (trustAt(twoTap, layer) * place);
    bend = select(bend, vec4f(10000000), ((oneTrust * twoTrust) == vec4f()));
    let oneWeight = weightOf(min(oneGap, bend), oneTrust);
    let twoWeight = weightOf(min(twoGap, bend), twoTrust);
    total = ((total + oneWeight) + twoWeight);
    steps = addScaled(addScaled(steps, oneStep, oneWeight), twoStep, twoWeight);
    variance = ((variance + ((one.w * oneWeight) * oneWeight)) + ((two.w * twoWeight) * twoWeight));
  }
  var filtered = addScaled(own, steps, (vec4f(1) / total));
  filtered.w = (variance / (total * total));
  return filtered;
}

fn filterLayer(x: i32, y: i32, layer: i32) {
  let work_1 = (&work[quadIndex(x, y)].layers[layer]);
  var signal = (*work_1).signals[thisPass.source];
  let isNoisy = (nearbyVariance(x, y, layer, signal) > ((signal.y + 1e-3f) * 3e-7f));
  let changes = (isNoisy & ((*work_1).paths >= vec4f()));
  if (any(changes)) {
    let filtered = filteredSignal(x, y, layer, signal);
    signal.x = select(signal.x, filtered.x, changes);
    signal.y = select(signal.y, filtered.y, changes);
    signal.z = select(signal.z, filtered.z, changes);
    signal.w = select(signal.w, filtered.w, changes);
  }
  (*work_1).signals[(1i - thisPass.source)] = signal;
}

fn filterSignals(column: i32, y: i32) {
  for (var layer = 0; (layer <= 1i); layer++) {
    if (showsLayer((4i * column), y, layer)) {
      filterLayer((4i * column), y, layer);
    }
  }
}

@compute @workgroup_size(8, 8) fn run_filterSignals(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let across = (u32(((thisPass.columns + 8i) - 1i)) / 8u);
  let down = (u32(((thisPass.rows + 8i) - 1i)) / 8u);
  let group_1 = (((thisPass.firstGroup + group.x) * thisPass.groupStep) % (across * down));
  let x = i32((((group_1 % across) * 8u) + local.x));
  let y = i32((((group_1 / across) * 8u) + local.y));
  if (((x < thisPass.columns) && (y < thisPass.rows))) {
    filterSignals(x, y);
  }
}

fn sharpnessAt(index: i32) -> f32 {
  return (film[index].litUnshadowed.w / f32(max(film[index].paths, 1i)));
}

fn worthOf(index: i32, placeWorth: f32) -> f32 {
  let pixel = (&film[index]);
  if ((((*pixel).state & 4i) != 0i)) {
    return (placeWorth * 0.3f);
  }
  return select(1f, placeWorth, (((*pixel).placeRays > 0f) && ((*pixel).placeRays == (*pixel).modelRays)));
}

fn isMixed(index: i32) -> bool {
  return ((film[index].root > 0i) && ((film[index].state & 2i) == 0i));
}

fn transposed(rows: array<vec4f, 4>) -> Four {
  return Four(vec4f(rows[0i].x, rows[1i].x, rows[2i].x, rows[3i].x), vec4f(rows[0i].y, rows[1i].y, rows[2i].y, rows[3i].y), vec4f(rows[0i].z, rows[1i].z, rows[2i].z, rows[3i].z), vec4f(rows[0i].w, rows[1i].w, rows[2i].w, rows[3i].w));
}

struct Estimate {
  ratio: vec3f,
  mean: f32,
  variance: f32,
  paths: f32,
  brightness: f32,
  share: f32,
}

fn sumOf(vector: vec3f) -> f32 {
  return ((vector.x + vector.y) + vector.z);
}

fn estimateFrom(light: vec4f, lit: vec3f, brightness: f32, share: f32) -> Estimate {
  let litSum = (sumOf(lit) + 1e-20f);
  let mean = (sumOf(light.xyz) / litSum);
  let held = max(share, 0.02f);
  return Estimate(select(vec3f(mean), (light.xyz / (lit + 1e-30f)), (lit > vec3f())), mean, max(((light.w / litSum) - (mean * mean)), 0f), select(0f, ((litSum * held) / (3f * brightness)), (litSum > 1e-19f)), brightness, held);
}

fn meanOf(vector: vec3f) -> f32 {
  return (sumOf(vector) * 0.3333333333333333f);
}

fn estimateOf(index: i32, layer: i32) -> Estimate {
  let pixel = (&film[index]);
  let shown = select((*pixel).backdropShare, (*pixel).modelRays, (layer == 0i));
  if ((shown == 0f)) {
    return Estimate();
  }
  let perRay = (1f / f32((*pixel).rays));
  let covered = ((*pixel).coverage * perRay);
  if ((layer != 0i)) {
    return estimateFrom((*pixel).backdropLight, vec3f((*pixel).litBackdropShare), (shown * perRay), (1f - covered));
  }
  return estimateFrom((*pixel).light, (*pixel).litUnshadowed.xyz, ((meanOf((*pixel).unshadowed) * perRay) + 1e-20f), covered);
}

fn typicalRatio(layer: i32) -> f32 {
  if ((layer != 0i)) {
    return 0.3;
  }
  return select(1f, 0.7f, (settings.faceShading == 0i));
}

fn signalOf(estimate: Estimate, layer: i32) -> vec4f {
  if ((estimate.paths == 0f)) {
    return vec4f(vec3f(typicalRatio(layer)), 0f);
  }
  let power = (lengthSquared(estimate.ratio) / 3f);
  return vec4f(estimate.ratio, (estimate.variance * max((power / ((estimate.mean * estimate.mean) + 1e-9f)), 1f)));
}

fn loadLayer(left: i32, y: i32, layer: i32) {
  var signals = array<vec4f, 4>();
  var paths = vec4f(-1);
  for (var lane = 0; (lane < min(4i, (thisPass.windowWidth - left))); lane++) {
    let estimate = estimateOf(pixelIndex((left + lane), y), layer);
    if ((estimate.brightness == 0f)) {
      continue;
    }
    signals[lane] = signalOf(estimate, layer);
    paths[lane] = estimate.paths;
  }
  let loaded = (&work[quadIndex(left, y)].layers[layer]);
  (*loaded).paths = paths;
  (*loaded).signals[0i] = transposed(signals);
  (*loaded).signals[1i] = Four();
}

fn loadSignals(column: i32, y: i32) {
  if (((column + y) == 0i)) {
    work[0i] = WorkQuad();
  }
  let left = (4i * column);
  var planes = array<vec4f, 4>();
  var sharpness = vec4f();
  var mostSurfaceGap = vec4f(10000000);
  for (var lane = 0; (lane < min(4i, (thisPass.windowWidth - left))); lane++) {
    let index = pixelIndex((left + lane), y);
    planes[lane] = (film[index].plane / (film[index].coverage + 1e-12f));
    sharpness[lane] = (sharpnessAt(index) * worthOf(index, 0.3f));
    let isOnEdge = (isMixed(index) && (film[index].edgeRays > 0i));
    if (isOnEdge) {
      mostSurfaceGap[lane] = (0.5f * f32(film[index].paths));
    }
  }
  work[quadIndex(left, y)].plane = transposed(planes);
  work[quadIndex(left, y)].sharpness = sharpness;
  work[quadIndex(left, y)].mostSurfaceGap = mostSurfaceGap;
  loadLayer(left, y, 0i);
  loadLayer(left, y, 1i);
}

@compute @workgroup_size(8, 8) fn run_loadSignals(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let across = (u32(((thisPass.columns + 8i) - 1i)) / 8u);
  let down = (u32(((thisPass.rows + 8i) - 1i)) / 8u);
  let group_1 = (((thisPass.firstGroup + group.x) * thisPass.groupStep) % (across * down));
  let x = i32((((group_1 % across) * 8u) + local.x));
  let y = i32((((group_1 / across) * 8u) + local.y));
  if (((x < thisPass.columns) && (y < thisPass.rows))) {
    loadSignals(x, y);
  }
}

struct LatticePoint {
  u: u32,
  v: u32,
}

struct Sampler {
  index: u32,
  seed: u32,
  point: LatticePoint,
  usesLattice: bool,
}

fn multiplyBits(a: u32, b: u32) -> u32 {
  return (a * b);
}

fn shareOf(bits: u32) -> f32 {
  return (f32((bits >> 8u)) * 5.960464477539063e-8f);
}

fn sharesOf(one: u32, other: u32) -> vec2f {
  return vec2f(shareOf(one), shareOf(other));
}

fn lightPair(point: LatticePoint, dimension: i32) -> vec2f {
  let turn = u32(dimension);
  return sharesOf((point.u + multiplyBits(turn, 1327217885u)), (point.v + multiplyBits(turn, 2654435769u)));
}

fn hash(value: u32) -> u32 {
  var bits = multiplyBits((value ^ (value >> 16u)), 569420461u);
  bits = multiplyBits((bits ^ (bits >> 15u)), 1935289751u);
  return (bits ^ (bits >> 15u));
}

fn sobolPair(index: u32, baseSeed: u32, dimension: i32) -> vec2f {
  let seed = hash((baseSeed ^ multiplyBits(u32((dimension + 1i)), 1327217885u)));
  var x = (index ^ multiplyBits(index, 1025551850u));
  x = multiplyBits((x + seed), ((seed >> 16u) | 1u));
  x ^= multiplyBits(x, 89287766u);
  x ^= multiplyBits(x, 1403136100u);
  var y = (x ^ ((x & 1431655765u) << 1u));
  y ^= ((y & 858993459u) << 2u);
  y ^= ((y & 252645135u) << 4u);
  y ^= ((y & 16711935u) << 8u);
  y ^= (y << 16u);
  return sharesOf(x, y);
}

fn drawPair(sampler_1: Sampler, dimension: i32) -> vec2f {
  if ((sampler_1.usesLattice && ((dimension == 2i) || (dimension == 3i)))) {
    return lightPair(sampler_1.point, dimension);
  }
  return sobolPair(sampler_1.index, sampler_1.seed, dimension);
}

fn pointOnCircle(turns: f32) -> vec2f {
  let half = ((turns - 0.5f) * 3.141592653589793f);
  let square = (half * half);
  let sine = (half * (0.9999966f + (square * (-0.16664824f + (square * (0.00830629f - (square * 1.8363e-4f)))))));
  return vec2f((1f - ((2f * sine) * sine)), ((2f * sine) * sqrt(max((1f - (sine * sine)), 0f))));
}

fn throughLens(ray: Ray, random: vec2f) -> Ray {
  var place = ((random * 2f) - 1f);
  if ((settings.roundLens != 0i)) {
    place = (pointOnCircle(random.y) * sqrt(random.x));
  }
  let offset = ((settings.lensX * place.x) + (settings.lensY * place.y));
  return Ray((ray.origin + offset), (ray.direction - (offset / settings.focusDistance)));
}

fn cameraRay(x: f32, y: f32, sampler_1: Sampler) -> Ray {
  var ray = pinholeRay(x, y);
  if ((settings.focusDistance > 0f)) {
    ray = throughLens(ray, drawPair(sampler_1, 0i));
  }
  let direction = unit(ray.direction);
  let near = pointAlong(ray, settings.near);
  let skipped = max((-(dot(near, direction)) - settings.treeRadius), 0f);
  return Ray((near + (direction * skipped)), direction);
}

struct Rank {
  order: i32,
  place: i32,
}

struct Passed {
  t: f32,
  rank: Rank,
}

fn nothingPassed() -> Passed {
  return Passed(-1f, Rank());
}

struct Hit {
  t: f32,
  rank: Rank,
  face: i32,
  primitive: i32,
  instance: i32,
  axis: i32,
  side: i32,
  a: f32,
  b: f32,
}

fn noHit(reach: f32) -> Hit {
  return Hit(reach, Rank(), 0i, 0i, 0i, 0i, 0i, 0f, 0f);
}

struct Search {
  kind: i32,
  passed: Passed,
  reach: f32,
  nearest: Hit,
  transmittance: vec3f,
}

struct Slabs {
  ray: Ray,
  perLength: vec3f,
  sideX: i32,
  sideY: i32,
  sideZ: i32,
}

fn slabsOf(ray: Ray) -> Slabs {
  let perLength = reciprocalOf(ray.direction);
  let sideX = select(0i, 1i, (perLength.x < 0f));
  let sideY = select(0i, 1i, (perLength.y < 0f));
  let sideZ = select(0i, 1i, (perLength.z < 0f));
  return Slabs(ray, perLength, sideX, sideY, sideZ);
}

var<private> pendingNodes: array<i32, 28>;

var<private> pendingKeys: array<vec4i, 28>;

fn leastOf(keys: vec4i) -> vec4i {
  let pairs = min(keys, keys.yxwz);
  return min(pairs, pairs.zwxy);
}

fn distancesTo(ends: vec4f, origin: f32, perLength: f32) -> vec4i {
  return bitcast<vec4i>(((ends - origin) * perLength));
}

fn bitsOf(distance_1: f32) -> i32 {
  return bitcast<i32>(distance_1);
}

fn childKeys(node: i32, slabs: Slabs, start: f32) -> vec4i {
  let origin = slabs.ray.origin;
  let enterX = distancesTo(boxEnds(node, 0i, slabs.sideX), origin.x, slabs.perLength.x);
  let enterY = distancesTo(boxEnds(node, 1i, slabs.sideY), origin.y, slabs.perLength.y);
  let enterZ = distancesTo(boxEnds(node, 2i, slabs.sideZ), origin.z, slabs.perLength.z);
  let leaveX = distancesTo(boxEnds(node, 0i, (1i - slabs.sideX)), origin.x, slabs.perLength.x);
  let leaveY = distancesTo(boxEnds(node, 1i, (1i - slabs.sideY)), origin.y, slabs.perLength.y);
  let leaveZ = distancesTo(boxEnds(node, 2i, (1i - slabs.sideZ)), origin.z, slabs.perLength.z);
  let enter = max(max(enterX, enterY), max(enterZ, vec4i(bitsOf(start))));
  let leave = min(min(leaveX, leaveY), leaveZ);
  let keys = (((enter >> vec4u(2)) << vec4u(2)) + vec4i(0, 1, 2, 3));
  return select(keys, vec4i(2147483647), (enter > leave));
}

struct Leaf {
  primitive: i32,
  kind: i32,
  instance: i32,
}

struct Span {
  enter: f32,
  leave: f32,
  enterAxis: i32,
  leaveAxis: i32,
}

fn boxSpan(ray: Ray) -> Span {
  let perLength = reciprocalOf(ray.direction);
  let low = (-(ray.origin) * perLength);
  let high = (low + perLength);
  let enters = min(low, high);
  let leaves = max(low, high);
  let enter = largestOf(enters);
  let leave = smallestOf(leaves);
  let enterAxis = select(select(2i, 1i, (enter == enters.y)), 0i, (enter == enters.x));
  let leaveAxis = select(select(2i, 1i, (leave == leaves.y)), 0i, (leave == leaves.x));
  return Span(enter, leave, enterAxis, leaveAxis);
}

fn sphereSpan(ray: Ray) -> Span {
  let speed = lengthSquared(ray.direction);
  let middle = (-(dot(ray.origin, ray.direction)) / speed);
  let depth = (1f - lengthSquared(pointAlong(ray, middle)));
  let half = select(-1f, sqrt((depth / speed)), (depth > 0f));
  return Span((middle - half), (middle + half), 2i, 2i);
}

fn flatSpan(kind: i32, ray: Ray) -> Span {
  let t = (-(ray.origin.z) / (ray.direction.z + 1e-20f));
  let point = pointAlong(ray, t);
  let farthest = select((point.x + point.y), max(point.x, point.y), (kind == 3i));
  let outside = max(-(min(point.x, point.y)), (farthest - 1f));
  let leave = select(-1f, t, ((outside <= 2e-5f) || (kind == 5i)));
  return Span(t, leave, 2i, 2i);
}

fn spanOf(kind: i32, ray: Ray) -> Span {
  if ((kind == 0i)) {
    return boxSpan(ray);
  }
  if ((kind == 1i)) {
    return sphereSpan(ray);
  }
  return flatSpan(kind, ray);
}

fn fromAxis(vector: vec3f, axis: i32) -> vec3f {
  return select(select(vector.zxy, vector.yzx, (axis == 1i)), vector, (axis == 0i));
}

fn rankOf(leaf: Leaf, face: i32) -> Rank {
  var place = (intAt(leaf.primitive, 17i) + intAt(face, 13i));
  if ((leaf.instance != 0i)) {
    place += intAt(leaf.instance, 17i);
  }
  let lift = select((1 << 29u), 0i, ((intAt(face, 12i) & 16384i) == 0i));
  return Rank(((intAt(leaf.primitive, 16i) >> 3u) + lift), place);
}

fn floatAt(link: i32, field: i32) -> f32 {
  return bitcast<f32>(intAt(link, field));
}

fn uvAt(face: i32, a: f32, b: f32) -> vec2f {
  let steps = vec4At(face, 0i);
  let u = ((floatAt(face, 8i) + (a * steps.x)) + (b * steps.z));
  return vec2f(u, ((floatAt(face, 9i) + (a * steps.y)) + (b * steps.w)));
}

fn wrapped(texel: f32, size: f32, flags: i32) -> f32 {
  let period = select((2f * size), size, ((flags & 256i) == 0i));
  let place = (texel - (period * floor(((texel + 0.5f) / period))));
  return clamp(select(((period - 1f) - place), place, (place < size)), 0f, (size - 1f));
}

fn texelAt(face: i32, u: f32, v: f32) -> i32 {
  let rect = vec4At(face, 4i);
  var x = clamp(floor(u), rect.x, rect.z);
  var y = clamp(floor(v), rect.y, rect.w);
  let flags = intAt(face, 12i);
  if (((flags & 128i) != 0i)) {
    x = wrapped(x, f32(intAt(face, 11i)), flags);
    y = wrapped(y, f32(intAt(intAt(face, 14i), 0i)), flags);
  }
  return ((intAt(face, 10i) + (i32(y) * intAt(face, 11i))) + i32(x));
}

@group(0) @binding(5) var<storage, read> texels: array<i32>;

fn decodeBytes(word: i32) -> vec4f {
  return vec4f(vec4i((word & 255i), ((word >> 8u) & 255i), ((word >> 16u) & 255i), ((word >> 24u) & 255i)));
}

fn lightOfByte(byte: i32) -> f32 {
  return floatAt(0i, (byte & 255i));
}

fn decodeColor(word: i32) -> vec4f {
  return vec4f(lightOfByte(word), lightOfByte((word >> 8u)), lightOfByte((word >> 16u)), (f32(((word >> 24u) & 255i)) / 255f));
}

fn readPlane(face: i32, a: f32, b: f32, toPlane: i32, isColor: bool) -> vec4f {
  let uv = uvAt(face, a, b);
  let blends = ((intAt(face, 12i) & 512i) != 0i);
  var sum = vec4f();
  for (var corner = 0; (corner < 4i); corner++) {
    var place = uv;
    if (blends) {
      place = (vec2f((floor((uv.x - 0.5f)) + f32((corner & 1i))), (floor((uv.y - 0.5f)) + f32((corner >> 1u)))) + 0.5f);
    }
    let word = texels[(texelAt(face, place.x, place.y) + toPlane)];
    let value = select(decodeBytes(word), decodeColor(word), isColor);
    if (!(blends)) {
      return value;
    }
    let weighted = select(value, vec4f((value.xyz * value.w), value.w), isColor);
    sum = (sum + (weighted * ((1f - abs((uv.x - place.x))) * (1f - abs((uv.y - place.y))))));
  }
  return select(sum, vec4f((sum.xyz / (sum.w + 1e-20f)), sum.w), isColor);
}

fn betweenCorners(link: i32, field: i32, a: f32, b: f32) -> vec3f {
  return (((vec3At(link, field) * ((1f - a) - b)) + (vec3At(link, (field + 4i)) * a)) + (vec3At(link, (field + 8i)) * b));
}

fn colorAt(face: i32, a: f32, b: f32) -> vec4f {
  let color = readPlane(face, a, b, 0i, true);
  let flags = intAt(face, 12i);
  if (((flags & 1024i) == 0i)) {
    return color;
  }
  return (color * vec4f(saturate(betweenCorners(intAt(face, 15i), 0i, a, b)), 1f));
}

fn opacityOf(flags: i32, alpha: f32) -> f32 {
  if (((flags & 2048i) != 0i)) {
    return 0f;
  }
  return select((alpha * alpha), alpha, (settings.glass == 0i));
}

fn transmittanceOf(flags: i32, color: vec4f) -> vec3f {
  let opacity = opacityOf(flags, color.w);
  let tint = select((f32(settings.glass) * min((color.w * 2.5f), 0.85f)), 0f, (opacity == 0f));
  let hue = ((color.xyz + 0.01f) * (tint / (largestOf(color.xyz) + 0.01f)));
  return ((hue + (1f - tint)) * (1f - opacity));
}

fn shadeRay(search: ptr<function, Search>, hit: Hit, flags: i32, texel: vec4f) -> i32 {
  (*search).nearest.t = hit.t;
  if (((flags & 8i) == 0i)) {
    let through = transmittanceOf(flags, texel);
    (*search).transmittance = ((*search).transmittance * through);
    if ((sumOf((*search).transmittance) > 1e-4f)) {
      return 1;
    }
  }
  (*search).transmittance = vec3f();
  (*search).reach = -1f;
  return 2;
}

fn normalOutOf(primitive: i32, normal: vec3f) -> vec3f {
  return vec3f(dot(vec3At(primitive, 0i), normal), dot(vec3At(primitive, 4i), normal), dot(vec3At(primitive, 8i), normal));
}

fn outOfInstance(instance: i32, normal: vec3f) -> vec3f {
  if ((instance == 0i)) {
    return normal;
  }
  return normalOutOf(instance, normal);
}

fn gradientOf(hit: Hit, axis: i32) -> vec3f {
  let row = (0i + axis);
  let inPart = vec3f(floatAt(hit.primitive, row), floatAt(hit.primitive, (row + 4i)), floatAt(hit.primitive, (row + 8i)));
  return outOfInstance(hit.instance, inPart);
}

fn outranks(one: Rank, other: Rank) -> bool {
  return ((one.order > other.order) || ((one.order == other.order) && (one.place > other.place)));
}

fn keepNearest(search: ptr<function, Search>, hit: Hit, sceneDirection: vec3f) -> i32 {
  let passed = (&(*search).passed);
  let nearest = (&(*search).nearest);
  let pastPassed = (hit.t - (*passed).t);
  let pastNearest = (hit.t - (*nearest).t);
  if (((pastPassed < 1.9999999999999998e-4f) || (pastNearest > -1.9999999999999998e-4f))) {
    let cosine = abs(dot(unit(gradientOf(hit, hit.axis)), sceneDirection));
    let slack = (4e-6f / max(cosine, 0.02f));
    let isUnderPassed = outranks((*passed).rank, hit.rank);
    let isOverNearest = (((*nearest).face <= 0i) || outranks(hit.rank, (*nearest).rank));
    if ((pastPassed < select(slack, -(slack), isUnderPassed))) {
      return 1;
    }
    if ((pastNearest > select(-(slack), slack, isOverNearest))) {
      return 2;
    }
  }
  (*search).nearest = hit;
  (*search).reach = (hit.t + 1.9999999999999998e-4f);
  return 2;
}

fn meetFace(search: ptr<function, Search>, hit: Hit, sceneDirection: vec3f) -> i32 {
  if ((hit.face == 0i)) {
    return 0;
  }
  let flags = intAt(hit.face, 12i);
  if (((flags & select(4i, hit.side, ((*search).kind == 0i))) == 0i)) {
    return 0;
  }
  var texel = vec4f(1);
  if (((flags & 8i) == 0i)) {
    texel = colorAt(hit.face, hit.a, hit.b);
  }
  if ((texel.w == 0f)) {
    return 0;
  }
  if (((*search).kind == 2i)) {
    return shadeRay(search, hit, flags, texel);
  }
  return keepNearest(search, hit, sceneDirection);
}

fn intersectPrimitive(search: ptr<function, Search>, leaf: Leaf, ray: Ray, sceneDirection: vec3f) {
  let local = rayInside(leaf.primitive, ray);
  let span = spanOf(leaf.kind, local);
  if ((max(span.enter, 0f) > span.leave)) {
    return;
  }
  for (var leaving = 0; (leaving < 2i); leaving++) {
    let t = select(span.leave, span.enter, (leaving == 0i));
    if ((t > (*search).reach)) {
      return;
    }
    if ((t <= 0f)) {
      continue;
    }
    let axis = select(span.leaveAxis, span.enterAxis, (leaving == 0i));
    let point = fromAxis(pointAlong(local, t), axis);
    let heading = fromAxis(local.direction, axis).x;
    let high = select(select(leaving, (1i - leaving), (heading < 0f)), 1i, (leaf.kind == 1i));
    let face = intAt(leaf.primitive, (18i + select(high, ((axis * 2i) + high), (leaf.kind == 0i))));
    let hit = Hit(t, rankOf(leaf, face), face, leaf.primitive, leaf.instance, axis, (1i + leaving), point.y, point.z);
    let outcome = meetFace(search, hit, sceneDirection);
    if (((outcome == 2i) || ((outcome == 1i) && (leaf.kind >= 3i)))) {
      return;
    }
  }
}

fn traverse(search: ptr<function, Search>, ray: Ray, root: i32) {
  let start = max(((*search).passed.t - 1.9999999999999998e-4f), 0f);
  var slabs = slabsOf(ray);
  var instance = 0;
  var pending = 0;
  var pendingOutside = 0;
  var node = root;
  var keys = vec4i(2147483647);
  var link = root;
  while (true) {
    var kind = -1;
    if ((link < 0i)) {
      kind = kindOf(-(link));
    }
    if (((kind == -1i) || (kind == 2i))) {
      pendingNodes[pending] = node;
      pendingKeys[pending] = keys;
      pending += select(1i, 0i, (leastOf(keys).x == 2147483647i));
      node = link;
      if ((kind == 2i)) {
        instance = -(link);
        pendingOutside = pending;
        slabs = slabsOf(rayInside(instance, ray));
        node = intAt(instance, 18i);
      }
      keys = childKeys(node, slabs, start);
    }
    else {
      intersectPrimitive(search, Leaf(-(link), kind, instance), slabs.ray, ray.direction);
      if (((*search).reach < 0f)) {
        return;
      }
    }
    var nearest = leastOf(keys);
    while ((nearest.x > (bitsOf((*search).reach) | 3i))) {
      if ((pending == 0i)) {
        return;
      }
      pending--;
      node = pendingNodes[pending];
      keys = pendingKeys[pending];
      nearest = leastOf(keys);
      if ((pending < pendingOutside)) {
        slabs = slabsOf(ray);
        instance = 0i;
        pendingOutside = 0i;
      }
    }
    link = intAt(node, (24i + (nearest.x & 3i)));
    keys = select(keys, vec4i(2147483647), (keys == nearest));
  }
}

fn nearestHit(kind: i32, ray: Ray, root: i32, passed: Passed, limit: Hit) -> Hit {
  var search = Search(kind, passed, limit.t, limit, vec3f());
  if ((limit.t > 0f)) {
    traverse((&search), ray, root);
  }
  return search.nearest;
}

fn nextSeenFace(ray: Ray, root: i32, passed: Passed, limit: Hit) -> Hit {
  return nearestHit(0i, ray, root, passed, limit);
}

fn pickModel(_x: i32, _y: i32) {
  let ray = cameraRay(thisPass.pickX, thisPass.pickY, Sampler());
  let hit = nextSeenFace(ray, settings.root, nothingPassed(), noHit(1e+7f));
  let found = vec4f(pointAlong(ray, hit.t), select(1f, 0f, (hit.face == 0i)));
  for (var word = 0; (word < 4i); word++) {
    developed[word] = bitcast<i32>(found[word]);
  }
}

@compute @workgroup_size(8, 8) fn run_pickModel(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let across = (u32(((thisPass.columns + 8i) - 1i)) / 8u);
  let down = (u32(((thisPass.rows + 8i) - 1i)) / 8u);
  let group_1 = (((thisPass.firstGroup + group.x) * thisPass.groupStep) % (across * down));
  let x = i32((((group_1 % across) * 8u) + local.x));
  let y = i32((((group_1 / across) * 8u) + local.y));
  if (((x < thisPass.columns) && (y < thisPass.rows))) {
    pickModel(x, y);
  }
}

fn isGoingOn(square: Square) -> bool {
  for (var y = square.top; (y < square.bottom); y++) {
    for (var x = square.left; (x < square.right); x++) {
      if (((film[pixelIndex(x, y)].state & 1i) == 0i)) {
        return true;
      }
    }
  }
  return false;
}

fn hasRoot(square: Square) -> bool {
  for (var y = square.top; (y < square.bottom); y++) {
    for (var x = square.left; (x < square.right); x++) {
      if ((film[pixelIndex(x, y)].root != 0i)) {
        return true;
      }
    }
  }
  return false;
}

fn slopeSquaredAt(light: f32) -> f32 {
  let shown = (light + 3e-3f);
  return select((0.18f / (shown * sqrt(sqrt(shown)))), 1f, (settings.srgb == 0i));
}

fn isEnough(wantedPaths: f32) -> bool {
  return (wantedPaths <= (f32(thisPass.amount) * 0.7f));
}

fn planBackdrop(cell: Square) {
  var light = vec4f();
  var share = 9.999999682655225e-21f;
  var sharpness = 0f;
  var within = 0f;
  for (var y = cell.top; (y < cell.bottom); y++) {
    for (var x = cell.left; (x < cell.right); x++) {
      let pixel = (&film[pixelIndex(x, y)]);
      light = (light + (*pixel).backdropLight);
      share += (*pixel).litBackdropShare;
      sharpness += (*pixel).litUnshadowed.w;
      let sum = sumOf((*pixel).backdropLight.xyz);
      within += ((*pixel).backdropLight.w - ((sum * sum) / ((3f * (*pixel).litBackdropShare) + 1e-20f)));
    }
  }
  let pathsEach = f32(film[pixelIndex(cell.left, cell.top)].paths);
  let paths = (pathsEach * f32(((cell.right - cell.left) * (cell.bottom - cell.top))));
  let mean = (sumOf(light.xyz) / (3f * share));
  let squares = select(((within * pathsEach) / (pathsEach - 1f)), (light.w - (((3f * share) * mean) * mean)), (pathsEach < 4f));
  var variance = ((max(squares, 0f) * share) / ((3f * paths) * paths));
  if (!(backdropIsShadow())) {
    variance *= slopeSquaredAt(((mean * share) / paths));
  }
  let pathsPerNoise = (settings.pathsPerNoise + ((settings.pathsPerSharpness * sharpness) / paths));
  if (!(isEnough(((settings.backdropWorth * pathsPerNoise) * sqrt(variance))))) {
    return;
  }
  for (var y = cell.top; (y < cell.bottom); y++) {
    for (var x = cell.left; (x < cell.right); x++) {
      film[pixelIndex(x, y)].state |= 1i;
    }
  }
}

fn noiseOf(estimate: Estimate) -> f32 {
  if ((estimate.brightness == 0f)) {
    return 0f;
  }
  let unbiased = ((estimate.variance * estimate.paths) / max((estimate.paths - 1f), 1f));
  let variance = select(unbiased, 1f, (estimate.paths < 0.5f));
  return (((variance * estimate.brightness) * estimate.brightness) / estimate.share);
}

fn visibleVariance(index: i32) -> f32 {
  let model = estimateOf(index, 0i);
  let backdrop = estimateOf(index, 1i);
  let light = (model.brightness * model.mean);
  if (backdropIsShadow()) {
    return ((1.8f * noiseOf(backdrop)) + (noiseOf(model) * slopeSquaredAt(light)));
  }
  let backdropNoise = (noiseOf(backdrop) * select(1f, 0.1f, (settings.fog > 0f)));
  return ((noiseOf(model) + backdropNoise) * slopeSquaredAt((light + (backdrop.brightness * backdrop.mean))));
}

fn edgeShareOf(index: i32) -> f32 {
  let pixel = (&film[index]);
  if (((*pixel).coverage == 0f)) {
    return 0f;
  }
  let spread = saturate((16f * (1f - (lengthSquared((*pixel).plane.xyz) / ((*pixel).coverage * (*pixel).coverage)))));
  return max(spread, select(0f, 0.16f, isMixed(index)));
}

fn planSquare(square: Square) {
  var variances = array<f32, 16>();
  var pooled = 0f;
  var sharpness = 0f;
  for (var y = square.top; (y < square.bottom); y++) {
    for (var x = square.left; (x < square.right); x++) {
      let variance = visibleVariance(pixelIndex(x, y));
      variances[((((y - square.top) * 4i) + x) - square.left)] = variance;
      pooled += variance;
      sharpness += sharpnessAt(pixelIndex(x, y));
    }
  }
  let perPixel = (1f / f32(((square.right - square.left) * (square.bottom - square.top))));
  let pathsPerNoise = (settings.pathsPerNoise + ((settings.pathsPerSharpness * sharpness) * perPixel));
  for (var y = square.top; (y < square.bottom); y++) {
    for (var x = square.left; (x < square.right); x++) {
      let pixel = (&film[pixelIndex(x, y)]);
      let own = variances[((((y - square.top) * 4i) + x) - square.left)];
      let onEdge = (settings.pathsPerEdge * edgeShareOf(pixelIndex(x, y)));
      let wanted = ((pathsPerNoise + onEdge) * sqrt((((0.95f * pooled) * perPixel) + (0.05f * own))));
      let isDone = isEnough((wanted * worthOf(pixelIndex(x, y), 0.2f)));
      (*pixel).state = (((*pixel).state & (2 | 4)) | select(0i, 1i, isDone));
    }
  }
}

fn planCell(cellX: i32, cellY: i32) {
  let cell = squareAt((cellX * 8i), (cellY * 8i), 8i);
  if (!(isGoingOn(cell))) {
    return;
  }
  let mayShowModel = hasRoot(cell);
  if ((thisPass.amount <= select(settings.leastBackdropPaths, settings.leastPaths, mayShowModel))) {
    return;
  }
  if (!(mayShowModel)) {
    planBackdrop(cell);
    return;
  }
  for (var top = cell.top; (top < cell.bottom); top += 4i) {
    for (var left = cell.left; (left < cell.right); left += 4i) {
      let square = squareAt(left, top, 4i);
      if (isGoingOn(square)) {
        planSquare(square);
      }
    }
  }
}

@compute @workgroup_size(8, 8) fn run_planCell(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let across = (u32(((thisPass.columns + 8i) - 1i)) / 8u);
  let down = (u32(((thisPass.rows + 8i) - 1i)) / 8u);
  let group_1 = (((thisPass.firstGroup + group.x) * thisPass.groupStep) % (across * down));
  let x = i32((((group_1 % across) * 8u) + local.x));
  let y = i32((((group_1 / across) * 8u) + local.y));
  if (((x < thisPass.columns) && (y < thisPass.rows))) {
    planCell(x, y);
  }
}

fn sharpnessAround(tap: Tap) -> vec4f {
  return joined(work[tap.first].sharpness, work[tap.second].sharpness, tap.shift);
}

fn varianceOfMean(own: vec4f, pooled: vec4f, paths: vec4f) -> vec4f {
  let ofOnePath = max(pooled, ((own - (pooled * 2f)) * 17f));
  let gain = sqrt(sqrt(((paths * 0.6f) + 1f)));
  return (ofOnePath / (max((paths - 1f), vec4f(0.5)) * gain));
}

fn poolLayer(x: i32, y: i32, layer: i32) {
  let quad = (&work[quadIndex(x, y)]);
  var own = (*quad).layers[layer].signals[0i];
  let paths = max((*quad).layers[layer].paths, vec4f());
  var variances = own.w;
  var count = (saturate(paths) + 1e-6f);
  var sharpness = (*quad).sharpness;
  var bends = vec4f();
  var pairs = vec4f(9.999999974752427e-7);
  for (var pair = 0; (pair < 4i); pair++) {
    let offset = pairOffset(pair, 1i);
    let oneTap = tapAt((x + offset.x), (y + offset.y));
    let twoTap = tapAt((x - offset.x), (y - offset.y));
    let one = signalAt(oneTap, layer, 0i);
    let two = signalAt(twoTap, layer, 0i);
    let oneTrust = trustAt(oneTap, layer);
    let twoTrust = trustAt(twoTap, layer);
    variances = ((variances + one.w) + two.w);
    count = ((count + oneTrust) + twoTrust);
    sharpness = ((sharpness + sharpnessAround(oneTap)) + sharpnessAround(twoTap));
    let bend = addScaled(difference(one, own), difference(two, own), vec4f(1));
    bends = (bends + ((lengthsSquared(bend) * oneTrust) * twoTrust));
    pairs = (pairs + (oneTrust * twoTrust));
  }
  let ofNeighbours = (bends / (pairs * 18f));
  var few = saturate((vec4f(1.100000023841858) / (paths + 1e-6f)));
  if ((((layer == 1i) && (settings.skyVisible != 0i)) && (settings.skyWidth > 0i))) {
    few = vec4f();
  }
  let variance = mix(varianceOfMean(own.w, (variances / count), paths), ofNeighbours, few);
  let unknown = (saturate((vec4f(1) - paths)) * 0.1f);
  own.w = select(vec4f(), (variance + unknown), ((*quad).layers[layer].paths >= vec4f()));
  (*quad).layers[layer].signals[1i] = own;
  (*quad).pooledSharpness = (sharpness / 9f);
}

fn poolVariance(column: i32, y: i32) {
  for (var layer = 0; (layer <= 1i); layer++) {
    if (showsLayer((4i * column), y, layer)) {
      poolLayer((4i * column), y, layer);
    }
  }
}

@compute @workgroup_size(8, 8) fn run_poolVariance(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let across = (u32(((thisPass.columns + 8i) - 1i)) / 8u);
  let down = (u32(((thisPass.rows + 8i) - 1i)) / 8u);
  let group_1 = (((thisPass.firstGroup + group.x) * thisPass.groupStep) % (across * down));
  let x = i32((((group_1 % across) * 8u) + local.x));
  let y = i32((((group_1 / across) * 8u) + local.y));
  if (((x < thisPass.columns) && (y < thisPass.rows))) {
    poolVariance(x, y);
  }
}

fn mayHaveEdge(index: i32) -> bool {
  return ((film[index].root != 0i) || (((settings.ground == 2i) && (settings.groundFade == 0f)) && (settings.skyVisible == 0i)));
}

fn cornerIndex(x: i32, y: i32) -> i32 {
  return ((y * (thisPass.windowWidth + 1i)) + x);
}

struct Corner {
  appearance: vec4f,
  face: i32,
  leaf: i32,
  a: f32,
  b: f32,
  farness: f32,
  plane: vec4f,
  shade: vec3f,
  veil: vec3f,
}

@group(0) @binding(8) var<storage, read_write> corners: array<Corner>;

fn cornerOf(x: i32, y: i32, corner: i32) -> Corner {
  return corners[cornerIndex((x + (corner & 1i)), (y + (corner >> 1u)))];
}

fn cornersAgree(x: i32, y: i32) -> bool {
  let first = cornerOf(x, y, 0i);
  for (var corner = 1; (corner < 4i); corner++) {
    let other = cornerOf(x, y, corner);
    if (((other.face != first.face) || (other.leaf != first.leaf))) {
      return false;
    }
  }
  return true;
}

fn isOneFace(x: i32, y: i32) -> bool {
  let first = cornerOf(x, y, 0i);
  if ((((first.face == 0i) || (settings.focusDistance > 0f)) || !(cornersAgree(x, y)))) {
    return false;
  }
  let pixel = (&film[pixelIndex(x, y)]);
  return (abs((((*pixel).plane.w / (f32((*pixel).rays) - (*pixel).backdropShare)) - first.plane.w)) < 2e-5f);
}

fn narrowedRoot(x: i32, y: i32, showsOneFace: bool) -> i32 {
  let pixel = (&film[pixelIndex(x, y)]);
  let first = cornerOf(x, y, 0i);
  if ((showsOneFace && ((intAt(first.face, 12i) & 8i) != 0i))) {
    return -(first.leaf);
  }
  let isEmpty = (((((*pixel).modelRays == 0f) && (first.leaf == 0i)) && (settings.focusDistance == 0f)) && cornersAgree(x, y));
  return select((*pixel).root, 0i, isEmpty);
}

fn appearanceOf(color: vec3f, coverage: f32, backdropShare: f32) -> vec4f {
  let ground = select(backdropShare, 0f, (settings.ground == 1i));
  return vec4f(sqrt(color), ((0.6f * coverage) - (0.2f * ground)));
}

fn meanAppearance(x: i32, y: i32) -> vec4f {
  let pixel = (&film[pixelIndex(x, y)]);
  let perRay = (1f / f32((*pixel).rays));
  let color = ((((*pixel).unshadowed + (*pixel).glow) + (*pixel).drawn) * perRay);
  return appearanceOf(color, ((*pixel).coverage * perRay), ((*pixel).backdropShare * perRay));
}

fn contrastOf(one: vec4f, other: vec4f) -> f32 {
  let gaps = abs((one - other));
  return max(largestOf(gaps.xyz), gaps.w);
}

fn contrastIn(x: i32, y: i32) -> f32 {
  let mean = meanAppearance(x, y);
  var contrast = 0f;
  for (var corner = 0; (corner < 4i); corner++) {
    contrast = max(contrast, contrastOf(cornerOf(x, y, corner).appearance, mean));
  }
  return contrast;
}

fn raysFor(contrast: f32) -> i32 {
  return min(i32((sqrt((contrast * sqrt(contrast))) * settings.raysPerContrast)), settings.maxRays);
}

fn spread(value: u32) -> u32 {
  var bits = ((value | (value << 8u)) & 16711935u);
  bits = ((bits | (bits << 4u)) & 252645135u);
  bits = ((bits | (bits << 2u)) & 858993459u);
  return ((bits | (bits << 1u)) & 1431655765u);
}

fn reversed(value: u32) -> u32 {
  var bits = ((value << 16u) | (value >> 16u));
  bits = (((bits & 16711935u) << 8u) | ((bits >> 8u) & 16711935u));
  bits = (((bits & 252645135u) << 4u) | ((bits >> 4u) & 252645135u));
  bits = (((bits & 858993459u) << 2u) | ((bits >> 2u) & 858993459u));
  return (((bits & 1431655765u) << 1u) | ((bits >> 1u) & 1431655765u));
}

fn shiftAt(x: i32, y: i32, across: u32, down: u32) -> u32 {
  return ((multiplyBits(u32(x), across) + multiplyBits(u32(y), down)) + hash((settings.seed ^ across)));
}

fn firstLightPoint(x: i32, y: i32) -> LatticePoint {
  return LatticePoint(shiftAt(x, y, 3548072483u, 3201125025u), shiftAt(x, y, 1999994471u, 2830812944u));
}

struct PixelSequence {
  seed: u32,
  morton: u32,
  firstRunBits: i32,
  firstPoint: LatticePoint,
}

fn sequenceOf(x: i32, y: i32, firstRunBits: i32) -> PixelSequence {
  let morton = (spread(u32(x)) | (spread(u32(y)) << 1u));
  return PixelSequence(hash((morton ^ hash(settings.seed))), reversed(morton), firstRunBits, firstLightPoint(x, y));
}

fn isEvenlyShaded(x: i32, y: i32) -> bool {
  let first = cornerOf(x, y, 0i);
  var turns = 0f;
  for (var corner = 1; (corner < 4i); corner++) {
    turns += lengthSquared((cornerOf(x, y, corner).plane.xyz - first.plane.xyz));
  }
  return ((turns < 1e-4f) && ((intAt(first.face, 12i) & (4096 | 8192)) == 0i));
}

fn goldenPoint(sequence: PixelSequence, index: i32, count: i32) -> vec2f {
  let shift = sharesOf(sequence.seed, hash(sequence.seed));
  let turns = ((f32(index) * 0.618034f) + shift.y);
  return vec2f(((f32(index) + shift.x) / f32(count)), (turns - floor(turns)));
}

fn albedoOf(texel: vec4f) -> vec3f {
  return max(select(texel.xyz, settings.paint, (settings.painted != 0i)), vec3f(1.9999999494757503e-5));
}

fn resolveTexels(x: i32, y: i32, count: i32, sequence: PixelSequence) -> bool {
  let first = cornerOf(x, y, 0i);
  let across = vec2f((cornerOf(x, y, 1i).a - first.a), (cornerOf(x, y, 1i).b - first.b));
  let down = vec2f((cornerOf(x, y, 2i).a - first.a), (cornerOf(x, y, 2i).b - first.b));
  var sum = vec3f();
  for (var index = 0; (index < count); index++) {
    let place = goldenPoint(sequence, index, count);
    let point = ((vec2f(first.a, first.b) + (across * place.x)) + (down * place.y));
    let texel = colorAt(first.face, point.x, point.y);
    if ((texel.w < 0.9999f)) {
      return false;
    }
    sum = (sum + albedoOf(texel));
  }
  let pixel = (&film[pixelIndex(x, y)]);
  let growth = (f32(count) / f32((*pixel).rays));
  (*pixel).rays = count;
  (*pixel).modelRays = f32(count);
  (*pixel).placeRays = select(0f, f32(count), ((*pixel).placeRays > 0f));
  (*pixel).pane = ((*pixel).pane * growth);
  (*pixel).backdropShare = ((*pixel).backdropShare * growth);
  (*pixel).coverage = (f32(count) - (*pixel).backdropShare);
  (*pixel).plane = (first.plane * (*pixel).coverage);
  (*pixel).unshadowed = (((sum * (first.shade + cornerOf(x, y, 3i).shade)) * 0.5f) + (first.veil * f32(count)));
  return true;
}

fn laterLightPoint(first: LatticePoint, index: i32) -> LatticePoint {
  let step_1 = reversed(u32(index));
  return LatticePoint((first.u + step_1), (first.v + multiplyBits(step_1, 554011u)));
}

fn samplerOf(sequence: PixelSequence, index: i32) -> Sampler {
  let doublings = (31i - countLeadingZeros((index | 1i)));
  let bits = u32(clamp(doublings, sequence.firstRunBits, 10i));
  let runStart = ((u32(index) >> bits) << bits);
  let place = ((reversed(u32(index)) ^ sequence.seed) & ~(4294967295u >> bits));
  return Sampler(((sequence.morton >> bits) | place), (multiplyBits(settings.seed, 739982445u) ^ multiplyBits(runStart, 695872825u)), laterLightPoint(sequence.firstPoint, index), (settings.isDenoised != 0i));
}

fn groundHit(ray: Ray) -> Hit {
  var hit = noHit(1e+7f);
  if (((settings.ground != 0i) && (ray.direction.y < -1e-6f))) {
    hit.face = -1i;
    hit.t = ((settings.groundY - ray.origin.y) / ray.direction.y);
  }
  return hit;
}

struct Surface {
  position: vec3f,
  faceNormal: vec3f,
  normal: vec3f,
  albedo: vec3f,
  gloss: vec3f,
  grazing: f32,
  alpha: f32,
  mirror: f32,
  presence: f32,
  lightCount: i32,
  glow: vec3f,
  transmittance: vec3f,
}

struct Layer {
  surface: Surface,
  weight: vec3f,
  face: i32,
}

struct FogSpan {
  start: vec3f,
  direction: vec3f,
  opacity: f32,
  length: f32,
}

struct Sight {
  onModel: bool,
  onSubject: bool,
  pane: f32,
  clarity: f32,
  coverage: f32,
  backdropShare: f32,
  unshadowed: vec3f,
  glow: vec3f,
  drawn: vec3f,
  plane: vec4f,
  known: vec3f,
  onlyFace: i32,
  leaf: i32,
  a: f32,
  b: f32,
  layer: Layer,
  direction: vec3f,
  veil: vec3f,
  fog: FogSpan,
}

struct Reservoir {
  total: f32,
  random: f32,
}

struct Walk {
  passed: Passed,
  transmittance: vec3f,
  reservoir: Reservoir,
  picked: Layer,
}

fn startWalk() -> Walk {
  return Walk(nothingPassed(), vec3f(1), Reservoir(), Layer());
}

fn unitSpacePointOf(hit: Hit, point: vec3f) -> vec3f {
  var inPart = point;
  if ((hit.instance != 0i)) {
    inPart = pointThrough(hit.instance, 0i, point);
  }
  return pointThrough(hit.primitive, 0i, inPart);
}

fn sceneNormalOf(hit: Hit, normal: vec3f) -> vec3f {
  return outOfInstance(hit.instance, normalOutOf(hit.primitive, normal));
}

fn faceNormalOf(hit: Hit, position: vec3f, direction: vec3f) -> vec3f {
  var normal = gradientOf(hit, hit.axis);
  if ((kindOf(hit.primitive) == 1i)) {
    normal = sceneNormalOf(hit, unitSpacePointOf(hit, position));
  }
  let side = select(1f, -1f, (dot(normal, direction) > 0f));
  return (normal * (side / sqrt(lengthSquared(normal))));
}

fn mattSurface(position: vec3f, normal: vec3f, albedo: vec3f, opacity: f32) -> Surface {
  return Surface(position, normal, normal, albedo, vec3f(), 0f, 0f, 0f, opacity, settings.sharedLightCount, vec3f(), vec3f());
}

fn facingRay(normal: vec3f, direction: vec3f) -> vec3f {
  let wanted = unit(normal);
  let away = (dot(wanted, direction) + 0.02f);
  if ((away <= 0f)) {
    return wanted;
  }
  return unit((wanted - (direction * away)));
}

fn smoothNormal(hit: Hit, faceNormal: vec3f, direction: vec3f) -> vec3f {
  let normal = unit(sceneNormalOf(hit, betweenCorners(hit.face, 16i, hit.a, hit.b)));
  let side = select(1f, -1f, (dot(normal, faceNormal) < 0f));
  return facingRay(((normal * side) + (faceNormal * 1e-6f)), direction);
}

fn ease(value: f32) -> f32 {
  let held = saturate(value);
  return ((held * held) * (3f - (2f * held)));
}

fn clarityOf(flags: i32, texel: vec4f) -> f32 {
  if (((flags & (((524288 | 4096) | 32768) | 2048)) != 524288i)) {
    return 0f;
  }
  return ((settings.clarity * ease(((3f * min(texel.x, min(texel.y, texel.z))) - 0.6f))) * ease((7f - (10f * texel.w))));
}

fn faceGradientOf(hit: Hit, coordinate: i32) -> vec3f {
  return gradientOf(hit, (((hit.axis + 1i) + coordinate) % 3i));
}

fn isOnEdge(hit: Hit) -> bool {
  if ((kindOf(hit.primitive) != 0i)) {
    return false;
  }
  for (var coordinate = 0; (coordinate < 2i); coordinate++) {
    let along = select(hit.b, hit.a, (coordinate == 0i));
    let share = min(along, (1f - along));
    let widthSquared = ((settings.bevel * settings.bevel) * lengthSquared(faceGradientOf(hit, coordinate)));
    if (((share < 0.1f) && ((share * share) < (0.5f * widthSquared)))) {
      return true;
    }
  }
  return false;
}

fn glowAt(face: i32, a: f32, b: f32, color: vec4f) -> vec4f {
  let material = intAt(face, 14i);
  let toGlow = intAt(material, 1i);
  var glow = vec4f(color.xyz, floatAt(material, 7i));
  if ((toGlow != 0i)) {
    let mapped = readPlane(face, a, b, toGlow, true);
    if ((mapped.w > glow.w)) {
      glow = mapped;
    }
  }
  let gain = floatAt(material, 8i);
  let present = select(sign(color.w), color.w, ((intAt(face, 12i) & 2048i) == 0i));
  return vec4f((glow.xyz * (((glow.w * gain) * present) * settings.exposure)), (glow.w * min(gain, 1f)));
}

struct Polish {
  opacity: f32,
  metal: f32,
  roughness: f32,
  coat: f32,
}

fn pbrAt(face: i32, a: f32, b: f32, toPbr: i32) -> vec4f {
  return readPlane(face, a, b, toPbr, false);
}

fn mappedNormal(hit: Hit, normal: vec3f, right: f32, top: f32, direction: vec3f) -> vec3f {
  let outward = sqrt((1f - min(((right * right) + (top * top)), 0.96f)));
  let steps = vec4At(hit.face, 0i);
  let perA = faceGradientOf(hit, 0i);
  let perB = faceGradientOf(hit, 1i);
  let imageRight = unit(((perA * steps.x) + (perB * steps.z)));
  let imageDown = unit(((perA * steps.y) + (perB * steps.w)));
  return facingRay((((normal * outward) + (imageRight * right)) - (imageDown * top)), direction);
}

fn polished(matt: Surface, polish: Polish, direction: vec3f) -> Surface {
  let alpha = (polish.roughness * polish.roughness);
  let coat = (polish.coat * (1f - polish.metal));
  let slant = (1f + min(dot(matt.normal, direction), 0f));
  let fresnel = (((((slant * slant) * slant) * slant) * slant) * (1f - (polish.roughness * 0.8f)));
  let under = (1f - (coat * (0.04f + (0.96f * fresnel))));
  let lost = (alpha * ((0.535f - (0.311f * alpha)) + ((1f - slant) * (-0.404f + (alpha * (1.885f - (0.944f * alpha)))))));
  var surface = matt;
  surface.alpha = alpha;
  surface.gloss = ((matt.albedo * polish.metal) + (coat * 0.04f));
  surface.grazing = ((polish.metal * polish.opacity) + coat);
  surface.albedo = (matt.albedo * (((1f - polish.metal) * under) + (polish.metal * lost)));
  surface.transmittance = (matt.transmittance * under);
  return surface;
}

fn coated(matt: Surface, hit: Hit, polish: Polish, direction: vec3f) -> Surface {
  var surface = matt;
  var mapped = polish;
  let toPbr = intAt(intAt(hit.face, 14i), 2i);
  if ((toPbr != 0i)) {
    let bytes = pbrAt(hit.face, hit.a, hit.b, toPbr);
    mapped.metal = (bytes.x / 255f);
    mapped.roughness = (bytes.y / 255f);
    if (((bytes.z != 128f) || (bytes.w != 128f))) {
      surface.normal = mappedNormal(hit, matt.normal, ((bytes.z - 128f) / 127f), ((bytes.w - 128f) / 127f), direction);
    }
  }
  return polished(surface, mapped, direction);
}

fn faceSurface(ray: Ray, hit: Hit) -> Surface {
  let flags = intAt(hit.face, 12i);
  let position = pointAlong(ray, hit.t);
  let texel = colorAt(hit.face, hit.a, hit.b);
  var color = albedoOf(texel);
  let faceNormal = faceNormalOf(hit, position, ray.direction);
  var surface = mattSurface(position, faceNormal, color, 1f);
  if (((flags & 32768i) == 0i)) {
    surface.lightCount = settings.lightCount;
  }
  if (((flags & 16i) != 0i)) {
    surface.normal = smoothNormal(hit, faceNormal, ray.direction);
  }
  if (((((flags & (4096 | 8192)) == 0i) && (((flags & 8i) != 0i) || (texel.w == 1f))) && ((flags & 2048i) == 0i))) {
    return surface;
  }
  let material = intAt(hit.face, 14i);
  var alpha = select(1f, texel.w, ((flags & 8i) == 0i));
  let glass = (((settings.glass != 0i) && ((flags & 2048i) == 0i)) && (opacityOf(flags, alpha) < 0.9f));
  var clarity = 0f;
  if (glass) {
    clarity = clarityOf(flags, texel);
  }
  alpha *= (1f - (0.7f * clarity));
  if (((glass && (settings.glints > 0f)) && ((flags & ((65536 | 4096) | 32768)) == 0i))) {
    if (isOnEdge(hit)) {
      alpha = max(alpha, min((((1f + (2f * settings.glints)) * (1f + (1.1f * clarity))) * alpha), 0.9f));
      let greyness = select(0f, settings.glints, (settings.skyVisible == 0i));
      color = (color * (vec3f(1) - (vec3f(0.5, 0.4000000059604645, 0.3199999928474426) * (greyness * meanOf(color)))));
    }
  }
  let opacity = opacityOf(flags, alpha);
  surface.presence = select(opacity, (opacity + (0.15f * (1f - clarity))), glass);
  if ((opacity < 1f)) {
    surface.transmittance = transmittanceOf(flags, vec4f(color, alpha));
  }
  surface.mirror = (floatAt(material, 6i) * opacity);
  var matt = (opacity - surface.mirror);
  if (((flags & 4096i) != 0i)) {
    let glow = glowAt(hit.face, hit.a, hit.b, texel);
    surface.glow = glow.xyz;
    matt *= (1f - glow.w);
  }
  surface.albedo = max((color * matt), vec3f(1.9999999494757503e-5));
  let coat = floatAt(material, 5i);
  if (((settings.faceShading != 0i) || ((coat == 0f) && !(glass)))) {
    return surface;
  }
  let roughness = floatAt(material, 4i);
  let polish = Polish(opacity, floatAt(material, 3i), select(roughness, 0.08f, glass), select((coat * matt), (1f - clarity), glass));
  return coated(surface, hit, polish, ray.direction);
}

fn isScenery(face: i32) -> bool {
  return ((face > 0i) && ((intAt(face, 12i) & 32768i) != 0i));
}

struct Shadow {
  transmittance: vec3f,
  distance: f32,
}

fn shadowAlong(ray: Ray, reach: f32) -> Shadow {
  let nearest = noHit(1e+7f);
  var search = Search(2i, nothingPassed(), reach, nearest, vec3f(1));
  traverse((&search), ray, settings.root);
  return Shadow(search.transmittance, search.nearest.t);
}

fn roundedNormal(hit: Hit, position: vec3f, faceNormal: vec3f, normal: vec3f, direction: vec3f) -> vec3f {
  var rounded = normal;
  if ((kindOf(hit.primitive) != 0i)) {
    return rounded;
  }
  for (var coordinate = 0; (coordinate < 2i); coordinate++) {
    let along = select(hit.b, hit.a, (coordinate == 0i));
    let share = min(along, (1f - along));
    if ((share > 0.25f)) {
      continue;
    }
    let gradient = faceGradientOf(hit, coordinate);
    if (((share * share) > ((settings.bevel * settings.bevel) * lengthSquared(gradient)))) {
      continue;
    }
    let size = (1f / length(gradient));
    let width = min(settings.bevel, (size * 0.25f));
    let outward = (gradient * select(size, -(size), (along < 0.5f)));
    let step_1 = (width * 0.25f);
    let probe = Ray(((position + (outward * ((share * size) - (0.25f * step_1)))) + (faceNormal * (0.6f * step_1))), unit((outward - (faceNormal * 1.6f))));
    if ((shadowAlong(probe, (step_1 * 4f)).transmittance.y < 1f)) {
      continue;
    }
    rounded = facingRay((rounded + (outward * (1f - ((share * size) / width)))), direction);
  }
  return rounded;
}

fn seenFace(ray: Ray, hit: Hit) -> Surface {
  var surface = faceSurface(ray, hit);
  if ((((settings.bevel > 0f) && (sumOf(surface.transmittance) == 0f)) && !(isScenery(hit.face)))) {
    surface.normal = roundedNormal(hit, surface.position, surface.faceNormal, surface.normal, ray.direction);
  }
  return surface;
}

fn noteFace(sight: ptr<function, Sight>, hit: Hit, surface: Surface) {
  let isSolid = (sumOf(surface.transmittance) == 0f);
  if (!((*sight).onModel)) {
    (*sight).onlyFace = select(0i, hit.face, isSolid);
    (*sight).a = hit.a;
    (*sight).b = hit.b;
    (*sight).leaf = select(hit.instance, hit.primitive, (hit.instance == 0i));
  }
  if ((!((*sight).onModel) || (isSolid && (*sight).onSubject))) {
    (*sight).plane = vec4f(surface.normal, dot(surface.faceNormal, surface.position));
  }
  (*sight).onModel = true;
  if (!(isScenery(hit.face))) {
    (*sight).onSubject = true;
  }
}

fn farnessOf(ray: Ray, distance_1: f32) -> f32 {
  return saturate((1f - ((0.8f - dot(ray.origin, ray.direction)) / distance_1)));
}

fn shadeBehindGlass(clarity: f32) -> vec3f {
  return mix(vec3f(1), vec3f(0.23999999463558197, 0.33000001311302185, 0.4699999988079071), clarity);
}

fn gradientSky(direction: vec3f, zenith: vec3f) -> vec3f {
  let pole = select(zenith, settings.nadir, (direction.y < 0f));
  let low = (1f - abs(direction.y));
  let cubed = ((low * low) * low);
  if ((settings.daySky == 0i)) {
    return mix(pole, settings.horizon, cubed);
  }
  let glow = (1f / (1f + (45f * (1f - dot(direction, settings.sunDirection)))));
  return (mix(pole, settings.horizon, ((cubed * cubed) * low)) + (settings.sunGlow * glow));
}

fn veilOf(ray: Ray, distance_1: f32, isSky: bool) -> vec4f {
  var veil = vec4f(0, 0, 0, 1);
  if (((settings.haze > 0f) && !(isSky))) {
    let depth = (length(pointAlong(ray, distance_1)) - 2f);
    if ((depth > 0f)) {
      let thickness = (settings.haze * depth);
      let left = (1f / (1f + ((thickness * thickness) / (thickness + 0.6f))));
      let level = unit(vec3f(ray.direction.x, (0.05f + (0.5f * max(ray.direction.y, 0f))), ray.direction.z));
      var color = gradientSky(level, settings.seenZenith);
      if ((settings.skyWidth > 0i)) {
        color = settings.ambientAbove;
      }
      veil = vec4f((color * (1f - left)), left);
    }
  }
  if ((settings.halo == 0f)) {
    return veil;
  }
  let nearest = -(dot(ray.origin, ray.direction));
  let falloff = (1f / (1f + (0.9f * lengthSquared(pointAlong(ray, nearest)))));
  let share = ((((settings.halo * falloff) * falloff) * falloff) * ease((((distance_1 - nearest) - 1f) * 0.12f)));
  return ((veil * (1f - share)) + vec4f((settings.haloColor * share), 0f));
}

fn fogSpanOf(ray: Ray, distance_1: f32) -> FogSpan {
  let nearest = -(dot(ray.origin, ray.direction));
  let half = sqrt(max((36f - lengthSquared(pointAlong(ray, nearest))), 0f));
  let enter = max((nearest - half), 0f);
  let length_1 = max((min((nearest + half), distance_1) - enter), 0f);
  let opacity = (1f - exp((-(settings.fog) * length_1)));
  return FogSpan(pointAlong(ray, enter), ray.direction, opacity, length_1);
}

fn addKnown(sight: ptr<function, Sight>, light: vec3f) {
  (*sight).known = ((*sight).known + light);
  (*sight).unshadowed = ((*sight).unshadowed + light);
}

fn addAir(sight: ptr<function, Sight>, ray: Ray, hit: Hit, through: vec3f) -> vec3f {
  let veil = veilOf(ray, hit.t, (hit.face == 0i));
  if ((settings.fog > 0f)) {
    (*sight).fog = fogSpanOf(ray, hit.t);
  }
  let clear = (1f - (*sight).fog.opacity);
  (*sight).veil = ((through * veil.xyz) * clear);
  addKnown(sight, (*sight).veil);
  (*sight).backdropShare = (*sight).fog.opacity;
  (*sight).onModel = true;
  return (through * (veil.w * clear));
}

fn groundPoint(ray: Ray, hit: Hit) -> vec3f {
  return vec3f((ray.origin.x + (ray.direction.x * hit.t)), settings.groundY, (ray.origin.z + (ray.direction.z * hit.t)));
}

fn shadowShareAt(x: f32, y: f32) -> f32 {
  if ((settings.shadowMargin == 0f)) {
    return settings.shadowStrength;
  }
  let inset = ((vec2f(1) - abs(deviceCoordinatesOf(x, y))) / settings.shadowMargin);
  return ((settings.shadowStrength * ease(inset.x)) * ease(inset.y));
}

fn groundSurface(position: vec3f, direction: vec3f, opacity: f32) -> Surface {
  var surface = mattSurface(position, vec3f(0, 1, 0), (settings.groundColor * opacity), opacity);
  if (((settings.groundCoat > 0f) && (opacity > 0f))) {
    let polish = Polish(opacity, 0f, settings.groundRoughness, opacity);
    surface = polished(surface, polish, direction);
    surface.gloss = vec3f((settings.groundCoat * opacity));
  }
  surface.transmittance = vec3f((1f - opacity));
  return surface;
}

fn seenGround(ray: Ray, hit: Hit, x: f32, y: f32) -> Surface {
  let position = groundPoint(ray, hit);
  var opacity = 1f;
  if ((settings.groundFade > 0f)) {
    opacity = ease((1.6f - ((1.6f * length(position.xz)) / settings.groundFade)));
  }
  if (((settings.ground == 1i) && (opacity > 0f))) {
    opacity *= shadowShareAt(x, y);
  }
  var surface = groundSurface(position, ray.direction, opacity);
  if ((settings.ground == 1i)) {
    surface.transmittance = vec3f(1);
  }
  return surface;
}

fn noteGround(sight: ptr<function, Sight>, surface: Surface, through: vec3f) {
  if ((settings.ground == 1i)) {
    if ((settings.skyVisible == 0i)) {
      (*sight).backdropShare = (surface.presence * meanOf(through));
    }
  }
  else {
    if (!((*sight).onModel)) {
      (*sight).backdropShare = surface.presence;
    }
  }
}

fn rimLight(hit: Hit, surface: Surface, direction: vec3f) -> vec3f {
  let lean = (surface.normal - (surface.faceNormal * dot(surface.normal, surface.faceNormal)));
  let amount = length(lean);
  if (((amount < 0.01f) || ((intAt(hit.face, 12i) & (16 | 32768)) != 0i))) {
    return vec3f();
  }
  let color = (surface.albedo + surface.gloss);
  let away = (ease(((dot(lean, direction) * 6f) / amount)) * saturate((1f + (lean.y / amount))));
  let share = ((amount * away) * saturate((1f - (meanOf(color) * 1.3f))));
  if ((share == 0f)) {
    return vec3f();
  }
  let origin = ((surface.position + (lean * ((1.1f * settings.bevel) / amount))) + (surface.faceNormal * 2e-5f));
  for (var lift = 0; (lift < 2i); lift++) {
    let probe = Ray(origin, unit((direction + vec3f(0f, (2.5f * f32(lift)), 0f))));
    let behind = nextSeenFace(probe, settings.root, nothingPassed(), noHit((0.6f * settings.actorRadius)));
    if (((behind.face != 0i) && !(isScenery(behind.face)))) {
      return vec3f();
    }
  }
  return ((settings.rimColor * ((color * 1.5f) + 0.22f)) * share);
}

fn sheenLight(surface: Surface, direction: vec3f) -> vec3f {
  if ((largestOf(surface.gloss) < 0.05f)) {
    return vec3f();
  }
  let reflected = (reflect(direction, surface.normal) + (surface.position * 0.55f));
  let phase = dot(reflected, vec3f(0.8999999761581421, 1.0499999523162842, 0.699999988079071));
  let fromStrip = abs(((phase - floor(phase)) - 0.5f));
  let softness = (0.05f + surface.alpha);
  let strip = ease((((0.13f - fromStrip) / (2f * softness)) + 0.5f));
  let glow = (1f - (2f * fromStrip));
  let strength = ((((0.5f * strip) + ((0.4f * glow) * glow)) * (1f - surface.alpha)) * settings.glints);
  return ((surface.gloss + (0.15f * largestOf(surface.gloss))) * (strength * settings.exposure));
}

fn glassStreaks(position: vec3f, normal: vec3f, direction: vec3f) -> vec3f {
  let place = ((position / settings.actorRadius) + (reflect(direction, normal) * 0.25f));
  let phase = (1.15f * (dot(place, vec3f(-(normal.z), 0.7f, normal.x)) + (normal.y * place.x)));
  let along = (phase - floor(phase));
  let bands = (ease((60f * (0.09f - abs((along - 0.4f))))) + ease((60f * (0.025f - abs((along - 0.56f))))));
  let height = ease((0.3f + place.y));
  return (vec3f(0.6000000238418579, 0.8500000238418579, 1) * ((4e-3f + ((0.035f + (0.2f * bands)) * height)) * settings.exposure));
}

fn compassShade(normal: vec3f) -> f32 {
  let shades = (&settings.faceShades);
  let east = dot(normal, settings.shadingEast);
  let south = ((normal.z * settings.shadingEast.x) - (normal.x * settings.shadingEast.z));
  let level = ((0.5f * normal.y) * (((((*shades).x + (*shades).y) * normal.y) + (*shades).x) - (*shades).y));
  return ((level + (((*shades).z * south) * south)) + (((*shades).w * east) * east));
}

fn itemLampShade(normal: vec3f) -> f32 {
  let first = max(dot(normal, settings.firstItemLamp), 0f);
  let second = max(dot(normal, settings.secondItemLamp), 0f);
  return min((0.4f + (0.6f * (first + second))), 1f);
}

fn faceShade(face: i32, normal: vec3f) -> f32 {
  var shade = compassShade(normal);
  if ((settings.itemLamps != 0i)) {
    shade = itemLampShade(normal);
  }
  if ((face != -1i)) {
    shade += ((1f - shade) * floatAt(intAt(face, 14i), 9i));
  }
  return (shade * settings.exposure);
}

fn letsLightThrough(face: i32) -> bool {
  return (((settings.translucency > 0f) && (face > 0i)) && ((intAt(face, 12i) & 65536i) != 0i));
}

struct Light {
  isSun: i32,
  radius: f32,
  cap: f32,
  beamCosine: f32,
  beamSharpness: f32,
  beamAxis: vec3f,
  place: vec3f,
  power: vec3f,
}

@group(0) @binding(1) var<uniform> lights: array<Light, 64>;

struct Cone {
  axis: vec3f,
  irradiance: vec3f,
  sine: f32,
  distance: f32,
}

fn coneOf(index: i32, viewpoint: vec3f) -> Cone {
  let light = (&lights[index]);
  if (((*light).isSun != 0i)) {
    return Cone((*light).place, (*light).power, (*light).radius, 1e+7f);
  }
  let offset = ((*light).place - viewpoint);
  let distance_1 = (length(offset) + 1e-9f);
  let reach = max(distance_1, (*light).radius);
  let axis = (offset / distance_1);
  var irradiance = min(((*light).power / (reach * reach)), vec3f((*light).cap));
  if (((*light).beamSharpness > 0f)) {
    irradiance = (irradiance * ease(((-(dot(axis, (*light).beamAxis)) - (*light).beamCosine) * (*light).beamSharpness)));
  }
  return Cone(axis, irradiance, min(((*light).radius / distance_1), 0.999f), distance_1);
}

fn facingOf(cone: Cone, normal: vec3f) -> f32 {
  let cosine = dot(cone.axis, normal);
  let rise = max((cosine + cone.sine), 0f);
  return select(((rise * rise) / ((4f * cone.sine) + 1e-20f)), cosine, (cosine >= cone.sine));
}

fn unshadowedIrradiance(position: vec3f, normal: vec3f, faceNormal: vec3f, count: i32) -> vec3f {
  let isBent = (lengthSquared((normal - faceNormal)) > 0f);
  var sum = vec3f();
  for (var index = 0; (index < count); index++) {
    let cone = coneOf(index, position);
    var facing = facingOf(cone, normal);
    if (isBent) {
      facing *= ease((0.5f + ((0.5f * dot(cone.axis, faceNormal)) / (cone.sine + 1e-6f))));
    }
    sum = (sum + (cone.irradiance * facing));
  }
  return sum;
}

fn unshadowedColor(surface: Surface, isThin: bool) -> vec3f {
  let ambient = mix(settings.ambientBelow, settings.ambientAbove, (0.5f + (0.5f * surface.normal.y)));
  var direct = (unshadowedIrradiance(surface.position, surface.normal, surface.faceNormal, surface.lightCount) * 0.3183098861837907f);
  if (isThin) {
    let behind = unshadowedIrradiance(surface.position, -(surface.normal), -(surface.faceNormal), surface.lightCount);
    direct = mix(direct, (behind * 0.3183098861837907f), settings.translucency);
  }
  return (((surface.albedo + surface.gloss) + surface.mirror) * (ambient + direct));
}

fn addColor(sight: ptr<function, Sight>, face: i32, surface: Surface, through: vec3f) {
  (*sight).glow = ((*sight).glow + (through * surface.glow));
  if ((settings.faceShading != 0i)) {
    addKnown(sight, ((through * surface.albedo) * faceShade(face, surface.normal)));
  }
  else {
    if ((*sight).onModel) {
      (*sight).unshadowed = ((*sight).unshadowed + (through * unshadowedColor(surface, letsLightThrough(face))));
    }
  }
}

fn keeps(reservoir: ptr<function, Reservoir>, weight: f32) -> bool {
  let before = (*reservoir).total;
  (*reservoir).total = (before + weight);
  if ((before == 0f)) {
    return true;
  }
  let drawn = ((*reservoir).random * (*reservoir).total);
  let kept = (drawn < weight);
  (*reservoir).random = min((select((drawn - weight), drawn, kept) / select(before, weight, kept)), 0.99999994f);
  return kept;
}

fn passLayer(walk: ptr<function, Walk>, hit: Hit, surface: Surface, sampler_1: Sampler, depth: i32) -> bool {
  let weight = (sumOf((*walk).transmittance) * surface.presence);
  if ((weight > 0f)) {
    var reservoir = (*walk).reservoir;
    if (((reservoir.total > 0f) && (reservoir.random == 0f))) {
      reservoir.random = drawPair(sampler_1, ((depth * 11i) + 1i)).x;
    }
    if (keeps((&reservoir), weight)) {
      (*walk).picked = Layer(surface, ((*walk).transmittance / weight), hit.face);
    }
    (*walk).reservoir = reservoir;
  }
  (*walk).transmittance = ((*walk).transmittance * surface.transmittance);
  (*walk).passed = Passed(max((*walk).passed.t, hit.t), hit.rank);
  return ((hit.face != -1i) && (sumOf((*walk).transmittance) >= 1e-4f));
}

fn paneOf(through: vec3f, color: vec3f) -> f32 {
  let clearness = meanOf(through);
  if ((clearness < 0.15f)) {
    return -1e+6f;
  }
  return ((0.6f * clearness) + (0.4f * sqrt(dot(color, vec3f(0.30000001192092896, 0.6000000238418579, 0.10000000149011612)))));
}

fn chanceOf(distribution: i32, index: i32) -> f32 {
  return (floatAt(distribution, ((3i + index) + 1i)) - floatAt(distribution, (3i + index)));
}

fn solidAngleOf(chance: f32, direction: vec3f) -> f32 {
  let sine = sqrt(max((1f - (direction.y * direction.y)), 1e-8f));
  return ((19.739208802178716f * sine) / (32768f * max(chance, 1e-12f)));
}

@group(0) @binding(6) var<storage, read> skyImage: array<f32>;

fn imageRadiance(u: f32, v: f32) -> vec3f {
  let x = ((u * f32(settings.skyWidth)) - 0.5f);
  let y = ((v * f32(settings.skyHeight)) - 0.5f);
  var sum = vec3f();
  for (var corner = 0; (corner < 4i); corner++) {
    let column = (i32(floor(x)) + (corner & 1i));
    let row = (i32(floor(y)) + (corner >> 1u));
    let weight = ((1f - abs((x - f32(column)))) * (1f - abs((y - f32(row)))));
    let rowStart = (clamp(row, 0i, (settings.skyHeight - 1i)) * settings.skyWidth);
    let at = (3i * (rowStart + ((column + settings.skyWidth) % settings.skyWidth)));
    sum = (sum + (vec3f(skyImage[at], skyImage[(at + 1i)], skyImage[(at + 2i)]) * weight));
  }
  return (sum * settings.skyStrength);
}

struct SkyLight {
  radiance: vec3f,
  solidAngle: f32,
}

fn imageSky(direction: vec3f) -> SkyLight {
  let turns = (((atan2(direction.x, -(direction.z)) / 6.283185307179586f) + 0.5f) + settings.skyTurns);
  let u = min((turns - floor(turns)), 0.99999994f);
  let v = min((acos(clamp(direction.y, -1f, 1f)) / 3.141592653589793f), 0.99999994f);
  let cell = ((i32((v * 128f)) * 256i) + i32((u * 256f)));
  let solidAngle = solidAngleOf(chanceOf(settings.skyCells, cell), direction);
  return SkyLight(imageRadiance(u, v), solidAngle);
}

fn chanceOfCell(column: f32, row: i32, salt: i32) -> f32 {
  let cell = u32(((i32((column + 4096f)) + ((row + 4096i) * 8192i)) + (salt * 67108864i)));
  return shareOf(hash(cell));
}

fn wave(turns: f32) -> f32 {
  return ((2f * ease(abs(((2f * (turns - floor(turns))) - 1f)))) - 1f);
}

fn curtain(rise: f32, hem: f32, height: f32) -> vec3f {
  let up = ((rise - hem) / height);
  let left = saturate((1f - up));
  let color = mix(vec3f(0.30000001192092896, 0.05000000074505806, 0.6200000047683716), vec3f(0.05999999865889549, 1, 0.5), (left * left));
  return (color * ((ease((1f + (9f * up))) * left) * left));
}

fn auroraIn(direction: vec3f) -> vec3f {
  if ((((settings.aurora == 0f) || (direction.y < 0f)) || (direction.y > 0.55f))) {
    return vec3f();
  }
  let moon = (&settings.sunDirection);
  let bearing = atan2((((*moon).x * direction.z) - ((*moon).z * direction.x)), dot((*moon).xz, direction.xz));
  let strip = floor((bearing * 66.84507609859604f));
  let turns = (strip / 420f);
  let ray = ((0.5f * chanceOfCell(strip, 0i, 9i)) + (0.5f * chanceOfCell(floor((strip / 3f)), 0i, 10i)));
  let near = curtain(direction.y, ((0.125f + (0.075f * wave(((4f * turns) + 0.62f)))) + (0.014f * wave((17f * turns)))), (0.17f + (0.15f * ray)));
  let far = curtain(direction.y, (0.06f + (0.03f * wave(((7f * turns) + 0.1f)))), (0.1f + (0.08f * ray)));
  let folds = (0.7f + (0.3f * wave(((17f * turns) + 0.25f))));
  return (((near * folds) + (far * 0.35f)) * (settings.aurora * (0.55f + (0.6f * ray))));
}

fn skyIn(direction: vec3f) -> SkyLight {
  if ((settings.skyWidth > 0i)) {
    return imageSky(direction);
  }
  return SkyLight((gradientSky(direction, settings.zenith) + auroraIn(direction)), 0f);
}

fn skyOnWater(ray: Ray, surface: Surface) -> vec3f {
  let slant = (1f + dot(ray.direction, surface.normal));
  let reflected = reflect(ray.direction, surface.normal);
  let glints = (unshadowedIrradiance(surface.position, reflected, reflected, surface.lightCount) * 0.5f);
  return ((skyIn(reflected).radiance + glints) * (((((0.7f * slant) * slant) * slant) * slant) * slant));
}

fn refracted(direction: vec3f, normal: vec3f, ratio: f32) -> vec3f {
  let cosine = -(dot(direction, normal));
  let cosineSquaredBeyond = (1f - ((ratio * ratio) * (1f - (cosine * cosine))));
  if ((cosineSquaredBeyond < 0f)) {
    return reflect(direction, normal);
  }
  return ((direction * ratio) + (normal * ((ratio * cosine) - sqrt(cosineSquaredBeyond))));
}

fn bentRay(ray: Ray, hit: Hit, surface: Surface) -> Ray {
  let index = select(1.33f, settings.refraction, ((intAt(hit.face, 12i) & 262144i) == 0i));
  let direction = refracted(ray.direction, surface.normal, select(index, (1f / index), (hit.side == 1i)));
  return Ray((surface.position - (direction * hit.t)), direction);
}

fn chanceOfCell_1(column: f32, row: f32, salt: i32) -> f32 {
  let cell = u32(((i32((column + 4096f)) + (i32((row + 4096f)) * 8192i)) + (salt * 67108864i)));
  return shareOf(hash(cell));
}

fn discIn(direction: vec3f) -> vec4f {
  let toward = dot(direction, settings.sunDirection);
  if (((toward < 0.99f) || (direction.y < 0f))) {
    return vec4f();
  }
  let right = unit(cross(settings.sunDirection, vec3f(0, 1, 0)));
  let x = (dot(direction, right) / (toward * 0.042f));
  let y = (dot(direction, cross(right, settings.sunDirection)) / (toward * 0.042f));
  let out = max(abs(x), abs(y));
  if ((out > 1f)) {
    return vec4f();
  }
  if ((settings.isMoon == 0i)) {
    return vec4f((settings.discColor * select(1f, 0.6f, (out > 0.75f))), 1f);
  }
  let crater = chanceOfCell_1(floor((x * 4f)), floor((y * 4f)), 5i);
  let sea = chanceOfCell_1(floor(((x * 2f) + 0.5f)), floor(((y * 2f) + 0.5f)), 3i);
  let isShaded = ((min(-(x), y) < -0.75f) || ((out < 0.75f) && ((crater + sea) < 0.8f)));
  return vec4f((settings.discColor * select(1f, 0.62f, isShaded)), 1f);
}

fn hasCloud(column: f32, row: f32) -> bool {
  let banks = chanceOfCell_1(floor((column / 4f)), floor((row / 4f)), 8i);
  let lumps = chanceOfCell_1(floor(((column + 1f) / 3f)), floor(((row + 1f) / 2f)), 4i);
  if (((((0.6f * banks) + (0.3f * lumps)) + (0.1f * chanceOfCell_1(column, row, 6i))) > (0.14f + (0.5f * settings.clouds)))) {
    return false;
  }
  let middle = unit(vec3f(((column + 0.5f) * 0.33f), 1f, ((row + 0.5f) * 0.33f)));
  if ((dot(middle, settings.cloudGap.xyz) > (settings.cloudGap.w * length(middle.xz)))) {
    return false;
  }
  return ((middle.y < 0.23f) && (dot(middle, settings.sunDirection) < 0.988f));
}

fn cloudIn(direction: vec3f) -> vec4f {
  if (((settings.clouds == 0f) || (direction.y < 0.035f))) {
    return vec4f();
  }
  let slope = ((direction.xz / (direction.y * 0.33f)) + 1e-9f);
  var column = floor(slope.x);
  var row = floor(slope.y);
  var lit = 0f;
  for (var step_1 = 0; (step_1 < 6i); step_1++) {
    if (hasCloud(column, row)) {
      let color = mix(settings.cloudShade, settings.cloudColor, lit);
      return vec4f(color, (0.9f * ease(((direction.y - 0.035f) * 9f))));
    }
    let acrossAt = ((column + select(0f, 1f, (slope.x > 0f))) / slope.x);
    let alongAt = ((row + select(0f, 1f, (slope.y > 0f))) / slope.y);
    if ((min(acrossAt, alongAt) > 1.13f)) {
      break;
    }
    if ((acrossAt < alongAt)) {
      column += sign(slope.x);
    }
    else {
      row += sign(slope.y);
    }
    let up = ((min(acrossAt, alongAt) - 1f) / 0.13f);
    lit = (select(0.75f, 1f, (acrossAt < alongAt)) * (0.55f + (0.45f * up)));
  }
  return vec4f();
}

fn starsIn(direction: vec3f) -> vec3f {
  if (((settings.stars == 0f) || (direction.y <= 0f))) {
    return vec3f();
  }
  let place = (direction.xz * (230f / (1f + direction.y)));
  let column = floor(place.x);
  let row = floor(place.y);
  if ((chanceOfCell_1(column, row, 1i) > 0.03f)) {
    return vec3f();
  }
  let rank = chanceOfCell_1(column, row, 2i);
  if ((max((place.x - column), (place.y - row)) > (0.16f + ((0.2f * rank) * rank)))) {
    return vec3f();
  }
  return (vec3f(0.8500000238418579, 0.8999999761581421, 1) * ((settings.stars * (0.25f + rank)) * ease((direction.y * 6f))));
}

fn aureoleIn(direction: vec3f) -> vec3f {
  let nearness = (1f / (1f + (260f * (1f - dot(direction, settings.sunDirection)))));
  return (settings.discColor * ((0.3f * nearness) * nearness));
}

fn daySkyIn(direction: vec3f) -> vec3f {
  let cloud = cloudIn(direction);
  let open = (((gradientSky(direction, settings.seenZenith) + starsIn(direction)) + aureoleIn(direction)) + auroraIn(direction));
  let sunGlow = (gradientSky(direction, settings.horizon) - settings.horizon);
  return mix(open, (cloud.xyz + sunGlow), cloud.w);
}

fn addDaySky(sight: ptr<function, Sight>, direction: vec3f, through: vec3f) {
  let disc = discIn(direction);
  addKnown(sight, (((through * daySkyIn(direction)) * (1f - disc.w)) + 1e-6f));
  (*sight).glow = ((*sight).glow + (through * disc.xyz));
  (*sight).onModel = true;
}

fn addBackground(sight: ptr<function, Sight>, direction: vec3f, through: vec3f) {
  let open = meanOf(through);
  if (((settings.skyVisible != 0i) && (open > 0f))) {
    if (((settings.daySky != 0i) && ((*sight).backdropShare <= (*sight).fog.opacity))) {
      addDaySky(sight, direction, through);
    }
    else {
      addKnown(sight, (through * skyIn(direction).radiance));
    }
    if (!((*sight).onModel)) {
      (*sight).backdropShare = 1f;
    }
  }
  if ((*sight).onModel) {
    (*sight).coverage = select((1f - (*sight).fog.opacity), (1f - open), (settings.skyVisible == 0i));
  }
}

fn pickedLayer(walk: Walk) -> Layer {
  let picked = walk.picked;
  return Layer(picked.surface, (picked.weight * walk.reservoir.total), picked.face);
}

fn look(x: f32, y: f32, root: i32, sampler_1: Sampler) -> Sight {
  var ray = cameraRay(x, y, sampler_1);
  var ground = groundHit(ray);
  var searched = root;
  var isInAir = (settings.hasAir != 0i);
  var bends = 0;
  var clarity = 0f;
  var sight = Sight();
  sight.direction = ray.direction;
  var walk = startWalk();
  while (true) {
    var hit = ground;
    if ((searched != 0i)) {
      hit = nextSeenFace(ray, searched, walk.passed, ground);
    }
    var surface = Surface();
    if ((hit.face > 0i)) {
      surface = seenFace(ray, hit);
      noteFace((&sight), hit, surface);
    }
    if (((settings.skyVisible != 0i) && ((hit.face == 0i) || isScenery(hit.face)))) {
      if ((!(sight.onSubject) && (bends == 0i))) {
        sight.pane = farnessOf(ray, hit.t);
      }
      walk.transmittance = (walk.transmittance * shadeBehindGlass(clarity));
      clarity = 0f;
    }
    if ((isInAir && ((meanOf(surface.transmittance) < 0.1f) || isScenery(hit.face)))) {
      walk.transmittance = addAir((&sight), ray, hit, walk.transmittance);
      isInAir = false;
    }
    if ((hit.face == 0i)) {
      break;
    }
    if ((hit.face == -1i)) {
      surface = seenGround(ray, hit, x, y);
      noteGround((&sight), surface, walk.transmittance);
    }
    else {
      if (((lengthSquared((surface.normal - surface.faceNormal)) * settings.rim) > 0f)) {
        sight.drawn = (sight.drawn + (walk.transmittance * rimLight(hit, surface, ray.direction)));
      }
    }
    if ((((surface.grazing * settings.glints) > 0f) && (hit.face != -1i))) {
      sight.drawn = (sight.drawn + (walk.transmittance * sheenLight(surface, ray.direction)));
    }
    if (((((settings.clarity > 0f) && (hit.face > 0i)) && (sumOf(surface.transmittance) > 0f)) && (clarity == 0f))) {
      clarity = clarityOf(intAt(hit.face, 12i), colorAt(hit.face, hit.a, hit.b));
      sight.clarity = max(sight.clarity, clarity);
      let streaks = glassStreaks(surface.position, surface.faceNormal, ray.direction);
      sight.drawn = (sight.drawn + ((walk.transmittance * streaks) * clarity));
      if ((settings.skyVisible != 0i)) {
        surface.transmittance = (surface.transmittance * (1f + (0.28f * clarity)));
      }
    }
    let isCatcher = ((hit.face == -1i) && (settings.ground == 1i));
    if (!(isCatcher)) {
      addColor((&sight), hit.face, surface, walk.transmittance);
    }
    let goesOn = passLayer((&walk), hit, surface, sampler_1, 0i);
    if ((walk.picked.face == hit.face)) {
      sight.direction = ray.direction;
    }
    if (((hit.face > 0i) && !(isScenery(hit.face)))) {
      sight.pane = paneOf(walk.transmittance, sight.unshadowed);
    }
    if (!(goesOn)) {
      break;
    }
    if ((((intAt(hit.face, 12i) & 131072i) != 0i) && (bends < 8i))) {
      if (isScenery(hit.face)) {
        sight.unshadowed = (sight.unshadowed + skyOnWater(ray, surface));
      }
      ray = bentRay(ray, hit, surface);
      ground = groundHit(ray);
      searched = settings.root;
      bends++;
    }
  }
  addBackground((&sight), ray.direction, walk.transmittance);
  sight.layer = pickedLayer(walk);
  return sight;
}

fn appearanceOfSight(sight: Sight) -> vec4f {
  let color = select(vec3f(), ((sight.unshadowed + sight.glow) + sight.drawn), sight.onModel);
  return appearanceOf(color, sight.coverage, sight.backdropShare);
}

fn contrastInside(x: i32, y: i32, sampler_1: Sampler) -> f32 {
  let mean = meanAppearance(x, y);
  var contrast = 0f;
  for (var corner = 0; (corner < 4i); corner++) {
    if ((contrastOf(cornerOf(x, y, corner).appearance, mean) <= ((contrast * 1.2f) + 0.01f))) {
      continue;
    }
    let across = (f32((thisPass.windowX + x)) + select(0.99609375f, 0.00390625f, ((corner & 1i) == 0i)));
    let down = (f32((thisPass.windowY + y)) + select(0.99609375f, 0.00390625f, (corner < 2i)));
    let sight = look(across, down, film[pixelIndex(x, y)].root, sampler_1);
    contrast = max(contrast, contrastOf(appearanceOfSight(sight), mean));
  }
  return contrast;
}

fn clearSights(index: i32) {
  let pixel = (&film[index]);
  (*pixel).rays = 0i;
  (*pixel).backdropShare = 0f;
  (*pixel).modelRays = 0f;
  (*pixel).placeRays = 0f;
  (*pixel).pane = 0f;
  (*pixel).coverage = 0f;
  (*pixel).unshadowed = vec3f();
  (*pixel).glow = vec3f();
  (*pixel).drawn = vec3f();
  (*pixel).plane = vec4f();
}

fn planEdgeRays(x: i32, y: i32) {
  let index = pixelIndex(x, y);
  let pixel = (&film[index]);
  if ((!(mayHaveEdge(index)) || (((*pixel).state & 4i) != 0i))) {
    return;
  }
  let showsOneFace = isOneFace(x, y);
  if (((*pixel).root > 0i)) {
    (*pixel).root = narrowedRoot(x, y, showsOneFace);
  }
  let worth = worthOf(index, 0.3f);
  let contrast = (worth * contrastIn(x, y));
  if ((raysFor((2f * contrast)) <= (*pixel).rays)) {
    return;
  }
  let sequence = sequenceOf((thisPass.windowX + x), (thisPass.windowY + y), settings.firstRunBits);
  if (((showsOneFace && isEvenlyShaded(x, y)) && resolveTexels(x, y, raysFor((8f * contrast)), sequence))) {
    return;
  }
  var count = raysFor(contrast);
  if ((count > (4i * (*pixel).rays))) {
    count = raysFor((worth * contrastInside(x, y, samplerOf(sequence, 0i))));
  }
  if ((count <= (*pixel).rays)) {
    return;
  }
  clearSights(index);
  (*pixel).edgeRays = count;
}

fn addSight(index: i32, sight: Sight) {
  let pixel = (&film[index]);
  (*pixel).rays++;
  (*pixel).backdropShare += sight.backdropShare;
  if (!(sight.onModel)) {
    return;
  }
  (*pixel).modelRays += 1f;
  if (!(sight.onSubject)) {
    (*pixel).placeRays += 1f;
  }
  (*pixel).pane += sight.pane;
  (*pixel).coverage += sight.coverage;
  (*pixel).unshadowed = ((*pixel).unshadowed + sight.unshadowed);
  (*pixel).glow = ((*pixel).glow + sight.glow);
  (*pixel).drawn = ((*pixel).drawn + sight.drawn);
  (*pixel).plane = ((*pixel).plane + (sight.plane * sight.coverage));
}

fn refineEdges(x: i32, y: i32) {
  if ((thisPass.amount <= 32i)) {
    planEdgeRays(x, y);
  }
  let index = pixelIndex(x, y);
  let pixel = (&film[index]);
  let end = min((*pixel).edgeRays, thisPass.amount);
  if (((*pixel).rays >= end)) {
    return;
  }
  let sequence = sequenceOf((thisPass.windowX + x), (thisPass.windowY + y), settings.firstRunBits);
  for (var ray = (*pixel).rays; (ray < end); ray++) {
    let place = (goldenPoint(sequence, ray, (*pixel).edgeRays) + vec2f(f32((thisPass.windowX + x)), f32((thisPass.windowY + y))));
    addSight(index, look(place.x, place.y, (*pixel).root, samplerOf(sequence, ray)));
  }
}

@compute @workgroup_size(8, 8) fn run_refineEdges(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let across = (u32(((thisPass.columns + 8i) - 1i)) / 8u);
  let down = (u32(((thisPass.rows + 8i) - 1i)) / 8u);
  let group_1 = (((thisPass.firstGroup + group.x) * thisPass.groupStep) % (across * down));
  let x = i32((((group_1 % across) * 8u) + local.x));
  let y = i32((((group_1 / across) * 8u) + local.y));
  if (((x < thisPass.columns) && (y < thisPass.rows))) {
    refineEdges(x, y);
  }
}

fn showsSliver(x: i32, y: i32) -> bool {
  if (!(cornersAgree(x, y))) {
    return false;
  }
  if ((cornerOf(x, y, 0i).face == 0i)) {
    return (film[pixelIndex(x, y)].modelRays > 0f);
  }
  return !(isOneFace(x, y));
}

fn nearSlivers(cell: Square) -> array<i32, 8> {
  var rows = array<i32, 8>();
  for (var y = cell.top; (y < cell.bottom); y++) {
    for (var x = cell.left; (x < cell.right); x++) {
      if (!(showsSliver(x, y))) {
        continue;
      }
      let columns = ((((2 << 8u) - 1) << u32((x - cell.left))) >> 4u);
      for (var row = max((y - 4i), cell.top); (row < min(((y + 4i) + 1i), cell.bottom)); row++) {
        rows[(row - cell.top)] |= columns;
      }
    }
  }
  return rows;
}

fn markBlurred(x: i32, y: i32) {
  let pixel = (&film[pixelIndex(x, y)]);
  if (((settings.farBlur < 2f) || ((*pixel).placeRays < f32((*pixel).rays)))) {
    return;
  }
  var farness = ((*pixel).pane / f32((*pixel).rays));
  for (var corner = 0; (corner < 4i); corner++) {
    farness = min(farness, cornerOf(x, y, corner).farness);
  }
  if (((farness * settings.farBlur) >= 2f)) {
    (*pixel).state |= 4i;
  }
  if (((farness * settings.farBlur) >= 3.5f)) {
    (*pixel).state |= 1i;
  }
}

fn seekSlivers(cellX: i32, cellY: i32) {
  let cell = squareAt((cellX * 8i), (cellY * 8i), 8i);
  let hasCorners = mayHaveEdge(pixelIndex(cell.left, cell.top));
  var near = array<i32, 8>();
  if (hasCorners) {
    near = nearSlivers(cell);
  }
  for (var y = cell.top; (y < cell.bottom); y++) {
    for (var x = cell.left; (x < cell.right); x++) {
      if (hasCorners) {
        markBlurred(x, y);
      }
      if ((((near[(y - cell.top)] >> u32((x - cell.left))) & 1i) != 0i)) {
        continue;
      }
      let pixel = (&film[pixelIndex(x, y)]);
      let showsOneFace = (hasCorners && isOneFace(x, y));
      if (hasCorners) {
        (*pixel).root = narrowedRoot(x, y, showsOneFace);
      }
      if (showsOneFace) {
        (*pixel).state |= 2i;
      }
      if ((settings.hasOnlySlivers != 0i)) {
        (*pixel).state |= 1i;
      }
    }
  }
}

@compute @workgroup_size(8, 8) fn run_seekSlivers(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let across = (u32(((thisPass.columns + 8i) - 1i)) / 8u);
  let down = (u32(((thisPass.rows + 8i) - 1i)) / 8u);
  let group_1 = (((thisPass.firstGroup + group.x) * thisPass.groupStep) % (across * down));
  let x = i32((((group_1 % across) * 8u) + local.x));
  let y = i32((((group_1 / across) * 8u) + local.y));
  if (((x < thisPass.columns) && (y < thisPass.rows))) {
    seekSlivers(x, y);
  }
}

fn nearestPixel(x: i32, y: i32) -> i32 {
  return pixelIndex(clamp(x, 0i, (thisPass.windowWidth - 1i)), clamp(y, 0i, (thisPass.windowHeight - 1i)));
}

fn traceCorner(x: i32, y: i32) {
  let isWanted = (((mayHaveEdge(nearestPixel(x, y)) || mayHaveEdge(nearestPixel((x - 1i), (y - 1i)))) || mayHaveEdge(nearestPixel((x - 1i), y))) || mayHaveEdge(nearestPixel(x, (y - 1i))));
  if (!(isWanted)) {
    return;
  }
  let sampler_1 = samplerOf(sequenceOf((thisPass.windowX + x), (thisPass.windowY + y), settings.firstRunBits), 0i);
  let sight = look(f32((thisPass.windowX + x)), f32((thisPass.windowY + y)), film[nearestPixel(x, y)].root, sampler_1);
  corners[cornerIndex(x, y)] = Corner(appearanceOfSight(sight), sight.onlyFace, sight.leaf, sight.a, sight.b, select(sight.pane, 0f, sight.onSubject), sight.plane, ((sight.unshadowed - sight.veil) / (sight.layer.surface.albedo + 1e-30f)), sight.veil);
}

@compute @workgroup_size(8, 8) fn run_traceCorner(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let across = (u32(((thisPass.columns + 8i) - 1i)) / 8u);
  let down = (u32(((thisPass.rows + 8i) - 1i)) / 8u);
  let group_1 = (((thisPass.firstGroup + group.x) * thisPass.groupStep) % (across * down));
  let x = i32((((group_1 % across) * 8u) + local.x));
  let y = i32((((group_1 / across) * 8u) + local.y));
  if (((x < thisPass.columns) && (y < thisPass.rows))) {
    traceCorner(x, y);
  }
}

fn pathsPerRay(index: i32) -> i32 {
  let pixel = (&film[index]);
  if ((isMixed(index) || ((*pixel).paths < settings.sharedRaysFrom))) {
    return 1;
  }
  return clamp((*pixel).paths, 1i, 8i);
}

fn placeInPixel(x: i32, y: i32, ray: i32) -> vec2f {
  let step_1 = reversed(u32(ray));
  return sharesOf((shiftAt(x, y, 3242174889u, 2654435769u) + multiplyBits(step_1, 3241u)), (shiftAt(x, y, 2654435769u, 587739120u) + multiplyBits(step_1, 23157u)));
}

struct LightSample {
  direction: vec3f,
  light: vec3f,
  distance: f32,
  solidAngle: f32,
}

fn depthOf(cone: Cone) -> f32 {
  return ((cone.sine * cone.sine) / (1f + sqrt((1f - (cone.sine * cone.sine)))));
}

fn tilted(axis: vec3f, drop: f32, turns: f32) -> vec3f {
  let around = (pointOnCircle(turns) * sqrt(max((drop * (2f - drop)), 0f)));
  let sign_1 = select(1f, -1f, (axis.z < 0f));
  let a = (-1f / (sign_1 + axis.z));
  let b = ((axis.x * axis.y) * a);
  let tangent = vec3f((1f + (((sign_1 * axis.x) * axis.x) * a)), (sign_1 * b), (-(sign_1) * axis.x));
  let bitangent = vec3f(b, (sign_1 + ((axis.y * axis.y) * a)), -(axis.y));
  return (((tangent * around.x) + (bitangent * around.y)) + (axis * (1f - drop)));
}

fn distanceTo(cone: Cone, cosine: f32, sineSquared: f32) -> f32 {
  let rounding = ((4e-5f / cone.distance) + 1e-6f);
  let inside = (max(((cone.sine * cone.sine) - sineSquared), 0f) + ((2f * cone.sine) * rounding));
  return (cone.distance * ((cosine - sqrt(inside)) - rounding));
}

fn sampleLights(position: vec3f, normal: vec3f, count: i32, random: vec2f) -> LightSample {
  var reservoir = Reservoir(0f, random.x);
  let isInAir = (lengthSquared(normal) == 0f);
  var picked = 0;
  var pickedWeight = 0f;
  for (var index = 0; (index < count); index++) {
    let candidate = coneOf(index, position);
    let weight = (sumOf(candidate.irradiance) * select(facingOf(candidate, normal), 1f, isInAir));
    if (((weight > 0f) && keeps((&reservoir), weight))) {
      picked = index;
      pickedWeight = weight;
    }
  }
  if ((pickedWeight == 0f)) {
    return LightSample();
  }
  let cone = coneOf(picked, position);
  let depth = depthOf(cone);
  let drop = (reservoir.random * depth);
  return LightSample(tilted(cone.axis, drop, random.y), (cone.irradiance * ((2f * reservoir.total) / (pickedWeight * (2f - depth)))), distanceTo(cone, (1f - drop), (drop * (2f - drop))), (6.283185307179586f * depth));
}

fn phaseOf(cosine: f32) -> f32 {
  let spread_1 = (1.1225f - (0.7f * cosine));
  return (0.8775000000000001f / ((12.566370614359172f * spread_1) * sqrt(spread_1)));
}

fn shadowFrom(ray: Ray, distance_1: f32) -> Shadow {
  if (((settings.ground != 0i) && ((ray.origin.y + (ray.direction.y * distance_1)) < settings.groundY))) {
    return Shadow(vec3f(), 1e+7f);
  }
  return shadowAlong(ray, distance_1);
}

fn fogLight(span: FogSpan, sampler_1: Sampler) -> vec3f {
  let along = (drawPair(sampler_1, 16i).x * span.length);
  let position = (span.start + (span.direction * along));
  let sample = sampleLights(position, vec3f(), settings.sharedLightCount, drawPair(sampler_1, 17i));
  let ambient = (settings.horizon * span.opacity);
  if ((sample.distance == 0f)) {
    return ambient;
  }
  let scattered = (((settings.fog * span.length) * exp((-(settings.fog) * along))) * phaseOf(dot(sample.direction, span.direction)));
  let arriving = (sample.light * shadowFrom(Ray(position, sample.direction), sample.distance).transmittance);
  return (ambient + (arriving * scattered));
}

struct PathSample {
  light: vec3f,
  shadow: f32,
  sharpness: f32,
}

struct Occlusion {
  share: f32,
  sharpness: f32,
}

struct Probe {
  direction: vec3f,
  distance: f32,
  weight: f32,
  angle: f32,
  fade: f32,
}

fn cosineDirection(normal: vec3f, random: vec2f) -> vec3f {
  return tilted(normal, (1f - sqrt((1f - random.x))), random.y);
}

fn occlusionProbe(surface: Surface, sampler_1: Sampler) -> Probe {
  let direction = cosineDirection(surface.normal, drawPair(sampler_1, 5i));
  let distance_1 = ((0.3f * settings.actorRadius) * drawPair(sampler_1, 6i).x);
  return Probe(direction, distance_1, 1f, 1f, 0f);
}

fn lightProbe(surface: Surface, sampler_1: Sampler, weight: f32) -> Probe {
  let random = drawPair(sampler_1, 2i);
  let sample = sampleLights(surface.position, surface.normal, settings.caughtLightCount, random);
  return Probe(sample.direction, sample.distance, weight, sqrt(sample.solidAngle), 0f);
}

fn contactProbe(surface: Surface, sampler_1: Sampler, weight: f32) -> Probe {
  let direction = cosineDirection(surface.normal, drawPair(sampler_1, 3i));
  let distance_1 = (0.9f * settings.actorRadius);
  return Probe(direction, distance_1, weight, 1f, (1f / distance_1));
}

struct Choice {
  index: i32,
  chance: f32,
  random: f32,
}

fn chooseFrom(distribution: i32, random: f32) -> Choice {
  var index = 0;
  for (var count = intAt(distribution, 0i); (count > 1i); count -= (count >> 1u)) {
    let start = floatAt(distribution, ((3i + index) + (count >> 1u)));
    index += select(0i, (count >> 1u), (start <= random));
  }
  let chance = chanceOf(distribution, index);
  let left = ((random - floatAt(distribution, (3i + index))) / chance);
  return Choice(index, chance, min(left, 0.99999994f));
}

fn sampleSkyImage(random: f32, place: vec2f) -> LightSample {
  let cell = chooseFrom(settings.skyCells, random);
  let column = (cell.index % 256i);
  let u = ((f32(column) + place.x) / 256f);
  let v = (((f32((cell.index - column)) / 256f) + place.y) / 128f);
  let azimuth = ((((u - 0.5f) - settings.skyTurns) * 2f) * 3.141592653589793f);
  let sine = sin((v * 3.141592653589793f));
  let direction = vec3f((sin(azimuth) * sine), cos((v * 3.141592653589793f)), (-(cos(azimuth)) * sine));
  let solidAngle = solidAngleOf(cell.chance, direction);
  return LightSample(direction, (imageRadiance(u, v) * solidAngle), 1e+7f, solidAngle);
}

fn sampleSkyAt(sampler_1: Sampler, depth: i32) -> LightSample {
  let pairs = ((depth * 11i) + 7i);
  return sampleSkyImage(drawPair(sampler_1, pairs).x, drawPair(sampler_1, (pairs + 1i)));
}

fn skyProbe(surface: Surface, sampler_1: Sampler, irradiance: f32, weight: f32) -> Probe {
  if ((settings.skyWidth == 0i)) {
    return contactProbe(surface, sampler_1, weight);
  }
  let sample = sampleSkyAt(sampler_1, 0i);
  let brightness = min(((sumOf(sample.light) * sample.direction.y) / irradiance), 4f);
  return Probe(sample.direction, sample.distance, (weight * brightness), sqrt(sample.solidAngle), 0f);
}

fn liftedOff(surface: Surface) -> vec3f {
  return (surface.position + (surface.faceNormal * 2e-5f));
}

fn shadowOn(surface: Surface, direction: vec3f, distance_1: f32) -> Shadow {
  return shadowFrom(Ray(liftedOff(surface), direction), distance_1);
}

fn sharpnessOf(distance_1: f32, angle: f32) -> f32 {
  return (settings.pixelSize / ((distance_1 * (angle + 1e-3f)) + (2f * settings.pixelSize)));
}

fn occlusionOf(surface: Surface, sampler_1: Sampler, isCatcher: bool) -> Occlusion {
  let sky = (3.141592653589793f * sumOf(settings.ambientAbove));
  let direct = sumOf(unshadowedIrradiance(surface.position, surface.normal, surface.normal, settings.caughtLightCount));
  var occlusion = Occlusion();
  for (var index = 0; (index < select(1i, 2i, isCatcher)); index++) {
    var probe = Probe();
    if (!(isCatcher)) {
      probe = occlusionProbe(surface, sampler_1);
    }
    else {
      if ((index == 0i)) {
        probe = lightProbe(surface, sampler_1, (direct / (sky + direct)));
      }
      else {
        probe = skyProbe(surface, sampler_1, sky, (sky / (sky + direct)));
      }
    }
    if ((isCatcher && (probe.direction.y <= 0f))) {
      continue;
    }
    let shadow = shadowOn(surface, probe.direction, probe.distance);
    let share = ((probe.weight * (1f - meanOf(shadow.transmittance))) * max((1f - (probe.fade * shadow.distance)), 0f));
    occlusion.share += share;
    occlusion.sharpness += (share * sharpnessOf(shadow.distance, probe.angle));
  }
  return occlusion;
}

struct Bsdf {
  surface: Surface,
  arriving: vec3f,
  alpha: f32,
  mattChance: f32,
  glossChance: f32,
  mirrorChance: f32,
}

fn viewCosine(bsdf: Bsdf) -> f32 {
  return max(-(dot(bsdf.surface.normal, bsdf.arriving)), 1e-4f);
}

fn bsdfOf(surface: Surface, arriving: vec3f, minAlpha: f32) -> Bsdf {
  let alpha = max(surface.alpha, minAlpha);
  var bsdf = Bsdf(surface, arriving, alpha, f32(settings.indirect), 0f, 0f);
  if (((surface.grazing + surface.mirror) == 0f)) {
    return bsdf;
  }
  let matt = (bsdf.mattChance * sumOf(surface.albedo));
  let slant = (1f - viewCosine(bsdf));
  let gloss = (sumOf(surface.gloss) + ((((surface.grazing * slant) * slant) * slant) * slant));
  let total = ((matt + gloss) + (surface.mirror * 3f));
  bsdf.mattChance = (matt / total);
  bsdf.glossChance = (gloss / total);
  bsdf.mirrorChance = ((surface.mirror * 3f) / total);
  return bsdf;
}

struct Gathered {
  light: vec3f,
  sharpness: f32,
}

fn hasSource(kind: i32) -> bool {
  if ((kind == 0i)) {
    return (settings.lightCount > 0i);
  }
  if ((kind == 1i)) {
    return (settings.emitters != 0i);
  }
  return ((settings.skyWidth > 0i) && (settings.indirect != 0i));
}

fn itemOf(distribution: i32, index: i32, size: i32) -> i32 {
  return (intAt(distribution, 1i) + (index * (size >> 2u)));
}

struct GlowingPoint {
  position: vec3f,
  outward: vec3f,
  area: f32,
  face: i32,
  a: f32,
  b: f32,
}

fn sampleGlowingPoint(random: f32, place: vec2f) -> GlowingPoint {
  let partChoice = chooseFrom(settings.emitters, random);
  let part = itemOf(settings.emitters, partChoice.index, 20i);
  let faceChoice = chooseFrom(intAt(part, 16i), partChoice.random);
  let glowing = itemOf(intAt(part, 16i), faceChoice.index, 16i);
  let patches = intAt(glowing, 15i);
  let patchChoice = chooseFrom(patches, faceChoice.random);
  let columns = f32(intAt(patches, 2i));
  let count = f32(intAt(patches, 0i));
  let row = floor(((f32(patchChoice.index) + 0.5f) / columns));
  let a = (((f32(patchChoice.index) - (row * columns)) + place.x) / columns);
  let b = (((row + place.y) * columns) / count);
  if (((a + b) > floatAt(glowing, 13i))) {
    return GlowingPoint();
  }
  let edgeA = directionThrough(part, 0i, vec3At(glowing, 4i));
  let edgeB = directionThrough(part, 0i, vec3At(glowing, 8i));
  let across = cross(edgeA, edgeB);
  let faceArea = (length(across) + 1e-20f);
  let sign_1 = (floatAt(glowing, 12i) * floatAt(part, 17i));
  return GlowingPoint(((pointThrough(part, 0i, vec3At(glowing, 0i)) + (edgeA * a)) + (edgeB * b)), (across * (sign_1 / faceArea)), (faceArea / (((count * partChoice.chance) * faceChoice.chance) * patchChoice.chance)), intAt(glowing, 14i), a, b);
}

fn emitsFrom(face: i32, side: i32) -> bool {
  return ((intAt(face, 12i) & (side * 32i)) != 0i);
}

fn solidAngleOf_1(glow: vec3f, cosine: f32, distance_1: f32) -> f32 {
  return ((cosine * settings.emitterPower) / (((sumOf(glow) * distance_1) * distance_1) + 1e-20f));
}

fn lightFrom(point: GlowingPoint, origin: vec3f, normal: vec3f) -> LightSample {
  let offset = (point.position - origin);
  if (((point.area == 0f) || (dot(offset, normal) <= 0f))) {
    return LightSample();
  }
  let distance_1 = length(offset);
  let direction = (offset / distance_1);
  let slope = dot(point.outward, direction);
  if (((slope == 0f) || !(emitsFrom(point.face, select(2i, 1i, (slope < 0f)))))) {
    return LightSample();
  }
  let glow = glowAt(point.face, point.a, point.b, colorAt(point.face, point.a, point.b)).xyz;
  let cosine = abs(slope);
  return LightSample(direction, (glow * ((point.area * cosine) / (distance_1 * distance_1))), (distance_1 - (2e-5f / cosine)), solidAngleOf_1(glow, cosine, distance_1));
}

fn sampleEmitters(origin: vec3f, normal: vec3f, count: i32, place: vec2f, random: vec2f) -> LightSample {
  var reservoir = Reservoir(0f, random.y);
  var kept = LightSample();
  var keptWeight = 1f;
  for (var index = 0; (index < count); index++) {
    let stratum = min(((f32(index) + random.x) / f32(count)), 0.99999994f);
    let sample = lightFrom(sampleGlowingPoint(stratum, place), origin, normal);
    let weight = (sumOf(sample.light) * dot(sample.direction, normal));
    if (((weight > 0f) && keeps((&reservoir), weight))) {
      kept = sample;
      keptWeight = weight;
    }
  }
  kept.light = (kept.light * ((settings.glowLight * reservoir.total) / (keptWeight * f32(count))));
  return kept;
}

fn sampleSource(kind: i32, surface: Surface, sampler_1: Sampler, depth: i32) -> LightSample {
  if ((kind == 2i)) {
    return sampleSkyAt(sampler_1, depth);
  }
  let pairs = (depth * 11i);
  if ((kind == 0i)) {
    return sampleLights(surface.position, surface.normal, surface.lightCount, drawPair(sampler_1, (pairs + 2i)));
  }
  let place = drawPair(sampler_1, (pairs + 9i));
  let choice = drawPair(sampler_1, ((pairs + 9i) + 1i));
  return sampleEmitters(liftedOff(surface), surface.normal, select(1i, 4i, (depth == 0i)), place, choice);
}

fn isAbove(surface: Surface, direction: vec3f) -> bool {
  return (min(dot(surface.normal, direction), dot(surface.faceNormal, direction)) > 0f);
}

struct Scattering {
  value: vec3f,
  pdf: f32,
}

fn glossScattering(bsdf: Bsdf, direction: vec3f, cosine: f32) -> Scattering {
  let surface = bsdf.surface;
  let view = viewCosine(bsdf);
  let half = (direction - bsdf.arriving);
  let length_1 = (length(half) + 1e-12f);
  let sineSquared = (lengthSquared(cross(half, surface.normal)) / (length_1 * length_1));
  let alphaSquared = (bsdf.alpha * bsdf.alpha);
  let spread_1 = (sineSquared + (alphaSquared * (1f - sineSquared)));
  let facets = (alphaSquared / ((3.141592653589793f * spread_1) * spread_1));
  let viewMask = sqrt((alphaSquared + (((1f - alphaSquared) * view) * view)));
  let lightMask = sqrt((alphaSquared + (((1f - alphaSquared) * cosine) * cosine)));
  let lobe = (((facets * cosine) * 0.5f) / ((cosine * viewMask) + (view * lightMask)));
  let slant = max((1f - (length_1 * 0.5f)), 0f);
  let fresnel = ((((slant * slant) * slant) * slant) * slant);
  return Scattering((mix(surface.gloss, vec3f(surface.grazing), fresnel) * lobe), (((bsdf.glossChance * facets) * 0.5f) / (view + viewMask)));
}

fn evaluateBsdf(bsdf: Bsdf, direction: vec3f) -> Scattering {
  let cosine = dot(bsdf.surface.normal, direction);
  let lambert = (cosine * 0.3183098861837907f);
  let matt = Scattering((bsdf.surface.albedo * lambert), (bsdf.mattChance * lambert));
  if ((bsdf.surface.grazing == 0f)) {
    return matt;
  }
  let gloss = glossScattering(bsdf, direction, cosine);
  return Scattering((matt.value + gloss.value), (matt.pdf + gloss.pdf));
}

fn sampledShare(bsdfPdf: f32, solidAngle: f32) -> f32 {
  let odds = min((bsdfPdf * solidAngle), 1e+6f);
  return (1f / (1f + (odds * odds)));
}

fn directLight(bsdf: Bsdf, sampler_1: Sampler, depth: i32) -> Gathered {
  var sum = Gathered();
  for (var kind = 0; (kind <= 2i); kind++) {
    if (!(hasSource(kind))) {
      continue;
    }
    let sample = sampleSource(kind, bsdf.surface, sampler_1, depth);
    if (!(isAbove(bsdf.surface, sample.direction))) {
      continue;
    }
    let scattering = evaluateBsdf(bsdf, sample.direction);
    let reflected = ((sample.light * scattering.value) * sampledShare(scattering.pdf, sample.solidAngle));
    let shadow = shadowOn(bsdf.surface, sample.direction, sample.distance);
    sum.light = (sum.light + (reflected * shadow.transmittance));
    if ((depth > 0i)) {
      continue;
    }
    let darkness = (1f - meanOf(shadow.transmittance));
    sum.sharpness = max(sum.sharpness, (darkness * sharpnessOf(shadow.distance, sqrt(sample.solidAngle))));
  }
  return sum;
}

fn withoutFireflies(light: vec3f, depth: i32) -> vec3f {
  if ((depth == 0i)) {
    return light;
  }
  return (light * (4f / max(largestOf(light), 4f)));
}

struct BsdfSample {
  direction: vec3f,
  weight: vec3f,
  pdf: f32,
  lobe: i32,
}

fn scaledAcrossNormal(bsdf: Bsdf, direction: vec3f) -> vec3f {
  let normal = bsdf.surface.normal;
  return unit(((direction * bsdf.alpha) + (normal * (dot(direction, normal) * (1f - bsdf.alpha)))));
}

fn sampleFacet(bsdf: Bsdf, random: vec2f) -> vec3f {
  let normal = bsdf.surface.normal;
  let view = scaledAcrossNormal(bsdf, -(bsdf.arriving));
  return scaledAcrossNormal(bsdf, (tilted(normal, (random.x * (1f + dot(view, normal))), random.y) + view));
}

fn sampleBsdf(bsdf: Bsdf, random: vec2f) -> BsdfSample {
  let surface = bsdf.surface;
  if ((random.x < bsdf.mirrorChance)) {
    let weight = vec3f((surface.mirror / bsdf.mirrorChance));
    return BsdfSample(reflect(bsdf.arriving, surface.normal), weight, 0f, 3i);
  }
  let left = (random.x - bsdf.mirrorChance);
  var sample = BsdfSample();
  if ((left < bsdf.glossChance)) {
    sample.lobe = 2i;
    sample.direction = reflect(bsdf.arriving, sampleFacet(bsdf, vec2f((left / bsdf.glossChance), random.y)));
  }
  else {
    if ((bsdf.mattChance > 0f)) {
      sample.lobe = 1i;
      let stretched = min(((left - bsdf.glossChance) / bsdf.mattChance), 0.99999994f);
      sample.direction = cosineDirection(surface.normal, vec2f(stretched, random.y));
    }
  }
  if (!(isAbove(surface, sample.direction))) {
    return BsdfSample();
  }
  let scattering = evaluateBsdf(bsdf, sample.direction);
  sample.weight = (scattering.value * (1f / scattering.pdf));
  sample.pdf = scattering.pdf;
  return sample;
}

fn nextBlockingFace(ray: Ray, passed: Passed, limit: Hit) -> Hit {
  return nearestHit(1i, ray, settings.root, passed, limit);
}

fn hitShare(bsdfPdf: f32, solidAngle: f32) -> f32 {
  let odds = min((bsdfPdf * solidAngle), 1e+6f);
  return ((odds * odds) / (1f + (odds * odds)));
}

fn skyMet(direction: vec3f, bsdfPdf: f32) -> vec3f {
  let sky = skyIn(direction);
  let isAlsoSampled = (((settings.skyWidth > 0i) && (settings.indirect != 0i)) && (bsdfPdf > 0f));
  if (isAlsoSampled) {
    return (sky.radiance * hitShare(bsdfPdf, sky.solidAngle));
  }
  return sky.radiance;
}

fn surfaceAt(ray: Ray, hit: Hit) -> Surface {
  if ((hit.face == -1i)) {
    return groundSurface(groundPoint(ray, hit), ray.direction, 1f);
  }
  return faceSurface(ray, hit);
}

fn glowMet(hit: Hit, surface: Surface, direction: vec3f, bsdfPdf: f32) -> vec3f {
  if ((bsdfPdf == 0f)) {
    return surface.glow;
  }
  if (!(emitsFrom(hit.face, hit.side))) {
    return vec3f();
  }
  let solidAngle = solidAngleOf_1(surface.glow, -(dot(surface.faceNormal, direction)), hit.t);
  return (surface.glow * (settings.glowLight * hitShare(bsdfPdf, solidAngle)));
}

fn lightsAlong(ray: Ray, count: i32, reach: f32, bsdfPdf: f32) -> vec3f {
  var sum = vec3f();
  for (var index = 0; (index < count); index++) {
    let cone = coneOf(index, ray.origin);
    let drop = (0.5f * lengthSquared((ray.direction - cone.axis)));
    let sineSquared = (drop * (2f - drop));
    if (((drop >= 1f) || (sineSquared >= (cone.sine * cone.sine)))) {
      continue;
    }
    if ((distanceTo(cone, (1f - drop), sineSquared) > reach)) {
      continue;
    }
    let share = hitShare(bsdfPdf, (6.283185307179586f * depthOf(cone)));
    sum = (sum + (cone.irradiance * (share / ((3.141592653589793f * cone.sine) * cone.sine))));
  }
  return sum;
}

struct Bounce {
  light: vec3f,
  distance: f32,
  layer: Layer,
}

fn followBounce(ray: Ray, lightCount: i32, bsdfPdf: f32, sampler_1: Sampler, depth: i32) -> Bounce {
  let ground = groundHit(ray);
  var walk = startWalk();
  var light = vec3f();
  var through = vec3f(1);
  var reach = 2e+7f;
  while (true) {
    let hit = nextBlockingFace(ray, walk.passed, ground);
    through = walk.transmittance;
    if ((hit.face == 0i)) {
      light = (light + (through * skyMet(ray.direction, bsdfPdf)));
      break;
    }
    let surface = surfaceAt(ray, hit);
    if ((sumOf(surface.glow) > 0f)) {
      light = (light + (through * glowMet(hit, surface, ray.direction, bsdfPdf)));
    }
    if (!(passLayer((&walk), hit, surface, sampler_1, depth))) {
      reach = hit.t;
      break;
    }
  }
  if ((bsdfPdf > 0f)) {
    light = (light + (through * lightsAlong(ray, lightCount, reach, bsdfPdf)));
  }
  return Bounce(light, reach, pickedLayer(walk));
}

fn widthOf(bsdf: Bsdf, lobe: i32) -> f32 {
  return select(select(0f, min(((4f * bsdf.alpha) + 0.1f), 1f), (lobe == 2i)), 1f, (lobe == 1i));
}

fn survivalChance(throughput: vec3f, surface: Surface, seen: Surface) -> f32 {
  let reflected = largestOf((throughput * (surface.albedo + (surface.grazing + surface.mirror))));
  let brightness = (largestOf(seen.albedo) + 1e-6f);
  return (reflected / (0.06f * min(sqrt(brightness), (brightness * 8f))));
}

fn tracePath(first: Layer, direction: vec3f, sampler_1: Sampler) -> Gathered {
  var radiance = vec3f();
  var sharpness = 0f;
  var layer = first;
  var arriving = direction;
  var throughput = first.weight;
  var minAlpha = 2e-3;
  let bounces = select(settings.bounces, min(settings.bounces, 1i), isScenery(first.face));
  for (var depth = 0; true; depth++) {
    if ((letsLightThrough(layer.face) && (drawPair(sampler_1, ((depth * 11i) + 4i)).y < settings.translucency))) {
      layer.surface.normal = -(layer.surface.normal);
      layer.surface.faceNormal = -(layer.surface.faceNormal);
    }
    let bsdf = bsdfOf(layer.surface, arriving, minAlpha);
    let direct = directLight(bsdf, sampler_1, depth);
    radiance = (radiance + withoutFireflies((throughput * direct.light), depth));
    let scattered = sampleBsdf(bsdf, drawPair(sampler_1, ((depth * 11i) + 3i)));
    if ((scattered.lobe == 0i)) {
      break;
    }
    if ((scattered.lobe == 1i)) {
      minAlpha = 0.25f;
    }
    throughput = (throughput * scattered.weight);
    let ray = Ray(liftedOff(layer.surface), scattered.direction);
    let bounce = followBounce(ray, layer.surface.lightCount, scattered.pdf, sampler_1, (depth + 1i));
    radiance = (radiance + withoutFireflies((throughput * bounce.light), depth));
    if ((depth == 0i)) {
      sharpness = (0.5f * (direct.sharpness + sharpnessOf(bounce.distance, widthOf(bsdf, scattered.lobe))));
    }
    if (((bounce.layer.face == 0i) || (depth == bounces))) {
      break;
    }
    layer = bounce.layer;
    arriving = scattered.direction;
    throughput = (throughput * layer.weight);
    if ((((settings.bounceGreying > 0f) && isScenery(layer.face)) && !(isScenery(first.face)))) {
      layer.surface.albedo = mix(layer.surface.albedo, vec3f(meanOf(layer.surface.albedo)), settings.bounceGreying);
    }
    let chance = survivalChance(throughput, layer.surface, first.surface);
    if ((chance >= 1f)) {
      continue;
    }
    if ((drawPair(sampler_1, (((depth + 1i) * 11i) + 4i)).x >= chance)) {
      break;
    }
    throughput = (throughput / chance);
  }
  return Gathered(radiance, sharpness);
}

fn lightOf(sight: Sight, sampler_1: Sampler) -> PathSample {
  let layer = sight.layer;
  var sample = PathSample(sight.known, 0f, 0f);
  if ((layer.face == 0i)) {
    return sample;
  }
  let isCatcher = ((layer.face == -1i) && (settings.ground == 1i));
  var occlusion = Occlusion();
  if ((isCatcher || (settings.occlusion > 0f))) {
    occlusion = occlusionOf(layer.surface, sampler_1, isCatcher);
  }
  sample.sharpness = occlusion.sharpness;
  if (isCatcher) {
    let shadow = ((occlusion.share * layer.surface.presence) * meanOf(layer.weight));
    if ((settings.skyVisible == 0i)) {
      sample.shadow = shadow;
    }
    else {
      sample.light = (sight.known * (1f - min(shadow, 1f)));
    }
    return sample;
  }
  var openness = (1f - (settings.occlusion * occlusion.share));
  if ((settings.faceShading != 0i)) {
    sample.light = (sight.known * openness);
    return sample;
  }
  var pathSampler = sampler_1;
  if ((isScenery(layer.face) || (settings.avoidsLattice != 0i))) {
    pathSampler.usesLattice = false;
  }
  let path = tracePath(layer, sight.direction, pathSampler);
  if (((layer.face > 0i) && ((intAt(layer.face, 12i) & 262144i) != 0i))) {
    openness *= (2.2f / max(largestOf(path.light), 2.2f));
  }
  sample.light = (sight.known + min((path.light * openness), vec3f(settings.sampleClamp)));
  sample.sharpness = (path.sharpness * (1f - (0.95f * sight.clarity)));
  return sample;
}

fn withSquare(light: vec3f, weight: f32) -> vec4f {
  return vec4f(light, ((sumOf(light) * sumOf(light)) / (weight + 1e-20f)));
}

fn addPath(index: i32, sight: Sight, sample: PathSample, fog: vec3f) {
  let pixel = (&film[index]);
  (*pixel).paths++;
  let unshadowed = select(vec3f(), sight.unshadowed, sight.onModel);
  (*pixel).litUnshadowed = ((*pixel).litUnshadowed + vec4f(unshadowed, sample.sharpness));
  if ((sight.backdropShare > 0f)) {
    var light = select(sample.light, vec3f(sample.shadow), backdropIsShadow());
    if ((settings.fog > 0f)) {
      light = fog;
    }
    (*pixel).backdropLight = ((*pixel).backdropLight + withSquare(light, (3f * sight.backdropShare)));
    (*pixel).litBackdropShare += sight.backdropShare;
  }
  if (!(sight.onModel)) {
    return;
  }
  (*pixel).light = ((*pixel).light + withSquare(sample.light, sumOf(sight.unshadowed)));
}

fn tracePixel(x: i32, y: i32) {
  let index = pixelIndex(x, y);
  let pixel = (&film[index]);
  if ((((*pixel).state & 1i) != 0i)) {
    return;
  }
  let runBits = select(settings.firstRunBits, settings.firstBackdropRunBits, ((*pixel).root == 0i));
  let sequence = sequenceOf((thisPass.windowX + x), (thisPass.windowY + y), runBits);
  let perRay = pathsPerRay(index);
  let addsSights = ((*pixel).rays <= ((*pixel).pathRays * select(1i, 4i, (perRay == 1i))));
  while (((*pixel).paths < thisPass.amount)) {
    var sampler_1 = samplerOf(sequence, (*pixel).paths);
    var place = vec2f(0.5009765625, 0.50390625);
    if ((settings.antialias != 0i)) {
      place = placeInPixel((thisPass.windowX + x), (thisPass.windowY + y), (*pixel).pathRays);
    }
    let sight = look((f32((thisPass.windowX + x)) + place.x), (f32((thisPass.windowY + y)) + place.y), (*pixel).root, sampler_1);
    if (addsSights) {
      addSight(index, sight);
    }
    (*pixel).pathRays++;
    let end = min(((*pixel).paths + perRay), thisPass.amount);
    while (true) {
      var fog = vec3f();
      if ((sight.fog.opacity > 0f)) {
        fog = fogLight(sight.fog, sampler_1);
      }
      addPath(index, sight, lightOf(sight, sampler_1), fog);
      if (((*pixel).paths == end)) {
        break;
      }
      sampler_1 = samplerOf(sequence, (*pixel).paths);
    }
  }
}

@compute @workgroup_size(8, 8) fn run_tracePixel(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let across = (u32(((thisPass.columns + 8i) - 1i)) / 8u);
  let down = (u32(((thisPass.rows + 8i) - 1i)) / 8u);
  let group_1 = (((thisPass.firstGroup + group.x) * thisPass.groupStep) % (across * down));
  let x = i32((((group_1 % across) * 8u) + local.x));
  let y = i32((((group_1 / across) * 8u) + local.y));
  if (((x < thisPass.columns) && (y < thisPass.rows))) {
    tracePixel(x, y);
  }
}`;
