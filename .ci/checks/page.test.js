// The lesson page and the index, used in real Chromium. They are made by the `tiltgraph` on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const boards = fileURLToPath(new URL("../../examples/boards", import.meta.url));
const out = fs.mkdtempSync(path.join(os.tmpdir(), "tiltgraph-"));
const hostile = "<img src=x onerror=alert(1)> & #1";
const keys = { D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp" };
let browser;

before(async () => {
  fs.copyFileSync(path.join(boards, "first-steps.in"), path.join(out, `${hostile}.in`));
  execFileSync("tiltgraph", ["analyze", boards, path.join(out, `${hostile}.in`), "--out-dir", out]);
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
});

after(async () => {
  await browser?.close();
  fs.rmSync(out, { recursive: true });
});

/** Any console message, script error, dialog or request to the network fails the test. */
async function visit(name, use, width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  const trouble = [];
  for (const event of ["console", "pageerror", "dialog"]) page.on(event, (what) => trouble.push(`${event}: ${what}`));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || trouble.push(request.url()));
  await page.goto(pathToFileURL(path.join(out, name, "index.html")).href);
  await use(page);
  await page.close();
  assert.deepEqual(trouble, []);
}

const solution = (name) => JSON.parse(fs.readFileSync(path.join(out, name, "stats.json"))).solution;
const status = (page) => page.getAttribute("#status", "class");

for (const [name, ending] of [["exactly-10", "won"], ["exactly-11", "won-late"], ["record", "won-late"]]) {
  test(`the arrow keys play ${name} to a win`, () => visit(name, async (page) => {
    for (const [step, letter] of [...solution(name)].entries()) {
      assert.equal(await page.textContent("#needed"), String(solution(name).length - step));
      await page.keyboard.press(keys[letter]);
    }
    assert.equal(await status(page), ending);
  }));
}

test("hints and buttons lead to a win, and undo and reset go back", () => visit("first-steps", async (page) => {
  for (const letter of solution("first-steps")) {
    await page.click("#hint");
    assert.ok((await page.textContent("#hinted")).endsWith(letter));
    await page.click(`[data-tilt=${letter}]`);
  }
  assert.equal(await status(page), "won");
  await page.click("#undo");
  assert.equal(await page.textContent("#needed"), "1");
  await page.click("#reset");
  assert.equal(await page.textContent("#letters"), "");
}));

test("at phone width nothing overflows, and a swipe can lose", () => visit("blue-follows-red", async (page) => {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await page.dragAndDrop("#board", "#board", { sourcePosition: { x: 40, y: 40 }, targetPosition: { x: 200, y: 45 } });
  assert.equal(await status(page), "lost");
}, 360));

test("a click loads a state, and the stepper hides deeper layers", () => visit("first-steps", async (page) => {
  await page.click('#viewport [data-id="7"]');
  assert.equal(await page.textContent("#letters"), "LUR");
  assert.equal(await status(page), "stuck");
  await page.fill("#layer", "1");
  assert.equal(await page.locator("#viewport [data-id]:not(.unreached)").count(), 4);
}));

test("the language switches, and files download", () => visit("exactly-11", async (page) => {
  await page.click("#language");
  assert.match(await page.innerText("#why"), /받쳐 줘야/);
  const download = async (name) => {
    const [saved] = await Promise.all([page.waitForEvent("download"), page.getByText(name, { exact: true }).click()]);
    return fs.readFileSync(await saved.path());
  };
  assert.deepEqual(await download("graph.dot"), fs.readFileSync(path.join(out, "exactly-11/graph.dot")));
  assert.equal((await download("graph.png")).toString("latin1", 1, 4), "PNG");
}));

test("the index sorts, and links to a board whose name stays text", () => visit("", async (page) => {
  await page.click("th:nth-child(6)");
  await page.click("th:nth-child(6)");
  assert.equal(await page.innerText("tbody tr:first-child a span"), "record");
  await page.getByText(hostile).click();
  await page.waitForSelector("#play");
  assert.equal(await page.textContent("h1"), hostile);
}));

test("the map follows play, and a click on it loads a state", () => visit("first-steps", async (page) => {
  await page.click("#show-map");
  await page.click('#map .en [data-id="7"]');
  assert.equal(await page.textContent("#letters"), "LUR");
  assert.equal(await page.getAttribute("#map .en .current", "data-id"), "7");
}));

test("the index filters by verdict and by reason", () => visit("", async (page) => {
  const shown = () => page.locator("tbody tr:visible a span").allInnerTexts();
  await page.check("[name=verdict][value=over_limit]");
  assert.deepEqual(await shown(), ["blue-in-the-way", "exactly-11", "record"]);
  await page.check("[name=why][value=obstacle]");
  assert.deepEqual(await shown(), ["blue-in-the-way"]);
}));
