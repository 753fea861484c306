// Downloads.
import { onClick } from "page/scripts/dom.js";

/** Safari refuses a canvas of more than 2^24 pixels, and the others one with a longer side. */
const MOST_PIXELS = 16e6;
const CANVAS_SIDE = 32_000;
/** As `KEY` in `src/read/picture.rs`. */
const BOARD_KEY = "data-tiltgraph-board";
/** In bytes: the signature of a PNG, and its first chunk. */
const PNG_HEADER = 33;

/**
 * Makes each button with `data-file` save that file, or a PNG of it.
 * @param {(name: string) => Promise<string | undefined> | string | undefined} contentOf
 * @param {() => string} boardName which starts the name of each
 */
export function offerDownloads(contentOf, boardName) {
  onClick("[data-file]", async ({ dataset: { file: name = "", png } }) => {
    const saved = `${boardName()}-${name}`;
    const content = await contentOf(name);
    if (content === undefined) return;
    const file = new Blob([content], { type: name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream" });
    if (png === undefined) save(saved, file);
    else save(saved.replace(/svg$/, "png"), carrying(await rasterize(file), content));
  });
}

/** @type {(name: string, file: Blob) => void} */
function save(name, file) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}

/**
 * With twice the pixels each way, where the browser allows.
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
async function rasterize(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)), CANVAS_SIDE / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the picture is too large for a PNG"))));
  });
}

/**
 * The PNG with the board that its SVG carries, in a chunk of text after the header.
 * @type {(png: Blob, svg: string) => Blob}
 */
function carrying(png, svg) {
  const rows = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector(`[${BOARD_KEY}]`)?.getAttribute(BOARD_KEY);
  if (!rows) return png;
  const chunk = new TextEncoder().encode(`tEXt${BOARD_KEY}\0${rows}\n`);
  const word = (/** @type {number} */ value) => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
  return new Blob([png.slice(0, PNG_HEADER), word(chunk.length - "tEXt".length), chunk, word(crc32(chunk)), png.slice(PNG_HEADER)], { type: png.type });
}

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum;
}
