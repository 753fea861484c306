import { html } from "page/scripts/dom.js";

/**
 * The bytes that `modules::packed` put in an element.
 * @param {string} selector
 */
export function unpack(selector) {
  const packed = html(selector);
  const letters = atob(packed.textContent);
  const bytes = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  const format = /** @type {CompressionFormat} */ (packed.dataset.format);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format)));
}
