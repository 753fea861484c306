// Downloads.
import { onClick } from "page/scripts/dom.js";

/** Safari refuses a canvas of more than 2^24 pixels, and the others one with a longer side. */
const MOST_PIXELS = 16e6;
const CANVAS_SIDE = 32_000;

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
    else save(saved.replace(/svg$/, "png"), await rasterize(file));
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
