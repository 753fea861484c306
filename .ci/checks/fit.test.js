// Fitted pictures of generated boards, inlined in one page and measured by real Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const tiltgraph = (line, input = "") => execFileSync("tiltgraph", line.split(" "), { input, encoding: "utf8", maxBuffer: 1e8, stdio: "pipe" });
const requests = ["10x10 --moves 11", "7x7 --moves 3..12", "6x9", "10x10 --moves 15..40", "18x14 --moves 4..12"];
const boards = requests.flatMap((request) => tiltgraph(`generate --count 20 --size ${request}`).trim().split(/\n(?=\d)/));
const looks = ["", " --theme dark --lang ko", " --theme print --ids", " --lang ko --direction down"];
const sizes = [["slide", 1280, 720], ["blog", 700], ["800x600", 800, 600]];
let browser;

before(async () => {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
});

after(() => browser?.close());

/** Runs in the page: the size of a picture, and what is wrong with it. */
function inspect(svg) {
  const frame = svg.getBoundingClientRect();
  const scaleOf = (part) => Math.hypot(part.getScreenCTM().a, part.getScreenCTM().b);
  const faults = [];
  // A line's box is taller than its letters, by as much as the font likes.
  const texts = [...svg.querySelectorAll("text")].filter((text) => text.textContent.trim()).map((text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    const size = parseFloat(svg.ownerDocument.defaultView.getComputedStyle(text).fontSize) * scaleOf(text);
    if (size < 11.99) faults.push(`${text.textContent} is ${size} px`);
    const spare = Math.max(0, bottom - top - size) / 2;
    return { name: text.textContent, left, right, top: top + spare, bottom: bottom - spare };
  });
  const uses = [...svg.querySelectorAll("use")];
  const target = (use) => svg.ownerDocument.getElementById(use.href.baseVal.slice(1));
  if (uses.some((use) => !svg.contains(target(use)) && !target(use).isEqualNode(svg.querySelector(use.href.baseVal)))) {
    faults.push("it shows a part of another picture");
  }
  const minis = uses.filter((use) => use.href.baseVal.includes("layout")).map((use) => {
    if (10 * scaleOf(use) < 4.99) faults.push(`a cell is ${10 * scaleOf(use)} px`);
    return { name: "a board", ...use.getBoundingClientRect().toJSON() };
  });
  for (const boxes of [texts, minis]) {
    boxes.forEach((one, index) => {
      const margin = Math.min(one.left - frame.left, frame.right - one.right, one.top - frame.top, frame.bottom - one.bottom);
      if (margin < 0) faults.push(`${one.name} is cut off`);
      const meets = (other) => Math.min(one.right - other.left, other.right - one.left, one.bottom - other.top, other.bottom - one.top) > 0.5;
      faults.push(...boxes.slice(0, index).filter(meets).map((other) => `${one.name} overlaps ${other.name}`));
    });
  }
  return { width: frame.width, height: frame.height, texts: texts.length, faults };
}

/** One picture, or of a series its first, middle and last. A refusal throws. */
function pictures(line, board) {
  if (!line.includes("--frames")) return [tiltgraph(line, board)];
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "frames-"));
  tiltgraph(line.replace("--frames", `--frames ${folder}`), board);
  const names = fs.readdirSync(folder).sort();
  const frames = [0, names.length >> 1, names.length - 1].map((index) => fs.readFileSync(path.join(folder, names[index]), "utf8"));
  fs.rmSync(folder, { recursive: true });
  return frames;
}

const commands = [
  "graph --format svg",
  "graph --view layers --format svg",
  "graph --view full --format svg",
  "trace --frames --format svg",
  "replay --format svg",
  "replay --tilts L --inside 1 --format svg",
  "explain -o -",
  "chart",
];
for (const command of commands) {
  test(`${command} keeps its size, its smallest text and cell, and its parts apart`, async () => {
    assert.equal(boards.length, 100);
    const cases = boards.flatMap((board, index) => {
      const [fit, width, height] = sizes[index % sizes.length];
      const look = looks[index % looks.length];
      // A storyboard's four panels in one column need a free height.
      const isTooLow = command.startsWith("explain") && height !== undefined;
      const line = `${command} --fit ${fit}${isTooLow ? look.replace(" --direction down", "") : look}`;
      return pictures(line, board).map((svg) => ({ line: `board ${index}, ${line}`, width, height, svg }));
    });
    const page = await browser.newPage();
    await page.setContent(cases.map(({ svg }) => `<div>${svg}</div>`).join(""));
    const faults = [];
    for (const [index, { line, width, height }] of cases.entries()) {
      const found = await page.locator("div > svg").nth(index).evaluate(inspect);
      assert.deepEqual([found.width, found.height, found.texts > 0], [width, height ?? found.height, true], line);
      faults.push(...found.faults.map((fault) => `${line}: ${fault}`));
    }
    await page.close();
    assert.deepEqual(faults, []);
  });
}
