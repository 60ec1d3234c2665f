/** Getting a result out of the editor, by ways that need no permission. */
import { FORMATS } from "../../core/shot/mod.ts";
import type { ExportResult } from "./exporter.ts";

/** The editor's own copy. */
declare const JSZip: new () => {
  file(name: string, content: Blob): void;
  generateAsync(options: { type: "blob" }): Promise<Blob>;
};

/** Several files are saved as one archive. */
export async function saveResult({ name, format, files }: ExportResult): Promise<void> {
  const common = { resource_id: "blockshot", name };
  if (files.length === 1) {
    const { label, extension } = FORMATS[format];
    const content = await files[0].arrayBuffer();
    return Blockbench.export({ ...common, type: label, extensions: [extension.slice(1)], savetype: "binary", content });
  }
  const archive = new JSZip();
  for (const file of files) archive.file(file.name, file);
  const content = await archive.generateAsync({ type: "blob" });
  Blockbench.export({ ...common, type: "Zip Archive", extensions: ["zip"], savetype: "zip", content });
}

/** Clipboards take only PNG. */
export async function copyResult({ format, files: [file] }: ExportResult): Promise<void> {
  const png = format === "png" ? Promise.resolve(file.slice(0, file.size, "image/png")) : asPng(file);
  await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
}

async function asPng(image: Blob): Promise<Blob> {
  const bitmap = await createImageBitmap(image);
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("bitmaprenderer")!.transferFromImageBitmap(bitmap);
  return canvas.convertToBlob();
}
