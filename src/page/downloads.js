/* exported offerDownloads */

/**
 * Makes each button with `data-file` save that file, or a PNG of it.
 * @param {Record<string, string>} files
 */
function offerDownloads(files) {
  for (const button of document.querySelectorAll("button")) {
    const name = button.dataset.file;
    if (!name) continue;
    button.addEventListener("click", async () => {
      const file = new Blob([files[name]], { type: name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream" });
      const saved = "png" in button.dataset ? await rasterize(file) : file;
      if (!saved) return;
      const link = document.createElement("a");
      link.href = URL.createObjectURL(saved);
      link.download = button.textContent ?? name;
      link.click();
    });
  }
}

/**
 * @param {Blob} svg
 * @returns {Promise<Blob | null>}
 */
async function rasterize(svg) {
  // Safari refuses a canvas of more than 2^24 pixels.
  const mostPixels = 16e6;
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const scale = Math.min(2, Math.sqrt(mostPixels / (image.width * image.height)));
  const canvas = document.createElement("canvas");
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
