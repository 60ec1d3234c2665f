/** A file as ffprobe and ffmpeg read it. */
import { succeeded } from "../cli/sandbox.ts";

export async function probe(box, name) {
  const input = ["-v", "error", "-i", `file:${name}`];
  const show = ["-show_entries", "stream=codec_name,width,height:packet=duration_time", "-of", "json"];
  const { streams: [stream], packets } = JSON.parse(
    (await succeeded(box.spawn("ffprobe", [...input, ...show]))).stdout,
  );
  const raw = ["-vsync", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-"];
  // ffmpeg's own VP9 decoder drops the alpha.
  const decoder = name.endsWith(".webm") ? ["-c:v", "libvpx-vp9"] : [];
  const { bytes } = await succeeded(box.spawn("ffmpeg", [...decoder, ...input, ...raw]));
  const frameBytes = 4 * stream.width * stream.height;
  const frames = Array.from(
    { length: bytes.length / frameBytes },
    (_, i) => bytes.slice(i * frameBytes, (i + 1) * frameBytes),
  );
  return { ...stream, frames, seconds: packets.reduce((sum, packet) => sum + Number(packet.duration_time), 0) };
}
