/** A gallery as one page, which needs only the pictures beside it. */
import { isVideo } from "../../core/shot/mod.ts";
import { counted } from "../terminal/terminal.ts";
import STYLE from "./page.css" with { type: "text" };
import { escaped, urlOf } from "./escaping.ts";
import type { Group, Tile } from "./tiles.ts";

/** Up to this side, a picture is enlarged with hard edges. */
const PIXEL_ART_SIDE = 96;
/** Where no picture is larger, the tiles are small. */
const ICON_SIDE = 128;

const SCRIPT = `
const all = (selector, holder = document) => [...holder.querySelectorAll(selector)];
const plain = (text) => text.normalize("NFKD").replace(/\\p{M}/gu, "").toLowerCase();
all("input")[0].oninput = ({ target }) => {
  const words = plain(target.value).split(/\\s+/);
  for (const tile of all("figure")) tile.hidden = !words.every((word) => plain(tile.dataset.words).includes(word));
  for (const section of all("section")) section.hidden = all("figure", section).every((tile) => tile.hidden);
  all("#none")[0].hidden = all("figure").some((tile) => !tile.hidden);
};
for (const view of all("[data-frames]")) {
  const count = Number(view.dataset.frames);
  let turn = 0, lastX;
  const turnBy = (frames) => {
    turn = ((turn + frames) % count + count) % count;
    view.firstChild.style.objectPosition = 100 * (Math.round(turn) % count) / (count - 1) + "% 0";
  };
  view.onpointerdown = (event) => (view.setPointerCapture(event.pointerId), lastX = event.clientX);
  view.onpointermove = ({ pointerId, clientX }) => {
    if (view.hasPointerCapture(pointerId)) turnBy(count * (lastX - clientX) / view.clientWidth), lastX = clientX;
  };
  view.onkeydown = ({ key }) => turnBy({ ArrowLeft: 1, ArrowRight: -1 }[key] ?? 0);
}`;

const text = (value: string): string => escaped(value, /[&<>"']/g);

export function htmlPage(title: string, groups: Group[]): string {
  const tiles = groups.flatMap(({ tiles }) => tiles);
  const areIcons = tiles.every(({ size }) => size && Math.max(size.width, size.height) <= ICON_SIDE);
  const hint = tiles.some(turns) ? ". Drag one to turn it" : "";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(title)}</title>
<link rel="icon" href="data:,">
<style>
${STYLE.replaceAll("\r\n", "\n")}</style>
<header>
<div><h1>${text(title)}</h1><p>${counted(tiles.length, "picture")}${hint}</p></div>
<input type="search" placeholder="Search" aria-label="Search" autocomplete="off">
</header>
<main${areIcons ? ' class="icons"' : ""}>
${groups.map(section).join("\n")}
<p id="none" hidden>Nothing has that name.</p>
</main>
<script>${SCRIPT}
</script>
`;
}

function section({ name, tiles }: Group): string {
  const heading = name && `<h2>${text(name)}</h2>`;
  return `<section>${heading}<div class="tiles">\n${
    tiles.map((tile) => figure(tile, name)).join("\n")
  }\n</div></section>`;
}

const turns = ({ preview }: Tile): boolean => Boolean(preview?.turns && preview.frames > 1);

function figure(tile: Tile, group: string): string {
  const { title, id, file } = tile;
  const caption = `<a href="${urlOf(file)}">${text(title)}</a>${
    id ? `<small>${text(id).replace(/[:_/]/g, "$&<wbr>")}</small>` : ""
  }`;
  const words = text([title, id, group].join(" "));
  return `<figure data-words="${words}">${view(tile)}<figcaption>${caption}</figcaption></figure>`;
}

function view(tile: Tile): string {
  const { title, file, format, size, preview } = tile;
  const isPixelArt = size && Math.max(size.width, size.height) <= PIXEL_ART_SIDE;
  const image = (source: string, more = "") =>
    `<img src="${urlOf(source)}" alt="${text(title)}" loading="lazy"${isPixelArt ? ' class="pixels"' : ""}${more}>`;
  if (preview && size && turns(tile)) {
    const longer = Math.max(size.width, size.height), share = (side: number) => `${(100 * side / longer).toFixed(2)}%`;
    // Its box has the shape of one frame, and so shows one.
    const box = ` draggable="false" style="width:${share(size.width)};aspect-ratio:${size.width}/${size.height}"`;
    return `<div class="view" tabindex="0" data-frames="${preview.frames}">${image(preview.file, box)}</div>`;
  }
  const shown = isVideo(format) ? `<video src="${urlOf(file)}" autoplay loop muted playsinline></video>` : image(file);
  return `<a class="view" href="${urlOf(file)}" tabindex="-1">${shown}</a>`;
}
