/** A ray against the bounding volume hierarchy. */
import { MAX_TREE_DEPTH, NODE_LEFT, NODE_LINKS, NODE_RIGHT } from "../layout.ts";
import { intersectPrimitive, ray } from "./intersect.ts";
import { buffers, f32, floatArray, intArray, max, min } from "./vocabulary.ts";

const pendingLinks = intArray(MAX_TREE_DEPTH);
const pendingDistances = floatArray(MAX_TREE_DEPTH);

/** Visits what the ray may meet under `root`, nearest first. */
export function traverse(root: number): void {
  "use gpu";
  const boxes = buffers.floats;
  const links = buffers.ints;
  const perX = 1 / (ray.dx + 1e-20);
  const perY = 1 / (ray.dy + 1e-20);
  const perZ = 1 / (ray.dz + 1e-20);
  const x = ray.x;
  const y = ray.y;
  const z = ray.z;
  // The ray's signs say which side of every box it enters by.
  const inX = perX < 0 ? 1 : 0;
  const inY = perY < 0 ? 3 : 2;
  const inZ = perZ < 0 ? 5 : 4;
  const outX = inX ^ 1;
  const outY = inY ^ 1;
  const outZ = inZ ^ 1;
  let reach = ray.reach;
  let pending = 0;
  let link = root;
  while (true) {
    if (link > 0) {
      const left = link + NODE_LEFT;
      const right = link + NODE_RIGHT;
      const enterLeft = max(
        max((boxes[left + inX] - x) * perX, (boxes[left + inY] - y) * perY),
        max((boxes[left + inZ] - z) * perZ, f32(0)),
      );
      const leaveLeft = min(
        min((boxes[left + outX] - x) * perX, (boxes[left + outY] - y) * perY),
        min((boxes[left + outZ] - z) * perZ, reach),
      );
      const enterRight = max(
        max((boxes[right + inX] - x) * perX, (boxes[right + inY] - y) * perY),
        max((boxes[right + inZ] - z) * perZ, f32(0)),
      );
      const leaveRight = min(
        min((boxes[right + outX] - x) * perX, (boxes[right + outY] - y) * perY),
        min((boxes[right + outZ] - z) * perZ, reach),
      );
      if (enterLeft <= leaveLeft) {
        if (enterRight <= leaveRight) {
          const nearer = enterRight < enterLeft ? 1 : 0;
          pendingLinks[pending] = links[link + NODE_LINKS + 1 - nearer];
          pendingDistances[pending] = max(enterLeft, enterRight);
          pending++;
          link = links[link + NODE_LINKS + nearer];
        } else {
          link = links[link + NODE_LINKS];
        }
        continue;
      }
      if (enterRight <= leaveRight) {
        link = links[link + NODE_LINKS + 1];
        continue;
      }
    } else if (link < 0) {
      intersectPrimitive(-link);
      reach = ray.reach;
      if (reach < 0) return;
    }
    while (pending > 0 && pendingDistances[pending - 1] > reach) pending--;
    if (pending === 0) return;
    pending--;
    link = pendingLinks[pending];
  }
}
