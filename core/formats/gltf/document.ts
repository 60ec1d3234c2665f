/** From a .gltf or .glb file to the library's document, within our limits and with no URL followed. */
import { Accessor, type Document, GLB_BUFFER, type GLTF, Logger, WebIO } from "@gltf-transform/core";
import { dataUrlBytes } from "../../input/data_url.ts";
import { InputError } from "../../input/errors.ts";
import { type Fields, fields, list, number, records, text } from "../../input/fields.ts";
import { parseJson } from "../../input/json_text.ts";
import { checkLimit, limitCounter } from "../../input/limits.ts";
import type { Warn } from "../../input/warnings.ts";
import { quoted } from "../../input/wording.ts";
import type { Assets } from "../assets.ts";
import type { ModelFile } from "../model_file.ts";
import { fileNameOf, isLocalPath, pathsOfAddress } from "../paths.ts";
import { registerExtensions } from "./extensions.ts";

type Bytes = Uint8Array<ArrayBuffer>;

export interface OpenedGltf {
  document: Document;
  generator: string;
  /** What each image that is not in a buffer has for its address, by what the document calls it. */
  imageAddresses: Map<string, string>;
}

const GLB_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
/** Whatever is in a buffer can end up in the picture, so a stranger's model may not name just any file. */
const BUFFER_NAME = /\.(bin|glbin|glbuf)$/i;

export async function openGltf(file: ModelFile, assets: Assets, warn: Warn): Promise<OpenedGltf> {
  const [jsonChunk, binary] = file.startsWith("glTF") ? chunksOf(file.bytes as Bytes) : [];
  const json = fields(jsonChunk ? parseJson(new TextDecoder().decode(jsonChunk).replace(/\0+$/, "")) : file.json);
  const { version, generator } = fields(json.asset);
  if (!/^2(\.|$)/.test(text(version))) throw new InputError(`it is glTF ${quoted(version)}, and only 2.0 is read`);
  json.asset = { version: "2.0" };

  checkCounts(json);
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  await registerExtensions(io, json, warn);
  const resources = await readBuffers(records(json.buffers), binary, assets);
  checkSizes(json, resources);
  // Images are read later, and only where a material draws them.
  const imageAddresses = new Map<string, string>();
  records(json.images).forEach((image, index) => {
    if (image.bufferView !== undefined) return void delete image.uri;
    imageAddresses.set(`image${index}`, text(image.uri));
    resources[image.uri = `image${index}`] = new Uint8Array();
  });
  try {
    const document = await io.readJSON({ json: json as unknown as GLTF.IGLTF, resources });
    return { document, generator: text(generator), imageAddresses };
  } catch (cause) {
    throw new InputError("a damaged glTF file: it refers to something that it does not have", { cause });
  }
}

/** The library would parse the JSON with no limits, and without saying where it goes wrong. */
function chunksOf(bytes: Bytes): Bytes[] {
  checkLimit("fileBytes", bytes.length, "bytes");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length), chunks: Bytes[] = [];
  const cutShort = new InputError("a damaged GLB file: it ends too soon");
  if (bytes.length < GLB_HEADER_BYTES + CHUNK_HEADER_BYTES) throw cutShort;
  const version = view.getUint32(4, true);
  if (version !== 2) throw new InputError(`it is GLB version ${version}, and only 2 is read`);
  for (let at = GLB_HEADER_BYTES; chunks.length < 2 && at + CHUNK_HEADER_BYTES <= bytes.length;) {
    const start = at + CHUNK_HEADER_BYTES;
    at = start + view.getUint32(at, true);
    if (at > bytes.length) throw cutShort;
    chunks.push(bytes.slice(start, at));
  }
  return chunks;
}

async function readBuffers(
  buffers: Fields[],
  binary: Bytes | undefined,
  assets: Assets,
): Promise<Record<string, Bytes>> {
  const resources: Record<string, Bytes> = { [GLB_BUFFER]: binary ?? new Uint8Array() };
  const countBytes = limitCounter("fileBytes", "bytes of buffers");
  for (const [index, buffer] of buffers.entries()) {
    if (buffer.uri === undefined) continue;
    const uri = text(buffer.uri), bytes = dataUrlBytes(uri) ?? await readBuffer(uri, assets);
    countBytes(bytes.length);
    resources[buffer.uri = `buffer${index}`] = bytes as Bytes;
  }
  return resources;
}

async function readBuffer(address: string, assets: Assets): Promise<Uint8Array> {
  const paths = pathsOfAddress(address), name = quoted(paths.at(-1));
  if (!paths.every(isLocalPath)) throw new InputError(`its buffer ${name} is at a URL, which is never followed`);
  if (!paths.every((path) => BUFFER_NAME.test(path))) throw new InputError(`its buffer ${name} is not a .bin file`);
  for (const path of [...paths, ...paths.map(fileNameOf)]) {
    const bytes = await assets.read(path);
    if (bytes) return bytes;
  }
  throw new InputError(`its buffer ${name} is missing`);
}

/** The library makes an object of some kilobytes of each. The lists at the top of the file are limited as JSON. */
function checkCounts(json: Fields): void {
  for (const kind of ["materials", "textures", "images"]) checkLimit("textures", list(json[kind]).length, kind);
  const within = (holders: unknown, kind: string) => records(holders).flatMap((holder) => list(holder[kind]));
  const primitives = within(json.meshes, "primitives");
  const lists = {
    primitives,
    "morph targets": within(primitives, "targets"),
    "animation channels": within(json.animations, "channels"),
    "animation samplers": within(json.animations, "samplers"),
  };
  for (const [kind, { length }] of Object.entries(lists)) checkLimit("elements", length, kind);
}

/** The library copies out every accessor and image, and many may lie over the same few bytes. */
function checkSizes(json: Fields, resources: Record<string, Bytes>): void {
  const countBytes = limitCounter("fileBytes", "bytes of unpacked data");
  const views = list(json.bufferViews).map(fields), buffers = list(json.buffers).map(fields);
  const amount = (value: unknown): number => {
    if (value === undefined || Number.isSafeInteger(value) && value as number >= 0) return number(value);
    throw new InputError(`a damaged glTF file: ${quoted(value)} is no count or offset`);
  };
  for (const view of views) {
    const bytes = resources[text(buffers[number(view.buffer)]?.uri, GLB_BUFFER)];
    const packed = fields(fields(view.extensions).EXT_meshopt_compression);
    countBytes(amount(packed.count) * amount(packed.byteStride));
    if (!packed.count && amount(view.byteOffset) + amount(view.byteLength) > bytes.length) {
      throw new InputError("a damaged glTF file: a buffer ends too soon");
    }
  }
  for (const { bufferView } of records(json.images)) countBytes(amount(views[number(bufferView, -1)]?.byteLength));
  for (const { type, componentType, count, sparse, bufferView, byteOffset } of records(json.accessors)) {
    const size = elementBytes(type, componentType), view = views[number(bufferView, -1)];
    countBytes(size * (amount(count) + amount(fields(sparse).count)));
    const end = amount(byteOffset) + (amount(count) - 1) * (amount(view?.byteStride) || size) + size;
    if (view && end > amount(view.byteLength)) {
      throw new InputError("a damaged glTF file: an accessor runs past its data");
    }
  }
}

function elementBytes(type: unknown, componentType: unknown): number {
  try {
    return Accessor.getElementSize(type as GLTF.AccessorType) *
      Accessor.getComponentSize(componentType as GLTF.AccessorComponentType);
  } catch {
    throw new InputError("a damaged glTF file: an accessor is of no known type");
  }
}
