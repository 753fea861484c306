// Real Chromium, for pages made by the `tiltgraph` on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const boards = fileURLToPath(new URL("../../examples/boards", import.meta.url));
export const out = fs.mkdtempSync(path.join(os.tmpdir(), "tiltgraph-"));
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };

export const tiltgraph = (args, input) => execFileSync("tiltgraph", args, { input, encoding: "utf8", maxBuffer: 1e9 });
export const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();
export const addressOf = (file) => pathToFileURL(path.join(out, file)).href;

const browser = await chromium.launch({ executablePath: onPath("chromium"), args: ["--disable-quic"] });
after(async () => {
  await browser.close();
  fs.rmSync(out, { recursive: true });
});

/** An empty page. */
export async function withPage(use) {
  const page = await browser.newPage();
  await use(page).finally(() => page.close());
}

/** Any console message, script error, dialog or request to the network fails the test. */
export async function visit(address, use, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const trouble = [];
  for (const event of ["console", "pageerror", "dialog"]) page.on(event, (what) => trouble.push(`${event}: ${what.text?.() ?? what}`));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || trouble.push(request.url()));
  try {
    await page.goto(address);
    await settled(page);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(trouble, []);
  }
}

/** Until the graph is drawn, and has stayed so for a moment. */
export async function settled(page) {
  const isReady = () => !document.querySelector("#picture:empty, .stale");
  do {
    await page.waitForFunction(isReady);
    await page.waitForTimeout(150);
  } while (!(await page.evaluate(isReady)));
}

export async function tilt(page, letters) {
  const keys = { D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp" };
  for (const letter of letters) await page.keyboard.press(keys[letter]);
}

export const standing = (page) => page.getAttribute("#stage", "data-standing");

export async function download(page, button) {
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return fs.readFileSync(await saved.path());
}

/** Whether there are such elements, and all lie whole within the window, and within the pane if they are in it. */
export function inSight(page, selector) {
  return page.locator(selector).evaluateAll((elements) => elements.length > 0 && elements.every((element) => {
    const box = element.getBoundingClientRect();
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight), element.closest("#pane")?.getBoundingClientRect() ?? box];
    const holds = (frame) => box.left >= frame.left - 1 && box.right <= frame.right + 1 && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
    return box.width > 0 && frames.every(holds);
  }));
}

/** The size in pixels of the smallest text that is shown within an element. */
export function smallestText(page, selector) {
  return page.locator(selector).evaluate((root) => {
    const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const shown = [...root.querySelectorAll("*")].filter((element) => hasText(element) && element.getBoundingClientRect().width > 0);
    return Math.min(...shown.map((element) => parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1)));
  });
}
