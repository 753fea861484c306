// The studio, used by mouse, touch and keyboard, and held against the command.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { addressOf, boards, download, inSight, out, phone, settled, standing, tilt, tiltgraph, visit } from "./browser.js";

tiltgraph(["studio", "-o", path.join(out, "studio.html")]);
const SMALL = "XXXXXX-XR..BX-X....X-X..O.X-XXXXXX";

const ELEVEN = "XXXXXXX-X.BO..X-XX..XXX-XXX..XX-X....RX-X.....X-XXXXXXX";

const studio = (fragment, use, options) => visit(`${addressOf("studio.html")}#${fragment}`, use, options);
const linked = (page, key) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(key);

async function rows(page) {
  await settled(page);
  return linked(page, "board").split("-").slice(1, -1).map((row) => row.slice(1, -1)).join(" ");
}

/** Where a cell is in the window. Each edit replaces the picture, so it is found and measured in one step. */
function at(page, row, column) {
  return page.evaluate(([x, y]) => {
    const point = new DOMPoint(10 * x + 5, 10 * y + 5).matrixTransform(document.querySelector("#board svg").getScreenCTM());
    return [point.x, point.y];
  }, [column, row]);
}

async function drag(page, from, to) {
  await page.mouse.move(...(await at(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await at(page, ...to)));
  await page.mouse.up();
}

async function paste(page, text) {
  if (!(await page.isVisible("#pasted"))) await page.click("[data-opens=open]");
  await page.fill("#pasted", text);
  await page.click("#paste button");
  await settled(page);
}

test("it is one file of under 1.8 MB", () => assert.ok(fs.statSync(path.join(out, "studio.html")).size < 1_800_000));

test("the mouse paints, drags, resizes, rotates and undoes", () => studio(`board=${SMALL}`, async (page) => {
  await drag(page, [2, 1], [2, 4]);
  assert.equal(await rows(page), "R..B XXXX ..O.");
  assert.match(await page.innerText("[data-part=answer]"), /-1/);
  await drag(page, [3, 3], [1, 2]);
  assert.equal(await rows(page), "RO.B XXXX ....");
  assert.match(await page.innerText("#lead"), /1 move.*: R/);
  await page.fill("#columns", "5");
  await page.keyboard.press("Enter");
  assert.equal(await rows(page), "ROB XXX ...");
  await page.click("#rotate");
  assert.equal(await rows(page), ".XR .XO .XB");
  assert.match(await page.innerText("#lead"), /1 move.*: D/);
  for (let times = 0; times < 4; times++) await page.keyboard.press("Control+z");
  assert.equal(await rows(page), "R..B .... ..O.");
  await page.click("#redo-edit");
  assert.equal(await rows(page), "R..B XXXX ..O.");
}));

test("the keyboard edits too", () => studio(`board=${SMALL}`, async (page) => {
  await page.focus("#limit");
  for (const key of ["Tab", "ArrowDown", "Space", "ArrowRight", "b", "ArrowLeft", "r"]) await page.keyboard.press(key);
  assert.equal(await rows(page), "R... XB.. ..O.");
  assert.match(await page.innerText("#notice"), /only one of/);
}));

test("on a phone a tap paints, with board and graph in view", () => studio(`board=${SMALL}`, async (page) => {
  await page.touchscreen.tap(...(await at(page, 2, 2)));
  assert.equal(await rows(page), "R..B .X.. ..O.");
  assert.ok(await inSight(page, "#board, #pane"));
  await page.tap("#play-mode");
  await settled(page);
  assert.ok(await inSight(page, "#board, #pane, .pad"));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}, phone));

test("a click on the overlay makes the change that it promises", () => studio(`board=${ELEVEN}`, async (page) => {
  await page.locator("#walls .badges > g", { hasText: "(4, 2) changed: 2" }).click();
  await settled(page);
  assert.match(await page.innerText("[data-part=answer]"), /Answer: 2/);
}));

test("a pasted board opens, and a broken one is pinpointed", () => studio("", async (page) => {
  await paste(page, "#####\n#BOR.\n#####");
  assert.match(await page.innerText("#open .trouble"), /border is open[^]*2:5 \| #BOR\.\n {10}\^/);
  await paste(page, tiltgraph(["generate", "--size", "33x5"]));
  assert.match(await page.innerText("#open .trouble"), /33x5.*32x32/);
  await paste(page, 'board = [\r\n  "#####",\r\n  "#BOR#",\r\n  "#####"]');
  assert.equal(await rows(page), "BOR");
}));

test("an example opens, and so does a board of a wanted length", () => studio("", async (page) => {
  await page.click("[data-opens=open]");
  await page.click("[data-example=first-steps]");
  await page.click("[data-opens=open]");
  await page.fill("#wanted", "17");
  await page.click("#generate button");
  await page.waitForSelector("#lead >> text=17 moves");
}));

test("a board that is found late does not replace one chosen since", () => studio("", async (page) => {
  await page.click("[data-opens=open]");
  await page.fill("#wanted", "40");
  await page.evaluate(() => ["#generate button", "[data-example=first-steps]"].forEach((button) => document.querySelector(button).click()));
  const chosen = await rows(page);
  await paste(page, `${addressOf("studio.html")}#board=${SMALL}&tilts=D`);
  assert.notEqual(await rows(page), chosen);
  await page.keyboard.press("Control+z");
  await page.waitForTimeout(3000);
  assert.deepEqual([await rows(page), linked(page, "tilts")], ["R..B .... ..O.", null]);
}));

test("the address holds the board, the play and the options", () => studio(`board=${SMALL}&limit=none`, async (page) => {
  await tilt(page, "DU");
  await page.click("#show-map");
  await page.click("#language");
  await page.reload();
  assert.equal(await rows(page), "R..B .... ..O.");
  assert.deepEqual(["tilts", "limit", "view", "lang"].map((key) => linked(page, key)), ["DU", "none", "map", "ko"]);
  assert.equal(await page.textContent("#letters"), "DU");
  await page.click("[data-opens=share]");
  assert.equal(await page.inputValue("#shared-link"), page.url());
  assert.equal(await page.inputValue("#shared-text"), "5 6\n######\n#R..B#\n#....#\n#..O.#\n######\n");
  await page.click("[data-copies=iframe]");
  assert.ok(await page.isVisible("[data-copies=iframe].copied"));

  fs.writeFileSync(path.join(out, "post.html"), `<!doctype html><link rel=icon href=data:,>${await page.inputValue("#shared-iframe")}`);
  await page.goto(addressOf("post.html"));
  const frame = page.frames()[1];
  await frame.waitForSelector("#picture [data-id]");
  await settled(frame);
  assert.ok(await inSight(frame, "#board, #pane, .pad, #hint"));
  assert.equal(await frame.textContent("#letters"), "DU");
}));

test("spoilers=0 gives nothing away until asked", () => studio(`board=${ELEVEN}&spoilers=0&tilts=L`, async (page) => {
  assert.doesNotMatch(await page.innerText("body"), /Answer|DRDRU|WIN|wins|shortest|dead|No win|over the limit/);
  assert.equal(await standing(page), "playing");
  await page.click("#reveal");
  await settled(page);
  assert.match(await page.innerText("#lead"), /11 moves/);
  assert.equal(await standing(page), "dead");
}));

test("a malformed link gives a message, and none of it becomes markup", async () => {
  const markup = encodeURIComponent("<img src=x onerror=alert(1)>");
  const links = [
    "board=XXXXX-XRBX-XXXXX", "board=", "board=%", "limit=-1", "limit=99999999999", "tilts=RRRR", "view=__proto__", "constructor=1",
    ...["board", "tilts", "limit", "lang", "view", "embed", "spoilers", markup].map((key) => `${key}=${markup}`),
    `board=XXXXX-XBOR${markup}-XXXXX`,
  ];
  for (const link of links) {
    await studio(link, async (page) => {
      assert.ok(await page.isVisible("#notice"), link);
      assert.equal(await page.locator("img").count(), 0);
    });
  }
});

test("a large board is edited while its study is under way", () => studio("", async (page) => {
  await paste(page, tiltgraph(["generate", "--size", "32x32", "--states", "10000..100000", "--seed", "1"]));
  const before = await rows(page);
  await page.click("#rotate");
  await page.waitForSelector(".stale");
  await page.click("#undo-edit");
  assert.equal(await rows(page), before);
  assert.match(await page.innerText("#legend"), /Too large/);
}));

const FILES = {
  "graph.svg": ["graph"],
  "layers.svg": ["graph", "--view", "layers"],
  "map.svg": ["graph", "--view", "map"],
  "board.svg": ["draw"],
  "why.svg": ["explain"],
  "replay.svg": ["replay"],
  "depths.svg": ["chart"],
  "walls.svg": ["draw", "--overlay", "wall-changes"],
  "graph.dot": ["graph"],
  "graph.mmd": ["graph"],
  "graph.json": ["graph"],
  "graph.graphml": ["graph"],
  "stats.json": ["stats"],
  "explain.json": ["explain", "--json"],
};
const LOOKS = [{}, { fit: "slide", theme: "dark", lang: "ko" }, { fit: "blog", theme: "print" }];

function fromCommand(file, board, look) {
  if (["stats.json", "explain.json"].includes(file)) return tiltgraph([...FILES[file], board]);
  const options = Object.entries(look).flatMap(([option, value]) => [`--${option}`, value]);
  tiltgraph([...FILES[file], board, ...options, "-o", path.join(out, file)]);
  return fs.readFileSync(path.join(out, file), "utf8");
}

/** `.ci/run` rebuilds the engine, and names it here: it must answer as the committed one does. */
const engines = { committed: undefined, ...(process.env.REBUILT_ENGINE && { rebuilt: process.env.REBUILT_ENGINE }) };
for (const [name, engine] of Object.entries(engines)) {
  test(`the ${name} engine's files equal the command's, on every example`, async () => {
    for (const [index, file] of fs.readdirSync(boards).entries()) {
      const [board, look] = [path.join(boards, file), LOOKS[index % LOOKS.length]];
      const page = tiltgraph(["studio", board]);
      const packed = /(?<=<script id="engine"[^>]*>)[^<]+/;
      assert.match(page, packed);
      fs.writeFileSync(path.join(out, "own.html"), engine ? page.replace(packed, fs.readFileSync(engine, "base64")) : page);
      await visit(addressOf("own.html"), async (page) => {
        await page.click("[data-opens=download]");
        for (const [option, value] of Object.entries(look)) await page.check(`[name=${option}][value=${value}]`);
        for (const saved of Object.keys(FILES)) {
          const content = await download(page, `[data-file="${saved}"]:not([data-png])`);
          assert.ok(String(content) === fromCommand(saved, board, look), `${saved} of ${file}: run examples/studio/build.sh`);
          // Chromium drops downloads that come more than ten a second.
          await page.waitForTimeout(100);
        }
      });
    }
  });
}

test("the browser makes a PNG of twice the size", () => studio("", async (page) => {
  await page.click("[data-opens=download]");
  await page.check("[name=fit][value=slide]");
  const png = await download(page, '[data-file="graph.svg"][data-png]');
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [2560, 1440]);
}));

const saved = async (page, button) => (await Promise.all([page.waitForEvent("download"), page.click(button)]))[0];

test("a hidden link carries no play unless that is asked for", () => studio(`board=${ELEVEN}&tilts=DRDRULDRULU`, async (page) => {
  await page.click("[data-opens=share]");
  await page.check("#hide-answer");
  for (const field of ["#shared-link", "#shared-iframe"]) assert.doesNotMatch(await page.inputValue(field), /tilts/);
  await page.check("#keep-play");
  assert.match(await page.inputValue("#shared-link"), /tilts=DRDRULDRULU/);
}));

test("while the answer is hidden, no name, view or download gives it away", async () => {
  tiltgraph(["studio", path.join(boards, "exactly-11.in"), "-o", path.join(out, "named.html")]);
  for (const spoilers of ["0", "no", "1&spoilers=0"]) {
    await visit(`${addressOf("named.html")}#view=shortest&spoilers=${spoilers}`, async (page) => {
      assert.equal(await page.locator("#picture [data-id]").count(), 22);
      await page.click("[data-opens=open]");
      assert.doesNotMatch(await page.innerText("body"), /exactly-11|Answer|BFS/);
      await page.keyboard.press("Escape");
      await page.click("[data-opens=download]");
      const file = await saved(page, '[data-file="graph.svg"]:not([data-png])');
      assert.doesNotMatch(file.suggestedFilename() + fs.readFileSync(await file.path()), /exactly|WIN|shortest/);
    });
  }
});

test("the opening board is one marked click from the limit's other side, and back", () => studio("", async (page) => {
  assert.match(await page.innerText("#lead"), /11 moves/);
  assert.equal(await page.locator("#board .badges .twin text").textContent(), "10");
  assert.ok(await inSight(page, "#twin button"));
  await page.click("#twin button");
  await settled(page);
  assert.match(await page.innerText("[data-part=answer]"), /Answer: 10/);
  assert.match(await page.innerText("#twin"), /over the limit: 11 moves/);
}));

test("play can become the start, and a click on a cell says what to do", () => studio(`board=${SMALL}&tilts=D`, async (page) => {
  await page.mouse.click(...(await at(page, 2, 2)));
  assert.match(await page.innerText("#remark"), /choose Edit/);
  await page.click("#start-here");
  assert.deepEqual([await rows(page), linked(page, "tilts")], [".... .... R.OB", null]);
  assert.ok(await page.isDisabled("#start-here"));
}));

test("a broken link leaves the board in hand, and Undo skips no board", () => studio(`board=${SMALL}`, async (page) => {
  await drag(page, [2, 1], [2, 2]);
  const edited = await rows(page);
  await paste(page, "https://example.org/studio.html#board=XXXXX-XRBX");
  assert.equal(await rows(page), edited);
  await page.evaluate(() => (location.hash = "board=XXXXX-XRBX"));
  assert.equal(await rows(page), edited);
  assert.match(await page.innerText("#notice"), /link is broken/);
  await page.evaluate(() => (location.hash = "board=XXXXX-XBORX-XXXXX"));
  assert.equal(await rows(page), "BOR");
  await page.click("#undo-edit");
  assert.equal(await rows(page), edited);
}));

test("a broken embed shows no other puzzle", () => studio("", async (page) => {
  await page.goto("about:blank");
  await page.goto(`${addressOf("studio.html")}#embed=1&board=XXXXX-XRBX`);
  await page.waitForSelector("#notice:visible");
  assert.ok(!(await page.isVisible("#board")));
}));

test("a download is named after its board, whatever the view", () => studio("", async (page) => {
  await page.click("[data-opens=open]");
  await page.click("[data-example=exactly-11]");
  await page.click("#show-tree");
  await page.click("[data-opens=download]");
  const file = await saved(page, '[data-file="graph.json"]');
  assert.deepEqual([file.suggestedFilename(), JSON.parse(fs.readFileSync(await file.path())).edges.length], ["exactly-11-graph.json", 45]);
}));

test("growing undoes shrinking, and a refused size leaves its field", () => studio(`board=${ELEVEN}`, async (page) => {
  const before = await rows(page);
  for (const value of ["4", "99", "5", "7"]) {
    await page.fill("#rows", value);
    await page.keyboard.press("Enter");
    await settled(page);
    if (value === "99") assert.deepEqual([await page.inputValue("#rows"), await page.isVisible("#notice")], ["4", true]);
  }
  assert.equal(await rows(page), before);
  await page.fill("#limit", "-3");
  await page.keyboard.press("Enter");
  assert.equal(await page.inputValue("#limit"), "10");
}));

test("Ctrl+V works anywhere in the dialog, and an embed's link leaves the editor", () => studio("", async (page) => {
  await page.click("[data-opens=open]");
  assert.equal(await page.evaluate(() => document.activeElement.id), "pasted");
  await page.locator("#close-open").evaluate((button, link) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", link);
    button.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, `https://example.org/#board=${SMALL}&embed=1`);
  assert.deepEqual([await rows(page), await page.isVisible("#tools")], ["R..B .... ..O.", true]);
}));

test("an embed has a legend, a counter and the note on a partial graph", async () => {
  await studio(`board=${ELEVEN}&embed=1`, async (page) => assert.ok(await inSight(page, "#legend, #made, #board, #pane")), { viewport: { width: 360, height: 450 } });
  const large = tiltgraph(["generate", "--size", "32x32", "--states", "13000..100000", "--seed", "1"]).trim().split("\n").slice(1);
  await studio(`board=${large.join("-").replaceAll("#", "X")}&embed=1`, async (page) => {
    assert.ok(await inSight(page, "#legend .notice"));
  }, { viewport: { width: 700, height: 450 } });
});

test("a phone says how to edit, and gives its pane to the graph", () => studio(`board=${ELEVEN}&view=map`, async (page) => {
  assert.ok(await inSight(page, "#tools .by-touch"));
  assert.equal(await page.locator("#picture [data-route]").count(), 0);
}, phone));

test("paper gets a picture of its own", () => studio("view=map", async (page) => {
  await page.waitForSelector("#printed svg", { state: "attached" });
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.isVisible("#printed svg"), await page.isVisible("#pane")], [true, false]);
}));
