/** Runs in chromium, where the folder of block-model-renderer is served. */
import * as three from "three";

async function renderWithPeer({ pack, icons, side }) {
  const source = "/src/web.js", peer = await import(source), start = performance.now();
  peer.configure({ three });
  const assets = await peer.prepareAssets([Uint8Array.from(atob(pack), (it) => it.charCodeAt(0))], { cache: true });
  const files = [];
  for (const { id, kind, state } of icons) {
    const render = kind === "block" ? peer.renderBlock : peer.renderItem;
    const canvas = await render({ id, assets, blockstates: state, width: side, height: side, ignoreAtlases: true });
    files.push(canvas.toDataURL().split(",")[1]);
  }
  return { files, seconds: (performance.now() - start) / 1000 };
}

Object.assign(globalThis, { renderWithPeer });
