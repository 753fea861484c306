// A benchmark, and no test: how long an edit of a 10x10 board takes to show in the studio.
// With `tiltgraph` on PATH: node .ci/checks/edit-time.js
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const output = (program, args) => execFileSync(program, args, { encoding: "utf8", maxBuffer: 1e8 }).trim();
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tiltgraph-"));
const studio = path.join(folder, "studio.html");
output("tiltgraph", ["studio", "-o", studio]);
const browser = await chromium.launch({ executablePath: output("which", ["chromium"]) });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });

/** Runs in the page: from the key that flips a cell to the frame after its study is shown. */
async function timeOfEdit(arrow) {
  const press = (code) => document.querySelector("#board").dispatchEvent(new KeyboardEvent("keydown", { code, cancelable: true }));
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const shown = new Promise((resolve) => {
    new MutationObserver(resolve).observe(document.querySelector("#picture"), { childList: true });
    setTimeout(resolve, 1000);
  });
  press(arrow);
  const start = performance.now();
  press("Space");
  return (await shown) && (await frame(), performance.now() - start);
}

const times = [];
for (const board of output("tiltgraph", ["generate", "--size", "10x10", "--moves", "11", "--count", "12"]).split(/\n(?=\d)/)) {
  await page.goto(`${pathToFileURL(studio)}#board=${board.split("\n").slice(1).join("-").replaceAll("#", "X")}`);
  for (let edit = 0; edit < 10; edit++) {
    await page.waitForTimeout(edit === 0 ? 1000 : 600);
    times.push(await page.evaluate(timeOfEdit, edit % 2 ? "ArrowDown" : "ArrowRight"));
  }
}
await browser.close();
fs.rmSync(folder, { recursive: true });

// A cell that holds a piece cannot be flipped.
const sorted = times.filter(Boolean).sort((one, other) => one - other);
const at = (share) => sorted[Math.floor(share * sorted.length)].toFixed(0);
console.log(`${sorted.length} edits: median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms`);
