/** A small animated model: a red post with a blue arm on its east side, which swings far out of its rest pose. */
import { encode } from "fast-png";

const COLORS = [[200, 40, 40, 255], [40, 60, 220, 255], [0, 0, 0, 255], [250, 220, 60, 255]];

export const signpostTexture = (colors = COLORS) =>
  encode({ width: 4, height: 1, data: Uint8Array.from(colors.flat()) });

function cube(name: string, from: number[], to: number[], texel: number, frontTexel = texel) {
  const face = (texel: number) => ({ uv: [texel, 0, texel + 1, 1], texture: 0 });
  const faces = Object.fromEntries(["east", "south", "west", "down"].map((side) => [side, face(texel)]));
  return { uuid: name, name, type: "cube", from, to, faces: { ...faces, up: face(2), north: face(frontTexel) } };
}

const keyframe = (channel: string, time: number, [x, y, z]: number[]) => ({
  channel,
  time,
  data_points: [{ x, y, z }],
});

/** The project's JSON, with `changes` in place of its top-level fields. */
export function signpost(changes: object = {}): string {
  const keyframes = [
    keyframe("position", 0, [0, 0, 0]),
    keyframe("position", 0.5, [6, 14, 0]),
    keyframe("position", 1, [0, 0, 0]),
  ];
  return JSON.stringify({
    meta: { format_version: "5.0", model_format: "free" },
    resolution: { width: 4, height: 1 },
    elements: [cube("post", [-2, 0, -2], [2, 16, 2], 0, 3), cube("arm", [2, 10, -1], [10, 14, 1], 1)],
    groups: [{ uuid: "joint", name: "joint", origin: [2, 12, 0] }],
    outliner: ["post", { uuid: "joint", children: ["arm"] }],
    textures: [{
      name: "paint.png",
      uv_width: 4,
      uv_height: 1,
      source: `data:image/png;base64,${signpostTexture().toBase64()}`,
    }],
    animations: [{
      name: "wave",
      length: 1,
      loop: "loop",
      animators: { joint: { name: "joint", type: "bone", keyframes } },
    }],
    ...changes,
  });
}

export const withShots = (...shots: object[]) => signpost({ export_options: { blockshot: { version: 1, shots } } });
