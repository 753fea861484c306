// Every page, at every width that a class has, in both languages: nothing overflows, and no text is cut.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { addressOf, boards, out, settled, tiltgraph, visit } from "./browser.js";

tiltgraph(["analyze", boards, "--out-dir", out]);
const HANGUL = fs.readFileSync(path.join(boards, "../../src/tools/shared/raster/fonts/korean-regular.ttf"), "base64");
const ELEVEN = fs.readFileSync(path.join(boards, "exactly-11.in"), "utf8").trim().split("\n").slice(1).join("-").replaceAll("#", "X");

/** Phones upright and on their side, tablets, laptops and projectors, and both sides of the change of layout. */
const SCREENS = [[360, 640], [412, 915], [540, 720], [640, 360], [641, 900], [667, 375], [700, 450], [768, 1024], [844, 390],
  [900, 600], [1024, 768], [1152, 648], [1280, 720], [1366, 625], [1600, 900], [1920, 1080]];

/** Runs in the page: what is wrong with its layout. */
function faults() {
  const found = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  if (document.body.matches(".embed") && document.documentElement.scrollHeight > innerHeight) found.push("the frame scrolls");
  // These are meant to be panned or scrolled, and pictures have checks of their own.
  const exempt = "svg, #ruler, textarea, pre, #letters, .scrolls, script, style, noscript";
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, parent] = [walker.currentNode, walker.currentNode.parentElement];
    if (parent.closest(exempt) || !parent.checkVisibility({ visibilityProperty: true })) continue;
    for (const word of text.data.matchAll(/\p{L}+|\d+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const pieces = [...range.getClientRects()].filter((piece) => piece.width > 0);
      if (pieces.some((piece) => piece.top > pieces[0].bottom - 2) && word[0].length < 20) found.push(`"${word[0]}" is broken`);
      for (const piece of pieces) {
        // A line's box is taller than its letters.
        const box = new DOMRect(piece.x + 1, piece.y + piece.height / 4, piece.width - 2, piece.height / 2);
        lines.push({ word: word[0], box });
        for (let frame = parent; frame && frame !== document.documentElement; frame = frame.parentElement) {
          const style = getComputedStyle(frame);
          const { left, right, top, bottom } = frame.getBoundingClientRect();
          const isOutside = box.left < left || box.right > right || (frame.tagName !== "DIALOG" && (box.top < top || box.bottom > bottom));
          if (isOutside && (style.overflowX !== "visible" || frame.matches("section, button, header"))) found.push(`"${word[0]}" leaves ${frame.id || frame.tagName}`);
          if (style.position === "fixed") break;
        }
      }
    }
  }
  lines.forEach(({ word, box }, place) => {
    const meets = ({ box: other }) => box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom;
    found.push(...lines.slice(0, place).filter(meets).map((other) => `"${word}" lies on "${other.word}"`));
  });
  const pane = document.querySelector("#pane")?.getBoundingClientRect();
  if (pane && pane.height < 100) found.push(`the graph is ${Math.round(pane.height)} px high`);
  return [...new Set(found)].slice(0, 4);
}

/** Runs in the page. A machine with no Korean font would measure boxes of another width. */
function addHangul(base64) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  document.fonts.add(new FontFace("Noto Sans CJK KR", bytes));
}

async function toLastStep(page) {
  await page.click("#search");
  await page.fill("#progress", await page.getAttribute("#progress", "max"));
}

const studio = (more = "") => `${addressOf("studio.html")}#board=${ELEVEN}${more}`;
const scenes = {
  "a lesson": [`${addressOf("exactly-11/index.html")}#`],
  "a lesson with many legs": [`${addressOf("record/index.html")}#`],
  "a lesson's search": [`${addressOf("exactly-11/index.html")}#`, toLastStep],
  "the studio": [studio()],
  "the studio in play": [studio("&tilts=DL&view=map")],
  "the studio's search": [studio(), toLastStep],
  "a hidden answer": [studio("&spoilers=0")],
  "an embed": [studio("&embed=1&view=map")],
  "an embed's search": [studio("&embed=1"), toLastStep],
  "an embed with a hidden answer": [studio("&embed=1&spoilers=0")],
  "a handout": [studio(), async (page) => {
    await page.setInputFiles("#file", path.join(boards, "../handout.md"));
    await page.waitForSelector("#handout[open]");
  }],
  "the studio after a handout": [studio(), async (page) => {
    await page.setInputFiles("#file", path.join(boards, "../handout.md"));
    await page.click("#checked .wrong");
  }],
  ...Object.fromEntries(["open", "share", "download"].map((name) => [`the dialog to ${name}`, [studio(), (page) => page.click(`[data-opens=${name}]`)]])),
};

for (const [scene, [address, prepare]] of Object.entries(scenes)) {
  test(`${scene} fits every screen`, async () => {
    const found = [];
    for (const lang of ["en", "ko"]) {
      await visit(`${address}&lang=${lang}`, async (page) => {
        await page.addInitScript(addHangul, HANGUL);
        await page.reload();
        await settled(page);
        await prepare?.(page);
        // An embed is as high as its frame, which is 450 px in the code that Share gives.
        for (const [width, height] of SCREENS) {
          await page.setViewportSize({ width, height: address.includes("embed") ? Math.max(height, 450) : height });
          await settled(page);
          found.push(...(await page.evaluate(faults)).map((fault) => `${lang} ${width}x${height}: ${fault}`));
        }
      });
    }
    assert.deepEqual(found, []);
  });
}

test("each kind of fault is found", () => visit(studio(), async (page) => {
  const after = async (rules) => {
    const sheet = await page.addStyleTag({ content: rules });
    const found = await page.evaluate(faults);
    await sheet.evaluate((style) => style.remove());
    return found.join("\n");
  };
  assert.match(await after("#why { width: 200vw }"), /scrolls sideways/);
  assert.match(await after("h1 { width: 1em }"), /is broken/);
  assert.match(await after("#legend { max-height: 0.5em; min-height: 0 !important; overflow: auto }"), /leaves legend/);
  assert.match(await after(".summary { position: absolute; left: 1rem }"), /lies on/);
}));
