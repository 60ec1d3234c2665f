/** Small glTF files, made in memory. */
const TYPES = { 1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4" };
const COMPONENTS = new Map([[Uint8Array, 5121], [Uint16Array, 5123], [Uint32Array, 5125], [Float32Array, 5126]]);

export const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 1, 0];

/** `describe` gets `data(size, values, fields)`, which gives an accessor's index. Plain arrays are floats. */
export function gltfParts(describe) {
  const accessors = [], bufferViews = [], chunks = [];
  let byteOffset = 0;
  function data(size, values, fields = {}) {
    const typed = Array.isArray(values) ? Float32Array.from(values) : values, { byteLength } = typed;
    chunks.push([new Uint8Array(typed.buffer), byteOffset]);
    const bufferView = bufferViews.push({ buffer: 0, byteOffset, byteLength }) - 1;
    byteOffset += Math.ceil(byteLength / 4) * 4;
    const componentType = COMPONENTS.get(typed.constructor);
    return accessors.push({ bufferView, componentType, type: TYPES[size], count: typed.length / size, ...fields }) - 1;
  }
  const described = describe(data), binary = new Uint8Array(byteOffset);
  for (const chunk of chunks) binary.set(...chunk);
  const usual = { asset: { version: "2.0" }, scenes: [{ nodes: [0] }], nodes: [{ name: "thing", mesh: 0 }] };
  return { json: { ...usual, accessors, bufferViews, buffers: [{ byteLength: byteOffset }], ...described }, binary };
}

export function gltf(describe) {
  const { json, binary } = gltfParts(describe);
  json.buffers[0].uri = `data:application/octet-stream;base64,${binary.toBase64()}`;
  return json;
}

export function glb(describe) {
  const { json, binary } = gltfParts(describe), source = JSON.stringify(json);
  const text = new TextEncoder().encode(source.padEnd(Math.ceil(source.length / 4) * 4));
  const bytes = new Uint8Array(28 + text.length + binary.length);
  const words = (at, ...values) => bytes.set(new Uint8Array(Uint32Array.from(values).buffer), at);
  words(0, 0x46546c67, 2, bytes.length, text.length, 0x4e4f534a);
  bytes.set(text, 20);
  words(20 + text.length, binary.length, 0x004e4942);
  bytes.set(binary, 28 + text.length);
  return bytes;
}
